"""One check against its baseline. A change counts only if a second snapshot agrees."""

from typing import Final, Literal, TypeAlias, TypedDict

from storybook_webmcp.core.differences.changes import Change, changes_of
from storybook_webmcp.core.differences.mismatch import Mismatch, identity
from storybook_webmcp.core.differences.mismatches import (
    is_identical,
    match_snapshots,
    mismatches_in,
)
from storybook_webmcp.core.differences.snapshot import MOST_NODES, VERSION, Snapshot
from storybook_webmcp.core.json_value import as_names, distinct

Status: TypeAlias = Literal[
    "unchanged", "changed", "unstable", "noBaseline", "notCompared", "leftOut"
]

_NOT_DRAWN: Final = "It did not render, or could not be read."
_NOT_CONFIRMED: Final = "It differs, but did not render a second time."
_TOO_LARGE: Final = f"It has more than {MOST_NODES} elements and texts, or too much text."
_OTHER_VERSION: Final = "Its baseline was taken by another version of the addon."
_NEWLY_MASKED: Final = "It shows an excluded value, which its baseline may hold unmasked."
_MOST_NAMED: Final = 3


class Comparison(TypedDict):
    status: Status
    changes: list[Change]
    # The elements that differ from one snapshot to the next, with or without changes beside them.
    unstable: list[str]
    unseen: list[str]
    # Why it is `notCompared`.
    reason: str


def comparison_of(status: Status, reason: str) -> Comparison:
    return {"status": status, "changes": [], "unstable": [], "unseen": [], "reason": reason}


def obstacle(snapshot: Snapshot | None) -> str:
    """Why it cannot be compared, or ""."""
    if snapshot is None:
        return _NOT_DRAWN
    if snapshot["version"] not in (1, VERSION):
        return _OTHER_VERSION
    return _TOO_LARGE if snapshot["tooLarge"] else ""


def _obstacle_between(before: Snapshot | None, after: Snapshot | None) -> str:
    if before is None or after is None:
        return obstacle(after)
    reason = obstacle(after) or obstacle(before)
    return reason or (_NEWLY_MASKED if after["masked"] and not before["masked"] else "")


def needs_confirming(before: Snapshot | None, first: Snapshot | None) -> bool:
    if before is None or first is None or _obstacle_between(before, first):
        return False
    return bool(_between(before, first))


def compare(before: Snapshot | None, first: Snapshot | None, second: Snapshot | None) -> Comparison:
    """`second` is for where `needs_confirming` holds, and is taken against `before`."""
    reason = _obstacle_between(before, first)
    if first is None or reason:
        return comparison_of("notCompared", reason)
    if before is None:
        return comparison_of("noBaseline", "")
    result = comparison_of("unchanged", "")
    # A picture sees what the page cannot.
    result["unseen"] = [] if "picture" in before and "picture" in first else first["unseen"]
    seen_first = _between(before, first)
    if not seen_first:
        return result
    if second is None or obstacle(second):
        return comparison_of("notCompared", _NOT_CONFIRMED)
    found = match_snapshots(before, second)
    identities = {identity(one): True for one in seen_first}
    steady = [one for one in mismatches_in(found) if identity(one) in identities]
    result["changes"] = changes_of(found, steady)
    result["unstable"] = _unstable_elements(first, second)
    result["status"] = "changed" if result["changes"] else "unstable"
    return result


def _between(before: Snapshot, after: Snapshot) -> list[Mismatch]:
    return [] if is_identical(before, after) else mismatches_in(match_snapshots(before, after))


def _unstable_elements(first: Snapshot, second: Snapshot) -> list[str]:
    if is_identical(first, second):
        return []
    found = match_snapshots(first, second)
    labels = [
        found.before.label(one["old"]) if one["old"] >= 0 else found.after.label(one["new"])
        for one in mismatches_in(found)
    ]
    return as_names(distinct([*labels]))[:_MOST_NAMED]
