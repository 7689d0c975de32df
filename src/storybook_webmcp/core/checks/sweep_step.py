"""Whether one combination of a sweep fails, and how that is told to agent and person."""

from typing import TypedDict

from storybook_webmcp.core.checks.observation import (
    Verdict,
    describe_verdict,
    first_target,
    has_rendered,
    violations_in,
)
from storybook_webmcp.core.cutting import Cutter
from storybook_webmcp.core.json_value import JsonObject, as_text, to_text
from storybook_webmcp.core.limits import CHANGE_LENGTH
from storybook_webmcp.core.progress import Problem
from storybook_webmcp.core.text import echo


class Trial(TypedDict):
    args: JsonObject
    globals: JsonObject
    verdict: Verdict
    # It is wider than the viewport, and the story as found was not.
    overflows: bool
    # Why its values did not hold, or "".
    note: str


def spell_values(values: JsonObject) -> str:
    return ", ".join([f"{name}={echo(value)}" for name, value in values.items()])


def too_wide(screen: JsonObject) -> str:
    return f"It is {to_text(screen.get('overflowX'))}px wider than the viewport"


def causes_of(trial: Trial) -> list[str]:
    """In words. A combination fails if it has any."""
    verdict = trial["verdict"]
    render = verdict["render"]
    causes = [as_text(one["help"]) for one in violations_in(verdict)]
    # Only a remount plays, so a play function would fail the combinations after a crash alone.
    if not has_rendered(render):
        causes.append(as_text(render.get("message")) or "It did not finish rendering")
    if trial["overflows"]:
        causes.append(too_wide(verdict["screen"]))
    return [*causes, trial["note"]] if trial["note"] else causes


def problem_of(story_id: str, trial: Trial) -> Problem:
    target = "".join([first_target(one) for one in violations_in(trial["verdict"])[:1]])
    return {
        "what": "; ".join(causes_of(trial)),
        "where": spell_values({**trial["args"], **trial["globals"]}),
        "scene": {
            "storyId": story_id,
            "args": trial["args"],
            "globals": trial["globals"],
            "target": target,
        },
    }


def describe_trial(path: str, trial: Trial, cutter: Cutter) -> JsonObject:
    verdict = trial["verdict"]
    report = verdict["a11y"]
    brief: Verdict = {
        "render": verdict["render"],
        "a11y": report and {"violations": report["violations"]},
        "a11ySkipped": "",
        "console": [],
        "screen": {"overflowX": verdict["screen"]["overflowX"]} if trial["overflows"] else {},
    }
    described: JsonObject = {
        "args": cutter.texts(path + ".args", trial["args"], CHANGE_LENGTH),
        "globals": trial["globals"],
        **describe_verdict(path + ".", brief, cutter),
    }
    return {**described, "note": trial["note"]} if trial["note"] else described
