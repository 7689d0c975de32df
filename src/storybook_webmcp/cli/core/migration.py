"""Reads the record that an earlier release wrote into an `--out` folder."""

from storybook_webmcp.cli.core.record import VERSION
from storybook_webmcp.core.json_value import Json, JsonObject, as_list, as_object, same


def _known(stored: Json) -> Json:
    """Version 1 kept only a count for each story."""
    findings: JsonObject = {
        identity: {label: {"count": count} for label, count in as_object(counts).items()}
        for identity, counts in as_object(stored).items()
    }
    return None if stored is None else {"findings": findings, "differences": []}


def _result(stored: Json) -> Json:
    result = as_object(stored)
    calls = as_object(result.get("reach")).get("callsMade")
    findings: list[Json] = [
        {**one, "calls": calls} if one.get("kind") == "play-failed" else one
        for one in [as_object(raw) for raw in as_list(result.get("findings"))]
    ]
    return {**result, "findings": findings}


def _before(stored: Json) -> Json:
    before = as_object(stored)
    stories: list[Json] = [
        {"change": change, "storyId": one, "globals": {}, "title": "", "file": ""}
        for change in ["added", "removed"]
        for one in as_list(before.get(change))
    ]
    fresh: JsonObject = {
        "build": "",
        "renamed": {},
        "unmatched": [],
        "uncovered": [],
        "covered": [],
    }
    return stored and {**fresh, "screenshots": before.get("screenshots"), "stories": stories}


def migrated(record: JsonObject) -> JsonObject:
    if same(record.get("version"), VERSION):
        return record
    return {
        "knownFile": "",
        **record,
        "version": VERSION,
        "environment": {**as_object(record.get("environment")), "timeZone": "", "locale": ""},
        "build": "",
        "results": [_result(one) for one in as_list(record.get("results"))],
        "inputs": [],
        "listings": {},
        "isDev": False,
        "knowsSources": False,
        "before": _before(record.get("before")),
        "problem": "",
        "seconds": 0,
        "allow": [],
        "known": _known(record.get("known")),
        "out": "",
    }
