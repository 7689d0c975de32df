"""The changes of text, attributes and elements."""

import re
from typing import Final

from storybook_webmcp.core.differences.alignment import Pair
from storybook_webmcp.core.differences.matching import Match, last_paired
from storybook_webmcp.core.differences.mismatch import Kind, Mismatch, mismatch
from storybook_webmcp.core.differences.tree import Tree

_SPACES = re.compile(r"[ \t\r\n]+")
# The browser works these out from other elements.
_DERIVED: Final = ["name", "description"]


def split_texts(found: Match) -> list[list[Pair]]:
    """Where one side has in several pieces what the other has in one: each piece with the whole."""
    before, after = found.before, found.after
    # The texts of each side that have no equal partner, by the last text before them that has.
    runs: dict[str, tuple[list[int], list[int]]] = {}
    for side, tree in enumerate([before, after]):
        last = -1
        for at in [at for at in range(len(tree.nodes)) if tree.is_text(at)]:
            old, new = (at, found.in_after[at]) if side == 0 else (found.in_before[at], at)
            if old >= 0 and new >= 0 and before.text(old) == after.text(new):
                last = new
            else:
                olds, news = runs.setdefault(f"after {last}", ([], []))
                (olds if side == 0 else news).append(at)
    return [
        [(old, new) for old in olds for new in news]
        for olds, news in runs.values()
        if min(len(olds), len(news)) == 1
        and len(olds) != len(news)
        and _letters(before, olds) == _letters(after, news)
    ]


def _letters(tree: Tree, texts: list[int]) -> str:
    return _SPACES.sub("", "".join([tree.text(at) for at in texts]))


def pair_mismatches(found: Match, pairs: list[Pair]) -> list[Mismatch]:
    before, after = found.before, found.after
    changes: list[Mismatch] = []
    for old, new in pairs:
        if before.text(old) != after.text(new):
            changes.append(mismatch("text", old, new, "", (before.text(old), after.text(new))))
        were, are = before.attributes(old), after.attributes(new)
        for name in {**were, **are}:
            values = (were.get(name, ""), are.get(name, ""))
            if values[0] != values[1]:
                changes.append(mismatch("attribute", old, new, name, values))
    return changes


def unpaired_mismatches(
    kind: Kind, tree: Tree, partners: list[int], has_moved: bool
) -> list[Mismatch]:
    """One for each added or removed subtree, and one for neighbours that came or went together."""
    lasts = last_paired(tree, partners)
    changes: list[Mismatch] = []
    reached = 0
    for at in range(len(partners)):
        counts = partners[at] < 0 and (tree.is_noticeable(at) or (has_moved and tree.lays_out(at)))
        if at < reached or not counts:
            continue
        root = at
        while lasts[root] < 0 and lasts[tree.parent(root)] < 0:
            root = tree.parent(root)
        is_neighbour = root == reached and tree.parent(root) == _parent_of_last(tree, changes)
        reached = tree.ends[root] if lasts[root] < 0 else root + 1
        if not is_neighbour:
            changes.append(_came_or_went(kind, tree, root))
        elif not changes[-1]["before"] + changes[-1]["after"]:
            changes[-1] = _came_or_went(kind, tree, root)
    return changes


def follows_its_element(found: Match, one: Mismatch) -> bool:
    """A pseudo-element that came or went with a state, as a placeholder does with a value."""
    tree, at = (found.after, one["new"]) if one["new"] >= 0 else (found.before, one["old"])
    if one["kind"] not in ("added", "removed") or not tree.is_pseudo(at):
        return False
    host = tree.parent(at)
    old, new = (found.in_before[host], host) if one["new"] >= 0 else (host, found.in_after[host])
    if old < 0 or new < 0:
        return False
    if tree.tag(at) == "::marker":
        return found.before.value(old, "list-style-type") != found.after.value(
            new, "list-style-type"
        )
    return any(change["name"] not in _DERIVED for change in pair_mismatches(found, [(old, new)]))


def _parent_of_last(tree: Tree, changes: list[Mismatch]) -> int:
    return tree.parent(max(changes[-1]["old"], changes[-1]["new"])) if changes else -1


def _came_or_went(kind: Kind, tree: Tree, at: int) -> Mismatch:
    name = "" if tree.is_text(at) else tree.kind(at)
    words = " ".join([tree.text(one) for one in range(at, tree.ends[at]) if tree.is_text(one)])
    words = words or tree.words(at)
    shown: Kind = "text" if tree.is_text(at) else kind
    if kind == "added":
        return mismatch(shown, -1, at, name, ("", words))
    return mismatch(shown, at, -1, name, (words, ""))


def without_derived_names(
    found: Match, changes: list[Mismatch], styles: list[Mismatch]
) -> list[Mismatch]:
    """Drops a new name that only repeats a change in the element, or in the text of its label."""
    # By the position after, the changes within each element.
    within: dict[str, list[Mismatch]] = {}
    for one in [*changes, *[one for one in styles if one["name"] == "content"]]:
        if one["new"] >= 0:
            ancestors = found.after.ancestors(one["new"])
        else:
            ancestors = [found.in_after[at] for at in found.before.ancestors(one["old"])]
        for at in ancestors:
            within.setdefault(str(at), []).append(one)
    elsewhere = [one for one in changes if one["kind"] != "attribute"]

    def is_derived(name: Mismatch) -> bool:
        def repeats(one: Mismatch) -> bool:
            is_in_both = one["before"] in name["before"] and one["after"] in name["after"]
            return is_in_both and one["before"] != one["after"]

        def is_generated(one: Mismatch) -> bool:
            return one["name"] in ("content", "::before", "::after")

        return (
            name["kind"] == "attribute"
            and name["name"] in _DERIVED
            and (
                any(repeats(one) or is_generated(one) for one in within.get(str(name["new"]), []))
                or any(repeats(one) for one in elsewhere)
            )
        )

    return [one for one in changes if not is_derived(one)]
