from typing import Final

from storybook_webmcp.core.checks.outcome import NOT_DRAWN
from storybook_webmcp.core.cutting import Cutter, fit
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.json_value import Json, JsonObject, byte_size
from storybook_webmcp.core.limits import ANSWER_MS, MESSAGE_LENGTH, QUERY_LENGTH
from storybook_webmcp.core.runs.results import (
    Tally,
    describe_finding,
    fixed_since,
    stories_of,
    worst_first,
)
from storybook_webmcp.core.text import echo, listing
from storybook_webmcp.tab.run import Run
from storybook_webmcp.tab.wait import Wait
from storybook_webmcp.webmcp.runs import RUNS, start_run
from storybook_webmcp.webmcp.tool import NAMES, OFFSET, Request, Tool, count_in, object_schema

_OF_A_RUN: Final = ["runId", "finding", "offset", "stop"]
_PAGE_BYTES: Final = 12000
# An agent that is only waiting reads the findings again at the end.
_EARLY_PAGE_BYTES: Final = 600
_SOME: Final[JsonObject] = {**NAMES, "minItems": 1}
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


def _one_finding(run: Run, index: int, offset: int) -> JsonObject:
    findings = worst_first(run.tally)
    if index >= len(findings):
        raise RefusalError(
            "INVALID_INPUT", f"{run.id} has {len(findings)} findings, counted from 0."
        )
    finding = describe_finding(run.tally, findings[index], _last_before(run))
    del finding["stories"]
    stories = stories_of(run.tally, findings[index])
    return fit(
        lambda cutter: {
            "ok": True,
            "runId": run.id,
            "finding": cutter.texts("finding", finding, MESSAGE_LENGTH),
            **_paged("stories", stories, offset, _PAGE_BYTES, cutter),
        }
    )


def _last_before(run: Run) -> Tally | None:
    earlier = [one.tally for one in RUNS[: RUNS.index(run)] if one.tally["checked"]]
    return earlier[-1] if earlier else None


def _summary(run: Run, offset: int | None) -> JsonObject:
    tally = run.tally
    last = _last_before(run)
    done = not run.job.progress["running"]
    findings: list[Json] = [describe_finding(tally, one, last) for one in worst_first(tally)]
    fixed = fixed_since(last, tally) if done and last is not None and not offset else []
    notes = [(run.code_changed, _CODE_CHANGED), (run.undrawn * 2 > tally["checked"], NOT_DRAWN)]
    room = _PAGE_BYTES if done or offset is not None else _EARLY_PAGE_BYTES

    def build(cutter: Cutter) -> JsonObject:
        more: JsonObject = {
            "skipped": run.plan["skipped"] + len(run.disabled),
            "unscanned": tally["unscanned"],
            "selection": run.plan["selection"],
            "stopped": run.job.stopped(),
            "note": " ".join([note for holds, note in notes if holds]),
            "fixed": cutter.texts("fixed", cutter.rows("fixed", fixed), MESSAGE_LENGTH),
        }
        return {
            "ok": True,
            "runId": run.id,
            "done": done,
            "total": run.total(),
            "checked": tally["checked"],
            "passed": tally["passed"],
            **{key: part for key, part in more.items() if part},
            **_paged("findings", findings, offset or 0, room, cutter),
        }

    return fit(build)


def _known_run(given: JsonObject) -> Run:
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
    wait = Wait(request["tab"], request["signal"], ANSWER_MS)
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
    await wait.within(run.job.ended)
    if run.refusal is not None and run.tally["checked"] == 0:
        raise run.refusal
    return _summary(run, None)


CHECK_STORIES: Final[Tool] = {
    "name": "storybook_check_stories",
    "title": "Check many stories",
    "description": (
        "Call to learn which stories crash, fail their play function or are inaccessible, or "
        "whether an edit broke any. Runs out of sight; the person's story stays. {} checks all; "
        "ids, query, tag, files or changed choose some. globals tries every combination: "
        '{theme: ["light", "dark"]}. Findings are grouped by cause. Until done, call again with '
        "runId. With runId, offset pages findings, finding (an index) lists its stories, and stop "
        "ends it."
    ),
    "schema": object_schema(
        {
            "ids": _SOME,
            "query": {"type": "string", "maxLength": QUERY_LENGTH},
            "tag": {"type": "string"},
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
