"""The findings that a team has accepted, and the file that lists them."""

from collections.abc import Callable
from typing import Final, TypeAlias

from storybook_webmcp.core.json_value import Json, JsonObject, as_names, as_text, to_text

VERSION: Final = 1

# By a finding's identity, the checks that it is accepted in. A check is a story's id, followed by
# its globals if the run varied any.
Known: TypeAlias = dict[str, dict[str, bool]]


class DamagedError(Exception):
    def __init__(self, place: list[Json], problem: str) -> None:
        # The keys and indexes that lead to it.
        self.place = place
        self.problem = problem


def _require_object(value: Json, place: list[Json], keys: list[str]) -> JsonObject:
    wanted = "expected an object with " + " and ".join([to_text(key) for key in keys])
    if not isinstance(value, dict) or any(key not in value for key in keys):
        raise DamagedError(place, wanted)
    # Writing the file again would lose it.
    for key in [one for one in value if one not in keys]:
        raise DamagedError([*place, key], f"{wanted} only")
    return value


def read_known(stored: Json) -> Known:
    """An identity may come twice and in any order, as a merge of two branches leaves it."""
    if isinstance(stored, dict) and stored.get("version", VERSION) != VERSION:
        problem = f"this release reads version {VERSION}, not {to_text(stored['version'])}"
        raise DamagedError(["version"], problem)
    entries = _require_object(stored, [], ["version", "findings"])["findings"]
    if not isinstance(entries, list):
        raise DamagedError(["findings"], "expected a list")
    known: Known = {}
    for at, raw in enumerate(entries):
        entry = _require_object(raw, ["findings", at], ["finding", "stories"])
        identity, stories = as_text(entry["finding"]), entry["stories"]
        if not identity:
            raise DamagedError(["findings", at, "finding"], "expected text")
        if not isinstance(stories, list) or len(as_names(stories)) != len(stories):
            raise DamagedError(["findings", at, "stories"], "expected a list of story ids")
        known.setdefault(identity, {}).update({check: True for check in as_names(stories)})
    return known


def stored_known(known: Known) -> JsonObject:
    entries: list[Json] = [
        {"finding": identity, "stories": [*sorted(known[identity].keys())]}
        for identity in sorted(known.keys())
        if known[identity]
    ]
    return {"version": VERSION, "findings": entries}


def story_of(check: str) -> str:
    return check.split(" ")[0]


def is_known(known: Known, identity: str, check: str) -> bool:
    """A story that is listed with no globals is accepted under all of them."""
    checks = known.get(identity, {})
    return check in checks or story_of(check) in checks


def entries_where(known: Known, holds: Callable[[str, str], bool]) -> Known:
    """`holds` takes an identity and a check."""
    return {
        identity: {check: True for check in checks if holds(identity, check)}
        for identity, checks in known.items()
    }
