"""A run's results, grouped by cause and in the fields of the tool's answer. Nothing is paged."""

from collections.abc import Callable
from typing import TypedDict

from storybook_webmcp.core.checks.describe import severity
from storybook_webmcp.core.checks.findings import KINDS, Finding
from storybook_webmcp.core.json_value import Json, JsonObject, without_empty
from storybook_webmcp.core.text import counts_of
from storybook_webmcp.runs.core.results import Result


class Cause(TypedDict):
    # As its first story has it.
    finding: Finding
    # By story, the checks that have it.
    stories: dict[str, list[Result]]


def _grouped(results: list[Result], findings_in: Callable[[Result], list[Finding]]) -> list[Cause]:
    """Worst first."""
    causes: dict[str, Cause] = {}
    for result in sorted(results, key=lambda one: one["position"]):
        for finding in findings_in(result):
            # The same message from two files is two causes.
            key = finding["identity"] + " " + finding["at"]
            cause = causes.setdefault(key, {"finding": finding, "stories": {}})
            cause["stories"].setdefault(result["storyId"], []).append(result)

    def rank(cause: Cause) -> tuple[int, int, int, str]:
        finding = cause["finding"]
        kind = KINDS.index(finding["kind"])
        return (kind, severity(finding["impact"]), -len(cause["stories"]), finding["identity"])

    return sorted(causes.values(), key=rank)


def causes_of(results: list[Result]) -> list[Cause]:
    return _grouped(results, lambda result: result["findings"])


def checks_of(cause: Cause) -> list[Result]:
    return [result for results in cause["stories"].values() for result in results]


def checks_by_story(results: list[Result]) -> dict[str, int]:
    return counts_of([one["storyId"] for one in results])


def stories_of(cause: Cause, totals: dict[str, int]) -> list[Json]:
    """With `globals` where a story fails under only some combinations, once for each of those."""
    listed: list[Json] = []
    for story_id, failing in cause["stories"].items():
        if len(failing) == totals[story_id]:
            listed.append({"id": story_id})
        else:
            listed.extend(
                [{"id": story_id, "globals": one["combination"]["given"]} for one in failing]
            )
    return listed


def describe_cause(cause: Cause) -> JsonObject:
    """Without its stories."""
    finding = cause["finding"]
    checks = checks_of(cause)
    is_new = any(finding["identity"] in one["new"] for one in checks)
    return {
        "kind": finding["kind"],
        "message": finding["message"],
        **finding["details"],
        **without_empty({"file": checks[0]["file"], "isNew": is_new}),
        "storyCount": len(cause["stories"]),
    }


def describe_fixed(results: list[Result]) -> list[Json]:
    described: list[Json] = []
    for cause in _grouped(results, lambda result: result["fixed"]):
        finding = cause["finding"]
        name: JsonObject = (
            {"id": finding["rule"]} if finding["rule"] else {"message": finding["message"]}
        )
        described.append({"kind": finding["kind"], **name, "storyCount": len(cause["stories"])})
    return described


def describe_counts(results: list[Result]) -> JsonObject:
    rendered = [one for one in results if one["reach"]["status"] in ("ok", "play-failed")]
    return {
        "checked": len(results),
        "passed": len([one for one in results if not one["findings"]]),
        **without_empty({"unscanned": len([x for x in rendered if not x["reach"]["scanned"]])}),
        **without_empty({"reused": len([one for one in results if one.get("isReused")])}),
    }
