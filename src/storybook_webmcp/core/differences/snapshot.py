"""What a story draws, as JSON. `preview/snapshot` takes one, and this package reads it."""

import re
from typing import Final, NotRequired, TypeAlias, TypedDict

VERSION: Final = 2
# Version 1 is still read. It lacks these, so they are left out of a comparison with it.
_SINCE_VERSION_2 = re.compile(
    r"aria-(?:activedescendant|errormessage|posinset|relevant|setsize|(?:col|row)[a-z]+)"
    r"|disabledOptions|suggestions|svgTitle|::details-content|::[a-z-]+ of a hidden element"
)
MOST_NODES: Final = 30000
MOST_CHARACTERS: Final = 2000000
TEXT: Final = "#text"

# x, y, width and height, in CSS pixels from the corner of the page.
Box: TypeAlias = list[float]


class Node(TypedDict):
    """An element, a run of text, or a pseudo-element, which has the box of its element."""

    # The tag's name, `#text`, or such as `::before`.
    tag: str
    # Positions in `nodes` and `styles`. The root's parent is -1, and text has its parent's style.
    parent: int
    style: int
    box: Box
    text: NotRequired[str]
    # The role, name, states and whatever else of the markup a person can notice.
    attributes: NotRequired[dict[str, str]]
    # A digest. A change of classes is no difference, but tells markup's edits from a rule's.
    classes: NotRequired[str]
    # The size of its content, where it scrolls.
    scrolls: NotRequired[list[float]]


class Source(TypedDict):
    """The rule that gives a property its value, or else the changed token and the rule of that."""

    rule: str
    file: str
    token: str
    # A digest of the rule's declarations: shadow roots and media queries repeat selectors.
    block: str
    # As the rule writes it.
    declared: str


class Snapshot(TypedDict):
    version: int
    # Milliseconds since 1970.
    takenAt: float
    viewport: list[float]
    # In the order of the document.
    nodes: list[Node]
    # Each distinct style, as a line of `name: value` for each property that is not initial.
    styles: list[str]
    # The initial values of the properties that `styles` names, in the same form.
    initial: str
    # `--name:digest` for each value that any rule gives a custom property, with spaces between.
    tokens: str
    # The sizes of the elements that are left out, which may still push others.
    ignored: str
    # By `source_key`, for what differs from the snapshot that this one was taken against.
    sources: dict[str, Source]
    # By position, a selector for each node that differs from that snapshot, to highlight it.
    selectors: dict[str, str]
    # The kinds of element in it whose insides a page cannot see.
    unseen: list[str]
    # It shows an excluded value.
    masked: bool
    tooLarge: bool
    # Those of `Math.random`, in a run.
    seeds: NotRequired[list[int]]
    # A digest of a screenshot, which only the command can take.
    picture: NotRequired[str]


def records(snapshot: Snapshot, name: str) -> bool:
    """Whether its version knows an attribute, a property or a pseudo-element."""
    return snapshot["version"] == VERSION or _SINCE_VERSION_2.fullmatch(name) is None


def source_key(node: int, name: str) -> str:
    return f"{node} {name}"


def digest(text: str) -> str:
    """Short and stable. The modulus keeps each product exact in JavaScript."""
    value = len(text)
    for character in text:
        value = (value * 65599 + ord(character)) % 68719476731
    return str(value)
