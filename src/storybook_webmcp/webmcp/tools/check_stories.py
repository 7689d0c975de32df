from typing import Final

from storybook_webmcp.core.checks.describe import NOTES
from storybook_webmcp.core.cutting import Cutter, fit
from storybook_webmcp.core.errors import RefusalError, failure
from storybook_webmcp.core.json_value import Json, JsonObject, as_list, byte_size, without_empty
from storybook_webmcp.core.limits import ANSWER_MS, MESSAGE_LENGTH, QUERY_LENGTH
from storybook_webmcp.core.text import echo, listing
from storybook_webmcp.differences.core.summary import (
    comparing_notes,
    describe_compared,
    describe_difference,
    differences_in,
)
from storybook_webmcp.differences.core.uncovered import describe_uncovered
from storybook_webmcp.runs.core.comparing import compared_checks
from storybook_webmcp.runs.core.report import (
    causes_of,
    checks_by_story,
    describe_cause,
    describe_counts,
    describe_fixed,
    stories_of,
)
from storybook_webmcp.tab.run import TabRun
from storybook_webmcp.tab.wait import Wait
from storybook_webmcp.webmcp.runs import RUNS, start_run
from storybook_webmcp.webmcp.tool import NAMES, OFFSET, Request, Tool, count_in, object_schema

_OF_A_RUN: Final = ["runId", "finding", "difference", "offset", "stop", "accept"]
_STORIES_SHOWN: Final = 10
_PAGE_BYTES: Final = 12000
# An agent that is only waiting reads the findings again at the end.
_EARLY_PAGE_BYTES: Final = 600
_SOME: Final[JsonObject] = {**NAMES, "minItems": 1}
_COMMON_CRASH: Final = (
    "Every story so far crashes alike, so look at what they share, such as a decorator. Add stop: "
    "true if that is answer enough."
)
_NO_BASELINE: Final = (
    "Where there was no baseline, this run's snapshot is now one: edit, then run again with the "
    "same globals. A reload of the tab loses all baselines."
)
_USE_THE_COMMAND: Final = "The command's --against compares them."
_CODE_CHANGED: Final = (
    "A file changed or was compiled during the run, so earlier checks may have seen older code."
)


def _paged(lists: dict[str, list[Json]], offset: int, room: int, cutter: Cutter) -> JsonObject:
    """The lists page side by side, so that one offset serves them all."""
    rest = {key: cutter.rows(key, rows[offset:]) for key, rows in lists.items()}
    count = 0
    while any(count < len(rows) for rows in rest.values()):
        room -= sum([byte_size(rows[count]) for rows in rest.values() if count < len(rows)])
        if count and room < 0:
            break
        count += 1
    pages: JsonObject = {
        key: cutter.texts(key, rows[:count], MESSAGE_LENGTH) for key, rows in rest.items()
    }
    has_more = any(offset + count < len(rows) for rows in lists.values())
    return {**pages, "nextOffset": offset + count} if has_more else pages


def _findings(tab_run: TabRun) -> list[JsonObject]:
    run = tab_run.run
    totals = checks_by_story(run.results)
    return [
        {**describe_cause(one), "stories": stories_of(one, totals)}
        for one in causes_of(run.results)
    ]


def _differences(tab_run: TabRun) -> list[JsonObject]:
    results = tab_run.run.results
    totals = checks_by_story(results)
    return [describe_difference(one, totals) for one in differences_in(compared_checks(results))]


def _compared(tab_run: TabRun) -> JsonObject:
    results, baselines = tab_run.run.results, tab_run.baselines
    compared = describe_compared(compared_checks(results))
    for key in ["unstableStories", "notComparedStories", "leftOutStories"]:
        compared = _with_first(key, compared, _STORIES_SHOWN)
    more: JsonObject = {"added": baselines.added(results), "removed": baselines.removed()}
    return {**compared, **without_empty(more)}


def _require_within(tab_run: TabRun, noun: str, index: int, count: int) -> None:
    if index >= count:
        raise RefusalError("INVALID_INPUT", f"{tab_run.id} has {count} {noun}s, counted from 0.")


def _one_cause(tab_run: TabRun, noun: str, index: int, offset: int) -> JsonObject:
    """A finding or a difference, with a page of its stories."""
    causes = _findings(tab_run) if noun == "finding" else _differences(tab_run)
    _require_within(tab_run, noun, index, len(causes))
    cause = {**causes[index]}
    stories = as_list(cause.pop("stories"))
    return fit(
        lambda cutter: {
            "ok": True,
            "runId": tab_run.id,
            noun: cutter.texts(noun, cause, MESSAGE_LENGTH),
            **_paged({"stories": stories}, offset, _PAGE_BYTES, cutter),
        }
    )


def _with_first(key: str, record: JsonObject, count: int) -> JsonObject:
    return {**record, key: as_list(record[key])[:count]} if key in record else record


def _accept(tab_run: TabRun, index: int | None) -> JsonObject:
    if not tab_run.is_done():
        raise RefusalError(
            "NOT_ALLOWED", f"Run {tab_run.id} is still going. Wait for it with its runId first."
        )
    differences = differences_in(compared_checks(tab_run.run.results))
    if index is not None:
        _require_within(tab_run, "difference", index, len(differences))
    change = None if index is None else differences[index]["occurrences"][0]["change"]
    return {
        "ok": True,
        "runId": tab_run.id,
        "accepted": tab_run.accept("" if change is None else change["key"]),
    }


