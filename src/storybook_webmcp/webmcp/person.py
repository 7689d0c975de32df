"""What the person can do about the agent: stop it, undo, pause it, and look at what it found."""

from collections.abc import Awaitable, Callable
from math import inf

from js_browser import Promise
from storybook_webmcp.adapter.sidebar import mark_changed
from storybook_webmcp.browser.clock import own_deadline
from storybook_webmcp.browser.internal_errors import attempt
from storybook_webmcp.browser.values import message_of
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.tab.baselines import forget_changes
from storybook_webmcp.tab.core.panel_types import Call
from storybook_webmcp.tab.core.progress import Scene
from storybook_webmcp.tab.scenes import show_scene
from storybook_webmcp.tab.tab import Tab
from storybook_webmcp.tab.undo import Recording
from storybook_webmcp.webmcp.calls import in_turn


class Person:
    def __init__(self, tab: Tab) -> None:
        self._tab = tab
        self._activity = tab.activity

    def stop(self) -> None:
        self._tab.jobs.stop(["sweep", "interaction", "run"], "by-person")

    def pause(self, paused: bool) -> None:
        self._activity.paused = paused
        self._activity.say("Agent paused." if paused else "Agent resumed.")
        if paused:
            self._free_the_screen()

    def undo(self) -> None:
        async def undo_last() -> None:
            if self._activity.undoable:
                last = self._activity.undoable.pop(0)
                lines = await last["undo"]()
                self._activity.notice = ". ".join(lines)
                self._end(last["call"], "undone", lines)

        Promise.resolve(self._act(undo_last))

    def show(self, scene: Scene) -> None:
        async def show_it() -> None:
            entry = self._activity.start("Show", "Show", True)
            recording = Recording(self._tab, entry, scene["storyId"])
            try:
                await recording.during(lambda: show_scene(self._tab, scene), lambda: None)
            finally:
                self._end(entry, "by you", [])

        Promise.resolve(self._act(show_it))

    def clear_marks(self) -> None:
        """With the lists behind them. The baselines stay, so a run finds its differences again."""
        forget_changes()
        attempt("Marking what changed", lambda: mark_changed({}, False))
        for job in self._activity.jobs.values():
            job["differences"] = []
        self._tab.failures.clear()
        self._activity.say("Marks cleared.")

    def _end(self, entry: Call, outcome: str, lines: list[str]) -> None:
        self._activity.end(entry, {"outcome": outcome, "tone": "neutral", "lines": lines})

    def _free_the_screen(self) -> None:
        """A run has its own preview, and goes on."""
        self._tab.jobs.stop(["sweep", "interaction"], "by-person")

    async def _act(self, work: Callable[[], Awaitable[None]]) -> None:
        activity = self._activity
        activity.problem = activity.notice = ""
        self._free_the_screen()
        try:
            await in_turn(own_deadline(inf), work)
        except Exception as error:
            activity.problem = error.text if isinstance(error, RefusalError) else message_of(error)
            activity.say(activity.problem)
        activity.changed()
