"""What stays the same of an element or a message from story to story, and from build to build."""

import re
from typing import Final, TypedDict

from storybook_webmcp.core.text import counts_of, cut, one_line, unique

# The prefixes of style libraries; and a word of mixed case, or a hash of letters and digits.
_GENERATED = re.compile(
    r"^(?:sc|css|jsx|jss|svelte|ng|emotion|astro|go|makeStyles)-?[A-Za-z]*[-0-9]|-sc-|^sc-|^css-"
    r"|^(?:[a-z]{1,2}[A-Z][A-Za-z]{2,5}|[a-z]{3,4}[A-Z]{2}[A-Za-z]{0,2})\Z"
    r"|(?:^|[-_])(?=[A-Za-z0-9]{5})[A-Za-z]*[0-9]+[A-Za-z]"
)
# CSS modules: `_button_1a2b3_7` from Vite, and `Card_title__aB3dE` from webpack.
_MODULE_HASH = re.compile(r"_[a-z0-9]{5,6}_[0-9]+\Z|__(?![a-z]{5}\Z)[A-Za-z0-9_-]{5}\Z")
# So many classes are utilities, and the first of them names no component.
_UTILITIES_FROM: Final = 5
_TEXT_LENGTH: Final = 60
_MOST_MARKS: Final = 5
_NUMBER = re.compile(r"[0-9]+")
_ORIGIN = re.compile(r"https?://(?:localhost|127\.0\.0\.1)(?::[0-9]+)?")
_VERSION = re.compile(r"\?[tv]=[0-9a-f]+")
_FILE_HASH = re.compile(r"[-.][A-Za-z0-9_-]{8}(?=\.(?:iframe\.bundle\.)?(?:js|css))")


class ElementFacts(TypedDict):
    tag: str
    classes: list[str]
    text: str
    # What else tells two elements with no text apart: a test id, a field's name, an icon's shape.
    hints: list[str]


def _is_written(name: str) -> bool:
    return _GENERATED.search(name) is None and _MODULE_HASH.search(name) is None


def element_identity(element: ElementFacts) -> str:
    """Its tag and first class, where a person wrote that class. Otherwise, its tag and content."""
    classes = element["classes"]
    if classes and _is_written(classes[0]) and len(classes) < _UTILITIES_FROM:
        return element["tag"] + "." + classes[0]
    text = cut(_NUMBER.sub("0", one_line(element["text"])), _TEXT_LENGTH)
    modules = [_MODULE_HASH.sub("", one) for one in classes[:1] if _MODULE_HASH.search(one)]
    return " ".join([element["tag"], *modules, *([f'"{text}"'] if text else element["hints"])])


def message_identity(message: str) -> str:
    """Without the local server's port and the build's hashes."""
    return _FILE_HASH.sub("", _VERSION.sub("", _ORIGIN.sub("", message)))


def log_identity(message: str) -> str:
    """Counters and ids would make each line of a flood another finding."""
    return _NUMBER.sub("0", message_identity(message.split("\n")[0]))


def element_marks(contents: list[str], failing: list[int]) -> list[list[str]]:
    """For each failing one among like elements: its content where that is its own, and its place.

    Where all of them fail, the count says the rest.
    """
    are_all = len(failing) == len(contents)
    told = [cut(_NUMBER.sub("0", one_line(one)), _TEXT_LENGTH) for one in contents]
    counts = counts_of(told)
    own = [text if counts[text] == 1 else "" for text in told]
    if are_all:
        return [[text, "all"] for text in unique(own)[:_MOST_MARKS]]
    return [[own[at], f"{at + 1} of {len(told)}"] for at in failing]
