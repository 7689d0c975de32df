"""The comparisons of a run, counted, and their changes grouped by cause across stories."""

from typing import Final, TypedDict

from storybook_webmcp.core.cutting import Cutter
from storybook_webmcp.core.digest import digest
from storybook_webmcp.core.json_value import (
    Json,
    JsonObject,
    as_names,
    as_object,
    as_text,
    canonical,
    distinct,
    is_number,
    same,
    to_text,
    without_empty,
)
from storybook_webmcp.core.limits import MESSAGE_LENGTH
from storybook_webmcp.core.text import counts_of, unique
from storybook_webmcp.differences.core.changes import Change, merge_properties
from storybook_webmcp.differences.core.comparison import Comparison
from storybook_webmcp.differences.core.wording import in_hex, lines_of, source_of, subject_of

_COUNTED: Final = ["unchanged", "changed", "unstable", "noBaseline", "notCompared", "leftOut"]
_ID_LENGTH: Final = 5
_AGREED: Final = ["when", "rule", "file", "component"]
_MARK_IT: Final = 'Mark an element that never looks the same twice with data-webmcp="ignore".'


class ComparedCheck(TypedDict):
    storyId: str
    # Those that the run varied.
    globals: JsonObject
    comparison: Comparison


class Occurrence(TypedDict):
    """A difference in one check, with the values that it has there."""

    storyId: str
    globals: JsonObject
    details: JsonObject
    # None where the story itself came, went or was left out.
    change: Change | None


class Difference(TypedDict):
    id: str
    details: JsonObject
    occurrences: list[Occurrence]


def new_difference(occurrences: list[Occurrence]) -> Difference:
    """What its occurrences do not agree on is left to each of them."""
    first = occurrences[0]["details"]
    details = {**first}
    for one in occurrences[1:]:
        merge_properties(details, one["details"])
    for field in _AGREED:
        values = distinct([x["details"].get(field, "") for x in occurrences])
        known = values if field == "when" else [one for one in values if one]
        details[field] = known[0] if len(known) == 1 else ""
    lines = [x["details"].get("line") for x in occurrences if details["file"]]
    details["line"] = min([one for one in lines if is_number(one)], default=0)
    suspects = [as_names(x["details"].get("suspects")) for x in occurrences]
    files = unique([as_text(x["details"].get("file")) for x in occurrences])
    common = [x for x in suspects[0] if all(x in one for one in suspects)]
    details["suspects"] = [x for x in common or files if x and not details["file"]]
    details["varies"] = any(_has_other_values(one["details"], details) for one in occurrences)
    kept = {name: one for name, one in details.items() if one or name in ("before", "after")}
    identity = digest(subject_of(kept) + " ".join(lines_of(first, True)))
    return {"id": in_hex(int(identity), _ID_LENGTH), "details": kept, "occurrences": occurrences}


def _has_other_values(own: JsonObject, whole: JsonObject) -> bool:
    properties = as_object(whole.get("properties"))
    return any(
        not same(x, properties[name]) for name, x in as_object(own.get("properties")).items()
    )


def told_lines(difference: Difference, is_exact: bool) -> list[str]:
    """A line that holds only in some states or some stories says so."""
    details, stories = difference["details"], story_ids(difference)
    if details["kind"] != "style" or "token" in details:
        return lines_of(details, is_exact)
    having: dict[str, list[str]] = {}
    for one in difference["occurrences"]:
        when = "" if "when" in details else as_text(one["details"].get("when"))
        for line in lines_of(one["details"], is_exact):
            having.setdefault(line + (f" under {when}" if when else ""), []).append(one["storyId"])
    counts = {line: len(unique(ids)) for line, ids in having.items()}
    lines = [
        x
        for x in sorted(counts.keys())
        if " under " not in x or x.split(" under ")[0] not in counts
    ]
    is_mixed = "varies" in details and len(stories) > 1
    return [f"{x} (in {counts[x]})" if is_mixed and counts[x] < len(stories) else x for x in lines]


def story_ids(difference: Difference) -> list[str]:
    return unique([one["storyId"] for one in difference["occurrences"]])


