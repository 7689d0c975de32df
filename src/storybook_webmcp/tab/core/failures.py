"""What is known to fail now: the last word on each state of each story, whichever check had it."""

from typing import Final, TypeAlias, TypedDict

from storybook_webmcp.adapter.core.mark import Mark
from storybook_webmcp.core.checks.findings import BROKEN, KINDS, Finding, Kind
from storybook_webmcp.core.json_value import Json, JsonObject, canonical
from storybook_webmcp.core.text import counted
from storybook_webmcp.tab.core.progress import Scene

# Raise it when `Failures` changes shape.
FAILURES_VERSION: Final = 1


class LabelledScene(Scene):
    # Its values in words, masked.
    label: str


class Fault(TypedDict):
    kind: Kind
    cause: str
    message: str
    # A selector of the element at fault, or "".
    target: str


class Failure(TypedDict):
    scene: LabelledScene
    fault: Fault
    # When it was last seen, in epoch milliseconds.
    time: float


# By story.
Failures: TypeAlias = dict[str, list[Failure]]


def _trimmed(value: Json) -> Json:
    """Storybook spells "no viewport" and its like in several ways."""
    if isinstance(value, dict):
        return {key: part for key, part in value.items() if part} or None
    return None if value == "" else value


def changed_globals(values: JsonObject, initial: JsonObject) -> JsonObject:
    trimmed = {name: _trimmed(value) for name, value in values.items()}
    return {
        name: value
        for name, value in trimmed.items()
        if canonical(value) != canonical(_trimmed(initial.get(name)))
    }


def fault_of(finding: Finding) -> Fault:
    return {
        "kind": finding["kind"],
        "cause": finding["identity"] + " " + finding["at"],
        "message": finding["message"],
        "target": finding["target"],
    }


def revised(
    known: list[Failure], scene: LabelledScene, faults: list[Fault], unseen: list[Kind], time: float
) -> list[Failure]:
    """After a check of one state. What it could not have seen stays as it was known."""
    state = canonical([scene["args"], scene["globals"]])
    causes = [fault["cause"] for fault in faults]
    kept = [
        one
        for one in known
        if (one["fault"]["kind"] in unseen and one["fault"]["cause"] not in causes)
        or canonical([one["scene"]["args"], one["scene"]["globals"]]) != state
    ]
    found: list[Failure] = [
        {"scene": {**scene, "target": fault["target"]}, "fault": fault, "time": time}
        for fault in faults
    ]
    return [*kept, *found]


def _rank(failure: Failure) -> int:
    return KINDS.index(failure["fault"]["kind"])


def by_cause(failures: Failures, shown_id: str) -> list[list[Failure]]:
    """Those of the story on screen first, and then the worst."""
    causes: dict[str, list[Failure]] = {}
    ids = sorted(failures.keys(), key=lambda one: (one != shown_id, one))
    for failure in [failure for story_id in ids for failure in failures[story_id]]:
        causes.setdefault(failure["fault"]["cause"], []).append(failure)
    return sorted(
        causes.values(), key=lambda one: (one[0]["scene"]["storyId"] != shown_id, _rank(one[0]))
    )


def marks_of(failures: Failures) -> list[Mark]:
    """Only for stories as they are written: other args may be meant to fail."""
    marks: list[Mark] = []
    for story_id, known in failures.items():
        own = sorted([one for one in known if not one["scene"]["args"]], key=_rank)
        if own:
            worst = own[0]
            label = worst["scene"]["label"]
            others = len({one["fault"]["cause"] for one in own}) - 1
            parts = [
                worst["fault"]["message"],
                label and f"({label})",
                f"and {counted(others, 'other finding')}" if others else "",
            ]
            reason = " ".join([part for part in parts if part])
            is_broken = worst["fault"]["kind"] in BROKEN
            marks.append({"storyId": story_id, "isBroken": is_broken, "reason": reason})
    return marks
