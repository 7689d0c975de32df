"""Work that must not overlap waits in line."""

from collections.abc import Awaitable, Callable

from js_browser import Promise
from storybook_webmcp.browser.promises import Deferred


class Queue:
    def __init__(self) -> None:
        self._last: Promise[None] = Promise.resolve(None)

    def join(self) -> tuple[Awaitable[None], Callable[[], None]]:
        """What to wait for, and how to leave. Leaving early lets nobody pass those ahead."""
        ahead = self._last
        turn: Deferred[None] = Deferred()
        self._last = ahead.then(lambda _: turn.promise)
        return ahead, lambda: turn.resolve(None)
