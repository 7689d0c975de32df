"""What the person can do about the agent: stop it, undo, pause it, and look at what it found."""

from collections.abc import Awaitable, Callable
from math import inf

from js_browser import Promise
from storybook_webmcp.browser.clock import own_deadline
from storybook_webmcp.browser.values import message_of
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.progress import STOPPED_BY_THE_PERSON, Scene
from storybook_webmcp.tab.scenes import show_scene
from storybook_webmcp.tab.tab import Tab
from storybook_webmcp.tab.undo import take_back
from storybook_webmcp.tab.wait import Wait
from storybook_webmcp.webmcp.activity import Activity
from storybook_webmcp.webmcp.calls import Dispatcher


class Person:
    def __init__(self, tab: Tab, activity: Activity, dispatcher: Dispatcher) -> None:
        self._tab = tab
        self._activity = activity
        self._dispatcher = dispatcher

    def stop(self) -> None:
        self._tab.jobs.stop_all(STOPPED_BY_THE_PERSON)

    def pause(self, paused: bool) -> None:
        self._activity.paused = paused
        self._activity.say("Agent paused." if paused else "Agent resumed.")
        if paused:
            self._free_the_screen()

    def undo(self) -> None:
        async def undo_last(wait: Wait) -> None:
            if self._activity.undoable:
                last = self._activity.undoable.pop(0)
                kept = await take_back(wait, last["step"])
                lines = ["Left alone: " + ", ".join(kept)] if kept else []
                self._activity.notice = "".join(lines)
                self._activity.conclude(last["callId"], "undone", lines)

        Promise.resolve(self._act(undo_last))

    def show(self, scene: Scene) -> None:
        story_id = scene["storyId"]

        async def show_it(wait: Wait) -> None:
            call_id = self._activity.start("Show", "Show", True)
            try:
                await self._dispatcher.recorded(
                    call_id, story_id, False, lambda: show_scene(wait, scene)
                )
            finally:
                self._activity.conclude(call_id, "by you", [])

        Promise.resolve(self._act(show_it))

    def clear_failures(self) -> None:
        self._tab.failures.clear()

    def _free_the_screen(self) -> None:
        """A sweep or an interaction has the screen. A run has its own preview, and goes on."""
        self._tab.jobs.stop("sweep", STOPPED_BY_THE_PERSON)
        self._tab.jobs.stop("interaction", STOPPED_BY_THE_PERSON)

    async def _act(self, work: Callable[[Wait], Awaitable[None]]) -> None:
        activity = self._activity
        deadline = own_deadline(inf)
        activity.problem = activity.notice = ""
        self._free_the_screen()
        try:
            await self._dispatcher.in_turn(deadline, lambda: work(Wait(self._tab, deadline)))
        except Exception as error:
            activity.problem = error.text if isinstance(error, RefusalError) else message_of(error)
            activity.say(activity.problem)
        activity.changed()
