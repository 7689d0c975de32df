"""A run's checks, grouped by cause and compared with the run before."""

from typing import Final, TypedDict

from storybook_webmcp.core.checks.a11y import severity
from storybook_webmcp.core.checks.findings import KINDS, Checked
from storybook_webmcp.core.checks.sweep_step import spell_values
from storybook_webmcp.core.json_value import Json, JsonObject, as_text, canonical
from storybook_webmcp.core.progress import Problem
from storybook_webmcp.core.text import counted

STORIES_SHOWN: Final = 10


class Finding(TypedDict):
    key: str
    # Those of its first story.
    details: JsonObject
    # By story, the positions of the combinations that it fails under.
    stories: dict[str, list[int]]


class Tally(TypedDict):
    # The globals that the agent varied. Each name spells those and the person's other globals,
    # so that two runs are compared only where all globals were equal.
    combinations: list[JsonObject]
    names: list[str]
    findings: dict[str, Finding]
    # By story and combination, the kinds that the check could see.
    seen: dict[str, list[str]]
    checked: int
    passed: int
    unscanned: int


def new_tally(combinations: list[JsonObject], whole_globals: list[JsonObject]) -> Tally:
    return {
        "combinations": combinations,
        "names": [canonical(one) for one in whole_globals],
        "findings": {},
        "seen": {},
        "checked": 0,
        "passed": 0,
        "unscanned": 0,
    }


def record(tally: Tally, story_id: str, combination: int, checked: Checked) -> None:
    tally["checked"] += 1
    tally["passed"] += 0 if checked["causes"] else 1
    tally["unscanned"] += 1 if "console" in checked["sees"] and "a11y" not in checked["sees"] else 0
    tally["seen"][story_id + tally["names"][combination]] = checked["sees"]
    for cause in checked["causes"]:
        fresh: Finding = {"key": cause["key"], "details": cause["details"], "stories": {}}
        failing = (
            tally["findings"].setdefault(cause["key"], fresh)["stories"].setdefault(story_id, [])
        )
        if combination not in failing:
            failing.append(combination)


def worst_first(tally: Tally) -> list[Finding]:
    def rank(finding: Finding) -> tuple[int, int, int, str]:
        details = finding["details"]
        kind = KINDS.index(as_text(details["kind"]))
        return (kind, severity(details), -len(finding["stories"]), finding["key"])

    return sorted(tally["findings"].values(), key=rank)


def stories_of(tally: Tally, finding: Finding) -> list[Json]:
    """With `globals` where a story fails under only some combinations, once for each of those."""
    listed: list[Json] = []
    for story_id, failing in finding["stories"].items():
        if len(failing) == len(tally["combinations"]):
            listed.append({"id": story_id})
        else:
            listed.extend(
                [{"id": story_id, "globals": tally["combinations"][at]} for at in sorted(failing)]
            )
    return listed


def _missed_by(other: Tally, tally: Tally, finding: Finding) -> int:
    """The finding's stories that the other run could have found it in. Zero if it did find it."""

    def could_see(seer: Tally, check: str) -> bool:
        return finding["details"]["kind"] in seer["seen"].get(check, [])

    def shared(owner: Tally, found: Finding, seer: Tally) -> int:
        return len(
            [
                story_id
                for story_id, failing in found["stories"].items()
                if any(could_see(seer, story_id + owner["names"][at]) for at in failing)
            ]
        )

    twin = other["findings"].get(finding["key"])
    return 0 if twin is not None and shared(other, twin, tally) else shared(tally, finding, other)


def describe_finding(tally: Tally, finding: Finding, last: Tally | None) -> JsonObject:
    described: JsonObject = {
        **finding["details"],
        "storyCount": len(finding["stories"]),
        "stories": stories_of(tally, finding)[:STORIES_SHOWN],
    }
    is_new = last is not None and _missed_by(last, tally, finding) > 0
    return {**described, "isNew": True} if is_new else described


def fixed_since(last: Tally, tally: Tally) -> list[Json]:
    fixed: list[Json] = []
    for finding in worst_first(last):
        details = finding["details"]
        name = "id" if "id" in details else "message"
        count = _missed_by(tally, last, finding)
        if count:
            fixed.append({"kind": details["kind"], name: details[name], "storyCount": count})
    return fixed


def problems_of(tally: Tally) -> list[Problem]:
    problems: list[Problem] = []
    for finding in worst_first(tally):
        story_id = next((one for one in finding["stories"]), "")
        switches = tally["combinations"][finding["stories"][story_id][0]]
        others = len(finding["stories"]) - 1
        where = [
            story_id,
            spell_values(switches),
            f"and {counted(others, 'other')}" if others else "",
        ]
        target = as_text(finding["details"].get("target"))
        problems.append(
            {
                "what": as_text(finding["details"]["message"]),
                "where": " ".join([part for part in where if part]),
                "scene": {"storyId": story_id, "args": {}, "globals": switches, "target": target},
            }
        )
    return problems


def worst_by_story(tally: Tally) -> dict[str, JsonObject]:
    worst: dict[str, JsonObject] = {}
    for finding in worst_first(tally):
        for story_id in finding["stories"]:
            worst.setdefault(story_id, finding["details"])
    return worst
