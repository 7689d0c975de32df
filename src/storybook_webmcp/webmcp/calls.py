"""The way of every call: check its input, take its turn, run, and make a result of any failure."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from js_browser import Promise, console
from storybook_webmcp.core.deadline import Deadline
from storybook_webmcp.core.edits.input_limits import input_problem
from storybook_webmcp.core.errors import RefusalError, failure
from storybook_webmcp.core.json_value import Json, JsonObject, as_text
from storybook_webmcp.core.limits import NAVIGATION_QUIET_MS
from storybook_webmcp.tab.tab import Tab
from storybook_webmcp.tab.undo import Recording
from storybook_webmcp.webmcp.activity import Activity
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


class Dispatcher:
    def __init__(self, tab: Tab, activity: Activity) -> None:
        self._tab = tab
        self._activity = activity
        self._last_write: Promise[None] = Promise.resolve(None)
        # Of the call whose turn it is.
        self._recording: Recording | None = None
        self._is_agents_turn = False
        tab.before_acting = self._before_acting

    async def call(self, tool: Tool, given: Json, request: Request) -> JsonObject:
        """Throws only when the caller's signal is aborted."""
        deadline = request["deadline"]
        signal = deadline.signal
        reads = tool["readOnly"] or ("onlyReads" in tool and tool["onlyReads"](request["input"]))
        call_id = self._activity.start(tool["name"], tool["title"], not reads)
        result: JsonObject | None = None
        try:
            signal.throwIfAborted()
            problem = input_problem(given) or schema_problem("", tool["schema"], given)
            if problem is not None:
                raise RefusalError("INVALID_INPUT", problem)
            if not reads:
                self._refuse_if_paused()
            if reads or tool.get("offScreen"):
                result = await tool["run"](request)
            else:
                story_id = as_text(request["input"].get("storyId"))

                async def unless_paused() -> JsonObject:
                    self._refuse_if_paused()
                    return await self.recorded(
                        call_id, story_id, True, lambda: tool["run"](request)
                    )

                result = await self.in_turn(deadline, unless_paused)
        except RefusalError as refusal:
            result = {**failure(refusal.code, refusal.text), **refusal.extra}
        except Exception as error:
            signal.throwIfAborted()
            console.error("storybook-addon-webmcp: " + tool["name"] + " failed.", error)
            result = failure("INTERNAL_ERROR", _INTERNAL)
        finally:
            self._activity.end(call_id, None if signal.aborted else result)
        signal.throwIfAborted()
        return result

    async def in_turn(self, deadline: Deadline, work: Callable[[], Awaitable[_Result]]) -> _Result:
        """One thing changes the tab at a time, whether the agent or the person asked for it."""
        ahead = self._last_write
        turn = Promise.withResolvers()
        self._last_write = ahead.then(lambda _: turn.promise)

        async def is_free() -> bool:
            await ahead
            return True

        try:
            if not await deadline.part(deadline.left() - NAVIGATION_QUIET_MS).within(is_free):
                raise RefusalError("STORYBOOK_NOT_READY", _BUSY)
            return await work()
        finally:
            turn.resolve(None)

    def _refuse_if_paused(self) -> None:
        if self._activity.paused:
            raise RefusalError("NOT_ALLOWED", _PAUSED)

    def _before_acting(self) -> None:
        recording = self._recording
        # A pause also holds for a call that was waiting. One that has acted may still clean up.
        if recording is not None and not recording.has_acted():
            if self._is_agents_turn:
                self._refuse_if_paused()
            recording.mark()

    async def recorded(
        self, call_id: int, story_id: str, by_agent: bool, work: Callable[[], Awaitable[_Result]]
    ) -> _Result:
        """Does the work, which may open that story, so that Undo can take it back."""
        recording = Recording(self._tab, story_id)
        self._is_agents_turn = by_agent

        async def record() -> None:
            step = await recording.finish()
            if step is not None:
                self._activity.record(call_id, step, self._tab.current_preview()["secrets"])

        self._recording = recording
        try:
            return await work()
        finally:
            self._recording = None
            Promise.resolve(record())
