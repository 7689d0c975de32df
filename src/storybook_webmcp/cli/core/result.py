"""The command's result as JSON, in the shape of `storybook_check_stories`."""

from typing import Final

from storybook_webmcp.cli.core.gate import Gate, Status, comparisons_of, status_of
from storybook_webmcp.cli.core.record import Record, skipped_stories, uncovered_of
from storybook_webmcp.core.errors import failure
from storybook_webmcp.core.json_value import Json, JsonObject, without_empty
from storybook_webmcp.differences.core.summary import (
    Difference,
    comparing_notes,
    describe_compared,
    describe_difference,
)
from storybook_webmcp.differences.core.uncovered import describe_uncovered
from storybook_webmcp.runs.core.report import (
    Cause,
    causes_of,
    checks_by_story,
    checks_of,
    describe_cause,
    describe_counts,
    describe_fixed,
    stories_of,
)
from storybook_webmcp.runs.core.results import VARIANT, Result

_NO_ADDON: Final = "Accessibility was not checked: this Storybook has no @storybook/addon-a11y."
_NO_SOURCES: Final = (
    "A build does not say where each rule was written. For files and lines, check the project's "
    "folder, or give --against a git ref."
)
_NO_PICTURES: Final = "They lie outside their stories' pictures, or one side has no picture."


def status_in(cause: Cause, result: Result, record: Record) -> Status:
    """Each story has its own extent of a cause."""
    identity = cause["finding"]["identity"]
    own = [one for one in result["findings"] if one["identity"] == identity]
    return status_of(own[0], result, record)


def _stories(record: Record, change: str) -> int:
    stories = [] if record["before"] is None else record["before"]["stories"]
    return len(
        {x["storyId"] for x in stories if x["change"] == change and VARIANT not in x["globals"]}
    )


def compared_of(record: Record) -> JsonObject:
    before = record["before"]
    more: JsonObject = {
        "added": _stories(record, "added"),
        "removed": _stories(record, "removed"),
        "renamed": 0 if before is None else len(before["renamed"]),
    }
    return {**describe_compared(comparisons_of(record)), **without_empty(more)}


def notes_of(gate: Gate) -> list[str]:
    record = gate.record
    has_no_addon = any(one["unscanned"] == "no-addon" for one in record["results"])
    is_unplaced = any(
        "properties" in x["details"] and "line" not in x["details"] for x in gate.differences
    )
    notes = [
        *record["notes"],
        _NO_ADDON if has_no_addon else "",
        _NO_SOURCES if is_unplaced and not record["isDev"] and not record["knowsSources"] else "",
        *comparing_notes(comparisons_of(record), _NO_PICTURES),
    ]
    return [note for note in notes if note]


def _failing(causes: list[Cause], record: Record) -> list[Json]:
    listed: list[Json] = []
    totals = checks_by_story(record["results"])
    for at, cause in enumerate(causes):
        stories: dict[str, list[Result]] = {}
        for result in checks_of(cause):
            if status_in(cause, result, record) == "failing":
                stories.setdefault(result["storyId"], []).append(result)
        if stories:
            listed.append(
                {"finding": at, "stories": stories_of({**cause, "stories": stories}, totals)}
            )
    return listed


def _differences(gate: Gate, differences: list[Difference]) -> list[Json]:
    totals = checks_by_story(gate.record["results"])
    return [
        {
            **describe_difference(one, totals),
            **without_empty(
                {"known": all(gate.status_at(x) == "known" for x in one["occurrences"])}
            ),
        }
        for one in differences
    ]


def result_of(gate: Gate) -> JsonObject:
    record = gate.record
    results, before, problem = record["results"], record["before"], gate.problem()
    causes, totals = causes_of(results), checks_by_story(results)
    gone: list[Json] = [
        {"difference" if one["isDifference"] else "finding": one["what"], "story": one["label"]}
        for one in gate.gone()
    ]
    more: JsonObject = {
        "skipped": 0 if record["problem"] else len(skipped_stories(record)),
        "note": " ".join(notes_of(gate)),
        "fixed": describe_fixed(results),
        "failing": _failing(causes, record),
        "known": gate.count("known"),
        "gone": gone,
        "storyChanges": _differences(gate, gate.story_changes),
        "uncovered": [describe_uncovered(one) for one in uncovered_of(record)],
    }
    compared: JsonObject = {
        "compared": compared_of(record),
        "differences": _differences(gate, gate.differences),
    }
    return {
        "ok": True,
        "done": True,
        "exitCode": gate.exit_code(),
        "total": len(results),
        **describe_counts(results),
        **without_empty(more),
        "findings": [{**describe_cause(one), "stories": stories_of(one, totals)} for one in causes],
        **({} if before is None else compared),
        **(
            failure("STORYBOOK_NOT_READY" if record["problem"] else "STORY_NOT_FOUND", problem)
            if problem
            else {}
        ),
    }
