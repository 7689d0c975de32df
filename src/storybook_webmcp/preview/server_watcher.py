"""Watches what a preview gets from its server: hot updates, compile errors and failed scripts."""

from collections.abc import Callable
from typing import Final, cast

from js_browser import JSON, String
from js_dom import (
    Document,
    MessageEvent,
    PerformanceEntry,
    PerformanceResourceTiming,
    Window,
    fetch,
    location,
)
from js_elements import WeakMap
from storybook_webmcp.adapter.preview import ALWAYS_MISSING
from storybook_webmcp.browser.clock import CLOCK
from storybook_webmcp.browser.dom import window_of
from storybook_webmcp.core.json_value import JsonObject
from storybook_webmcp.core.preview.errors import Fault
from storybook_webmcp.core.preview.events import Event, new_event
from storybook_webmcp.core.preview.hot_updates import compile_error_in
from storybook_webmcp.preview.spies import callback_in, spy_on_hot_updates

_HTTP_ERROR: Final = 400
# What a host or a proxy answers in place of a Storybook that is gone.
_GONE: Final = [404, 502, 503, 504]


# By a page's console, which unlike its window is never another page's too.
_LOADED: Final[WeakMap[dict[str, str]]] = WeakMap()


def loaded_by(page: Document) -> list[str]:
    """The URLs of all that it has loaded."""
    return list((_LOADED.get(window_of(page).console) or {}).keys())


async def is_served(url: str) -> bool:
    """webpack answers only once it has compiled."""
    response = await fetch(url, {"cache": "no-store"}).catch(lambda _error: None)
    return response is not None and response.status not in _GONE


class ServerWatcher:
    def __init__(
        self,
        window: Window,
        send: Callable[[Event], None],
        may_be_anothers: Callable[[JsonObject], bool],
        on_connected: Callable[[], None],
    ) -> None:
        # By the URL of each file that it has loaded, what asked for that.
        self.kinds: dict[str, str] = {}
        _LOADED.set(window.console, self.kinds)
        self.failed_files: list[str] = []
        self._window = window
        self._send = send
        self._may_be_anothers = may_be_anothers
        self._on_connected = on_connected
        # The compile errors that we kept from the frame, each with its message event.
        self._held_back: list[tuple[Fault, MessageEvent]] = []
        # An observer, since the page's own list of resources ends at 250.
        self._loads = window.PerformanceObserver(
            callback_in(window, lambda loads: self._on_loads(loads.getEntries()))
        )
        self._loads.observe({"type": "resource"})
        spy_on_hot_updates(window, self._on_message, self._on_closed)

    def poll(self) -> None:
        self._on_loads(self._loads.takeRecords())

    def let_through(self, fault: Fault) -> None:
        """This compile error has turned out to be the frame's own, so it shows its overlay."""
        held = [one[1] for one in self._held_back if one[0] == fault]
        self._held_back = [one for one in self._held_back if one[0] != fault]
        if held and held[-1].target is not None:
            held[-1].target.dispatchEvent(
                self._window.MessageEvent("message", {"data": held[-1].data})
            )

    def _on_loads(self, entries: list[PerformanceEntry]) -> None:
        for entry in cast("list[PerformanceResourceTiming]", entries):
            url, status = entry.name, entry.responseStatus
            is_a_sheet = entry.initiatorType in ("link", "css") and url.split("?")[0].endswith(
                ".css"
            )
            self.kinds[url] = "stylesheet" if is_a_sheet else entry.initiatorType
            # Another origin's status is hidden, and reads as that of a lost connection.
            has_failed = status >= _HTTP_ERROR or (status == 0 and url.startswith(location.origin))
            is_code = entry.initiatorType == "script" or url.endswith((".js", ".css"))
            if has_failed and is_code and ALWAYS_MISSING not in url:
                self.failed_files.append(url)
                self._send(new_event("file-failed", CLOCK.now(), url))

    def _on_closed(self) -> None:
        self._send(new_event("socket-closed", CLOCK.now()))

    def _on_message(self, event: MessageEvent) -> None:
        text = String(event.data)
        message: JsonObject = JSON.parse(text) if text.startswith("{") else {}
        fault = compile_error_in(message)
        if fault is not None and event.isTrusted and self._may_be_anothers(message):
            event.stopImmediatePropagation()
            self._held_back.append((fault, event))
            self._send({**new_event("shared-compile-error", CLOCK.now()), "message": message})
        elif message:
            self._send({**new_event("server-message", CLOCK.now()), "message": message})
        if message.get("type") == "connected":
            self._on_connected()
