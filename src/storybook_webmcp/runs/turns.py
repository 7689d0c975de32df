"""A run's workers check side by side, until one of them needs the machine to itself."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from storybook_webmcp.core.deadline import Deadline, Waiters, wake_all

_Result = TypeVar("_Result")


class Turns:
    def __init__(self, deadline: Deadline) -> None:
        self._deadline = deadline
        self._waiters: Waiters = []
        self._working = 0
        # Those that want it to themselves take a number, and are served in that order.
        self._taken = 0
        self._served = 0

    async def beside_others(self, work: Callable[[], Awaitable[_Result]]) -> _Result:
        await self._deadline.until(lambda: self._served == self._taken, self._waiters)
        self._working += 1
        try:
            return await work()
        finally:
            self._step_aside()

    async def without_others(self, work: Callable[[], Awaitable[_Result]]) -> _Result:
        """Call it from within `beside_others`. It waits for the checks that are under way."""
        number = self._taken
        self._taken += 1
        self._step_aside()
        try:
            await self._deadline.until(
                lambda: self._served == number and self._working == 0, self._waiters
            )
            return await work()
        finally:
            self._served += 1
            self._working += 1

    def _step_aside(self) -> None:
        self._working -= 1
        wake_all(self._waiters)