def differences_in(checks: list[ComparedCheck]) -> list[Difference]:
    """The widest first. The order in which the checks ended changes nothing."""
    by_key: dict[str, list[Occurrence]] = {}
    for check in _in_order(checks):
        for change in check["comparison"]["changes"]:
            by_key.setdefault(change["key"], []).append(
                {
                    "storyId": check["storyId"],
                    "globals": check["globals"],
                    "details": change["details"],
                    "change": change,
                }
            )
    differences = [new_difference(by_key[key]) for key in sorted(by_key.keys())]
    return sorted(differences, key=lambda one: -len(story_ids(one)))


def details_of(changes: list[Change]) -> list[JsonObject]:
    """Those of one story, with one for each cause."""
    by_key: dict[str, list[Occurrence]] = {}
    for one in changes:
        by_key.setdefault(one["key"], []).append(
            {"storyId": "", "globals": {}, "details": one["details"], "change": one}
        )
    return [new_difference(occurrences)["details"] for occurrences in by_key.values()]


def describe_compared(checks: list[ComparedCheck]) -> JsonObject:
    checks = _in_order(checks)
    statuses = counts_of([check["comparison"]["status"] for check in checks])

    def named(status: str) -> list[ComparedCheck]:
        return [check for check in checks if check["comparison"]["status"] == status]

    compared: JsonObject = {
        **{status: statuses.get(status, 0) for status in _COUNTED},
        "unstableStories": [
            {**_story(x["storyId"], x["globals"]), "elements": [*x["comparison"]["unstable"]]}
            for x in checks
            if x["comparison"]["unstable"]
        ],
        "notComparedStories": [
            {**_story(x["storyId"], x["globals"]), "reason": x["comparison"]["reason"]}
            for x in named("notCompared")
        ],
        "leftOutStories": [_story(x["storyId"], x["globals"]) for x in named("leftOut")],
        "unseen": {**counts_of([kind for x in checks for kind in x["comparison"]["unseen"]])},
    }
    return without_empty(compared)


def comparing_notes(checks: list[ComparedCheck], about_unseen: str) -> list[str]:
    unseen = sorted({kind for check in checks for kind in check["comparison"]["unseen"]})
    notes = [
        (any(check["comparison"]["unstable"] for check in checks), _MARK_IT),
        (
            bool(unseen),
            f"The pixels inside these were not compared: {', '.join(unseen)}. {about_unseen}",
        ),
    ]
    return [note for holds, note in notes if holds]


def describe_difference(difference: Difference, totals: dict[str, int]) -> JsonObject:
    """A story has `globals` only where it differs under some combinations and not all."""
    details, occurrences = difference["details"], difference["occurrences"]
    checks = {x["storyId"] + canonical(x["globals"]): x["storyId"] for x in occurrences}
    counts = counts_of(list(checks.values()))
    stories: dict[str, Json] = {}
    for one in occurrences:
        is_partly = counts[one["storyId"]] < totals.get(one["storyId"], 0)
        story = _story(one["storyId"], one["globals"] if is_partly else {})
        is_apart = _has_other_values(one["details"], details)
        own: JsonObject = {"properties": one["details"]["properties"]} if is_apart else {}
        stories[to_text(story)] = {**story, **own, **as_object(stories.get(to_text(story)))}
    return {
        "id": difference["id"],
        **details,
        "storyCount": len(counts),
        "stories": list(stories.values()),
    }


def describe_comparison(comparison: Comparison, cutter: Cutter) -> JsonObject:
    """The fields for one story alone."""
    more: JsonObject = {"reason": comparison["reason"], "unseen": [*comparison["unseen"]]}
    changes: list[Json] = [*details_of(comparison["changes"])]
    return {
        "compared": {comparison["status"]: 1, **without_empty(more)},
        "differences": cutter.texts(
            "differences", cutter.rows("differences", changes), MESSAGE_LENGTH
        ),
    }


def _in_order(checks: list[ComparedCheck]) -> list[ComparedCheck]:
    return sorted(checks, key=lambda check: (check["storyId"], canonical(check["globals"])))


def _story(story_id: str, varied: JsonObject) -> JsonObject:
    return {"id": story_id, **without_empty({"globals": varied})}


def difference_in_words(difference: Difference) -> str:
    details, lines = difference["details"], "; ".join(told_lines(difference, False))
    return f"{source_of(details)} {subject_of(details)}: {lines}".strip()
