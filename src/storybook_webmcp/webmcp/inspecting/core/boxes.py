"""How two boxes lie to each other."""

from typing import Final

from storybook_webmcp.core.boxes import Box, rounded

# Layout works in 64ths of a pixel, and nobody sees less than this.
_ALIGNED_WITHIN: Final = 0.1


def _edges(box: Box) -> dict[str, float]:
    return {
        "left": box["x"],
        "centerX": box["x"] + box["width"] / 2,
        "right": box["x"] + box["width"],
        "top": box["y"],
        "centerY": box["y"] + box["height"] / 2,
        "bottom": box["y"] + box["height"],
    }


def gap_between(one: Box, other: Box) -> dict[str, float]:
    """The free space along each axis, which is 0 where the boxes overlap on it."""
    a, b = _edges(one), _edges(other)
    return {
        "x": rounded(max(0, a["left"] - b["right"], b["left"] - a["right"])),
        "y": rounded(max(0, a["top"] - b["bottom"], b["top"] - a["bottom"])),
    }


def aligned_edges(one: Box, other: Box) -> list[str]:
    theirs = _edges(other)
    return [edge for edge, at in _edges(one).items() if abs(at - theirs[edge]) < _ALIGNED_WITHIN]


def inset_within(one: Box, other: Box) -> dict[str, float] | None:
    """Where one box holds the other, the space between them on each side."""
    for outer, inner in [(_edges(one), _edges(other)), (_edges(other), _edges(one))]:
        inset = {
            "top": rounded(inner["top"] - outer["top"]),
            "right": rounded(outer["right"] - inner["right"]),
            "bottom": rounded(outer["bottom"] - inner["bottom"]),
            "left": rounded(inner["left"] - outer["left"]),
        }
        if min(list(inset.values())) >= 0:
            return inset
    return None