def _summary(tab_run: TabRun, offset: int | None) -> JsonObject:
    run = tab_run.run
    done = tab_run.is_done()
    causes: dict[str, list[Json]] = {
        key: [_with_first("stories", one, _STORIES_SHOWN) for one in rows]
        for key, rows in {
            "findings": _findings(tab_run),
            "differences": _differences(tab_run),
        }.items()
        if rows or key == "findings"
    }
    compared = _compared(tab_run)
    fixed = describe_fixed(run.results) if done and not offset else []
    uncovered = [describe_uncovered(one) for one in tab_run.uncovered] if not offset else []
    unpainted = len([one for one in run.results if one["notPainted"]])
    notes = [
        (run.code_changed, _CODE_CHANGED),
        (unpainted * 2 > len(run.results), NOTES["not-painted"]),
        (not done and run.common_crash() != "", _COMMON_CRASH),
        (done and "noBaseline" in compared, _NO_BASELINE),
        *[(done, note) for note in comparing_notes(compared_checks(run.results), _USE_THE_COMMAND)],
    ]
    room = _PAGE_BYTES if done or offset is not None else _EARLY_PAGE_BYTES

    def build(cutter: Cutter) -> JsonObject:
        more: JsonObject = {
            "skipped": tab_run.plan["skipped"] + len(run.disabled),
            "selection": tab_run.plan["selection"],
            "stopped": tab_run.job.stopped(),
            "note": " ".join([note for holds, note in notes if holds]),
            "fixed": cutter.texts("fixed", cutter.rows("fixed", fixed), MESSAGE_LENGTH),
            "uncovered": cutter.texts(
                "uncovered", cutter.rows("uncovered", uncovered), MESSAGE_LENGTH
            ),
            "compared": cutter.texts("compared", compared, MESSAGE_LENGTH),
        }
        return {
            "ok": True,
            "runId": tab_run.id,
            "done": done,
            "total": tab_run.job.progress["total"],
            **describe_counts(run.results),
            **without_empty(more),
            **_paged(causes, offset or 0, room, cutter),
        }

    return fit(build)


def _known_run(given: JsonObject) -> TabRun:
    stray = [key for key in given if key not in _OF_A_RUN]
    if stray:
        raise RefusalError(
            "INVALID_INPUT",
            f"{listing(stray)} starts a new run, so it takes none of {listing(_OF_A_RUN)}.",
        )
    for run in RUNS:
        if run.id == given.get("runId"):
            return run
    known = listing([run.id for run in RUNS]) or "none"
    raise RefusalError(
        "INVALID_INPUT", f"runId {echo(given.get('runId'))} is no run's. This tab has: {known}."
    )


async def _run(request: Request) -> JsonObject:
    given = request["input"]
    wait = Wait(request["tab"], request["deadline"], ANSWER_MS)
    run = (
        _known_run(given)
        if any(key in given for key in _OF_A_RUN)
        else await start_run(wait, given)
    )
    offset = count_in(given, "offset", 0)
    if given.get("stop") is True:
        run.job.stop("by-agent")
    elif given.get("accept") is True:
        return _accept(run, count_in(given, "difference", 0) if "difference" in given else None)
    elif "finding" in given or "difference" in given:
        noun = "finding" if "finding" in given else "difference"
        return _one_cause(run, noun, count_in(given, noun, 0), offset)
    elif "offset" in given:
        return _summary(run, offset)
    await run.wait(request["deadline"])
    summary = _summary(run, None)
    # What it had found by then is kept, but a run that was cut short is no success.
    return (
        summary
        if run.refusal is None
        else {**summary, **failure(run.refusal.code, run.refusal.text)}
    )


CHECK_STORIES: Final[Tool] = {
    "name": "storybook_check_stories",
    "title": "Check many stories",
    "description": (
        "Call before and after an edit, to learn which stories crash, fail their play function "
        "or are inaccessible, and what changed in them. A story's first run is its baseline. "
        "{} checks all that an edit reached, fresh all; ids, query, tag, excludeTags, files or "
        'changed choose. globals: {theme: ["light", "dark"]} tries each. Until done, call again '
        "with runId. With runId: offset pages, finding or difference (an index) lists its stories, "
        "accept takes that difference or all, stop ends it."
    ),
    "schema": object_schema(
        {
            "ids": _SOME,
            "query": {"type": "string", "maxLength": QUERY_LENGTH},
            "tag": {"type": "string"},
            "excludeTags": NAMES,
            "files": _SOME,
            "changed": {"type": "boolean"},
            "fresh": {"type": "boolean"},
            "globals": {"type": "object"},
            "runId": {"type": "string"},
            "finding": OFFSET,
            "difference": OFFSET,
            "offset": OFFSET,
            "stop": {"type": "boolean"},
            "accept": {"type": "boolean"},
        },
        [],
    ),
    "readOnly": False,
    "run": _run,
    "onlyReads": lambda given: "runId" in given,
    "offScreen": True,
}
