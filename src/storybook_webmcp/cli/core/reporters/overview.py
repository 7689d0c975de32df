"""A report's heading, its counts and its short lists."""

from typing import Final

from storybook_webmcp.cli.core.gate import Gate, comparisons_of, status_of
from storybook_webmcp.cli.core.globals import label
from storybook_webmcp.cli.core.record import Record, skipped_stories, uncovered_of
from storybook_webmcp.cli.core.reporters.report import LEFT_OUT, UNCOVERED
from storybook_webmcp.cli.core.result import compared_of
from storybook_webmcp.core.json_value import as_object, as_text, is_number
from storybook_webmcp.core.text import counted, listing
from storybook_webmcp.runs.core.report import describe_fixed

_COMPARED: Final = {
    "changed": "changed",
    "unchanged": "unchanged",
    "unstable": "unstable",
    "noBaseline": "with no baseline",
    "notCompared": "not compared",
    "leftOut": "left out",
}


def _counts(parts: list[tuple[float, str]]) -> str:
    return ", ".join([f"{round(count)} {words}" for count, words in parts if count])


def heading_of(gate: Gate, failing: int) -> str:
    record, awaiting = gate.record, len(gate.awaiting())
    parts: list[tuple[str, object]] = [
        ("Could not check", gate.problem()),
        (counted(failing, "finding") + (" fails" if failing == 1 else " fail"), failing),
        (
            counted(awaiting, "change")
            + (" awaits" if awaiting == 1 else " await")
            + " a decision",
            awaiting,
        ),
    ]
    statuses = [one["comparison"]["status"] for one in comparisons_of(record)]
    is_all_seen = bool(statuses) and all(one in ("unchanged", "leftOut") for one in statuses)
    calm = (
        "All changes are accepted"
        if gate.decisions()
        else "No story changed"
        if is_all_seen
        else "Nothing fails"
    )
    return ", and ".join([words for words, holds in parts if holds]) or calm


def _of_checks(record: Record) -> str:
    results, compared = record["results"], compared_of(record)
    statuses = [[status_of(x, one, record) for x in one["findings"]] for one in results]
    failing, clean = (
        len([x for x in statuses if "failing" in x]),
        len([x for x in statuses if not x]),
    )
    if record["before"] is None:
        return _counts(
            [
                (failing, "failing"),
                (len(results) - failing - clean, "with other findings"),
                (clean, "clean"),
            ]
        )
    reused = len(
        [
            x
            for x in results
            if x.get("isReused") and x["comparison"] and x["comparison"]["status"] == "unchanged"
        ]
    )
    words = {
        **_COMPARED,
        "unchanged": "unchanged"
        + (f" ({reused} of them load nothing that changed)" if reused else ""),
    }
    counts = {key: compared.get(key) for key in words}
    return _counts(
        [(failing, "failing"), *[(x, words[key]) for key, x in counts.items() if is_number(x)]]
    )


def totals_of(gate: Gate) -> str:
    record = gate.record
    results = record["results"]
    rendered = [one for one in results if one["reach"]["status"] in ("ok", "play-failed")]
    unscanned = len([one for one in rendered if one["unscanned"] not in (None, "no-addon")])
    skipped = 0 if record["problem"] else len(skipped_stories(record))
    sentences = [
        (counted(len(results), "check"), _of_checks(record) or "nothing to do"),
        ("Skipped", _counts([(skipped, "tagged !test or disabled")])),
        ("Accessibility", _counts([(unscanned, "not scanned")])),
        (
            "Findings",
            _counts([(gate.count("known"), "known"), (gate.count("existing"), "there before")]),
        ),
        ("Differences", _counts([(len(gate.decisions()) - len(gate.awaiting()), "accepted")])),
    ]
    seconds = [f"{max(round(record['seconds']), 1)} s."] if record["seconds"] else []
    return " ".join([*[f"{subject}: {text}." for subject, text in sentences if text], *seconds])


def lists_of(gate: Gate) -> list[tuple[str, list[str]]]:
    record = gate.record
    fixed = [as_object(one) for one in describe_fixed(record["results"])]
    comparisons = [
        (label(x["storyId"], x["globals"]), x["comparison"]) for x in comparisons_of(record)
    ]
    renamed = {} if record["before"] is None else record["before"]["renamed"]
    gone: dict[str, list[str]] = {}
    for one in gate.gone():
        gone.setdefault(one["what"], []).append(one["label"])
    lists = [
        (UNCOVERED, [f"{x['file']}  {x['rule']}".strip() for x in uncovered_of(record)]),
        ("Renamed", [f"{old} → {new}" for new, old in renamed.items()]),
        (
            "Fixed",
            [f"{as_text(x['kind'])}: {as_text(x.get('id', x.get('message')))}" for x in fixed],
        ),
        (
            "Known, and now gone (--update-known drops them)",
            [f"{listing(labels)}: {what}" for what, labels in gone.items()],
        ),
        (
            "Unstable: not the same twice",
            [f"{where}: {', '.join(x['unstable'])}" for where, x in comparisons if x["unstable"]],
        ),
        ("Not compared", [f"{where}: {x['reason']}" for where, x in comparisons if x["reason"]]),
        (LEFT_OUT, [where for where, x in comparisons if x["status"] == "leftOut"]),
    ]
    return [one for one in lists if one[1]]
