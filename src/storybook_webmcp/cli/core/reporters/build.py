"""From a command's record to what its reporters show."""

import re
from typing import Final

from storybook_webmcp.cli.core.flags import COMMAND
from storybook_webmcp.cli.core.gate import STATUSES, Gate
from storybook_webmcp.cli.core.globals import label, label_of, spell_globals
from storybook_webmcp.cli.core.record import Record, own_stories
from storybook_webmcp.cli.core.reporters.overview import heading_of, lists_of, totals_of
from storybook_webmcp.cli.core.reporters.pictures import Pictures, crop_of, how_well_it_shows
from storybook_webmcp.cli.core.reporters.places import place_of, quoted
from storybook_webmcp.cli.core.reporters.report import Case, Item, Place, Report, with_status
from storybook_webmcp.cli.core.result import notes_of, status_in
from storybook_webmcp.core.json_value import JsonObject, as_names, as_text, is_number, to_text
from storybook_webmcp.differences.core.summary import Difference, Occurrence, told_lines
from storybook_webmcp.differences.core.wording import property_lines, source_of, subject_of
from storybook_webmcp.runs.core.report import Cause, causes_of, checks_of
from storybook_webmcp.runs.core.results import Result, changes_in, check_key

DEFAULT_KNOWN: Final = ".storybook/known.json"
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
_FILE_AND_LINE = re.compile(r"^(?:\.?/)?([^:?]*)(?:\?[^:]*)?:?([0-9]*)")


def _facts(details: JsonObject, names: dict[str, str]) -> list[tuple[str, str]]:
    return [
        (name, as_text(details[key]) or to_text(details[key]))
        for key, name in names.items()
        if key in details
    ]


class _Items:
    def __init__(self, gate: Gate) -> None:
        self._gate = gate
        self._record = gate.record
        self._pictures = Pictures(gate.record)
        self._by_label = {label_of(one): one for one in gate.record["results"]}

    def finding(self, cause: Cause) -> Item:
        record, finding = self._record, cause["finding"]
        places = [
            place_of(
                x,
                status_in(cause, x, record),
                self._pictures.of_check(check_key(x), "As it ended"),
                record,
            )
            for x in checks_of(cause)
        ]
        places.sort(key=lambda one: STATUSES.index(one["status"]))
        # A build's stack names only its bundles.
        is_a_source = finding["at"] and record["isDev"] and "node_modules" not in finding["at"]
        file, line = _FILE_AND_LINE.findall(finding["at"] if is_a_source else places[0]["file"])[0]
        return {
            "kind": finding["kind"],
            "id": "",
            "subject": finding["message"],
            "source": "",
            "file": file,
            "line": int(line or "0"),
            "lines": [],
            "exactLines": [],
            "facts": _facts(finding["details"], _FACTS),
            "status": places[0]["status"],
            "places": places,
        }

    def difference(self, difference: Difference) -> Item:
        details, by_check = difference["details"], _by_check(difference)
        ranked = [self._ranked_place(where, own) for where, own in by_check.items()]
        places = [place for place, _ in sorted(ranked, key=lambda one: one[1])]
        line = details.get("line")
        files = [
            as_text(details.get("file")),
            *as_names(details.get("suspects")),
            places[0]["file"],
        ]
        return {
            "kind": as_text(details["kind"]),
            "id": difference["id"],
            "subject": subject_of(details),
            "source": source_of(details),
            "file": next((one for one in files if one), ""),
            "line": line if is_number(line) else 0,
            "lines": told_lines(difference, False),
            "exactLines": [
                *told_lines(difference, True),
                *(property_lines(details, True) if "token" in details else []),
            ],
            "facts": _facts(details, {"component": "component"}),
            "status": places[0]["status"],
            "places": places,
        }

    def _ranked_place(self, where: str, occurrences: list[Occurrence]) -> tuple[Place, list[float]]:
        status = min(
            [self._gate.status_at(one) for one in occurrences], key=lambda x: STATUSES.index(x)
        )
        result = self._by_label.get(where)
        changes = [one["change"] for one in occurrences if one["change"] is not None]
        if result is None:
            pictures = self._pictures.of_removed(occurrences[0]["storyId"])
            place: Place = {
                "label": where,
                "file": "",
                "status": status,
                "link": "",
                "command": "",
                "pictures": pictures,
                "crop": crop_of(pictures),
            }
            return place, [STATUSES.index(status)]
        key = check_key(result)
        pictures = (
            self._pictures.of_changes(key, changes)
            if changes
            else self._pictures.of_check(key, "Now")
        )
        causes = len({one["key"] for one in changes_in(result)})
        return place_of(result, status, pictures, self._record), [
            STATUSES.index(status),
            *how_well_it_shows(pictures, causes),
        ]


def _by_check(difference: Difference) -> dict[str, list[Occurrence]]:
    found: dict[str, list[Occurrence]] = {}
    for one in difference["occurrences"]:
        found.setdefault(label(one["storyId"], one["globals"]), []).append(one)
    return found


def _cases(items: list[Item], record: Record) -> list[Case]:
    """With those that were to be checked and were not, and those that are gone."""
    found: dict[str, list[tuple[Item, Place]]] = {}
    for item in items:
        for place in item["places"]:
            found.setdefault(place["label"], []).append((item, place))
    by_story: dict[str, list[Result]] = {}
    for result in record["results"]:
        by_story.setdefault(result["storyId"], []).append(result)
    cases: list[Case] = []
    for story in own_stories(record):
        checks = [
            (x["combination"]["given"], x.get("ms", 0)) for x in by_story.get(story["id"], [])
        ]
        for given, milliseconds in checks or [(one["given"], 0) for one in record["combinations"]]:
            cases.append(
                {
                    "title": story["title"],
                    "name": story["name"]
                    + (f" ({', '.join(spell_globals(given))})" if given else ""),
                    "file": story.get("importPath", ""),
                    "isSkipped": not checks,
                    "seconds": milliseconds / 1000,
                    "found": found.pop(label(story["id"], given), []),
                }
            )
    gone: list[Case] = [
        {
            "title": own[0][0]["subject"],
            "name": where,
            "file": own[0][0]["file"],
            "isSkipped": False,
            "seconds": 0,
            "found": own,
        }
        for where, own in found.items()
    ]
    return [*cases, *gone]


def report_of(gate: Gate) -> Report:
    record, items = gate.record, _Items(gate)
    findings = [items.finding(cause) for cause in causes_of(record["results"])]
    differences = sorted(
        [items.difference(one) for one in gate.decisions()], key=lambda x: x["status"] == "known"
    )
    return {
        "fails": gate.fails(),
        "problem": gate.problem(),
        "heading": heading_of(gate, len(with_status(findings, "failing"))),
        "totals": totals_of(gate),
        "notes": notes_of(gate),
        "findings": findings,
        "differences": differences,
        "lists": lists_of(gate),
        "cases": _cases([*findings, *differences], record),
        "out": record["out"],
        "accept": (
            f"{COMMAND} accept {quoted(record['out'] or 'DIR')}",
            "--known " + quoted(record["knownFile"] or DEFAULT_KNOWN),
        ),
    }
