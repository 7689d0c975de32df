"""The changes of text, attributes and elements."""

import re
from typing import Final

from storybook_webmcp.core.text import one_line
from storybook_webmcp.differences.core.alignment import Pair
from storybook_webmcp.differences.core.matching import Match, last_paired
from storybook_webmcp.differences.core.mismatch import Kind, Mismatch, mismatch
from storybook_webmcp.differences.core.tree import Tree
from storybook_webmcp.differences.core.words import changed_words

# The browser works these out from other elements.
_DERIVED: Final = ["name", "description", "aria-activedescendant", "aria-errormessage"]
# These shift in every item when one comes or goes.
_COUNTS = re.compile(r"aria-(?:posinset|setsize|(?:col|row)(?:count|index))")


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
        if _is_cut_into(_texts(before, olds), _texts(after, news))
        or _is_cut_into(_texts(after, news), _texts(before, olds))
    ]


def _texts(tree: Tree, positions: list[int]) -> list[str]:
    return [one_line(tree.text(at)) for at in positions]


def _is_cut_into(whole: list[str], pieces: list[str]) -> bool:
    """A snapshot keeps no space at the ends of a text, so there may have been one at each cut."""
    if len(whole) != 1 or len(pieces) < 2:
        return False
    rest = whole[0]
    for piece in pieces:
        if not rest.startswith(piece):
            return False
        rest = rest[len(piece) :].lstrip()
    return not rest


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
        is_neighbour = root == reached and any(
            are_in_one_row(tree, root, max(one["old"], one["new"])) for one in changes[-1:]
        )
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


def are_in_one_row(tree: Tree, at: int, other: int) -> bool:
    """What shows only in another state is told with that state, and so by itself."""
    return tree.parent(at) == tree.parent(other) and tree.is_dormant(at) == tree.is_dormant(other)


def _came_or_went(kind: Kind, tree: Tree, at: int) -> Mismatch:
    name = "" if tree.is_text(at) else tree.kind(at)
    words = " ".join([tree.text(one) for one in range(at, tree.ends[at]) if tree.is_text(one)])
    words = words or tree.words(at)
    shown: Kind = "text" if tree.is_text(at) else kind
    if kind == "added":
        return mismatch(shown, -1, at, name, ("", words))
    return mismatch(shown, at, -1, name, (words, ""))


def without_derived(
    found: Match, changes: list[Mismatch], styles: list[Mismatch]
) -> list[Mismatch]:
    """Drops attributes that only repeat another change, as a name does the text of its label."""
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
    has_other_items = any(one["kind"] != "text" for one in elsewhere)

    def is_derived(one: Mismatch) -> bool:
        if _COUNTS.fullmatch(one["name"]) is not None:
            return has_other_items
        if one["name"] == "href" and one["before"].startswith("#") and one["after"].startswith("#"):
            return _has_the_same_target(one) or _is_made_of(one, elsewhere)
        if one["name"] not in _DERIVED:
            return False
        return any(
            _repeats(one, inner) or inner["name"] in ("content", "::before", "::after")
            for inner in within.get(str(one["new"]), [])
        ) or _is_made_of(one, elsewhere)

    return [one for one in changes if one["kind"] != "attribute" or not is_derived(one)]


def _has_the_same_target(link: Mismatch) -> bool:
    """A link within the page is known by its target's text, or a long one's beginning.

    A new wrapper may add spaces to that text, and so move the cut.
    """
    texts = [link["before"], link["after"]]
    was, now = ["".join(one.split("…")[0].split()) for one in texts]
    is_cut = all("…" in one for one in texts)
    return was == now or (is_cut and (was.startswith(now) or now.startswith(was)))


def _repeats(attribute: Mismatch, one: Mismatch) -> bool:
    is_in_both = one["before"] in attribute["before"] and one["after"] in attribute["after"]
    return is_in_both and one["before"] != one["after"]


def _is_made_of(attribute: Mismatch, others: list[Mismatch]) -> bool:
    """Each word that went from it or came into it did so in a change that it repeats."""
    repeated = [one for one in others if _repeats(attribute, one)]
    gone, come = changed_words(attribute["before"], attribute["after"])
    # Between two changes lie words that stayed.
    were = " ".join([*[one["before"] for one in repeated], *come])
    are = " ".join([*[one["after"] for one in repeated], *gone])
    return (
        bool(repeated) and all(word in were for word in gone) and all(word in are for word in come)
    )
