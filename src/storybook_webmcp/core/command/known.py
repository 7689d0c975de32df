"""The findings that a team has accepted, and the file that lists them."""

import re
from typing import Final, TypeAlias
from unicodedata import normalize

from storybook_webmcp.core.checks.findings import Finding
from storybook_webmcp.core.command.globals import label_of
from storybook_webmcp.core.json_value import Json, JsonObject, as_text, is_number, same, to_text
from storybook_webmcp.core.runs.results import Result
from storybook_webmcp.core.text import echo

VERSION: Final = 1

_ORIGIN = re.compile(r"https?://[A-Za-z0-9.:\-]+(?=/)")

# By a finding's identity and a check's label, how many of it are accepted there.
Known: TypeAlias = dict[str, dict[str, float]]


class DamagedError(Exception):
    def __init__(self, place: list[Json], problem: str) -> None:
        # The keys and indexes that lead to it.
        self.place = place
        self.problem = problem


def _composed(text: str) -> str:
    """A story's id comes from its file's name, whose accents macOS may store apart."""
    return normalize("NFC", text)


def portable(identity: str) -> str:
    """The same wherever the Storybook is hosted, and whatever an editor does to its spaces."""
    # An element's text tells it from its neighbours, even by a host.
    hostless = identity if identity.startswith("a11y ") else _ORIGIN.sub("", identity)
    return _composed(" ".join(hostless.split()))


def _require_object(value: Json, place: list[Json], keys: list[str]) -> JsonObject:
    wanted = "expected an object with " + " and ".join([to_text(key) for key in keys])
    if not isinstance(value, dict) or any(key not in value for key in keys):
        raise DamagedError(place, wanted)
    # Writing the file again would lose it.
    for key in [one for one in value if one not in keys]:
        raise DamagedError([*place, key], f"{wanted} only")
    return value


def _counts(stories: Json, place: list[Json]) -> dict[str, float]:
    if not isinstance(stories, dict):
        raise DamagedError(place, "expected an object of story ids and counts")
    counts: dict[str, float] = {}
    for label, count in stories.items():
        if not is_number(count) or count < 1:
            raise DamagedError([*place, label], "expected a count of 1 or more")
        counts[_composed(label)] = count
    return counts


def read_known(stored: Json) -> Known:
    """An identity may come twice and in any order, as a merge of two branches leaves it."""
    if isinstance(stored, dict) and not same(stored.get("version", VERSION), VERSION):
        problem = f"this release reads version {VERSION}, not {echo(stored['version'])}"
        raise DamagedError(["version"], problem)
    entries = _require_object(stored, [], ["version", "findings"])["findings"]
    if not isinstance(entries, list):
        raise DamagedError(["findings"], "expected a list")
    known: Known = {}
    for at, raw in enumerate(entries):
        entry = _require_object(raw, ["findings", at], ["finding", "stories"])
        identity = portable(as_text(entry["finding"]))
        if not identity:
            raise DamagedError(["findings", at, "finding"], "expected text")
        counts = _counts(entry["stories"], ["findings", at, "stories"])
        known.setdefault(identity, {}).update(counts)
    return known


def stored_known(known: Known) -> JsonObject:
    entries: list[Json] = [
        {
            "finding": identity,
            "stories": {label: known[identity][label] for label in sorted(known[identity].keys())},
        }
        for identity in sorted(known.keys())
        if known[identity]
    ]
    return {"version": VERSION, "findings": entries}


def is_known(known: Known, finding: Finding, result: Result) -> bool:
    """A story that is listed with no globals is accepted under all of them."""
    counts = known.get(portable(finding["identity"]), {})
    anywhere = counts.get(_composed(result["storyId"]), 0)
    return finding["count"] <= counts.get(_composed(label_of(result)), anywhere)


def gone_from(known: Known, results: list[Result], story_ids: list[str]) -> list[tuple[str, str]]:
    """Identities and labels. A check that was not made, or was cut short, says nothing."""
    exists = {_composed(story_id): True for story_id in story_ids}
    by_label = {_composed(label_of(result)): result for result in results}

    def is_gone(identity: str, label: str) -> bool:
        result = by_label.get(label)
        if result is None:
            return label.split(" ")[0] not in exists
        reach = result["reach"]
        could_see = reach["status"] == "ok" and (
            reach["scanned"] or not identity.startswith("a11y ")
        )
        return could_see and all(
            portable(one["identity"]) != identity for one in result["findings"]
        )

    return [
        (identity, label)
        for identity in sorted(known.keys())
        for label in sorted(known[identity].keys())
        if is_gone(identity, label)
    ]


def updated_known(known: Known, results: list[Result], story_ids: list[str]) -> Known:
    updated = {identity: dict(counts) for identity, counts in known.items()}
    for identity, label in gone_from(known, results, story_ids):
        del updated[identity][label]
    for result in results:
        for finding in result["findings"]:
            counts = updated.setdefault(portable(finding["identity"]), {})
            counts[_composed(label_of(result))] = finding["count"]
    return updated
