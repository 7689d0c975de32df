"""An observation in the words and fields of a tool's result. No code reads these back."""

from typing import Final

from storybook_webmcp.core.checks.observation import Observation, Screen
from storybook_webmcp.core.checks.outcome import Outcome
from storybook_webmcp.core.cutting import Cutter
from storybook_webmcp.core.json_value import Json, JsonObject, without_empty
from storybook_webmcp.core.limits import CHANGE_LENGTH, MESSAGE_LENGTH, VALUE_LENGTH
from storybook_webmcp.core.preview.scan import FailingElement, Violation
from storybook_webmcp.core.text import cut, one_line

NOTES: Final[dict[str, str]] = {
    "unfinished": "The story has not finished loading or rendering. Check again.",
    "left": "The person left the story during the call.",
    "updating": "A saved file is still on its way to the preview. Check again.",
    "aborted": "A hot update cut the render or its play function short. Check with rerun.",
    "earlier-render": "An earlier render threw this. Any write remounts the story.",
    "not-played": (
        "The play function has not run since this change, and what it set up may be gone. "
        "Check with rerun."
    ),
    "unwatched": "Uncaught errors, console and screen cannot be seen in a composed Storybook.",
    "server-gone": "The dev server is gone, so this may be old code. Start it again.",
    "not-painted": (
        "The tab is not being drawn, so timers are slow and what waits for a frame has not run. "
        "Bring it to the front for a sure verdict."
    ),
    "requesting": "A request of the story's is still in flight, so it may yet change.",
    "changing": "The story was still changing when the watch ended.",
}
_UNSCANNED: Final[dict[str, str]] = {
    "no-addon": "addon-a11y is missing from this Storybook.",
    "off": "Scans are off, by parameters.a11y.",
    "manual": "Scans are manual, by globals.a11y.manual.",
    "no-report": "addon-a11y sent no report.",
}
_SEVERITY: Final[dict[str, int]] = {"critical": 0, "serious": 1, "moderate": 2, "minor": 3}
_HTML_LENGTH: Final = 160
_WHY_LENGTH: Final = 260
_TARGET_LENGTH: Final = 120
_TEXT_LENGTH: Final = 80
_SOURCE_LENGTH: Final = 200
_IMAGES_KEPT: Final = 5


def severity(impact: str | None) -> int:
    return _SEVERITY.get(impact or "", len(_SEVERITY))


def _line(text: str, limit: int) -> str:
    return cut(one_line(text), limit)


def describe_failure(outcome: Outcome) -> JsonObject:
    """Where it failed, for a render and for a finding."""
    place = outcome["place"]
    details = without_empty(
        {
            "at": outcome["at"],
            "uncaught": outcome["uncaught"],
            "step": cut(place["step"], CHANGE_LENGTH),
            "call": cut(place["call"], CHANGE_LENGTH),
        }
    )
    for key, value in place["compared"].items():
        details[key] = cut(value, CHANGE_LENGTH) if isinstance(value, str) else value
    return details


def describe_outcome(outcome: Outcome) -> JsonObject:
    """The `render` of a result."""
    message_key = "playFailedEarlier" if outcome["status"] == "ok" else "message"
    return {
        "status": outcome["status"],
        **without_empty({message_key: cut(outcome["message"], VALUE_LENGTH)}),
        **describe_failure(outcome),
        **without_empty({"note": " ".join([NOTES[one] for one in outcome["caveats"]])}),
    }


def describe_element(element: FailingElement) -> JsonObject:
    return without_empty(
        {
            "html": _line(element["html"], _HTML_LENGTH),
            "text": _line(element["text"], _TEXT_LENGTH),
            "why": _line(element["why"], _WHY_LENGTH),
            "target": _line(element["target"], _TARGET_LENGTH),
        }
    )


def _violations(path: str, violations: list[Violation], cutter: Cutter) -> list[Json]:
    worst_first = sorted(violations, key=lambda one: severity(one["impact"]))
    return [
        {
            "id": one["id"],
            "impact": one["impact"],
            "help": one["help"],
            "count": one["count"],
            "targets": [_line(target, _TARGET_LENGTH) for target in one["targets"]],
            **{
                key: part
                for key, part in describe_element(one["elements"][0]).items()
                if key in ("html", "why")
            },
        }
        for one in cutter.rows(path, worst_first)
    ]


def describe_a11y(path: str, seen: Observation, cutter: Cutter) -> JsonObject:
    """`path` is "", or ends in a dot."""
    scan = seen["scan"]
    if scan is None:
        reason = _UNSCANNED.get(seen["unscanned"] or "", "")
        return {"a11y": None, **without_empty({"a11ySkipped": reason})}
    if scan["error"]:
        return {"a11y": None, "a11ySkipped": "The scan failed: " + cut(scan["error"], _WHY_LENGTH)}
    incomplete = _violations(path + "a11y.incomplete", scan["incomplete"], cutter)
    report: JsonObject = {
        "violations": _violations(path + "a11y.violations", scan["violations"], cutter),
        **without_empty({"incomplete": incomplete}),
    }
    return {"a11y": cutter.texts(path + "a11y", report, MESSAGE_LENGTH)}


def _screen(screen: Screen) -> JsonObject:
    images: list[Json] = [cut(one, _SOURCE_LENGTH) for one in screen["brokenImages"][:_IMAGES_KEPT]]
    faults = without_empty({"overflowX": max(screen["overflowX"], 0), "brokenImages": images})
    return {"text": _line(screen["text"], VALUE_LENGTH), **faults}


def describe_observation(seen: Observation, cutter: Cutter) -> JsonObject:
    screen = seen["screen"]
    console: list[Json] = [
        {"level": one["level"], "message": cut(one["message"], VALUE_LENGTH), "count": one["count"]}
        for one in cutter.rows("console", seen["console"])
    ]
    more = without_empty(
        {"console": console, "screen": None if screen is None else _screen(screen)}
    )
    return {
        "render": cutter.texts("render", describe_outcome(seen["outcome"]), MESSAGE_LENGTH),
        **describe_a11y("", seen, cutter),
        **{key: cutter.texts(key, part, MESSAGE_LENGTH) for key, part in more.items()},
        "actions": [
            {
                key: cutter.value(f"actions[{at}].{key}", part, CHANGE_LENGTH)
                for key, part in action.items()
            }
            for at, action in enumerate(cutter.rows("actions", seen["actions"]))
        ],
    }
