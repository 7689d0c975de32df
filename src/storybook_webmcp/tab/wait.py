"""Waits end on Storybook's events. Timers only bound them, and exist only while a call waits."""

from collections.abc import Callable

from storybook_webmcp.core.deadline import Deadline
from storybook_webmcp.core.limits import NAVIGATION_QUIET_MS, QUIET_MS, WAIT_MS
from storybook_webmcp.core.preview.state import is_idle, is_working
from storybook_webmcp.tab.load_errors import load_failure, no_longer_there, still_loading
from storybook_webmcp.tab.tab import Tab

_GRACE_MS = 100


class Wait:
    """Waits on the person's tab, for up to `budget` ms of the call's deadline."""

    def __init__(self, tab: Tab, call: Deadline, budget: float = WAIT_MS) -> None:
        self.tab = tab
        self.deadline = call.part(budget)
        self._call = call

    def allow_at_least(self, milliseconds: float) -> None:
        self.deadline = self._call.part(max(self.deadline.left(), milliseconds))

    async def _next_event(self, milliseconds: float) -> bool:
        return await self.deadline.pause(milliseconds, self.tab.waiters)

    def _is_making_progress(self) -> bool:
        page = self.tab.storybook.current_page()
        if page is None:
            return not self.tab.is_decided()
        awaits_docgen = self.tab.shows(page) and not self.tab.is_readable(page)
        return awaits_docgen or is_working(self.tab.preview(page["ref"]))

    async def until(self, done: Callable[[], bool], quiet: float, spare: float = 0) -> bool:
        """Gives up after `quiet` ms with no progress, or `spare` ms before the deadline."""
        silent = False
        while True:
            self.deadline.signal.throwIfAborted()
            left = self.deadline.left() - spare
            if self.tab.flushing is None and done():
                return True
            if silent or left <= 0:
                return False
            patience = left if self._is_making_progress() else min(left, quiet)
            # A long render on this thread can let the timer overtake the answer, so listen twice.
            heard = await self._next_event(patience - _GRACE_MS)
            silent = not (heard or await self._next_event(_GRACE_MS))

    async def until_idle(self, spare: float) -> None:
        """Navigating, remounting or a `play({mount})` update reloads a preview that is busy."""
        preview = self.tab.current_preview()
        is_gone = self.tab.storybook.has_dropped_previews
        if not await self.until(lambda: is_idle(preview) or is_gone(), QUIET_MS, spare):
            self.tab.give_up()

    async def until_decided(self, story_id: str = "") -> None:
        """A call that is meant for one story waits for no other, and is told if it failed."""
        tab = self.tab

        def is_known() -> bool:
            page = tab.storybook.current_page()
            elsewhere = page is not None and story_id not in ("", page["id"])
            return elsewhere or tab.is_decided()

        if not await self.until(is_known, NAVIGATION_QUIET_MS):
            tab.give_up()
            if not is_known():
                raise still_loading(tab)
        if story_id and tab.storybook.routed_id() == story_id:
            page = tab.storybook.current_page()
            if page is None and tab.has_had_index:
                raise no_longer_there(story_id)
            if page is None or tab.has_failed(page):
                raise load_failure(tab, story_id)
