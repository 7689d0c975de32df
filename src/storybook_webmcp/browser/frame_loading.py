"""Loads a frame so that the browser does not take it for a tool's own navigation.

Chromium follows a call through promises and timers. If a page is loaded along that line, even in
a frame, it answers the call at once with that page's JSON-LD, and the host gets `[]` for a result.
A loop that began before any call is on no such line.
"""

from collections.abc import Callable
from typing import Final

from js_browser import Promise
from storybook_webmcp.browser.internal_errors import attempt
from storybook_webmcp.browser.promises import Deferred

_loads: Final[list[Callable[[], None]]] = []
_wake: Final[list[Callable[[None], None]]] = []


async def _serve_loads() -> None:
    while True:
        asked: Deferred[None] = Deferred()
        _wake.append(asked.resolve)
        await asked.promise
        while _loads:
            attempt("Loading a preview", _loads.pop(0))


Promise.resolve(_serve_loads())


def outside_any_call(load: Callable[[], None]) -> None:
    _loads.append(load)
    while _wake:
        _wake.pop()(None)
