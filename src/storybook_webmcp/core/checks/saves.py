"""The one policy for a saved file: what was seen while one arrived does not count."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from storybook_webmcp.core.deadline import Deadline
from storybook_webmcp.core.errors import RefusalError

_Result = TypeVar("_Result")


async def on_saved_code(
    work: Callable[[], Awaitable[_Result]],
    count_saves: Callable[[], Awaitable[int]],
    deadline: Deadline,
) -> _Result | None:
    """Begins the work anew until no file is saved during it. None where the time runs out first."""
    saves = await count_saves()
    while True:
        before = saves
        try:
            result = await work()
            saves = await count_saves()
            if saves == before:
                return result
        except RefusalError:
            # A half-written file may be why.
            saves = await count_saves()
            if saves == before:
                raise
        if deadline.is_over():
            return None
