"""The frame of the person's own preview, which Storybook makes and may make again."""

from collections.abc import Callable
from typing import Final

from js_dom import HTMLIFrameElement, MutationObserver, document, setTimeout
from storybook_webmcp.adapter.manager import Storybook
from storybook_webmcp.adapter.own_preview import own_document
from storybook_webmcp.adapter.preview import blank_preview_url, preview_frame, story_url
from storybook_webmcp.browser.dom import window_of
from storybook_webmcp.browser.frame_loading import outside_any_call
from storybook_webmcp.core.checks.observation import Screen
from storybook_webmcp.core.maybe import Maybe
from storybook_webmcp.core.preview.events import Event
from storybook_webmcp.core.preview.hot_updates import is_vites_error
from storybook_webmcp.core.state import Page
from storybook_webmcp.preview.server_watcher import is_served
from storybook_webmcp.preview.watcher import Watcher
from storybook_webmcp.tab.hidden_frame import OPEN_FRAMES
from storybook_webmcp.tab.missing_modules import watch_for_missing

_RETRY_MS: Final = 5
_MOST_RETRIES: Final = 400


class OwnFrame:
    """It is driven through the Manager. That of a composed Storybook is never watched."""

    def __init__(self, storybook: Storybook) -> None:
        self.watcher: Watcher | None = None
        self._storybook = storybook
        self._receive: Callable[[Event], None] | None = None
        # We must be there before the frame's scripts run, to see what they throw.
        self._frame_added = MutationObserver(lambda _records: self.follow())

    def watch(self, receive: Callable[[Event], None]) -> bool:
        """False where its scripts may have run already. It is then loaded again."""
        self._receive = receive
        page = own_document()
        is_early = page is None or page.URL == "about:blank" or page.readyState == "loading"
        self.follow()
        if page is not None and not is_early:
            window_of(page).location.reload()
        return is_early

    def follow(self) -> None:
        if self._receive is None:
            return
        frame = preview_frame()
        if self.watcher is not None and self.watcher.frame is not frame:
            self.close()
        if frame is None:
            self._frame_added.observe(document, {"subtree": True, "childList": True})
            return
        if self.watcher is None:
            self._frame_added.disconnect()
            self.watcher = Watcher(
                frame,
                {
                    "receive": self._receive,
                    "mayBeAnothers": lambda message: bool(OPEN_FRAMES) and is_vites_error(message),
                    "onWindow": lambda inner, _api: watch_for_missing(inner, self._on_missing),
                },
            )
        self.watcher.follow()

    def _on_missing(self, url: str) -> None:
        if self.watcher is not None:
            self.watcher.report("file-missing", url)

    def reload(self, page: Page | None) -> None:
        """Loads the preview again at a story, without an entry in the person's history."""
        frame: HTMLIFrameElement | None = preview_frame()
        inner = None if frame is None else frame.contentWindow
        if frame is None or inner is None:
            return
        url = story_url(frame, "" if page is None else page["id"], page is None or page["isStory"])
        outside_any_call(lambda: inner.location.replace(url))
        self._follow_once_same_origin(_MOST_RETRIES)

    def _follow_once_same_origin(self, retries: int) -> None:
        """Another site's page tells us nothing when it goes."""
        frame = preview_frame()
        if retries > 0 and frame is not None and frame.contentDocument is None:
            setTimeout(lambda: self._follow_once_same_origin(retries - 1), _RETRY_MS)
        self.follow()

    def show(self, story_id: str) -> None:
        self._storybook.select(story_id)

    def set_values(
        self, story_id: str, args: dict[str, Maybe], global_values: dict[str, Maybe]
    ) -> None:
        # Args first: they remount a `play({mount})` story, which reloads the preview if it is busy.
        if args:
            self._storybook.update_args(story_id, args)
        if global_values:
            self._storybook.update_globals(global_values)

    def request_scan(self, story_id: str) -> None:
        if self.watcher is not None and self.watcher.api is not None:
            self.watcher.api.request_scan(story_id)

    def poll(self) -> None:
        if self.watcher is not None:
            self.watcher.poll()

    def screen(self) -> Screen | None:
        return None if self.watcher is None else self.watcher.screen()

    async def ping(self) -> bool:
        return await is_served(blank_preview_url())

    def close(self) -> None:
        if self.watcher is not None:
            self.watcher.close()
            self.watcher = None
