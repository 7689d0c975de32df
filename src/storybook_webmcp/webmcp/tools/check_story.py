from math import inf
from typing import Final

from storybook_webmcp.core.checks.describe import describe_observation
from storybook_webmcp.core.cutting import Cutter, fit
from storybook_webmcp.core.deadline import Deadline
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.json_value import (
    Json,
    JsonObject,
    as_object,
    as_text,
    is_number,
    without_empty,
)
from storybook_webmcp.core.preview.state import is_dead
from storybook_webmcp.core.text import listing
from storybook_webmcp.differences.core.summary import describe_comparison
from storybook_webmcp.tab.check import await_saves, observe_shown
from storybook_webmcp.tab.core.sweep_step import describe_step
from storybook_webmcp.tab.last_check import compare_with_last_check
from storybook_webmcp.tab.scenes import record_check
from storybook_webmcp.tab.sweep import Sweep
from storybook_webmcp.tab.wait import Wait
from storybook_webmcp.tab.write import RELOADED
from storybook_webmcp.webmcp.axes import axes_of
from storybook_webmcp.webmcp.guards import await_story, require_enabled
from storybook_webmcp.webmcp.tool import (
    NAMES,
    OFFSET,
    STORY_ID,
    Request,
    Tool,
    count_in,
    object_schema,
)

_STILL_PLAYING: Final = "The play function is still running. Call again, without rerun, to wait."


def _only_reads(given: JsonObject) -> bool:
    return given.get("rerun") is not True and "sweep" not in given


async def _await_checkable(wait: Wait, given: JsonObject, story_id: str) -> None:
    tab = wait.tab
    await await_saves(wait)
    if is_dead(tab.preview_of(story_id)) and given.get("rerun") and not tab.has_left(story_id):
        tab.reload(tab.storybook.current_page())
    await await_story(wait, story_id, "Open it with storybook_open_story first.")
    view = tab.view()
    if view["page"] is not None and not view["page"]["isStory"]:
        raise RefusalError("STORY_NOT_FOUND", f"{story_id} is a docs page. Open a story to check.")
    if not _only_reads(given):
        require_enabled(view)


async def _sweep(wait: Wait, deadline: Deadline, story_id: str, wanted: JsonObject) -> Sweep:
    tab = wait.tab
    # Refused now, not after a wait for a story that is busy.
    axes_of(tab.view(), wanted)
    await wait.until_idle(0)
    await await_story(wait, story_id)
    view = tab.view()
    sweep = Sweep(tab, deadline, view, axes_of(view, wanted), count_in(wanted, "offset", 0))
    await sweep.run()
    return sweep


def _describe_sweep(sweep: Sweep, cutter: Cutter) -> JsonObject:
    failed = sweep.failures()
    failures: list[Json] = [
        describe_step(f"sweep.failures[{at}]", step, cutter)
        for at, step in enumerate(cutter.rows("sweep.failures", failed))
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
    return {**described, **without_empty(more)}


async def _run(request: Request) -> JsonObject:
    given = request["input"]
    tab = request["tab"]
    story_id = as_text(given["storyId"])
    seconds = given.get("seconds")
    deadline = request["deadline"].part(seconds * 1000 if is_number(seconds) else inf)
    losses = tab.losses(story_id)
    await _await_checkable(Wait(tab, deadline), given, story_id)
    sweep: Sweep | None = None
    if "sweep" in given:
        sweep = await _sweep(Wait(tab, deadline), deadline, story_id, as_object(given["sweep"]))
    rerun = given.get("rerun") is True and (sweep is None or not sweep.stopped())
    seen = await observe_shown(tab, deadline, story_id, rerun)
    comparison = await compare_with_last_check(tab, story_id, seen)
    if sweep is None:
        await await_story(Wait(tab, deadline), story_id)
    record_check(tab, seen)
    notes = [
        (tab.losses(story_id) > losses, RELOADED),
        (seen["outcome"]["status"] == "playing", _STILL_PLAYING),
    ]

    def build(cutter: Cutter) -> JsonObject:
        more: JsonObject = {
            **({} if comparison is None else describe_comparison(comparison, cutter)),
            "sweep": None if sweep is None else _describe_sweep(sweep, cutter),
            "note": " ".join([note for holds, note in notes if holds]),
        }
        described = describe_observation(seen, cutter)
        return {"ok": True, "storyId": story_id, **described, **without_empty(more)}

    return fit(build)


CHECK_STORY: Final[Tool] = {
    "name": "storybook_check_story",
    "title": "Check that the story works",
    "description": (
        "Call to learn if the story on screen works: render and play outcome, a11y, console, "
        "visible text, actions, and differences from your last check of it. After editing "
        "source, give rerun to render and play anew. sweep "
        "tries every combination (48 at most) of the named args and globals, or of given "
        "{name: [values]}, lists failures and restores the state; go on from its "
        "nextOffset. Next: storybook_set_state to see a failure."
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
