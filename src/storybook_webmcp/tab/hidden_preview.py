"""A run's preview in the tab: a hidden frame."""

from collections.abc import Callable
from typing import Final

from js_dom import Element, location
from storybook_webmcp.adapter.served import PREVIEW_FILE
from storybook_webmcp.browser.dom import folder_of, window_of
from storybook_webmcp.browser.values import at, text_of
from storybook_webmcp.core.deadline import Deadline
from storybook_webmcp.core.json_value import JsonObject
from storybook_webmcp.core.limits import WATCH_MS
from storybook_webmcp.preview.isolation.storage import StorageCopy
from storybook_webmcp.runs.core.inputs import Loaded, as_loaded
from storybook_webmcp.runs.core.previews import CheckRequest, PreviewSettings, Reset, Seen
from storybook_webmcp.runs.story_preview import StoryPreview
from storybook_webmcp.tab.hidden_frame import HiddenFrame

_BY_SCRIPT: Final = ["fetch", "xmlhttprequest", "beacon"]


class HiddenPreview:
    """A `RunPreview`, and the `Host` of its stories."""

    def __init__(self, settings: PreviewSettings, storage: StorageCopy, deadline: Deadline) -> None:
        self._stories = StoryPreview(settings, self, lambda: self._frame.preview, deadline)
        self._frame: HiddenFrame = HiddenFrame(storage, self._stories.on_window)

    async def check(self, request: CheckRequest) -> Seen:
        return await self._stories.check(request)

    async def reset(self) -> Reset:
        return await self._stories.reset()

    async def saves(self) -> int:
        return self._frame.preview.session.state["code"]["saves"]

    async def loaded(self) -> Loaded:
        """What a worker, a socket, a database or a frame brings is in no list of the page's."""
        server, page = (
            self._frame.preview.watcher.server,
            self._frame.preview.watcher.frame.contentDocument,
        )
        if server is None or page is None:
            return {"urls": [], "isVerifiable": False}
        server.poll()
        worker = at(window_of(page).navigator, "serviceWorker", "controller", "scriptURL")
        own = [folder_of(page) + PREVIEW_FILE, *([text_of(worker)] if worker else [])]
        # A mock may have answered for another origin, which we must then not ask.
        is_plain = all(
            kind != "iframe" and (kind not in _BY_SCRIPT or url.startswith(location.origin))
            for url, kind in server.kinds.items()
        )
        is_verifiable = is_plain and not self._stories.used()
        urls = [
            *[as_loaded("", one) for one in own],
            *[as_loaded(kind, url) for url, kind in server.kinds.items()],
        ]
        return {"urls": urls if is_verifiable else [], "isVerifiable": is_verifiable}

    async def close(self) -> None:
        self._frame.close()
        await self._frame.storage.discarded()

    async def set_up(self, size: list[str], _media: JsonObject) -> None:
        self._frame.resize(size)

    def checkpoint(self) -> Callable[[], bool]:
        return self._frame.storage.checkpoint()

    async def is_loading(self, idle_ms: float) -> bool:
        """No script can see an `import()` under way, so here each timeout gets a real watch."""
        self._frame.restyle()
        return idle_ms < WATCH_MS

    async def picture(self, _ignored: list[str], _width: str, _targets: list[Element]) -> None:
        return None
