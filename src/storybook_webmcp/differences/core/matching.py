"""Decides which node of one snapshot is which of the other.

Equal subtrees are paired first, then the containers around them, then the rest by ever weaker
likeness. It goes by the order of the document and not level by level, so a new wrapper is only one
more node. Every pair is compared in full, so a poor match is clumsy but misses nothing.
"""

from collections.abc import Callable
from typing import Final, TypeAlias

from storybook_webmcp.core.json_value import to_text
from storybook_webmcp.differences.core.alignment import Pair, aligned
from storybook_webmcp.differences.core.snapshot import TEXT
from storybook_webmcp.differences.core.tree import Tree

# The unpaired nodes of each side between two pairs.
Gap: TypeAlias = tuple[list[int], list[int]]
Likeness: TypeAlias = Callable[[Tree, int], str]

# Each round finds what the last one's pairs have made plain. Real pages need two or three.
_MOST_ROUNDS: Final = 8
_LIKENESSES: Final[list[Likeness]] = [
    lambda tree, at: f"{tree.tag(at)} {tree.kind(at)} {tree.classes(at)} {tree.style_text(at)}",
    lambda tree, at: f"{tree.tag(at)} {tree.kind(at)} {tree.classes(at)}",
    lambda tree, at: f"{tree.kind(at)} {tree.style_text(at)}",
    lambda tree, at: tree.kind(at),
    lambda tree, at: tree.tag(at),
]


class Match:
    def __init__(self, before: Tree, after: Tree) -> None:
        self.before = before
        self.after = after
        # For each node of one side, its position in the other, or -1.
        self.in_after = [-1 for _ in before.nodes]
        self.in_before = [-1 for _ in after.nodes]
        # The subtrees that have another place in the order.
        self.reordered: list[Pair] = []
        self.count = 0

    def pair(self, old: int, new: int, count: int) -> None:
        self.count += count
        for step in range(count):
            self.in_after[old + step] = new + step
            self.in_before[new + step] = old + step

    def pairs(self) -> list[Pair]:
        return [(old, new) for new, old in enumerate(self.in_before) if old >= 0]


def match(before: Tree, after: Tree) -> Match:
    by_place = Match(before, after)
    if _shape(before) != _shape(after):
        return _Matcher(before, after).run()
    by_place.pair(0, 0, len(before.nodes))
    cost = _cost(by_place)
    if cost <= 1:
        return by_place
    by_content = _Matcher(before, after).run()
    return by_content if _cost(by_content) < cost else by_place


def last_paired(tree: Tree, partners: list[int]) -> list[int]:
    """For each node, the last paired one among itself and those in it, or -1."""
    lasts = [at if partner >= 0 else -1 for at, partner in enumerate(partners)]
    for at in range(len(lasts) - 1, 0, -1):
        lasts[tree.parent(at)] = max(lasts[tree.parent(at)], lasts[at])
    return lasts


def _shape(tree: Tree) -> str:
    return " ".join([f"{node['tag']} {node['parent']}" for node in tree.nodes])


def _content(tree: Tree, at: int) -> str:
    """Style counts only where there is nothing else to go by, as in a row of colour swatches."""
    style = tree.style_text(at) if tree.is_leaf(at) and not tree.is_text(at) else ""
    return to_text([tree.tag(at), tree.text(at), tree.attributes(at), style, tree.is_dormant(at)])


def _cost(found: Match) -> int:
    before, after = found.before, found.after
    changed = [
        new
        for old, new in found.pairs()
        if after.is_leaf(new) and _content(before, old) != _content(after, new)
    ]
    removed = [at for at, new in enumerate(found.in_after) if new < 0 and before.is_leaf(at)]
    added = [at for at, old in enumerate(found.in_before) if old < 0 and after.is_leaf(at)]
    return len(changed) + len(removed) + len(added) + len(found.reordered)


