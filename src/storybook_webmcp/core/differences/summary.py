"""The comparisons of a run, counted, and their changes grouped by cause across stories."""

from typing import Final, TypedDict

from storybook_webmcp.core.cutting import Cutter
from storybook_webmcp.core.differences.changes import merge_details
from storybook_webmcp.core.differences.comparison import Comparison
from storybook_webmcp.core.json_value import (
    Json,
    JsonObject,
    as_names,
    as_object,
    as_text,
    canonical,
    without_empty,
)
from storybook_webmcp.core.limits import MESSAGE_LENGTH
from storybook_webmcp.core.text import counted

_COUNTED: Final = ["unchanged", "changed", "unstable", "noBaseline", "notCompared", "leftOut"]


class ComparedCheck(TypedDict):
    storyId: str
    # Those that the run varied.
    globals: JsonObject
    comparison: Comparison


class Difference(TypedDict):
    key: str
    details: JsonObject
    checks: list[ComparedCheck]


class Summary(TypedDict):
    compared: JsonObject
    # Each with all its stories.
    differences: list[JsonObject]
    note: str


def differences_in(checks: list[ComparedCheck]) -> list[Difference]:
    """The widest first. The order in which the checks ended changes nothing."""
    by_key: dict[str, Difference] = {}
    for check in _in_order(checks):
        for change in check["comparison"]["changes"]:
            fresh: Difference = {
                "key": change["key"],
                "details": {**change["details"]},
                "checks": [],
            }
            difference = by_key.setdefault(change["key"], fresh)
            merge_details(difference["details"], change["details"])
            difference["checks"].append(check)
    return sorted(by_key.values(), key=lambda one: (-len(one["checks"]), one["key"]))


def summarize(checks: list[ComparedCheck], added: int, removed: int) -> Summary:
    checks = _in_order(checks)
    totals = _counts([check["storyId"] for check in checks])
    statuses = _counts([check["comparison"]["status"] for check in checks])
    unseen = _counts([kind for check in checks for kind in check["comparison"]["unseen"]])
    compared: JsonObject = {
        **{status: statuses.get(status, 0) for status in _COUNTED},
        "added": added,
        "removed": removed,
        "unstableStories": [
            {**_named(check), "elements": [*check["comparison"]["unstable"]]}
            for check in checks
            if check["comparison"]["unstable"] or check["comparison"]["status"] == "unstable"
        ],
        "notComparedStories": [
            {**_named(check), "reason": check["comparison"]["reason"]}
            for check in checks
            if check["comparison"]["status"] == "notCompared"
        ],
        "unseen": {**unseen},
    }
    return {
        "compared": without_empty(compared),
        "differences": [_described(one, totals) for one in differences_in(checks)],
        "note": _note(compared, list(unseen.keys())),
    }


def describe_comparison(comparison: Comparison, cutter: Cutter) -> JsonObject:
    """The fields for one story alone."""
    more: JsonObject = {"reason": comparison["reason"], "unseen": [*comparison["unseen"]]}
    changes: list[Json] = [one["details"] for one in comparison["changes"]]
    return {
        "compared": {comparison["status"]: 1, **without_empty(more)},
        "differences": cutter.texts(
            "differences", cutter.rows("differences", changes), MESSAGE_LENGTH
        ),
    }


def _in_order(checks: list[ComparedCheck]) -> list[ComparedCheck]:
    return sorted(checks, key=lambda check: (check["storyId"], canonical(check["globals"])))


def _counts(items: list[str]) -> dict[str, int]:
    counts: dict[str, int] = {}
    for item in items:
        counts[item] = counts.get(item, 0) + 1
    return counts


def _named(check: ComparedCheck) -> JsonObject:
    story: JsonObject = {"id": check["storyId"]}
    return {**story, "globals": check["globals"]} if check["globals"] else story


def _described(difference: Difference, totals: dict[str, int]) -> JsonObject:
    """A story has `globals` only where it differs under some combinations and not all."""
    counts = _counts([check["storyId"] for check in difference["checks"]])
    stories: list[Json] = []
    last = ""
    for check in difference["checks"]:
        story_id = check["storyId"]
        if counts[story_id] < totals[story_id]:
            stories.append(_named(check))
        elif story_id != last:
            stories.append({"id": story_id})
        last = story_id
    return {**difference["details"], "storyCount": len(counts), "stories": stories}


def _note(compared: JsonObject, unseen: list[str]) -> str:
    notes = [
        'Mark an element that never looks the same twice with data-webmcp="ignore".'
        if compared["unstableStories"]
        else "",
        f"The pixels inside these were not compared: {', '.join(unseen)}. "
        "The command's --against compares them."
        if unseen
        else "",
    ]
    return " ".join([note for note in notes if note])


def in_words(details: JsonObject) -> str:
    """One line, such as `.button in Button.css: padding-left 16px → 20px`."""
    kind, element = as_text(details["kind"]), as_text(details.get("element"))
    if kind == "pixels":
        return "The picture changed, and nothing else did"
    if kind in ("added", "removed"):
        return f"{', '.join([element, *as_names(details.get('with'))])} {kind}"
    if kind == "text":
        return f'{element}: "{as_text(details["before"])}" → "{as_text(details["after"])}"'
    cause = as_text(details.get("token")) or as_text(details.get("rule"))
    file = as_text(details.get("file"))
    subject = f"{cause} in {file}" if cause and file else as_text(details.get("token")) or element
    by_values: dict[str, list[str]] = {}
    for name, values in as_object(details.get("properties")).items():
        spelt = " → ".join([value or "none" for value in as_names(values)])
        by_values.setdefault(spelt, []).append(name)
    parts = [f"{', '.join(names)} {values}" for values, names in by_values.items()]
    more = f"; and {counted(len(parts) - 3, 'other')}" if len(parts) > 3 else ""
    return f"{subject}: {'; '.join(parts[:3])}{more}"
