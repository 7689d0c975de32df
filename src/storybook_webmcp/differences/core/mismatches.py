"""Everything that can be noticed between two snapshots, before any of it is folded."""

from storybook_webmcp.core.json_value import to_text
from storybook_webmcp.differences.core.assets import font_mismatches
from storybook_webmcp.differences.core.cascade import Cascade, Resolver
from storybook_webmcp.differences.core.conditional import Conditional
from storybook_webmcp.differences.core.content import (
    pair_mismatches,
    split_texts,
    unpaired_mismatches,
)
from storybook_webmcp.differences.core.layout import moved_among
from storybook_webmcp.differences.core.matching import Match, match
from storybook_webmcp.differences.core.mismatch import Mismatch, mismatch
from storybook_webmcp.differences.core.snapshot import Snapshot
from storybook_webmcp.differences.core.styles import style_mismatches
from storybook_webmcp.differences.core.tree import Tree


class Pairing:
    """The one match of two snapshots, with all that is known of each side."""

    def __init__(self, before: Snapshot, after: Snapshot, resolver: Resolver) -> None:
        found = match(Tree(before, after), Tree(after, before))
        self.match = found
        self.before = Cascade(found.before, resolver)
        self.after = Cascade(found.after, resolver)
        self.conditional = Conditional(found, self.before, self.after)
        splits = split_texts(found)
        self.pieces = [pair for split in splits for pair in split]
        in_pieces = {new for _, new in self.pieces}
        self.pairs = [(old, new) for old, new in found.pairs() if new not in in_pieces]
        self.moved = moved_among(found, self.pairs, splits)


def is_identical(before: Snapshot, after: Snapshot) -> bool:
    def spelt(one: Snapshot) -> str:
        return to_text(
            [one["styles"], one["nodes"], one.get("cascading"), one.get("assets"), one.get("fonts")]
        )

    return spelt(before) == spelt(after)


def mismatches_in(pairing: Pairing) -> list[Mismatch]:
    found, has_moved = pairing.match, bool(pairing.moved)
    in_after, in_before = [*found.in_after], [*found.in_before]
    for old, new in pairing.pieces:
        in_after[old], in_before[new] = new, old
    return [
        *pair_mismatches(found, pairing.pairs),
        *unpaired_mismatches("removed", found.before, in_after, has_moved),
        *unpaired_mismatches("added", found.after, in_before, has_moved),
        *[_reordered(found, old, new) for old, new in found.reordered],
        *style_mismatches(found, [*pairing.pairs, *pairing.pieces], has_moved),
        *pairing.conditional.mismatches(pairing.pairs),
        *font_mismatches(found),
    ]


def _reordered(found: Match, old: int, new: int) -> Mismatch:
    def place(tree: Tree, at: int) -> str:
        return str(tree.children(tree.parent(at)).index(at) + 1)

    return mismatch(
        "layout", old, new, "order", (place(found.before, old), place(found.after, new))
    )
