"""A scan or a snapshot of a large page is one long task, on the thread that the whole tab shares.

Several in a row would keep a call from answering in time, so they take turns, with a break after.
"""

from collections.abc import Awaitable, Callable
from typing import Final, TypeVar

from js_dom import Document, setTimeout, window
from storybook_webmcp.browser.dom import window_of
from storybook_webmcp.browser.queue import Queue

_Result = TypeVar("_Result")

_LARGE_FROM_ELEMENTS: Final = 2000
# An answer takes several tasks to reach the agent.
_BREAK_MS: Final = 300
_LARGE_TASKS: Final = Queue()


def element_count(page: Document | None) -> int:
    return 0 if page is None else page.getElementsByTagName("*").length


async def in_turn(page: Document, work: Callable[[], Awaitable[_Result]]) -> _Result:
    # A page of the command has its thread to itself.
    if page.defaultView is window or element_count(page) < _LARGE_FROM_ELEMENTS:
        return await work()
    ahead, leave = _LARGE_TASKS.join()
    # Work that waits on a frame's timers never ends once that frame is gone.
    window_of(page).addEventListener("pagehide", leave)
    await ahead
    try:
        return await work()
    finally:
        setTimeout(leave, _BREAK_MS)
