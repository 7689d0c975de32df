"""From a command's record to what its reporters show."""

from typing import Final

from storybook_webmcp.core.command.globals import label, label_of, spell_globals
from storybook_webmcp.core.command.options import DIFFERENCE
from storybook_webmcp.core.command.record import Record
from storybook_webmcp.core.command.verdict import (
    comparison_summary,
    comparisons_of,
    count_of,
    fails,
    gone_of,
    notes_of,
    own_stories,
    skipped_stories,
    status_in,
    status_of,
)
from storybook_webmcp.core.differences.summary import Difference, differences_in, in_words
from storybook_webmcp.core.json_value import JsonObject, as_object, as_text, to_text
from storybook_webmcp.core.reporters.places import pictures_of, place_of
from storybook_webmcp.core.reporters.report import STATUSES, Case, Item, Place, Report, Status
from storybook_webmcp.core.runs.report import Cause, causes_of, checks_of, describe_fixed
from storybook_webmcp.core.runs.results import Result, check_key
from storybook_webmcp.core.text import counted

# By field of a finding, what a person calls it.
_FACTS: Final = {
    "id": "rule",
    "html": "element",
    "why": "why",
    "at": "file",
    "step": "step",
    "call": "call",
    "expected": "expected",
    "actual": "actual",
}
_COMPARED: Final = {
    "changed": "changed",
    "unchanged": "unchanged",
    "unstable": "unstable",
    "noBaseline": "with no baseline",
    "notCompared": "not compared",
    "leftOut": "left out",
}


def _facts(details: JsonObject) -> list[tuple[str, str]]:
    return [
        (name, as_text(details[key]) or to_text(details[key]))
        for key, name in _FACTS.items()
        if key in details
    ]


def _finding(cause: Cause, record: Record) -> Item:
    def place(result: Result) -> Place:
        pictures = pictures_of([("As it ended", record["screenshots"].get(check_key(result)), [])])
        return place_of(result, status_in(cause, result, record), pictures, record)

    finding = cause["finding"]
    places = sorted(
        [place(one) for one in checks_of(cause)], key=lambda x: STATUSES.index(x["status"])
    )
    return {
        "kind": finding["kind"],
        "message": finding["message"],
        "facts": _facts(finding["details"]),
        "status": places[0]["status"],
        "places": places,
    }


def _difference(difference: Difference, by_label: dict[str, Result], record: Record) -> Item:
    status: Status = "failing" if DIFFERENCE in record["failOn"] else "reported"
    earlier = {} if record["before"] is None else record["before"]["screenshots"]
    places: list[Place] = []
    for check in difference["checks"]:
        result = by_label[label(check["storyId"], check["globals"])]
        change = [one for one in check["comparison"]["changes"] if one["key"] == difference["key"]]
        sides = [
            ("Before", earlier.get(check_key(result)), change[0]["boxesBefore"]),
            ("After", record["screenshots"].get(check_key(result)), change[0]["boxes"]),
        ]
        places.append(place_of(result, status, pictures_of(sides), record))
    details = difference["details"]
    return {
        "kind": as_text(details["kind"]),
        "message": in_words(details),
        "facts": [],
        "status": status,
        "places": places,
    }


def _cases(items: list[Item], record: Record) -> list[Case]:
    found: dict[str, list[tuple[Item, Place]]] = {}
    for item in items:
        for place in item["places"]:
            found.setdefault(place["label"], []).append((item, place))
    skipped = {one["id"]: True for one in skipped_stories(record)}
    varied = [one["given"] for one in record["combinations"]]
    return [
        {
            "title": story["title"],
            "name": story["name"] + (f" ({', '.join(spell_globals(given))})" if given else ""),
            "file": story.get("importPath", ""),
            "isSkipped": story["id"] in skipped,
            "found": found.get(label(story["id"], given), []),
        }
        for story in own_stories(record)
        for given in varied
    ]


def _counts(parts: list[tuple[int, str]]) -> str:
    return ", ".join([f"{count} {words}" for count, words in parts if count])


def _totals(record: Record) -> str:
    results = record["results"]
    statuses = [[status_of(x, one, record) for x in one["findings"]] for one in results]
    failing = len([one for one in statuses if "failing" in one])
    clean = len([one for one in statuses if not one])
    checks = [
        (failing, "failing"),
        (len(results) - failing - clean, "with other findings"),
        (clean, "clean"),
    ]
    rendered = [one for one in results if one["reach"]["status"] in ("ok", "play-failed")]
    unscanned = len([one for one in rendered if one["unscanned"] not in (None, "no-addon")])
    compared = comparison_summary(record)["compared"]
    sentences = [
        (counted(len(results), "check"), _counts(checks) or "nothing to do"),
        ("Skipped", _counts([(len(skipped_stories(record)), "tagged !test or disabled")])),
        ("Accessibility", _counts([(unscanned, "not scanned")])),
        (
            "Findings",
            _counts(
                [
                    (count_of("known", record), "known"),
                    (count_of("existing", record), "there before"),
                ]
            ),
        ),
        (
            "Compared",
            ", ".join(
                [f"{to_text(compared[key])} {x}" for key, x in _COMPARED.items() if key in compared]
            ),
        ),
    ]
    return " ".join([f"{subject}: {text}." for subject, text in sentences if text])


def _lists(record: Record) -> list[tuple[str, list[str]]]:
    fixed = [as_object(one) for one in describe_fixed(record["results"])]
    before = record["before"]
    comparisons = [
        (label(one["storyId"], one["globals"]), one["comparison"]) for one in comparisons_of(record)
    ]
    lists = [
        (
            "Fixed",
            [f"{as_text(x['kind'])}: {as_text(x.get('id', x.get('message')))}" for x in fixed],
        ),
        (
            "Known, and now gone (--update-known drops them)",
            [f"{where}: {identity}" for identity, where in gone_of(record)],
        ),
        (
            "Unstable: not the same twice",
            [
                ": ".join([where, *one["unstable"]])
                for where, one in comparisons
                if one["unstable"] or one["status"] == "unstable"
            ],
        ),
        (
            "Not compared",
            [f"{where}: {one['reason']}" for where, one in comparisons if one["reason"]],
        ),
        ("New stories", [] if before is None else before["added"]),
        ("Removed stories", [] if before is None else before["removed"]),
    ]
    return [one for one in lists if one[1]]


def report_of(record: Record) -> Report:
    by_label = {label_of(one): one for one in record["results"]}
    findings = [_finding(cause, record) for cause in causes_of(record["results"])]
    differences = [
        _difference(one, by_label, record) for one in differences_in(comparisons_of(record))
    ]
    return {
        "fails": fails(record),
        "totals": _totals(record),
        "notes": notes_of(record),
        "findings": findings,
        "differences": differences,
        "lists": _lists(record),
        "cases": _cases([*findings, *differences], record),
    }
