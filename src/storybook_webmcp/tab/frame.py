"""The frame of the person's own preview, which Storybook makes and may make again."""

from collections.abc import Callable
from typing import Final

from js_browser import URL, MutationObserver, Promise, String, document, setTimeout
from storybook_webmcp.adapter.manager import preview_frame
from storybook_webmcp.browser.frame_loading import outside_any_call, serve_loads
from storybook_webmcp.browser.message_order import keep_order
from storybook_webmcp.core.preview.events import Event
from storybook_webmcp.core.preview.hot_updates import is_failed_import, is_vites_error
from storybook_webmcp.core.state import Page
from storybook_webmcp.preview.hidden_frame import OPEN_PREVIEWS
from storybook_webmcp.preview.watcher import Watcher

_RETRY_MS: Final = 5
_MOST_RETRIES: Final = 400


class OwnFrame:
    def __init__(self, receive: Callable[[Event], None]) -> None:
        self.watcher: Watcher | None = None
        self._receive = receive
        # We must be there before the frame's scripts run, to see what they throw.
        self._lookout = MutationObserver(lambda _records: self.follow())
        keep_order()
        Promise.resolve(serve_loads())

    def follow(self) -> None:
        frame = preview_frame()
        if self.watcher is not None and self.watcher.frame is not frame:
            self.watcher.close()
            self.watcher = None
        if frame is None:
            self._lookout.observe(document, {"subtree": True, "childList": True})
            return
        if self.watcher is None:
            self._lookout.disconnect()
            self.watcher = Watcher(
                frame,
                {
                    "receive": self._sighted,
                    "overhears": lambda message: bool(OPEN_PREVIEWS) and is_vites_error(message),
                    "onWindow": lambda _window: None,
                    "onChannel": lambda _channel: None,
                },
            )
        self.watcher.follow()

    def _sighted(self, event: Event) -> None:
        if self.watcher is not None and is_failed_import(event["text"]):
            self.watcher.let_through()
        self._receive(event)

    def reload(self, page: Page | None) -> None:
        """Loads the preview again at a story, without an entry in the person's history."""
        frame = preview_frame()
        url = URL(String(frame.src))
        if page is not None:
            url.searchParams.set("id", page["id"])
            url.searchParams.set("viewMode", "story" if page["isStory"] else "docs")
        url.searchParams.delete("args")
        outside_any_call(lambda: frame.contentWindow.location.replace(url.href))
        self._follow_once_home(_MOST_RETRIES)

    def _follow_once_home(self, retries: int) -> None:
        """Another site's page tells us nothing when it goes."""
        frame = preview_frame()
        if retries > 0 and frame is not None and frame.contentDocument is None:
            setTimeout(lambda: self._follow_once_home(retries - 1), _RETRY_MS)
        self.follow()
