"""What fails the command, and what keeps it from deciding."""

from typing import Final, Literal, TypeAlias

from storybook_webmcp.cli.core.globals import label, label_of
from storybook_webmcp.cli.core.known import (
    Accepted,
    Gone,
    Known,
    gone_from,
    is_known,
    nothing_known,
    with_differences,
    with_findings,
    without_gone,
)
from storybook_webmcp.cli.core.options import DIFFERENCE
from storybook_webmcp.cli.core.record import Record
from storybook_webmcp.core.checks.findings import BROKEN, Finding
from storybook_webmcp.core.json_value import JsonObject, without_empty
from storybook_webmcp.core.text import listing
from storybook_webmcp.differences.core.summary import (
    ComparedCheck,
    Difference,
    Occurrence,
    differences_in,
    new_difference,
)
from storybook_webmcp.runs.core.comparing import compared_checks
from storybook_webmcp.runs.core.results import Result

# failing   It fails the command.
# reported  It is new, and of a kind that does not.
# existing  The baseline has it too.
# known     The team has accepted it.
Status: TypeAlias = Literal["failing", "reported", "existing", "known"]
# Worst first.
STATUSES: Final[list[Status]] = ["failing", "reported", "existing", "known"]
COULD_NOT_CHECK: Final = 2


def _fails_on(kind: str, by_default: bool, record: Record) -> bool:
    return (by_default or kind in record["failOn"]) and kind not in record["allow"]


def status_of(finding: Finding, result: Result, record: Record) -> Status:
    if record["known"] is not None and is_known(record["known"], finding, result):
        return "known"
    if record["before"] is not None and finding["identity"] not in result["new"]:
        return "existing"
    by_default = finding["kind"] in BROKEN or (finding["kind"] == "a11y" and result["a11yFails"])
    return "failing" if _fails_on(finding["kind"], by_default, record) else "reported"


def comparisons_of(record: Record) -> list[ComparedCheck]:
    """With `--out` alone, snapshots are taken for a later run, and compared with nothing."""
    return [] if record["before"] is None else compared_checks(record["results"])


def _story_changes(record: Record) -> list[Difference]:
    """A story that crashes says so itself, for as long as that fails."""
    crashed = {
        label_of(one)
        for one in record["results"]
        if any(
            x["kind"] in BROKEN and status_of(x, one, record) == "failing" for x in one["findings"]
        )
    }
    groups: dict[str, list[Occurrence]] = {}
    for one in [] if record["before"] is None else record["before"]["stories"]:
        if one["change"] != "notCompared" or label(one["storyId"], one["globals"]) not in crashed:
            details: JsonObject = {"kind": "story", "change": one["change"], "title": one["title"]}
            details.update(without_empty({"file": one["file"].removeprefix("./")}))
            groups.setdefault(f"{one['change']} {one['title']}", []).append(
                {
                    "storyId": one["storyId"],
                    "globals": one["globals"],
                    "details": details,
                    "change": None,
                }
            )
    return [new_difference(groups[key]) for key in sorted(groups.keys())]


class Gate:
    """A record, judged."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.differences = differences_in(comparisons_of(record))
        self.story_changes = _story_changes(record)
        self._accepted = Accepted(record["known"])

    def decisions(self) -> list[Difference]:
        """All that `accept` can take."""
        return [*self.differences, *self.story_changes]

    def status_at(self, occurrence: Occurrence) -> Status:
        if self._accepted.has(occurrence):
            return "known"
        return "failing" if _fails_on(DIFFERENCE, False, self.record) else "reported"

    def awaiting(self) -> list[Difference]:
        return [
            x
            for x in self.decisions()
            if any(self.status_at(one) != "known" for one in x["occurrences"])
        ]

    def count(self, status: Status) -> int:
        """Of findings, once for each check that has them."""
        record = self.record
        return len(
            [
                1
                for one in record["results"]
                for x in one["findings"]
                if status_of(x, one, record) == status
            ]
        )

    def fails(self) -> bool:
        differs = _fails_on(DIFFERENCE, False, self.record) and bool(self.awaiting())
        return differs or self.count("failing") > 0

    def gone(self) -> list[Gone]:
        record = self.record
        ids = [one["id"] for one in record["index"]]
        compared = None if record["before"] is None else self.decisions()
        return gone_from(record["known"] or nothing_known(), record["results"], ids, compared)

    def problem(self) -> str:
        """Why what was asked for did not happen, or "". A shard may be left with nothing."""
        record = self.record
        results, before, is_whole = (
            record["results"],
            record["before"],
            record["shard"]["count"] == 1,
        )
        must_compare = DIFFERENCE in record["failOn"] and not self.fails()
        statuses = [one["comparison"]["status"] for one in comparisons_of(record)]
        is_any_compared = any(one not in ("leftOut", "notCompared") for one in statuses)
        unmatched = [] if before is None else before["unmatched"]
        problems: list[tuple[object, str]] = [
            (record["problem"], record["problem"]),
            (
                is_whole and not results and not self.fails(),
                "Every chosen story is tagged !test or has webmcp.disable, so nothing was checked.",
            ),
            (
                "a11y" in record["failOn"]
                and any(one["unscanned"] == "no-addon" for one in results),
                "--fail-on a11y needs @storybook/addon-a11y, which this Storybook does not have.",
            ),
            (
                must_compare and before is None,
                "--fail-on difference needs shards that were checked with --against.",
            ),
            (
                must_compare and unmatched,
                f"--fail-on difference could not compare {listing(unmatched)}, for want of a "
                "baseline. " + " ".join(record["notes"]),
            ),
            (
                must_compare and is_whole and not is_any_compared,
                "--fail-on difference compared nothing: each story is left out or is broken.",
            ),
        ]
        return next((text.strip() for holds, text in problems if holds), "")

    def exit_code(self) -> int:
        return COULD_NOT_CHECK if self.problem() else 1 if self.fails() else 0


def updated_known(record: Record, known: Known) -> Known:
    """The findings first, since a story whose crash is accepted has still escaped comparing."""
    with_crashes = with_findings(known, record["results"])
    gate = Gate({**record, "known": with_crashes})
    return with_differences(without_gone(with_crashes, gate.gone()), gate.decisions())