def _subtree_keys(tree: Tree, side: str, known: dict[str, str]) -> list[str]:
    """Equal subtrees get the same short key, in both trees: the place of the first of them."""
    keys = ["" for _ in tree.nodes]
    # The text of a chosen option turns up in the field, and is not the same text for that.
    roles = [""]
    for at in range(1, len(keys)):
        roles.append(tree.attributes(at).get("role", roles[tree.parent(at)]))
    for at in range(len(keys) - 1, -1, -1):
        own = _content(tree, at) + (roles[at] if tree.is_text(at) else "")
        whole = own + "".join([keys[child] for child in tree.children(at)])
        keys[at] = known.setdefault(whole, f"\x00{side}{at}")
    return keys


def _wording(tree: Tree, top: int, holder: int) -> str:
    """How a subtree in `holder` reads, whatever its look and state. Empty if it has no words."""
    nodes = [
        [tree.tag(at), tree.ends[at] - at, tree.text(at), tree.attributes(at).get("name", "")]
        for at in range(top, tree.ends[top])
    ]
    return to_text([holder, nodes]) if tree.words(top) else ""


def _largest_shared(tree: Tree, nodes: list[int], keys: list[str], others: list[str]) -> list[int]:
    """A pseudo-element is no guide by itself, since each item of a list has the same."""
    shared = set(others)
    found: list[int] = []
    for at in [at for at in nodes if not tree.is_pseudo(at)]:
        is_inside = bool(found) and at < tree.ends[found[-1]]
        if not is_inside and keys[at] in shared and tree.ends[at] <= nodes[-1] + 1:
            found.append(at)
    return found


def _unpaired_subtrees(tree: Tree, partners: list[int]) -> list[int]:
    lasts = last_paired(tree, partners)
    return [at for at in range(1, len(lasts)) if lasts[at] < 0 and lasts[tree.parent(at)] >= 0]


def _paired_holder(tree: Tree, partners: list[int], at: int) -> int:
    """Its parent, looking through mere wrappers, if that is paired. Else -1."""
    at = tree.parent(at)
    while partners[at] < 0 and not tree.is_noticeable(at):
        at = tree.parent(at)
    return at if partners[at] >= 0 else -1


