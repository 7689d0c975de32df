"""Everything that can be noticed between two snapshots, without what only follows from the rest."""

from storybook_webmcp.core.differences.alignment import Pair
from storybook_webmcp.core.differences.content import (
    follows_its_element,
    pair_mismatches,
    split_texts,
    unpaired_mismatches,
    without_derived,
)
from storybook_webmcp.core.differences.matching import Match, match
from storybook_webmcp.core.differences.mismatch import Mismatch, mismatch
from storybook_webmcp.core.differences.properties import can_move_boxes, is_resolved_by_layout
from storybook_webmcp.core.differences.snapshot import Box, Snapshot, records
from storybook_webmcp.core.differences.styles import style_mismatches, without_sibling_effects
from storybook_webmcp.core.differences.tree import Tree

# Layout works in 64ths of a pixel, and text in pieces rounds once for each.
_UNNOTICED = 0.1


def is_identical(before: Snapshot, after: Snapshot) -> bool:
    return (
        before["styles"] == after["styles"]
        and before["nodes"] == after["nodes"]
        and not _pixels(before, after)
    )


def match_snapshots(before: Snapshot, after: Snapshot) -> Match:
    return match(Tree(before, after), Tree(after, before))


def mismatches_in(found: Match) -> list[Mismatch]:
    before, after = found.before, found.after
    splits = split_texts(found)
    pieces = [pair for split in splits for pair in split]
    in_after, in_before = [*found.in_after], [*found.in_before]
    for old, new in pieces:
        in_after[old], in_before[new] = new, old
    in_pieces = {str(new): True for _, new in pieces}
    pairs = [(old, new) for old, new in found.pairs() if str(new) not in in_pieces]
    moved = [
        *[(old, new) for old, new in pairs if _has_moved(found, old, new)],
        *[split[0] for split in splits if _has_split_moved(found, split)],
    ]
    structure = [
        *unpaired_mismatches("removed", before, in_after, bool(moved)),
        *unpaired_mismatches("added", after, in_before, bool(moved)),
        *[_reordered(found, old, new) for old, new in found.reordered],
    ]
    styles = _without_effects_of(
        structure, found, style_mismatches(found, [*pairs, *pieces], bool(moved))
    )
    content = without_derived(found, [*pair_mismatches(found, pairs), *structure], styles)
    content = [one for one in content if not follows_its_element(found, one)]
    causes = [*content, *[one for one in styles if not _may_follow_layout(found, one)]]
    causes = [one for one in causes if records(before.snapshot, one["name"])]
    is_explained = before.snapshot["ignored"] != after.snapshot["ignored"] or any(
        one["kind"] != "style" or can_move_boxes(one["name"]) for one in causes
    )
    if not is_explained:
        sizes = [one for one in styles if _may_follow_layout(found, one)]
        causes.extend(sizes or _first_moved(found, moved))
    return causes or _regrouped(found, pairs) or _pixels(before.snapshot, after.snapshot)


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


def _reordered(found: Match, old: int, new: int) -> Mismatch:
    def place(tree: Tree, at: int) -> str:
        return str(tree.children(tree.parent(at)).index(at) + 1)

    return mismatch(
        "layout", old, new, "order", (place(found.before, old), place(found.after, new))
    )


def _groups(tree: Tree, partners: list[int]) -> list[int]:
    """For each node, the nearest one around it that has a role and a partner."""
    groups = [0]
    for at in range(1, len(partners)):
        parent = tree.parent(at)
        is_a_group = partners[parent] >= 0 and "role" in tree.attributes(parent)
        groups.append(parent if is_a_group else groups[parent])
    return groups


def _regrouped(found: Match, pairs: list[Pair]) -> list[Mismatch]:
    """The first node that a screen reader finds in another group, though it is where it was."""
    before, after = found.before, found.after
    were, are = _groups(before, found.in_after), _groups(after, found.in_before)
    return [
        mismatch("layout", old, new, "within", (before.label(were[old]), after.label(are[new])))
        for old, new in pairs
        if found.in_after[were[old]] != are[new] and after.is_noticeable(new)
    ][:1]


def _without_effects_of(
    structure: list[Mismatch], found: Match, styles: list[Mismatch]
) -> list[Mismatch]:
    olds = [found.before.parent(one["old"]) for one in structure if one["old"] >= 0]
    news = [found.after.parent(one["new"]) for one in structure if one["new"] >= 0]
    old_parents = [at for at in [*olds, *[found.in_before[new] for new in news]] if at >= 0]
    new_parents = [at for at in [*news, *[found.in_after[old] for old in olds]] if at >= 0]
    added = {str(one["new"]): True for one in structure if one["kind"] == "added"}
    others = [one for one in styles if str(one["new"]) not in added]
    return without_sibling_effects(found, others, old_parents, new_parents)


def _may_follow_layout(found: Match, one: Mismatch) -> bool:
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


def _first_moved(found: Match, moved: list[Pair]) -> list[Mismatch]:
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


def _pixels(before: Snapshot, after: Snapshot) -> list[Mismatch]:
    was, now = before.get("picture", ""), after.get("picture", "")
    is_sound = was and now and before["ignored"] == after["ignored"]
    return [mismatch("pixels", 0, 0, "", (was, now))] if is_sound and was != now else []
