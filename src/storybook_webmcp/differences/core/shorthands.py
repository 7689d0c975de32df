"""Longhands, joined as an author would write them."""

from collections.abc import Callable
from typing import Final, TypeAlias

Pairs: TypeAlias = dict[str, list[str]]

_SIDES: Final = ["top", "right", "bottom", "left"]
_CORNERS: Final = ["top-left", "top-right", "bottom-right", "bottom-left"]
_OF_A_LINE: Final = ["width", "style", "color"]


def _round_the_box(values: list[str]) -> str:
    kept = (
        4
        if values[1] != values[3]
        else 3
        if values[0] != values[2]
        else 2
        if values[0] != values[1]
        else 1
    )
    return " ".join(values[:kept])


def _if_equal(values: list[str]) -> str:
    return values[0] if len(set(values)) == 1 else ""


def _as_a_line(values: list[str]) -> str:
    return "none" if values[1] == "none" or values[0] == "0px" else " ".join(values)


# A shorthand, its parts, and how their values join, or "". Earlier rows win.
_SHORTHANDS: Final[list[tuple[str, list[str], Callable[[list[str]], str]]]] = [
    *[(box, [f"{box}-{side}" for side in _SIDES], _round_the_box) for box in ["padding", "margin"]],
    *[
        (f"{box}-inline", [f"{box}-left", f"{box}-right"], _if_equal)
        for box in ["padding", "margin"]
    ],
    *[
        (f"{box}-block", [f"{box}-top", f"{box}-bottom"], _if_equal)
        for box in ["padding", "margin"]
    ],
    ("inset", _SIDES, _round_the_box),
    ("border-radius", [f"border-{corner}-radius" for corner in _CORNERS], _round_the_box),
    *[
        (f"border-{part}", [f"border-{side}-{part}" for side in _SIDES], _if_equal)
        for part in _OF_A_LINE
    ],
    *[
        (line, [f"{line}-{part}" for part in _OF_A_LINE], _as_a_line)
        for line in ["border", "outline", *[f"border-{side}" for side in _SIDES]]
    ],
    ("gap", ["row-gap", "column-gap"], _if_equal),
    ("overflow", ["overflow-x", "overflow-y"], _if_equal),
]


def with_shorthands(pairs: Pairs) -> Pairs:
    """Each has its values before and after."""
    for shorthand, parts, join in _SHORTHANDS:
        if all(part in pairs for part in parts):
            joined = [join([pairs[part][side] for part in parts]) for side in range(2)]
            if all(bool(one) for one in joined):
                pairs = {
                    (shorthand if name in parts else name): joined if name in parts else x
                    for name, x in pairs.items()
                }
    return pairs
