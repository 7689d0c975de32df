"""What each check of a run found, and how that compares with the same story's last result."""

from typing import TypeAlias, TypedDict

from storybook_webmcp.core.checks.findings import Finding
from storybook_webmcp.core.checks.observation import Observation, Unscanned, is_scanned
from storybook_webmcp.core.checks.outcome import Status
from storybook_webmcp.core.differences.comparison import Comparison
from storybook_webmcp.core.json_value import JsonObject, canonical


class Combination(TypedDict):
    # The globals that the caller varied, as given; and all that a preview is sent for them.
    given: JsonObject
    sent: JsonObject


class Check(TypedDict):
    """One story under one combination."""

    storyId: str
    file: str
    combination: Combination
    # Its place in the run, so that a report is the same whichever check ends first.
    position: int


class Reach(TypedDict):
    """How far a check got, and so what it could have found."""

    status: Status
    callsMade: int
    scanned: bool


class Result(Check):
    findings: list[Finding]
    reach: Reach
    unscanned: Unscanned | None
    # The story has `a11y.test: 'error'`.
    a11yFails: bool
    notPainted: bool
    # Against the last result of the same check: the identities of its new findings, and the
    # findings that are gone.
    new: list[str]
    fixed: list[Finding]
    # With its baseline, in a run that has baselines.
    comparison: Comparison | None


# The last result of each check, by `check_key`.
History: TypeAlias = dict[str, Result]


def key_of(story_id: str, sent: JsonObject) -> str:
    """Two checks are compared only where all their globals were equal."""
    return story_id + " " + canonical(sent)


def check_key(check: Check) -> str:
    return key_of(check["storyId"], check["combination"]["sent"])


def new_result(check: Check, seen: Observation, findings: list[Finding]) -> Result:
    outcome = seen["outcome"]
    return {
        **check,
        "findings": findings,
        "reach": {
            "status": outcome["status"],
            "callsMade": outcome["callsMade"],
            "scanned": is_scanned(seen),
        },
        "unscanned": seen["unscanned"],
        "a11yFails": seen["a11yFails"],
        "notPainted": "not-painted" in outcome["caveats"],
        "new": [],
        "fixed": [],
        "comparison": None,
    }


def _got_past(reach: Reach, finding: Finding, found_at: Reach) -> bool:
    """Whether a check that got this far would have met the finding, had it been there."""
    played_further = reach["status"] == "ok" or (
        reach["status"] == found_at["status"] == "play-failed"
        and reach["callsMade"] > found_at["callsMade"]
    )
    # A play function that fails elsewhere leaves another screen.
    is_same_screen = reach["status"] == "ok" or (
        reach["status"] == found_at["status"] and reach["callsMade"] >= found_at["callsMade"]
    )
    by_kind = {
        "error": reach["status"] in ("ok", "play-failed"),
        "play-failed": played_further,
        "timeout": reach["status"] == "ok",
        "flaky": reach["status"] == "ok",
        "a11y": is_same_screen and reach["scanned"],
    }
    return by_kind.get(finding["kind"], is_same_screen)


def _missing_from(other: Result, result: Result) -> list[Finding]:
    identities = {one["identity"]: True for one in other["findings"]}
    return [one for one in result["findings"] if one["identity"] not in identities]


def compared_with(result: Result, last: Result | None) -> Result:
    if last is None:
        return result

    def is_new(finding: Finding) -> bool:
        # Another crash, or another failure of the same line, is news though nothing got past it.
        is_same_place = finding["kind"] == last["reach"]["status"] and (
            result["reach"]["callsMade"] <= last["reach"]["callsMade"]
        )
        is_worse = finding["kind"] == "error"
        return is_worse or is_same_place or _got_past(last["reach"], finding, result["reach"])

    return {
        **result,
        "new": [one["identity"] for one in _missing_from(last, result) if is_new(one)],
        "fixed": [
            one
            for one in _missing_from(result, last)
            if _got_past(result["reach"], one, last["reach"])
        ],
    }
