from math import inf
from typing import Final

from js_browser import performance
from storybook_webmcp.core.checks.observation import Verdict, describe_verdict
from storybook_webmcp.core.checks.sweep_step import describe_trial
from storybook_webmcp.core.compilers.view import View
from storybook_webmcp.core.cutting import Cutter, fit
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.json_value import Json, JsonObject, as_object, as_text, is_number
from storybook_webmcp.core.limits import CHANGE_LENGTH, MOST_WATCH_MS, RERUN_WAIT_MS, WAIT_MS
from storybook_webmcp.core.masking.mask import mask
from storybook_webmcp.core.preview.state import Preview, is_idle
from storybook_webmcp.core.text import listing
from storybook_webmcp.tab.check import await_saves, hear_from_server, judge_shown
from storybook_webmcp.tab.sweep import Sweep
from storybook_webmcp.tab.wait import Wait
from storybook_webmcp.tab.write import RELOADED, has_left, nothing_seen, remount
from storybook_webmcp.webmcp.axes import axes_of
from storybook_webmcp.webmcp.edits import require_enabled
from storybook_webmcp.webmcp.guards import await_story
from storybook_webmcp.webmcp.tool import (
    NAMES,
    OFFSET,
    STORY_ID,
    Request,
    Tool,
    count_in,
    object_schema,
)

# How often a check begins anew because another file was saved meanwhile.
_MOST_TRIES: Final = 3


def _only_reads(given: JsonObject) -> bool:
    return given.get("rerun") is not True and "sweep" not in given


def _part_of(whole: Wait, budget: float) -> Wait:
    return Wait(whole.tab, whole.signal, min(budget, whole.deadline - performance.now()))


async def _await_checkable(whole: Wait, given: JsonObject, story_id: str) -> View:
    tab = whole.tab
    wait = _part_of(whole, WAIT_MS)
    await await_saves(wait)
    is_dead = tab.preview_of(story_id)["dead"]
    if is_dead and given.get("rerun") is True and not has_left(tab, story_id):
        tab.revive(tab.storybook.current_page())
    await await_story(wait, story_id, "Open it with storybook_open_story first.")
    view = tab.view()
    if view["page"] is not None and not view["page"]["isStory"]:
        raise RefusalError("STORY_NOT_FOUND", f"{story_id} is a docs page. Open a story to check.")
    if not _only_reads(given):
        require_enabled(view)
    if "sweep" in given:
        # Refused now, not after a wait for a story that is busy.
        axes_of(view, as_object(given["sweep"]))
    wait = _part_of(whole, WAIT_MS)
    await wait.until_idle(0)
    await await_story(wait, story_id)
    return tab.view()


async def _final_verdict(whole: Wait, story_id: str, rerun: bool) -> Verdict:
    preview = whole.tab.preview_of(story_id)
    tries = 0
    while True:
        tries += 1
        saves = preview["code"]["saves"]
        wait = _part_of(whole, RERUN_WAIT_MS if rerun else 0)
        if rerun and preview["stage"] == "ready":
            await remount(wait, story_id, nothing_seen())
        if is_idle(preview):
            wait = _part_of(whole, WAIT_MS + MOST_WATCH_MS)
        verdict = await judge_shown(wait, story_id)
        await hear_from_server(_part_of(whole, WAIT_MS))
        if preview["code"]["saves"] == saves or has_left(whole.tab, story_id):
            return verdict
        await _part_of(whole, WAIT_MS).until_idle(0)
        if tries == _MOST_TRIES:
            return await judge_shown(_part_of(whole, WAIT_MS), story_id)


def _describe_sweep(sweep: Sweep, cutter: Cutter) -> JsonObject:
    failed = sweep.failures()
    failures: list[Json] = [
        describe_trial(f"sweep.failures[{at}]", trial, cutter)
        for at, trial in enumerate(cutter.rows("sweep.failures", failed))
    ]
    lost = f" Not put back: {listing(sweep.not_put_back)}." if sweep.not_put_back else ""
    described: JsonObject = {"tried": sweep.tried, "failures": failures, "restored": sweep.restored}
    more: JsonObject = {
        "failureCount": len(failed) if len(failures) < len(failed) else 0,
        "unscanned": sweep.unscanned,
        "stopped": (sweep.stopped() + lost).strip(),
    }
    if sweep.next_offset() is not None:
        described["nextOffset"] = sweep.next_offset()
    return {**described, **{key: part for key, part in more.items() if part}}


def _describe_actions(preview: Preview, cutter: Cutter) -> list[Json]:
    return [
        {
            key: cutter.value(f"actions[{at}].{key}", mask(part, preview["secrets"]), CHANGE_LENGTH)
            for key, part in as_object(action).items()
        }
        for at, action in enumerate(cutter.rows("actions", preview["actions"]))
    ]


async def _run(request: Request) -> JsonObject:
    given = request["input"]
    tab = request["tab"]
    story_id = as_text(given["storyId"])
    seconds = given.get("seconds")
    whole = Wait(tab, request["signal"], seconds * 1000 if is_number(seconds) else inf)
    preview = tab.preview_of(story_id)
    boots = max(preview["boots"], 1)
    view = await _await_checkable(whole, given, story_id)
    sweep: Sweep | None = None
    if "sweep" in given:
        wanted = as_object(given["sweep"])
        sweep = Sweep(whole, view, axes_of(view, wanted), count_in(wanted, "offset", 0))
        await sweep.run()
    rerun = given.get("rerun") is True and (sweep is None or not sweep.stopped())
    verdict = await _final_verdict(whole, story_id, rerun)
    if sweep is None:
        await await_story(_part_of(whole, WAIT_MS), story_id)
    is_hidden = has_left(tab, story_id) or view["disabled"]

    def build(cutter: Cutter) -> JsonObject:
        result: JsonObject = {
            "ok": True,
            "storyId": story_id,
            **describe_verdict("", verdict, cutter),
            "actions": [] if is_hidden else _describe_actions(preview, cutter),
        }
        if sweep is not None:
            result["sweep"] = _describe_sweep(sweep, cutter)
        return {**result, "note": RELOADED} if preview["boots"] > boots else result

    return fit(build)


CHECK_STORY: Final[Tool] = {
    "name": "storybook_check_story",
    "title": "Check that the story works",
    "description": (
        "Call to learn if the story on screen works: render and play outcome, a11y, console, "
        "visible text, actions. After editing source, give rerun to render and play anew. sweep "
        "tries every combination (48 at most) of the named args and globals, or of given "
        "{name: [values]}, lists failures and restores the state; give it seconds: 25, and go on "
        "from nextOffset. Next: storybook_set_state to see a failure."
    ),
    "schema": object_schema(
        {
            "storyId": STORY_ID,
            "rerun": {"type": "boolean"},
            "seconds": {"type": "number", "minimum": 1},
            "sweep": object_schema(
                {
                    "args": NAMES,
                    "globals": NAMES,
                    "argValues": {"type": "object"},
                    "globalValues": {"type": "object"},
                    "offset": OFFSET,
                },
                [],
            ),
        },
        ["storyId"],
    ),
    "readOnly": False,
    "run": _run,
    "onlyReads": _only_reads,
}
