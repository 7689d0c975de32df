"""One combination of a sweep: which findings count against it, and how it is told."""

from typing import TypedDict

from storybook_webmcp.core.checks.describe import describe_a11y, describe_outcome
from storybook_webmcp.core.checks.findings import Finding, findings_of
from storybook_webmcp.core.checks.observation import Observation
from storybook_webmcp.core.cutting import Cutter
from storybook_webmcp.core.json_value import JsonObject, as_names, distinct, without_empty
from storybook_webmcp.core.limits import CHANGE_LENGTH, MESSAGE_LENGTH
from storybook_webmcp.core.progress import Problem
from storybook_webmcp.core.text import spell_values


class SweepStep(TypedDict):
    args: JsonObject
    globals: JsonObject
    observation: Observation
    # The story as the sweep found it was no wider than the viewport.
    didFit: bool
    # Why its values did not hold, or "".
    note: str


def _findings(step: SweepStep) -> list[Finding]:
    """New values do not play, and the console is the story's since it was opened."""
    ignored = ["play-failed", "console", *([] if step["didFit"] else ["overflow"])]
    return [one for one in findings_of(step["observation"]) if one["kind"] not in ignored]


def has_failed_step(step: SweepStep) -> bool:
    return bool(_findings(step) or step["note"])


def problem_of(story_id: str, step: SweepStep) -> Problem:
    findings = _findings(step)
    causes = as_names(distinct([*[one["message"] for one in findings], step["note"]]))
    return {
        "what": "; ".join([cause for cause in causes if cause]),
        "where": spell_values({**step["args"], **step["globals"]}),
        "scene": {
            "storyId": story_id,
            "args": step["args"],
            "globals": step["globals"],
            "target": next((one["target"] for one in findings if one["target"]), ""),
        },
    }


def describe_step(path: str, step: SweepStep, cutter: Cutter) -> JsonObject:
    seen = step["observation"]
    scan = seen["scan"]
    brief: Observation = {**seen, "scan": scan and {**scan, "incomplete": []}, "unscanned": None}
    overflow = next((one["details"] for one in _findings(step) if one["kind"] == "overflow"), None)
    return {
        "args": cutter.texts(path + ".args", step["args"], CHANGE_LENGTH),
        "globals": step["globals"],
        "render": cutter.texts(path + ".render", describe_outcome(seen["outcome"]), MESSAGE_LENGTH),
        **describe_a11y(path + ".", brief, cutter),
        **without_empty({"screen": overflow, "note": step["note"]}),
    }
