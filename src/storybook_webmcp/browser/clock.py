"""The real clock, in a page or in Node."""

from collections.abc import Awaitable, Callable
from typing import Final, TypeVar

from js_browser import Promise, globalThis
from js_dom import AbortController, document
from storybook_webmcp.browser.message_order import after_messages
from storybook_webmcp.browser.patching import bound
from storybook_webmcp.browser.promises import Deferred
from storybook_webmcp.core.deadline import Clock, Deadline, Signal, Waiters, wake_all

_Result = TypeVar("_Result")

# A longer timer overflows, and fires at once.
_LONGEST_TIMER_MS: Final = 2147483647


# Taken before any story runs, since in the command's pages its window is ours too.
_NOW: Final[Callable[[], float]] = bound(globalThis.performance, "now")
_DATE_NOW: Final[Callable[[], float]] = bound(globalThis.Date, "now")
_SET_TIMEOUT: Final[Callable[[Callable[[], None], float], object]] = bound(globalThis, "setTimeout")
_CLEAR_TIMEOUT: Final[Callable[[object], None]] = bound(globalThis, "clearTimeout")
_REQUEST_FRAME: Final[Callable[[Callable[[], None]], None]] = bound(
    globalThis, "requestAnimationFrame"
)


class _RealClock:
    def now(self) -> float:
        return _NOW()

    async def sleep(self, milliseconds: float, signal: Signal, waiters: Waiters) -> bool:
        woken: Deferred[bool] = Deferred()

        def wake() -> None:
            woken.resolve(True)

        timer = _SET_TIMEOUT(lambda: woken.resolve(False), min(milliseconds, _LONGEST_TIMER_MS))
        waiters.append(wake)
        signal.addEventListener("abort", wake)
        was_woken: bool = await woken.promise
        _CLEAR_TIMEOUT(timer)
        waiters.remove(wake)
        signal.removeEventListener("abort", wake)
        return was_woken

    async def timeout(
        self, work: Callable[[], Awaitable[_Result]], milliseconds: float, signal: Signal
    ) -> _Result | None:
        results: list[_Result] = []
        waiters: Waiters = []

        async def run() -> None:
            results.append(await work())

        async def run_out() -> None:
            await self.sleep(milliseconds, signal, waiters)

        signal.throwIfAborted()
        try:
            await Promise.race([run(), run_out()])
        finally:
            wake_all(waiters)
        signal.throwIfAborted()
        return results[0] if results else None

    async def together(self, jobs: list[Callable[[], Awaitable[None]]]) -> None:
        for running in [Promise.resolve(job()) for job in jobs]:
            await running

    async def next_task(self) -> None:
        turn: Deferred[None] = Deferred()
        after_messages(lambda: turn.resolve(None))
        await turn.promise

    def on_next_paint(self, painted: Callable[[], None]) -> bool:
        if not document.hidden:
            _REQUEST_FRAME(painted)
        return not document.hidden


CLOCK: Final[Clock] = _RealClock()


def own_deadline(milliseconds: float) -> Deadline:
    """For work that no caller can cancel, such as a clean-up."""
    return Deadline(CLOCK, AbortController().signal, milliseconds)


def real_date() -> float:
    """Milliseconds since 1970."""
    return _DATE_NOW()
