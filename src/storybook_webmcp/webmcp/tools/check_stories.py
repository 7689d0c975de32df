from typing import Final

from storybook_webmcp.core.checks.describe import NOTES
from storybook_webmcp.core.cutting import Cutter, fit
from storybook_webmcp.core.errors import RefusalError, failure
from storybook_webmcp.core.json_value import Json, JsonObject, byte_size, without_empty
from storybook_webmcp.core.limits import ANSWER_MS, MESSAGE_LENGTH, QUERY_LENGTH
from storybook_webmcp.core.runs.report import (
    causes_of,
    describe_cause,
    describe_counts,
    describe_fixed,
    stories_of,
)
from storybook_webmcp.core.text import echo, listing
from storybook_webmcp.tab.run import TabRun
from storybook_webmcp.tab.wait import Wait
from storybook_webmcp.webmcp.runs import RUNS, start_run
from storybook_webmcp.webmcp.tool import NAMES, OFFSET, Request, Tool, count_in, object_schema

_OF_A_RUN: Final = ["runId", "finding", "offset", "stop"]
_STORIES_SHOWN: Final = 10
_PAGE_BYTES: Final = 12000
# An agent that is only waiting reads the findings again at the end.
_EARLY_PAGE_BYTES: Final = 600
_SOME: Final[JsonObject] = {**NAMES, "minItems": 1}
_COMMON_CRASH: Final = (
    "Every story so far crashes alike, so look at what they share, such as a decorator. Add stop: "
    "true if that is answer enough."
)
_CODE_CHANGED: Final = (
    "A file changed during the run, so stories checked before then saw older code."
)


def _paged(key: str, rows: list[Json], offset: int, room: int, cutter: Cutter) -> JsonObject:
    page: list[Json] = []
    for row in cutter.rows(key, rows[offset:]):
        room -= byte_size(row)
        if page and room < 0:
            break
        page.append(cutter.texts(f"{key}[{len(page)}]", row, MESSAGE_LENGTH))
    end = offset + len(page)
    return {key: page, "nextOffset": end} if end < len(rows) else {key: page}


def _one_finding(tab_run: TabRun, index: int, offset: int) -> JsonObject:
    causes = causes_of(tab_run.run.results)
    if index >= len(causes):
        raise RefusalError(
            "INVALID_INPUT", f"{tab_run.id} has {len(causes)} findings, counted from 0."
        )
    stories = stories_of(causes[index], len(tab_run.run.combinations))
    return fit(
        lambda cutter: {
            "ok": True,
            "runId": tab_run.id,
            "finding": cutter.texts("finding", describe_cause(causes[index]), MESSAGE_LENGTH),
            **_paged("stories", stories, offset, _PAGE_BYTES, cutter),
        }
    )


def _summary(tab_run: TabRun, offset: int | None) -> JsonObject:
    run = tab_run.run
    done = tab_run.is_done()
    findings: list[Json] = [
        {**describe_cause(one), "stories": stories_of(one, len(run.combinations))[:_STORIES_SHOWN]}
        for one in causes_of(run.results)
    ]
    fixed = describe_fixed(run.results) if done and not offset else []
    unpainted = len([one for one in run.results if one["notPainted"]])
    notes = [
        (run.code_changed, _CODE_CHANGED),
        (unpainted * 2 > len(run.results), NOTES["not-painted"]),
        (not done and run.common_crash() != "", _COMMON_CRASH),
    ]
    room = _PAGE_BYTES if done or offset is not None else _EARLY_PAGE_BYTES

    def build(cutter: Cutter) -> JsonObject:
        more: JsonObject = {
            "skipped": tab_run.plan["skipped"] + len(run.disabled),
            "selection": tab_run.plan["selection"],
            "stopped": tab_run.job.stopped(),
            "note": " ".join([note for holds, note in notes if holds]),
            "fixed": cutter.texts("fixed", cutter.rows("fixed", fixed), MESSAGE_LENGTH),
        }
        return {
            "ok": True,
            "runId": tab_run.id,
            "done": done,
            "total": tab_run.job.progress["total"],
            **describe_counts(run.results),
            **without_empty(more),
            **_paged("findings", findings, offset or 0, room, cutter),
        }

    return fit(build)


def _known_run(given: JsonObject) -> TabRun:
    stray = [key for key in given if key not in _OF_A_RUN]
    if stray:
        raise RefusalError(
            "INVALID_INPUT",
            f"{listing(stray)} starts a new run, so it takes no runId, finding, offset or stop.",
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
        run.job.stop("The agent stopped it.")
    elif "finding" in given:
        return _one_finding(run, count_in(given, "finding", 0), offset)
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
        "Call to learn which stories crash, fail their play function or are inaccessible, or "
        "whether an edit broke any. Runs out of sight; the person's story stays. {} checks all; "
        "ids, query, tag, excludeTags, files or changed choose some. globals tries every "
        'combination: {theme: ["light", "dark"]}. Findings are grouped by cause. Until done, call '
        "again with runId. With runId, offset pages findings, finding (an index) lists its "
        "stories, and stop ends it."
    ),
    "schema": object_schema(
        {
            "ids": _SOME,
            "query": {"type": "string", "maxLength": QUERY_LENGTH},
            "tag": {"type": "string"},
            "excludeTags": NAMES,
            "files": _SOME,
            "changed": {"type": "boolean"},
            "globals": {"type": "object"},
            "runId": {"type": "string"},
            "finding": OFFSET,
            "offset": OFFSET,
            "stop": {"type": "boolean"},
        },
        [],
    ),
    "readOnly": False,
    "run": _run,
    "onlyReads": lambda given: "runId" in given,
    "offScreen": True,
}
