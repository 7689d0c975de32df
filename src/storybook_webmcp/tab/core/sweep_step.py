"""One combination of a sweep: which findings count against it, and how it is told."""

from typing import TypedDict

from storybook_webmcp.core.checks.describe import describe_a11y, describe_outcome
from storybook_webmcp.core.checks.findings import Finding, Kind, findings_of
from storybook_webmcp.core.checks.observation import Observation
from storybook_webmcp.core.cutting import Cutter
from storybook_webmcp.core.json_value import JsonObject, without_empty
from storybook_webmcp.core.limits import CHANGE_LENGTH, MESSAGE_LENGTH


class SweepStep(TypedDict):
    args: JsonObject
    globals: JsonObject
    observation: Observation
    # The story as the sweep found it was no wider than the viewport.
    didFit: bool
    # Why its values did not hold, or "".
    note: str


def unseen_in(step: SweepStep) -> list[Kind]:
    """New values do not play, and the console is the story's since it was opened."""
    kinds: list[Kind] = ["play-failed", "console"]
    return kinds if step["didFit"] else [*kinds, "overflow"]


def step_findings(step: SweepStep) -> list[Finding]:
    return [one for one in findings_of(step["observation"]) if one["kind"] not in unseen_in(step)]


def has_failed_step(step: SweepStep) -> bool:
    return bool(step_findings(step) or step["note"])


def describe_step(path: str, step: SweepStep, cutter: Cutter) -> JsonObject:
    seen = step["observation"]
    scan = seen["scan"]
    brief: Observation = {**seen, "scan": scan and {**scan, "incomplete": []}, "unscanned": None}
    overflow = next(
        (one["details"] for one in step_findings(step) if one["kind"] == "overflow"), None
    )
    return {
        "args": cutter.texts(path + ".args", step["args"], CHANGE_LENGTH),
        "globals": step["globals"],
        "render": cutter.texts(path + ".render", describe_outcome(seen["outcome"]), MESSAGE_LENGTH),
        **describe_a11y(path + ".", brief, cutter),
        **without_empty({"screen": overflow, "note": step["note"]}),
    }
