"""A selector without what a build has added to it."""

import re
from typing import Final

from storybook_webmcp.core.styles.syntax import split_outside_brackets
from storybook_webmcp.core.text import unique

# Vite's CSS modules, and the usual names that css-loader is given.
_VITE_MODULE = re.compile(
    r"(?<![A-Za-z0-9_-])_([A-Za-z0-9_-]+?)_[a-z0-9]{4,6}_[0-9]+(?![A-Za-z0-9_-])"
)
_WEBPACK_MODULE = re.compile(
    r"(?<![A-Za-z0-9_-])[A-Za-z0-9-]+__?([A-Za-z][A-Za-z0-9-]*?)(?:__+|--+)"
    r"(?![a-z-]{5}(?![A-Za-z0-9_-]))[A-Za-z0-9_-]{5}(?![A-Za-z0-9_-])"
)
# How Vue, Svelte, Astro, styled-jsx and Angular keep a rule to its component.
_SCOPE = re.compile(
    r"\[(?:data-v-|data-astro-cid-|_ngcontent-)[^\]]*\]|:where\(\.svelte-[a-z0-9]+\)"
    r"|\.(?:svelte|jsx)-[a-z0-9]{5,}"
)
_SCOPE_CLASS = re.compile(r"(?:svelte|jsx)-[a-z0-9]{5,}|ng-(?:tns|star|trigger|animat)[^ ]*")
_HOST_WITH = re.compile(r"((?:\.[A-Za-z0-9_-]+)+)\[_nghost-[^\]]*\]")
_HOST = re.compile(r"\[_nghost-[^\]]*\]")
_CLASS = re.compile(r"(?<!\\)\.((?:[A-Za-z0-9_-]|\\[0-9a-f]{1,6} ?|\\[^\n0-9a-f])+)")
_HEX_ESCAPE = re.compile(r"\\3([0-9]) ?")
_ESCAPE = re.compile(r"\\([^\n])")
_PSEUDO_ELEMENT = re.compile(r"(?<!\\)(::(?!part\(|slotted\()[^\n]*)")
# Emotion's, goober's, styled-components' ids, and the bare hashes of css-loader.
_GENERATED = re.compile(
    r"css-[a-z0-9]{4,8}(?:-[^ ]*)?|go[0-9]{6,}|(?:[^ ]*-)?sc-[A-Za-z0-9-]+"
    r"|(?=[^ ]*[A-Z])(?=[^ ]*[0-9]|[^ ]*[A-Z]{3})_?[A-Za-z0-9_]{20}"
)
_STYLED_ID = re.compile(r"(?:[^ ]*-)?sc-[A-Za-z0-9-]+")
_STYLED_NAME = re.compile(r"[A-Za-z]{4,8}")
# What stands for a generated class, as it does in the source.
OWN: Final = "&"


def _unescaped(name: str) -> str:
    return _ESCAPE.sub(r"\1", _HEX_ESCAPE.sub(r"\1", name))


def without_hashes(text: str) -> str:
    return _WEBPACK_MODULE.sub(r"\1", _VITE_MODULE.sub(r"\1", text))


def classes_in(selector: str) -> list[str]:
    return [_unescaped(one) for one in _CLASS.findall(selector)]


def split_pseudo(selector: str) -> tuple[str, str]:
    """The selector of its element, and its pseudo-element or ""."""
    parts = [str(one) for one in _PSEUDO_ELEMENT.split(selector)]
    is_bare = not parts[0] or parts[0].endswith((" ", ">", "+", "~"))
    return parts[0] + ("*" if is_bare else ""), "".join(parts[1:])


def is_generated_class(name: str, is_of_styled_components: bool) -> bool:
    is_a_hash = is_of_styled_components and _STYLED_NAME.fullmatch(name) is not None
    return is_a_hash or _GENERATED.fullmatch(name) is not None


def _styled_ids(classes: list[str]) -> dict[str, str]:
    """By each generated class. An element has some components' ids, and then a class of each."""
    found: dict[str, str] = {}
    waiting: list[str] = []
    for name in classes:
        if _STYLED_ID.fullmatch(name) is not None:
            waiting.append(name)
        elif waiting and _STYLED_NAME.fullmatch(name) is not None:
            found[name] = waiting.pop(0)
    return found


def styled_id(classes: list[str], generated: str) -> str:
    return _styled_ids(classes).get(generated, "")


def authored_classes(classes: list[str]) -> list[str]:
    """Those that someone wrote."""
    styled = _styled_ids(classes)
    return [
        without_hashes(name)
        for name in classes
        if not is_generated_class(name, name in styled) and _SCOPE_CLASS.fullmatch(name) is None
    ]


def authored(selector: str, generated: list[str]) -> str:
    """`generated` are the classes in it that a library made up."""
    plain = _HOST.sub(":host", _HOST_WITH.sub(r":host(\1)", _SCOPE.sub("", selector)))
    parts = [str(one) for one in _CLASS.split(plain)]

    def named(name: str) -> str:
        return OWN if name in generated else "." + without_hashes(name)

    spelt = "".join([named(part) if at % 2 else part for at, part in enumerate(parts)])
    return spelt.strip() or "*"


def readable(selector: str) -> str:
    """A utility's class, as it is written in the markup."""
    return _unescaped(selector)


def authored_list(selectors: str, generated: list[str]) -> str:
    return ", ".join(
        unique([authored(x, generated) for x in split_outside_brackets(selectors, ",")])
    )
