"""A scan or a snapshot of a large page is one long task, on a thread that all frames share.

Several in a row would keep a call from answering in time, so they take turns, with a break after.
"""

from collections.abc import Awaitable, Callable
from typing import Any, Final, TypeVar

from js_browser import Number, setTimeout
from storybook_webmcp.browser.queue import Queue

_Result = TypeVar("_Result")

_LARGE_FROM_ELEMENTS: Final = 2000
# An answer takes several tasks to reach the agent.
_BREAK_MS: Final = 300

_LARGE_TASKS: Final = Queue()


def element_count(page: Any) -> float:
    return 0 if page is None else Number(page.getElementsByTagName("*").length)


async def in_turn(page: Any, work: Callable[[], Awaitable[_Result]]) -> _Result:
    if element_count(page) < _LARGE_FROM_ELEMENTS:
        return await work()
    ahead, leave = _LARGE_TASKS.join()
    # Work that waits on a frame's timers never ends once that frame is gone.
    page.defaultView.addEventListener("pagehide", leave)
    await ahead
    try:
        return await work()
    finally:
        setTimeout(leave, _BREAK_MS)
