"""One check against its baseline. A change counts only if a second snapshot agrees."""

from typing import Final, Literal, NotRequired, TypeAlias, TypedDict

from storybook_webmcp.core.text import unique
from storybook_webmcp.differences.core.cascade import Resolver
from storybook_webmcp.differences.core.changes import Change, changes_between
from storybook_webmcp.differences.core.snapshot import MOST_NODES, VERSION, Snapshot

Status: TypeAlias = Literal[
    "unchanged", "changed", "unstable", "noBaseline", "notCompared", "leftOut"
]
Obstacle: TypeAlias = Literal["", "not-drawn", "too-large", "other-version", "newly-masked"]

_REASONS: Final[dict[str, str]] = {
    "": "",
    "not-drawn": "It did not render, or could not be read.",
    "too-large": f"It has more than {MOST_NODES} elements and texts, or too much text.",
    "other-version": "Its baseline was taken by a later version of the addon.",
    "newly-masked": "It shows an excluded value, which its baseline may hold unmasked.",
}
_MOST_NAMED: Final = 3


class Comparison(TypedDict):
    status: Status
    changes: list[Change]
    # The elements that differ from one snapshot to the next, with or without changes beside them.
    unstable: list[str]
    unseen: list[str]
    # Why it is `notCompared`.
    reason: str
    # Their positions in the new snapshot.
    unstableNodes: NotRequired[list[int]]
    # Its baseline was steady there.
    isNewlyUnstable: NotRequired[bool]


def comparison_of(status: Status, obstacle: Obstacle) -> Comparison:
    reason = _REASONS[obstacle]
    return {"status": status, "changes": [], "unstable": [], "unseen": [], "reason": reason}


def obstacle(snapshot: Snapshot) -> str:
    """Why it cannot be compared, in words, or ""."""
    return _REASONS[obstacle_in(snapshot)]


def obstacle_in(snapshot: Snapshot) -> Obstacle:
    if snapshot["version"] > VERSION:
        return "other-version"
    return "too-large" if snapshot["tooLarge"] else ""


def compare(before: Snapshot | None, after: Snapshot, resolver: Resolver) -> Comparison:
    """By one snapshot alone."""
    if obstacle_in(after):
        return comparison_of("notCompared", obstacle_in(after))
    if before is None:
        return comparison_of("noBaseline", "")
    is_newly_masked = after["masked"] and not before["masked"]
    if obstacle_in(before) or is_newly_masked:
        return comparison_of("notCompared", obstacle_in(before) or "newly-masked")
    changes = changes_between(before, after, resolver)
    return with_changes(
        {**comparison_of("unchanged", ""), "unseen": after["unseen"]}, changes, before
    )


def with_changes(comparison: Comparison, changes: list[Change], before: Snapshot) -> Comparison:
    """What the baseline knows to be unstable is no change, however often it looks the same."""
    known = set(before.get("unstable", []))

    def is_noise(change: Change) -> bool:
        nodes = change["nodesBefore"]
        return bool(nodes) and all(node in known for node in nodes)

    noise = [one for one in changes if is_noise(one)]
    return _sorted_out(comparison, [one for one in changes if not is_noise(one)], noise)


def _sorted_out(comparison: Comparison, steady: list[Change], noise: list[Change]) -> Comparison:
    names = unique([*comparison["unstable"], *[one["element"] for one in noise]])
    status: Status = "changed" if steady else "unstable" if names else "unchanged"
    nodes = [
        *comparison.get("unstableNodes", []),
        *[node for one in noise for node in one["nodes"]],
    ]
    return {
        **comparison,
        "status": status,
        "changes": steady,
        "unstable": names[:_MOST_NAMED],
        "unstableNodes": nodes,
    }


def _signatures(changes: list[Change]) -> set[str]:
    return {one["signature"] for one in changes}


def are_alike(changes: list[Change], others: list[Change]) -> bool:
    return _signatures(changes) == _signatures(others)


def agreed(first: Comparison, second: Comparison) -> Comparison:
    """Two snapshots against one baseline. What only one of them shows is unstable."""
    if second["status"] == "notCompared":
        return second
    firsts, seconds = _signatures(first["changes"]), _signatures(second["changes"])
    steady = [one for one in second["changes"] if one["signature"] in firsts]
    noise = [
        *[one for one in second["changes"] if one["signature"] not in firsts],
        *[one for one in first["changes"] if one["signature"] not in seconds],
    ]
    return {**_sorted_out(second, steady, noise), "isNewlyUnstable": bool(noise)}


def as_first_baseline(comparison: Comparison) -> Comparison:
    """It is of a snapshot against the one just before it, so each change is noise."""
    if comparison["status"] == "notCompared":
        return comparison
    return {**_sorted_out(comparison, [], comparison["changes"]), "status": "noBaseline"}


def as_baseline(snapshot: Snapshot, comparison: Comparison | None) -> Snapshot:
    nodes = [] if comparison is None else comparison.get("unstableNodes", [])
    return {**snapshot, "unstable": nodes} if nodes else snapshot
