"""Time is handed in, so that tests can run every wait on a virtual clock."""

from collections.abc import Awaitable, Callable
from typing import Protocol, TypeAlias, TypeVar

_Result = TypeVar("_Result")

# Callbacks that their owner calls whenever something has happened.
Waiters: TypeAlias = list[Callable[[], None]]


def wake_all(waiters: Waiters) -> None:
    for waiter in waiters:
        waiter()


class Signal(Protocol):
    """The part of an AbortSignal that waits use."""

    aborted: bool

    def throwIfAborted(self) -> None: ...  # noqa: N802
    def addEventListener(self, name: str, listener: Callable[[], object]) -> None: ...  # noqa: N802
    def removeEventListener(self, name: str, listener: Callable[[], object]) -> None: ...  # noqa: N802


class Clock(Protocol):
    def now(self) -> float: ...

    async def sleep(self, milliseconds: float, signal: Signal, waiters: Waiters) -> bool:
        """True where the signal or a call of the waiters ended it early."""

    async def timeout(
        self, work: Callable[[], Awaitable[_Result]], milliseconds: float, signal: Signal
    ) -> _Result | None:
        """None where the work is not done in time. It goes on all the same."""

    async def together(self, jobs: list[Callable[[], Awaitable[None]]]) -> None: ...

    async def next_task(self) -> None:
        """Ends after every message that has been posted so far."""

    def on_next_paint(self, painted: Callable[[], None]) -> bool:
        """False in a hidden tab, which does not paint."""


class Deadline:
    """When a call must answer. All its waits share it, and end when the caller cancels."""

    def __init__(self, clock: Clock, signal: Signal, milliseconds: float) -> None:
        self.clock = clock
        self.signal = signal
        self._at = clock.now() + milliseconds

    def left(self) -> float:
        return max(self._at - self.clock.now(), 0)

    def is_over(self) -> bool:
        return self.left() <= 0

    def part(self, milliseconds: float) -> "Deadline":
        """An earlier deadline, for one step of the call."""
        return Deadline(self.clock, self.signal, min(milliseconds, self.left()))

    async def pause(self, milliseconds: float, waiters: Waiters) -> bool:
        """True where an event ended it early."""
        self.signal.throwIfAborted()
        was_woken = await self.clock.sleep(min(milliseconds, self.left()), self.signal, waiters)
        self.signal.throwIfAborted()
        return was_woken

    async def until(self, done: Callable[[], bool], waiters: Waiters) -> bool:
        """Asks again after each event. False where the time runs out."""
        while not done() and not self.is_over():
            await self.pause(self.left(), waiters)
        return done()

    async def within(self, work: Callable[[], Awaitable[_Result]]) -> _Result | None:
        """For work that no event announces. None where it is not done in time."""
        return await self.clock.timeout(work, self.left(), self.signal)
