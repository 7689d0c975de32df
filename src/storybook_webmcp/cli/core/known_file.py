"""The `--known` file. It is sorted, with one fact a line, so that two branches rarely conflict."""

from math import floor
from typing import Final

from storybook_webmcp.cli.core.known import Known, KnownDifference, composed, nothing_known
from storybook_webmcp.core.checks.findings import Extent
from storybook_webmcp.core.json_value import (
    Json,
    JsonObject,
    as_object,
    as_text,
    is_number,
    same,
    to_text,
    without_empty,
)
from storybook_webmcp.core.text import echo
from storybook_webmcp.runs.core.news import portable

VERSION: Final = 2
_EXTENT_KEYS: Final = ["count", "elements", "calls"]


class DamagedError(Exception):
    def __init__(self, place: list[Json], problem: str) -> None:
        # The keys and indexes that lead to it.
        self.place = place
        self.problem = problem


def _object(value: Json, place: list[Json], keys: list[str], optional: list[str]) -> JsonObject:
    wanted = "expected an object with " + " and ".join([to_text(key) for key in keys])
    if not isinstance(value, dict) or any(key not in value for key in keys):
        raise DamagedError(place, wanted)
    # Writing the file again would lose it.
    if stray := [one for one in value if one not in keys and one not in optional]:
        raise DamagedError([*place, stray[0]], f"{wanted} only")
    return value


def _list(value: Json, place: list[Json]) -> list[Json]:
    if not isinstance(value, list):
        raise DamagedError(place, "expected a list")
    return value


def _text(value: Json, place: list[Json]) -> str:
    if not as_text(value).strip():
        raise DamagedError(place, "expected text")
    return composed(as_text(value))


def _texts(value: Json, place: list[Json]) -> list[str]:
    return [_text(one, [*place, at]) for at, one in enumerate(_list(value, place))]


def _count(value: Json, place: list[Json], least: int) -> int:
    if not is_number(value) or value < least:
        raise DamagedError(place, f"expected a count of {least} or more")
    return floor(value)


def _extent(value: Json, place: list[Json]) -> Extent:
    if not isinstance(value, dict):
        return {"count": _count(value, place, 1)}
    stored = _object(value, place, _EXTENT_KEYS[:1], _EXTENT_KEYS)
    extent: Extent = {"count": _count(stored["count"], [*place, "count"], 1)}
    if "calls" in stored:
        extent["calls"] = _count(stored["calls"], [*place, "calls"], 0)
    if "elements" in stored:
        marks = [one.split(": ", 1) for one in _texts(stored["elements"], [*place, "elements"])]
        extent["elements"] = [["".join(mark[1:]), mark[0]] for mark in marks]
    return extent


def _stored_extent(extent: Extent) -> Json:
    stored: JsonObject = {"count": extent["count"]}
    if "calls" in extent:
        stored["calls"] = extent["calls"]
    if "elements" in extent:
        stored["elements"] = [f"{x[1]}: {x[0]}" if x[0] else x[1] for x in extent["elements"]]
    return stored if len(stored) > 1 else extent["count"]


def _difference(raw: Json, place: list[Json]) -> KnownDifference:
    entry = _object(raw, place, ["difference", "changed", "stories"], ["file"])
    return {
        "subject": _text(entry["difference"], [*place, "difference"]),
        "lines": sorted(_texts(entry["changed"], [*place, "changed"])),
        "labels": _texts(entry["stories"], [*place, "stories"]),
        "file": as_text(entry.get("file")),
    }


def read_known(stored: Json) -> Known:
    """An entry may come twice and in any order, as a merge of two branches leaves it."""
    version = as_object(stored).get("version", VERSION)
    if not (same(version, 1) or same(version, VERSION)):
        problem = f"this release reads versions 1 and {VERSION}, not {echo(version)}"
        raise DamagedError(["version"], problem)
    whole = _object(stored, [], ["version", "findings"], ["differences"])
    known = nothing_known()
    for at, raw in enumerate(_list(whole["findings"], ["findings"])):
        entry = _object(raw, ["findings", at], ["finding", "stories"], [])
        identity = portable(_text(entry["finding"], ["findings", at, "finding"]))
        stories = entry["stories"]
        if not isinstance(stories, dict):
            place: list[Json] = ["findings", at, "stories"]
            raise DamagedError(place, "expected an object of story ids and counts")
        known["findings"].setdefault(identity, {}).update(
            {
                composed(x): _extent(one, ["findings", at, "stories", x])
                for x, one in stories.items()
            }
        )
    listed = _list(whole.get("differences", []), ["differences"])
    known["differences"] = [_difference(raw, ["differences", at]) for at, raw in enumerate(listed)]
    return known


def _stored_differences(entries: list[KnownDifference]) -> list[Json]:
    """One entry for each subject and values, with all its stories."""
    alike: dict[str, list[KnownDifference]] = {}
    for entry in [one for one in entries if one["labels"]]:
        alike.setdefault(to_text([entry["subject"], entry["lines"]]), []).append(entry)
    return [
        {
            "difference": group[0]["subject"],
            **without_empty({"file": max([one["file"] for one in group])}),
            "changed": [*group[0]["lines"]],
            "stories": [*sorted({where for one in group for where in one["labels"]})],
        }
        for group in [alike[key] for key in sorted(alike.keys())]
    ]


def stored_known(known: Known) -> JsonObject:
    findings: list[Json] = [
        {
            "finding": identity,
            "stories": {x: _stored_extent(extents[x]) for x in sorted(extents.keys())},
        }
        for identity, extents in sorted(known["findings"].items(), key=lambda item: item[0])
        if extents
    ]
    differences = _stored_differences(known["differences"])
    return {"version": VERSION, "findings": findings, "differences": differences}
