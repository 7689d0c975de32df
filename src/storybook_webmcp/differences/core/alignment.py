"""Pairs the equal items of two lists, in order, in about linear time. It is a patience diff."""

from typing import TypeAlias

Pair: TypeAlias = tuple[int, int]


def shared_ends(left: list[str], right: list[str]) -> tuple[int, int]:
    """How many items the two have in common at their start, and then at their end."""
    most = min(len(left), len(right))
    head = 0
    while head < most and left[head] == right[head]:
        head += 1
    tail = 0
    while head + tail < most and left[-1 - tail] == right[-1 - tail]:
        tail += 1
    return head, tail


def aligned(left: list[str], right: list[str]) -> list[Pair]:
    """Positions of equal items, rising on both sides. What lies between may hold more."""
    head, tail = shared_ends(left, right)
    middle = _candidates(_places(left, head, tail), _places(right, head, tail))
    return [
        *[(at, at) for at in range(head)],
        *_longest_rising(middle),
        *[(len(left) - back, len(right) - back) for back in range(tail, 0, -1)],
    ]


def _places(items: list[str], head: int, tail: int) -> dict[str, list[int]]:
    places: dict[str, list[int]] = {}
    for at in range(head, len(items) - tail):
        places.setdefault(items[at], []).append(at)
    return places


def _candidates(left: dict[str, list[int]], right: dict[str, list[int]]) -> list[Pair]:
    """An item that is as frequent on both sides is a safer guide than one that is not."""
    shared = [item for item in left if item in right]
    balanced = [item for item in shared if len(left[item]) == len(right[item])]
    pairs = [
        (left[item][nth], right[item][nth])
        for item in balanced or shared
        for nth in range(min(len(left[item]), len(right[item])))
    ]
    return sorted(pairs, key=lambda pair: pair[0])


def _longest_rising(pairs: list[Pair]) -> list[Pair]:
    # For each length, the pair that ends the best sequence of that length.
    lasts: list[int] = []
    previous: list[int] = []
    for at, pair in enumerate(pairs):
        low, high = 0, len(lasts)
        while low < high:
            middle = (low + high) // 2
            if pairs[lasts[middle]][1] < pair[1]:
                low = middle + 1
            else:
                high = middle
        previous.append(lasts[low - 1] if low else -1)
        if low == len(lasts):
            lasts.append(at)
        else:
            lasts[low] = at
    rising: list[Pair] = []
    link = lasts[-1] if lasts else -1
    while link >= 0:
        rising.append(pairs[link])
        link = previous[link]
    rising.reverse()
    return rising
