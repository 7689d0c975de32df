"""The real clock. Its timers are those of our own window, which no story can replace."""

from collections.abc import Awaitable, Callable
from typing import Final, TypeVar

from js_browser import (
    AbortController,
    Promise,
    clearTimeout,
    document,
    performance,
    requestAnimationFrame,
    setTimeout,
)
from storybook_webmcp.browser.message_order import after_messages
from storybook_webmcp.core.deadline import Clock, Deadline, Signal, Waiters, wake_all

_Result = TypeVar("_Result")

# A longer timer overflows, and fires at once.
_LONGEST_TIMER_MS: Final = 2147483647


class _RealClock:
    def now(self) -> float:
        return performance.now()

    async def sleep(self, milliseconds: float, signal: Signal, waiters: Waiters) -> bool:
        woken = Promise.withResolvers()

        def wake() -> None:
            woken.resolve(True)

        timer = setTimeout(lambda: woken.resolve(False), min(milliseconds, _LONGEST_TIMER_MS))
        waiters.append(wake)
        signal.addEventListener("abort", wake)
        was_woken: bool = await woken.promise
        clearTimeout(timer)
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
        turn = Promise.withResolvers()
        after_messages(lambda: turn.resolve(None))
        await turn.promise

    def on_next_paint(self, painted: Callable[[], None]) -> bool:
        if not document.hidden:
            requestAnimationFrame(lambda _time: painted())
        return not document.hidden


CLOCK: Final[Clock] = _RealClock()


def own_deadline(milliseconds: float) -> Deadline:
    """For work that no caller can cancel, such as a clean-up."""
    return Deadline(CLOCK, AbortController().signal, milliseconds)
