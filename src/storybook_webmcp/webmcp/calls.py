"""The way of every call: check its input, take its turn, run, and make a result of any failure."""

from collections.abc import Awaitable, Callable
from typing import Final, TypeVar

from js_dom import console
from storybook_webmcp.browser.queue import Queue
from storybook_webmcp.core.deadline import Deadline
from storybook_webmcp.core.errors import RefusalError, failure
from storybook_webmcp.core.json_value import Json, JsonObject, as_text
from storybook_webmcp.core.limits import NAVIGATION_QUIET_MS
from storybook_webmcp.tab.core.activity import Activity
from storybook_webmcp.tab.core.input_limits import input_problem
from storybook_webmcp.tab.core.panel_types import Call, Summary
from storybook_webmcp.tab.highlight import end_state
from storybook_webmcp.tab.undo import Recording
from storybook_webmcp.webmcp.core.call_summary import summarise
from storybook_webmcp.webmcp.tool import Request, Tool
from storybook_webmcp.webmcp.validation import schema_problem

_Result = TypeVar("_Result")

_INTERNAL = (
    "The addon failed, or Storybook lacks something that it needs. The browser console has the "
    "details. Call storybook_get_context to see the current state."
)
_BUSY = "An earlier call is still at work in this tab, so this one did nothing. Call again."
_PAUSED = (
    "The person has paused the agent. You can still read. Ask them to press Resume in "
    "Storybook's toolbar."
)
_CANCELLED: Final[Summary] = {"outcome": "cancelled", "tone": "neutral", "lines": []}

_WRITES: Final = Queue()


async def in_turn(deadline: Deadline, work: Callable[[], Awaitable[_Result]]) -> _Result:
    """One thing changes the tab at a time, whether the agent or the person asked for it."""
    ahead, leave = _WRITES.join()

    async def is_free() -> bool:
        await ahead
        return True

    try:
        if not await deadline.part(deadline.left() - NAVIGATION_QUIET_MS).within(is_free):
            raise RefusalError("STORYBOOK_NOT_READY", _BUSY)
        return await work()
    finally:
        leave()


def start_call(activity: Activity, tool: Tool, given: JsonObject) -> Call:
    reads = tool["readOnly"] or ("onlyReads" in tool and tool["onlyReads"](given))
    return activity.start(tool["name"].split(".")[0], tool["title"], not reads)


async def _run(tool: Tool, request: Request) -> JsonObject:
    tab, entry = request["tab"], request["call"]

    def refuse_if_paused() -> None:
        if entry["writes"] and tab.activity.paused:
            raise RefusalError("NOT_ALLOWED", _PAUSED)

    async def run_undoably() -> JsonObject:
        refuse_if_paused()
        recording = Recording(tab, entry, as_text(request["input"].get("storyId")))
        return await recording.during(lambda: tool["run"](request), refuse_if_paused)

    refuse_if_paused()
    end_state()
    if not entry["writes"] or tool.get("offScreen"):
        return await tool["run"](request)
    return await in_turn(request["deadline"], run_undoably)


async def call(tool: Tool, given: Json, request: Request) -> JsonObject:
    """Throws only when the caller's signal is aborted."""
    activity = request["tab"].activity
    signal = request["deadline"].signal
    entry = request["call"]
    result: JsonObject = {}
    try:
        signal.throwIfAborted()
        problem = input_problem(given) or schema_problem("", tool["schema"], given)
        if problem is not None:
            raise RefusalError("INVALID_INPUT", problem)
        result = await _run(tool, request)
    except RefusalError as refusal:
        result = {**failure(refusal.code, refusal.text), **refusal.extra}
    except Exception as error:
        signal.throwIfAborted()
        console.error(f"storybook-addon-webmcp: {entry['tool']} failed.", error)
        result = failure("INTERNAL_ERROR", _INTERNAL)
    finally:
        activity.end(entry, _CANCELLED if signal.aborted else summarise(result))
    signal.throwIfAborted()
    return result
