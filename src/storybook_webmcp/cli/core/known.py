"""The findings and differences that a team has accepted."""

from typing import TypedDict
from unicodedata import normalize

from storybook_webmcp.cli.core.globals import label, label_of
from storybook_webmcp.core.checks.findings import Extent, Finding
from storybook_webmcp.core.json_value import as_text, to_text
from storybook_webmcp.differences.core.summary import Difference, Occurrence
from storybook_webmcp.differences.core.wording import lines_of, subject_of
from storybook_webmcp.runs.core.news import extent_of, is_fixed, is_within, portable
from storybook_webmcp.runs.core.results import Result


class KnownDifference(TypedDict):
    # Such as `.button:hover`. Neither a file nor a line is part of it, since those move.
    subject: str
    # Each as `padding 4px → 8px`.
    lines: list[str]
    labels: list[str]
    # For whoever reads the file.
    file: str


class Known(TypedDict):
    # By a finding's portable identity and a check's label, how much of it is accepted there.
    findings: dict[str, dict[str, Extent]]
    differences: list[KnownDifference]


class Gone(TypedDict):
    # A finding's identity, or a difference in words.
    what: str
    label: str
    isDifference: bool


def nothing_known() -> Known:
    return {"findings": {}, "differences": []}


def composed(text: str) -> str:
    """A story's id comes from its file's name, whose accents macOS may store apart."""
    return normalize("NFC", " ".join(text.split()))


def is_known(known: Known, finding: Finding, result: Result) -> bool:
    """A story that is listed with no globals is accepted under all of them."""
    extents = known["findings"].get(portable(finding["identity"]), {})
    extent = extents.get(composed(label_of(result))) or extents.get(composed(result["storyId"]))
    return extent is not None and is_within(extent_of(finding), extent)


def _entry(occurrence: Occurrence) -> KnownDifference:
    details = occurrence["details"]
    return {
        "subject": composed(subject_of(details)),
        "lines": sorted([composed(line) for line in lines_of(details, True)]),
        "labels": [composed(label(occurrence["storyId"], occurrence["globals"]))],
        "file": as_text(details.get("file")),
    }


def _spelt(entry: KnownDifference) -> str:
    return f"{entry['subject']}: {'; '.join(entry['lines'])}"


def _excuses(entries: list[KnownDifference]) -> set[str]:
    return {
        to_text([entry["subject"], line, where])
        for entry in entries
        for line in entry["lines"]
        for where in entry["labels"]
    }


class Accepted:
    """Tells quickly whether a difference is accepted: those values, in that story."""

    def __init__(self, known: Known | None) -> None:
        self._excuses = _excuses([] if known is None else known["differences"])

    def has(self, occurrence: Occurrence) -> bool:
        return all(one in self._excuses for one in sorted(_excuses([_entry(occurrence)])))


def _is_gone_finding(identity: str, result: Result | None, story_exists: bool) -> bool:
    if result is None:
        return not story_exists
    return result["reach"]["status"] == "ok" and is_fixed(identity, result, None)


def gone_from(
    known: Known, results: list[Result], story_ids: list[str], differences: list[Difference] | None
) -> list[Gone]:
    """A check that was not made, or was cut short, says nothing. Nor does one with no baseline."""
    exists = {composed(story_id) for story_id in story_ids}
    by_label = {composed(label_of(result)): result for result in results}
    gone: list[Gone] = [
        {"what": identity, "label": where, "isDifference": False}
        for identity in sorted(known["findings"].keys())
        for where in sorted(known["findings"][identity].keys())
        if _is_gone_finding(identity, by_label.get(where), where.split(" ")[0] in exists)
    ]
    still = _excuses([_entry(x) for one in differences or [] for x in one["occurrences"]])
    for entry in [] if differences is None else known["differences"]:
        for where in entry["labels"]:
            is_judged = where in by_label or where.split(" ")[0] not in exists
            own = sorted(_excuses([{**entry, "labels": [where]}]))
            if is_judged and not any(one in still for one in own):
                gone.append({"what": _spelt(entry), "label": where, "isDifference": True})
    return gone


def without_gone(known: Known, gone: list[Gone]) -> Known:
    dropped = {to_text([one["what"], one["label"], one["isDifference"]]) for one in gone}

    def is_kept(what: str, where: str, is_difference: bool) -> bool:
        return to_text([what, where, is_difference]) not in dropped

    return {
        "findings": {
            identity: {x: one for x, one in extents.items() if is_kept(identity, x, False)}
            for identity, extents in known["findings"].items()
        },
        "differences": [
            {**one, "labels": [x for x in one["labels"] if is_kept(_spelt(one), x, True)]}
            for one in known["differences"]
        ],
    }


def with_findings(known: Known, results: list[Result]) -> Known:
    findings = {identity: dict(extents) for identity, extents in known["findings"].items()}
    for result in results:
        for finding in result["findings"]:
            extents = findings.setdefault(portable(finding["identity"]), {})
            extents[composed(label_of(result))] = extent_of(finding)
    return {**known, "findings": findings}


def with_differences(known: Known, differences: list[Difference]) -> Known:
    accepted = Accepted(known)
    occurrences = [one for difference in differences for one in difference["occurrences"]]
    fresh = [_entry(one) for one in occurrences if not accepted.has(one)]
    return {**known, "differences": [*known["differences"], *fresh]}
