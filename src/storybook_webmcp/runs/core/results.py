"""What each check of a run found."""

from typing import Final, NotRequired, TypeAlias, TypedDict

from storybook_webmcp.core.checks.findings import Finding
from storybook_webmcp.core.checks.observation import Observation, Unscanned, is_scanned
from storybook_webmcp.core.checks.outcome import Status
from storybook_webmcp.core.json_value import JsonObject, as_text, canonical
from storybook_webmcp.differences.core.changes import Change
from storybook_webmcp.differences.core.comparison import Comparison

# In a check's globals, the name of its variant.
VARIANT: Final = "chromatic"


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
    ms: NotRequired[int]
    # It is an earlier run's, since nothing that it loaded has changed.
    isReused: NotRequired[bool]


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
        "storyId": check["storyId"],
        "file": check["file"],
        "combination": check["combination"],
        "position": check["position"],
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


def variant_of(check: Check) -> str:
    return as_text(check["combination"]["given"].get(VARIANT))


def changes_in(result: Result) -> list[Change]:
    comparison = result["comparison"]
    return [] if comparison is None else comparison["changes"]
