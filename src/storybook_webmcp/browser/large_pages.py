"""A scan or a snapshot of a large page is one long task, on a thread that all frames share.

Several in a row would keep a call from answering in time, so they take turns, with a break after.
"""

from collections.abc import Awaitable, Callable
from typing import Any, Final, TypeVar

from js_browser import Number, Promise, setTimeout

_Result = TypeVar("_Result")

_LARGE_FROM_ELEMENTS: Final = 2000
# An answer takes several tasks to reach the agent.
_BREAK_MS: Final = 300

_last_turn: Awaitable[object] = Promise.resolve(None)


def element_count(page: Any) -> float:
    return 0 if page is None else Number(page.getElementsByTagName("*").length)


async def in_turn(page: Any, work: Callable[[], Awaitable[_Result]]) -> _Result:
    global _last_turn
    if element_count(page) < _LARGE_FROM_ELEMENTS:
        return await work()
    earlier, own = _last_turn, Promise.withResolvers()
    _last_turn = own.promise
    # Work that waits on a frame's timers never ends once that frame is gone.
    page.defaultView.addEventListener("pagehide", lambda: own.resolve(earlier))
    await earlier
    try:
        return await work()
    finally:
        setTimeout(lambda: own.resolve(None), _BREAK_MS)
