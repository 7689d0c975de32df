"""What a story draws, as JSON. `capture` takes one, and this package reads it."""

import re
from typing import Final, NotRequired, TypeAlias, TypedDict

from storybook_webmcp.core.styles.syntax import Declaration

VERSION: Final = 3
# Earlier versions are still read. They lack these, which are left out of a comparison with them.
_SINCE_VERSION_2 = re.compile(
    r"aria-(?:activedescendant|errormessage|posinset|relevant|setsize|(?:col|row)[a-z]+)"
    r"|disabledOptions|suggestions|svgTitle|::[a-z-]+ of a hidden element"
)
# The parts of a field were properties of it, and are now compared by their rules.
_OTHERWISE_BEFORE_VERSION_3 = re.compile(r"::-webkit-[a-z-]+|::details-content")
MOST_NODES: Final = 120000
MOST_CHARACTERS: Final = 2000000
TEXT: Final = "#text"
# The attribute that has a digest of what a canvas shows.
PIXELS: Final = "pixels"
# A frame of an animation counts as a pseudo-element, such as `@50%` or `@50%::after`.
FRAME: Final = "@"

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
    # A position in `matches`.
    rules: NotRequired[int]
    text: NotRequired[str]
    # The role, name, states and whatever else of the markup a person can notice.
    attributes: NotRequired[dict[str, str]]
    # A change of classes is no difference, but tells markup's edits from a rule's. A digest of all
    # of them, and the names of those that no library made up.
    classes: NotRequired[str]
    names: NotRequired[str]
    # The size of its content, where it scrolls.
    scrolls: NotRequired[list[float]]
    # It is not shown now, and a rule may show it in another state or under another query.
    dormant: NotRequired[bool]
    # Its kind, where a page cannot see into it.
    unseen: NotRequired[str]


class Rule(TypedDict):
    """One selector of a style rule. A style attribute is a rule with no selector."""

    # As its author would know it, with its pseudo-element; and so the rule's whole list.
    selector: str
    rule: str
    pseudo: str
    # The list as the browser has it.
    built: str
    queries: list[str]
    # The sheet's source or address, or "".
    sheet: str
    # Only for CSS-in-JS: the styled component that it is of, or "?".
    owner: str
    # A digest of all its declarations: shadow roots and CSS-in-JS repeat selectors.
    block: str
    # Without the custom properties that nothing in the story uses.
    declarations: list[Declaration]


class Matched(TypedDict):
    """A rule that an element matches, as things are or in another state."""

    rule: int
    # Among important declarations, the lowest tier wins. The browser's own rules have none.
    tier: int | None
    # The states that its selector asks for, and a 0 or a 1 for each of `subsets_of` them.
    states: list[str]
    holds: str
    # The size of the container that its queries ask about.
    container: NotRequired[dict[str, str]]


class Cascading(TypedDict):
    """What decides the styles of a snapshot's elements."""

    rules: list[Rule]
    # Each distinct list of the rules that an element matches, the weakest first.
    matches: list[list[Matched]]
    # Whether each leaf of a media query holds.
    media: dict[str, bool]
    # The values that custom properties have with no rule, and those that are not inherited.
    defaults: dict[str, str]
    uninherited: list[str]


class Font(TypedDict):
    address: str
    sheet: str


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
    # The sizes of the elements that are left out, which may still push others.
    ignored: str
    # The kinds of element in it whose insides a page cannot see.
    unseen: list[str]
    # It shows an excluded value.
    masked: bool
    tooLarge: bool
    # These three came with version 3.
    cascading: NotRequired[Cascading]
    # By its address, a digest of the bytes of each image and font of the Storybook's own.
    assets: NotRequired[dict[str, str]]
    # The loaded ones, by family, weight and style.
    fonts: NotRequired[dict[str, Font]]
    # The nodes that differed from a snapshot taken just before.
    unstable: NotRequired[list[int]]
    # A digest of a screenshot, which only the command can take.
    picture: NotRequired[str]
    # Another build of the browser took it, so its canvases are not compared.
    hasOtherPixels: NotRequired[bool]


class Screenshot(TypedDict):
    # Of its bytes.
    digest: str
    size: list[float]
    # Where its corner is on the page. An earlier release's are of the whole page.
    origin: NotRequired[list[float]]


def area_of(screenshot: Screenshot) -> Box:
    return [*screenshot.get("origin", [0, 0]), *screenshot["size"]]


def can_be_replayed(snapshot: Snapshot) -> bool:
    """Since version 3 a story's clock and random numbers are fixed."""
    return snapshot["version"] >= 3


def records(snapshot: Snapshot, name: str) -> bool:
    """Whether its version knows an attribute, a property or a pseudo-element as we do."""
    if snapshot["version"] < 3 and _OTHERWISE_BEFORE_VERSION_3.fullmatch(name) is not None:
        return False
    return snapshot["version"] > 1 or _SINCE_VERSION_2.fullmatch(name) is None
