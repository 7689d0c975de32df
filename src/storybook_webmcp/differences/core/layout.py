"""The boxes that moved, and what to tell of them where nothing else explains it."""

from typing import Final

from storybook_webmcp.differences.core.alignment import Pair
from storybook_webmcp.differences.core.matching import Match
from storybook_webmcp.differences.core.mismatch import Mismatch, mismatch
from storybook_webmcp.differences.core.properties import is_resolved_by_layout
from storybook_webmcp.differences.core.snapshot import Box
from storybook_webmcp.differences.core.tree import Tree

# Layout works in 64ths of a pixel, and text in pieces rounds once for each.
_UNNOTICED: Final = 0.1


def _differ(one: list[float], other: list[float]) -> bool:
    return len(one) != len(other) or any(
        abs(value - other[at]) > _UNNOTICED for at, value in enumerate(one)
    )


def _has_moved(found: Match, old: int, new: int) -> bool:
    was, now = found.before.nodes[old], found.after.nodes[new]
    if not _differ(was["box"], now["box"]):
        return _differ(was.get("scrolls", []), now.get("scrolls", []))
    return new == 0 or found.before.is_noticeable(old) or found.after.is_noticeable(new)


def _around(boxes: list[Box]) -> Box:
    """As its four edges."""
    return [
        min([box[0] for box in boxes]),
        min([box[1] for box in boxes]),
        max([box[0] + box[2] for box in boxes]),
        max([box[1] + box[3] for box in boxes]),
    ]


def _has_split_moved(found: Match, split: list[Pair]) -> bool:
    return _differ(
        _around([found.before.nodes[old]["box"] for old, _ in split]),
        _around([found.after.nodes[new]["box"] for _, new in split]),
    )


def _groups(tree: Tree, partners: list[int]) -> list[int]:
    """For each node, the nearest one around it that has a role and a partner."""
    groups = [0]
    for at in range(1, len(partners)):
        parent = tree.parent(at)
        is_a_group = partners[parent] >= 0 and "role" in tree.attributes(parent)
        groups.append(parent if is_a_group else groups[parent])
    return groups


def regrouped(found: Match, pairs: list[Pair]) -> list[Mismatch]:
    """The first node that a screen reader finds in another group, though it is where it was."""
    before, after = found.before, found.after
    were, are = _groups(before, found.in_after), _groups(after, found.in_before)
    return [
        mismatch("layout", old, new, "within", (before.label(were[old]), after.label(are[new])))
        for old, new in pairs
        if found.in_after[were[old]] != are[new] and after.is_noticeable(new)
    ][:1]


def may_follow_layout(found: Match, one: Mismatch) -> bool:
    """A browser tells a pseudo-element's lengths as laid out, by its element or its bullet."""
    return (
        found.after.is_pseudo(one["new"])
        and is_resolved_by_layout(one["name"])
        and (
            found.after.tag(one["new"]) == "::marker" or _is_resized(found, one["old"], one["new"])
        )
    )


def _is_resized(found: Match, old: int, new: int) -> bool:
    return _differ(found.before.nodes[old]["box"][2:], found.after.nodes[new]["box"][2:])


def first_moved(found: Match, moved: list[Pair]) -> list[Mismatch]:
    """The innermost box with another size pushes the rest. Else the first that moved."""
    resized = [(old, new) for old, new in moved if _is_resized(found, old, new)]
    innermost = [
        (old, new)
        for at, (old, new) in enumerate(resized)
        if found.after.is_leaf(new) or (len(resized) == len(moved) and at == len(resized) - 1)
    ]
    pushed = [(old, new) for old, new in moved if not _is_resized(found, old, new)]
    return [
        mismatch("layout", old, new, "box", (_spelt(found.before, old), _spelt(found.after, new)))
        for old, new in (innermost or pushed)[:1]
    ]


def _spelt(tree: Tree, at: int) -> str:
    x, y, width, height = [str(value).removesuffix(".0") for value in tree.nodes[at]["box"]]
    return f"{width}×{height} at {x}, {y}"


def moved_among(found: Match, pairs: list[Pair], splits: list[list[Pair]]) -> list[Pair]:
    return [
        *[(old, new) for old, new in pairs if _has_moved(found, old, new)],
        *[split[0] for split in splits if _has_split_moved(found, split)],
    ]
