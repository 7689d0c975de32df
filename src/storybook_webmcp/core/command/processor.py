"""The command's pages share the cores, so a page's time is counted by its share of one."""

from collections.abc import Awaitable, Callable
from typing import Final, TypeVar

from storybook_webmcp.core.deadline import Deadline

_Result = TypeVar("_Result")

_STEP_MS: Final = 1000


class Processor:
    def __init__(self, cores: int, deadline: Deadline) -> None:
        self.cores = cores
        self._deadline = deadline
        self._users = 0

    async def use(self, work: Callable[[], Awaitable[_Result]]) -> _Result:
        self._users += 1
        try:
            return await work()
        finally:
            self._users -= 1

    async def is_done_within(self, wait: Callable[[], Awaitable[bool]], core_ms: float) -> bool:
        """Each call of `wait` is for the same work."""
        left = core_ms
        while left > 0:
            if await self._deadline.part(_STEP_MS).within(wait):
                return True
            left -= _STEP_MS * self.cores / max(self._users, self.cores)
        return False