class _Matcher:
    def __init__(self, before: Tree, after: Tree) -> None:
        self._before = before
        self._after = after
        self._match = Match(before, after)
        known: dict[str, str] = {}
        self._old_keys = _subtree_keys(before, "before", known)
        self._new_keys = _subtree_keys(after, "after", known)
        self._match.pair(0, 0, 1)
        self._gaps: list[Gap] = [
            (list(range(1, len(before.nodes))), list(range(1, len(after.nodes))))
        ]

    def run(self) -> Match:
        self._narrow(self._pair_equal_subtrees)
        self._pair_containers()
        self._pair_reordered(lambda at: self._old_keys[at], lambda at: self._new_keys[at])
        self._pair_downwards()
        # What is left may be an old text in an element of a new kind.
        self._pair_by(
            lambda tree, at: tree.text(at),
            lambda at: TEXT if self._before.is_text(at) else "",
            lambda at: TEXT if self._after.is_text(at) else "",
        )
        self._pair_containers()
        # Or a sibling that has another place, and has changed as well.
        before, after, in_after = self._before, self._after, self._match.in_after
        self._pair_reordered(
            lambda at: _wording(before, at, in_after[before.parent(at)]),
            lambda at: _wording(after, at, after.parent(at)),
        )
        return self._match

    def _pair_downwards(self) -> None:
        """Pairs like nodes that are in paired ones, level by level."""
        found = self._match

        def old_group(at: int) -> str:
            holder = _paired_holder(self._before, found.in_after, at)
            return "" if holder < 0 else str(found.in_after[holder])

        def new_group(at: int) -> str:
            holder = _paired_holder(self._after, found.in_before, at)
            return "" if holder < 0 else str(holder)

        count = -1
        while self._gaps and count != found.count:
            count = found.count
            for likeness in _LIKENESSES:
                self._pair_by(likeness, old_group, new_group)

    def _narrow(self, pair_in: Callable[[list[int], list[int]], list[Pair]]) -> None:
        """`pair_in` pairs some nodes of a gap, and returns those at which the gap splits."""
        pending = self._gaps
        self._gaps = []
        for _ in range(_MOST_ROUNDS):
            smaller: list[Gap] = []
            for olds, news in pending:
                pairs = pair_in(olds, news)
                if pairs:
                    smaller.extend(self._split(olds, news, pairs))
                else:
                    self._gaps.append((olds, news))
            pending = smaller
        self._gaps.extend(pending)

    def _split(self, olds: list[int], news: list[int], pairs: list[Pair]) -> list[Gap]:
        lefts = _parts(olds, [old for old, _ in pairs], self._match.in_after)
        rights = _parts(news, [new for _, new in pairs], self._match.in_before)
        return [(left, rights[at]) for at, left in enumerate(lefts) if left and rights[at]]

    def _pair_equal_subtrees(self, olds: list[int], news: list[int]) -> list[Pair]:
        before, old_keys, new_keys = self._before, self._old_keys, self._new_keys
        lefts = _largest_shared(before, olds, old_keys, [new_keys[at] for at in news])
        rights = _largest_shared(self._after, news, new_keys, [old_keys[at] for at in olds])
        pairs: list[Pair] = []
        for left, right in aligned([old_keys[at] for at in lefts], [new_keys[at] for at in rights]):
            old, new = lefts[left], rights[right]
            end = before.ends[old]
            # The containers at its top are left for later: any of them may be a new wrapper.
            while before.ends[old] == end and old + 1 < end:
                old, new = old + 1, new + 1
            self._match.pair(old, new, end - old)
            pairs.append((old, new))
        return pairs

    def _pair_containers(self) -> None:
        """Two in one gap hold the same first pair, so it is enough that they hold the same last."""
        in_after = self._match.in_after
        old_lasts = last_paired(self._before, in_after)
        new_lasts = last_paired(self._after, self._match.in_before)
        for likeness in [*_LIKENESSES, lambda _tree, _at: ""]:
            self._pair_by(
                likeness,
                lambda at: "" if old_lasts[at] < 0 else str(in_after[old_lasts[at]]),
                lambda at: "" if new_lasts[at] < 0 else str(new_lasts[at]),
            )

    def _pair_reordered(self, old_key: Callable[[int], str], new_key: Callable[[int], str]) -> None:
        """Subtrees with one key have one shape. One with no key takes no part."""
        gone: dict[str, list[int]] = {}
        for old in reversed(_unpaired_subtrees(self._before, self._match.in_after)):
            gone.setdefault(old_key(old), []).append(old)
        for new in _unpaired_subtrees(self._after, self._match.in_before):
            key = new_key(new)
            if key and gone.get(key) and not self._after.is_pseudo(new):
                old = gone[key].pop()
                self._match.pair(old, new, self._after.ends[new] - new)
                self._match.reordered.append((old, new))

    def _pair_by(
        self, likeness: Likeness, old_group: Callable[[int], str], new_group: Callable[[int], str]
    ) -> None:
        """Pairs nodes that are alike and in the same group. One with no group takes no part."""

        def pair_in(olds: list[int], news: list[int]) -> list[Pair]:
            lefts = [at for at in olds if self._match.in_after[at] < 0 and old_group(at)]
            rights = [at for at in news if self._match.in_before[at] < 0 and new_group(at)]
            found = aligned(
                [f"{old_group(at)} {likeness(self._before, at)}" for at in lefts],
                [f"{new_group(at)} {likeness(self._after, at)}" for at in rights],
            )
            pairs = [(lefts[left], rights[right]) for left, right in found]
            for old, new in pairs:
                self._match.pair(old, new, 1)
            return pairs

        self._narrow(pair_in)


def _parts(nodes: list[int], cuts: list[int], partners: list[int]) -> list[list[int]]:
    """The nodes that are still unpaired, before the first cut, between two, and after the last."""
    parts: list[list[int]] = [[]]
    for at in nodes:
        if len(parts) <= len(cuts) and at == cuts[len(parts) - 1]:
            parts.append([])
        elif partners[at] < 0:
            parts[-1].append(at)
    return parts
