"""Did-you-mean: the few candidates most like a name that is not among them."""

from storybook_webmcp.core.limits import QUERY_LENGTH

_OFFERED = 3


def nearest(target: str, candidates: list[str]) -> list[int]:
    """Their positions, best first, by the share of letter pairs that they have in common."""
    wanted = target[:QUERY_LENGTH].lower()
    pairs = [wanted[at : at + 2] for at in range(max(len(wanted) - 1, 1))]
    best: list[tuple[float, int]] = []
    for at, candidate in enumerate(candidates):
        text = candidate.lower()
        shared = len([pair for pair in pairs if pair in text])
        score = shared / (len(pairs) + max(len(text), len(wanted)))
        if len(best) < _OFFERED or score > best[-1][0]:
            best = sorted([*best, (score, at)], key=lambda scored: -scored[0])[:_OFFERED]
    return [scored[1] for scored in best]


def nearest_names(target: str, names: list[str]) -> list[str]:
    return [names[at] for at in nearest(target, names)]
