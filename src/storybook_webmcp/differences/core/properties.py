"""How each CSS property shows. One that no table names is always read, and always counts."""

import re
from typing import Final

# Other names for a property that is read, names that a build generates, what only print or a
# gesture shows, and rare ways to lay out, which the boxes give away.
_UNREAD = re.compile(
    r"[a-z-]*(?:-block|-inline)(?:-[a-z-]+)?|(?:block|inline)-size"
    r"|(?:border|corner)-(?:start|end)-[a-z-]+"
    r"|(?:anchor|break|contain-intrinsic|container|interest|math|ruby|scroll-(?:margin|padding"
    r"|timeline)|shape-(?:image|margin)|timeline|trigger|view|position-try)-[a-z-]+"
    r"|-webkit-(?:border-image|box-(?:align|direction|flex|ordinal-group|pack)|line-break|locale"
    r"|mask-box-image|mask-position-[xy]|ruby-position|text-(?:combine|decorations-in-effect"
    r"|orientation)|writing-mode)|animation-(?:timeline|trigger)|app-region|buffered-rendering"
    r"|font-variant|interpolate-size|orphans|overflow-anchor|position-anchor|print-color-adjust"
    r"|text-decoration|text-size-adjust|widows|will-change|window-drag"
)
_SVG_ONLY = re.compile(
    r"(?:fill|flood|marker|stop|stroke|color-interpolation)(?:-[a-z-]+)?|[a-z]+-baseline"
    r"|baseline-shift|clip-rule|(?:color|shape)-rendering|lighting-color|mask-type|text-anchor"
    r"|vector-effect|[cr]?[xy]|[dr]"
)
_GEOMETRY = re.compile(r"[cr]?[xy]|[dr]")
# For these `getComputedStyle` gives the outcome of layout, and not what the author wrote.
_RESOLVED_BY_LAYOUT = re.compile(
    r"(?:min-)?(?:width|height)|top|right|bottom|left|(?:margin|padding)-(?:top|right|bottom|left)"
    r"|line-height|transform|(?:transform|perspective)-origin|grid-template-(?:columns|rows)"
)
# These show only by where they put boxes.
_LAYOUT = re.compile(
    r"(?:min-|max-)?(?:width|height)|top|right|bottom|left|display|box-sizing|clear|aspect-ratio"
    r"|(?:margin|padding|flex|grid|align|justify)-[a-z-]+|(?:row|column)-gap|vertical-align"
    r"|(?:transform|perspective)-origin|table-layout|unicode-bidi|line-height"
)
# These are inherited, and show only where there is text.
_OF_TEXT = re.compile(
    r"color|caret-[a-z]+|font-[a-z-]+|(?:letter|word)-spacing|word-break|overflow-wrap"
    r"|white-space-collapse|hyphens|tab-size|direction|-webkit-(?:font|text)-[a-z-]+"
    r"|text-(?:align|emphasis|indent|rendering|shadow|transform|underline|wrap)[a-z-]*"
)
_NEVER_MOVES = re.compile(
    r"[a-z-]*(?:color|radius|shadow|opacity|filter)|(?:background|outline|transition|mask"
    r"|text-decoration)-[a-z-]+|cursor|fill|stroke|z-index|pointer-events|user-select"
)
# An element applies these to all that is in it, even where it is hidden itself.
_OF_CONTENTS = re.compile(
    r"opacity|filter|clip|clip-path|mask-[a-z]+|mix-blend-mode|overflow-[xy]|z-index"
    r"|transform|rotate|scale|text-decoration-[a-z-]+"
)
# While the first has its initial value, those that begin with the second have no effect.
_SWITCHES: Final = [
    *[
        (f"border-{side}-width", f"border-{side}-{part}")
        for side in ["top", "right", "bottom", "left"]
        for part in ["color", "style"]
    ],
    *[
        ("background-image", f"background-{part}")
        for part in ["attachment", "blend-mode", "origin", "position", "repeat", "size"]
    ],
    ("animation-name", "animation-"),
    ("border-image-source", "border-image-"),
    ("column-rule-style", "column-rule-"),
    ("mask-image", "mask-"),
    ("offset-path", "offset-"),
    ("outline-style", "outline-"),
    ("row-rule-style", "row-rule-"),
    ("text-decoration-line", "text-decoration-"),
    ("text-emphasis-style", "text-emphasis-"),
    ("transition-duration", "transition-"),
    ("-webkit-mask-box-image-source", "-webkit-mask-box-image-"),
    ("-webkit-text-stroke-width", "-webkit-text-stroke-"),
]


def is_read(name: str) -> bool:
    return not name.startswith("--") and _UNREAD.fullmatch(name) is None


def is_svg_only(name: str) -> bool:
    return _SVG_ONLY.fullmatch(name) is not None


def is_geometry(name: str) -> bool:
    return _GEOMETRY.fullmatch(name) is not None


def is_resolved_by_layout(name: str) -> bool:
    return _RESOLVED_BY_LAYOUT.fullmatch(name) is not None


def is_layout(name: str) -> bool:
    return _LAYOUT.fullmatch(name) is not None


def has_items(display: str) -> bool:
    """A flex or grid container lays out items, and no lines of text."""
    return display.endswith(("flex", "grid"))


def is_of_text(name: str) -> bool:
    return _OF_TEXT.fullmatch(name) is not None


def is_of_contents(name: str) -> bool:
    return _OF_CONTENTS.fullmatch(name) is not None


def can_move_boxes(name: str) -> bool:
    return _NEVER_MOVES.fullmatch(name) is None


def switch_of(name: str) -> str:
    """The property that turns this one on, or ""."""
    return next((one for one, start in _SWITCHES if name.startswith(start) and name != one), "")
