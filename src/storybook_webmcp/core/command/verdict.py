"""What fails the command, and its result in the shape of `storybook_check_stories`."""

from typing import Final

from storybook_webmcp.core.checks.findings import BROKEN, Finding
from storybook_webmcp.core.command.globals import label_of
from storybook_webmcp.core.command.known import gone_from, is_known
from storybook_webmcp.core.command.options import DIFFERENCE
from storybook_webmcp.core.command.record import Record
from storybook_webmcp.core.command.shards import share_of
from storybook_webmcp.core.command.wording import for_a_shell
from storybook_webmcp.core.differences.summary import ComparedCheck, Summary, summarize
from storybook_webmcp.core.json_value import Json, JsonObject, without_empty
from storybook_webmcp.core.reporters.report import Status
from storybook_webmcp.core.runs.comparing import compared_checks
from storybook_webmcp.core.runs.report import (
    Cause,
    causes_of,
    checks_of,
    describe_cause,
    describe_counts,
    describe_fixed,
    stories_of,
)
from storybook_webmcp.core.runs.results import Result
from storybook_webmcp.core.state import IndexEntry
from storybook_webmcp.core.text import listing

_NO_ADDON: Final = "Accessibility was not checked: this Storybook has no @storybook/addon-a11y."


def status_of(finding: Finding, result: Result, record: Record) -> Status:
    if is_known(record["known"] or {}, finding, result):
        return "known"
    if record["before"] is not None and finding["identity"] not in result["new"]:
        return "existing"
    by_default = finding["kind"] in BROKEN or (finding["kind"] == "a11y" and result["a11yFails"])
    fails = finding["kind"] in record["failOn"] if record["failOn"] else by_default
    return "failing" if fails else "reported"


def status_in(cause: Cause, result: Result, record: Record) -> Status:
    """Each story has its own count of a cause."""
    identity = cause["finding"]["identity"]
    own = [one for one in result["findings"] if one["identity"] == identity]
    return status_of(own[0], result, record)


def comparisons_of(record: Record) -> list[ComparedCheck]:
    """With `--out` alone, snapshots are taken for a later run, and compared with nothing."""
    return [] if record["before"] is None else compared_checks(record["results"])


def comparison_summary(record: Record) -> Summary:
    before = record["before"]
    if before is None:
        return {"compared": {}, "differences": [], "note": ""}
    return summarize(comparisons_of(record), len(before["added"]), len(before["removed"]))


def count_of(status: Status, record: Record) -> int:
    """Findings, once for each check that has them."""
    results = record["results"]
    return len(
        [1 for one in results for x in one["findings"] if status_of(x, one, record) == status]
    )


def fails(record: Record) -> bool:
    differs = any(check["comparison"]["changes"] for check in comparisons_of(record))
    return count_of("failing", record) > 0 or (differs and DIFFERENCE in record["failOn"])


def _escaped_comparing(record: Record) -> list[str]:
    """Of old stories: those with no baseline, and those that now break before they are drawn."""
    added = {one: True for one in ([] if record["before"] is None else record["before"]["added"])}

    def has_escaped(result: Result) -> bool:
        status = "" if result["comparison"] is None else result["comparison"]["status"]
        is_uncompared = status == "noBaseline" or (status == "notCompared" and bool(result["new"]))
        was_broken = bool(result["fixed"])
        return is_uncompared and not was_broken and result["storyId"] not in added

    return [label_of(one) for one in record["results"] if has_escaped(one)]


def why_unchecked(record: Record) -> str:
    """Why what was asked for did not happen, or "". A shard may be left with nothing."""
    results = record["results"]
    if record["shard"]["count"] == 1 and not results:
        return "Every chosen story is tagged !test or has webmcp.disable, so nothing was checked."
    if "a11y" in record["failOn"] and any(one["unscanned"] == "no-addon" for one in results):
        return "--fail-on a11y needs @storybook/addon-a11y, which this Storybook does not have."
    if DIFFERENCE not in record["failOn"] or fails(record):
        return ""
    if record["before"] is None:
        return "--fail-on difference needs shards that were checked with --against."
    escaped = _escaped_comparing(record)
    advice = "Leave that flag out to see why."
    return f"--fail-on difference could not compare {listing(escaped)}. {advice}" if escaped else ""


def own_stories(record: Record) -> list[IndexEntry]:
    """Those of its shard, checked or skipped."""
    chosen = {story_id: True for story_id in record["chosen"]}
    return share_of([one for one in record["index"] if one["id"] in chosen], record["shard"])


def skipped_stories(record: Record) -> list[IndexEntry]:
    checked = {one["storyId"]: True for one in record["results"]}
    return [one for one in own_stories(record) if one["id"] not in checked]


def gone_of(record: Record) -> list[tuple[str, str]]:
    story_ids = [one["id"] for one in record["index"]]
    return gone_from(record["known"] or {}, record["results"], story_ids)


def notes_of(record: Record) -> list[str]:
    has_no_addon = any(one["unscanned"] == "no-addon" for one in record["results"])
    notes = [
        *record["notes"],
        _NO_ADDON if has_no_addon else "",
        for_a_shell(comparison_summary(record)["note"]),
    ]
    return [note for note in notes if note]


def _failing(causes: list[Cause], record: Record) -> list[Json]:
    listed: list[Json] = []
    for at, cause in enumerate(causes):
        stories: dict[str, list[Result]] = {}
        for result in checks_of(cause):
            if status_in(cause, result, record) == "failing":
                stories.setdefault(result["storyId"], []).append(result)
        if stories:
            part: Cause = {**cause, "stories": stories}
            listed.append({"finding": at, "stories": stories_of(part, len(record["combinations"]))})
    return listed


def result_of(record: Record) -> JsonObject:
    results = record["results"]
    causes = causes_of(results)
    summary = comparison_summary(record)
    gone: list[Json] = [{"finding": one[0], "story": one[1]} for one in gone_of(record)]
    compared: JsonObject = {
        "compared": summary["compared"],
        "differences": [*summary["differences"]],
    }
    more: JsonObject = {
        "skipped": len(skipped_stories(record)),
        "note": " ".join(notes_of(record)),
        "fixed": describe_fixed(results),
        "failing": _failing(causes, record),
        "known": count_of("known", record),
        "gone": gone,
    }
    return {
        "ok": True,
        "done": True,
        "exitCode": 1 if fails(record) else 0,
        "total": len(results),
        **describe_counts(results),
        **without_empty(more),
        "findings": [
            {**describe_cause(one), "stories": stories_of(one, len(record["combinations"]))}
            for one in causes
        ],
        **({} if record["before"] is None else compared),
    }
