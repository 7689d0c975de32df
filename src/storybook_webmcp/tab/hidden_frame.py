"""A second preview of the same build, out of sight, with storage and a focus of its own.

It sits in a blank wrapper frame. A preview posts its events to its parent, so none of them reaches
the Manager's channel, its statuses or the Interactions panel.
"""

from collections.abc import Callable
from typing import Final

from js_dom import Window, document
from storybook_webmcp.adapter.preview import (
    PreviewApi,
    blank_preview_url,
    point_devtools_at_own_preview,
)
from storybook_webmcp.browser.dom import body_of, window_of
from storybook_webmcp.browser.frame_loading import outside_any_call
from storybook_webmcp.browser.large_pages import element_count
from storybook_webmcp.core.viewports import DEFAULT_SIZE
from storybook_webmcp.preview.isolation.focus import SimulatedFocus
from storybook_webmcp.preview.isolation.navigation import keep_inside
from storybook_webmcp.preview.isolation.storage import OwnStorage, StorageCopy
from storybook_webmcp.preview.offscreen import Offscreen
from storybook_webmcp.preview.server_watcher import is_served

OPEN_FRAMES: Final[list["HiddenFrame"]] = []

# No dialogs, windows, downloads or navigation of the person's page.
_SANDBOX: Final = "allow-scripts allow-same-origin allow-forms"
# Shrunk into the viewport and not hidden, so that it is painted and its content is "in view".
_OUT_OF_SIGHT: Final = (
    "position:fixed;top:0;left:0;width:4000px;height:4000px;border:0;z-index:-1;"
    "opacity:0;pointer-events:none;transform:scale(.05);transform-origin:0 0"
)


class HiddenFrame:
    """Make one, await `preview.started`, and always `close` it."""

    def __init__(
        self, storage: StorageCopy, on_window: Callable[[Window, PreviewApi], None]
    ) -> None:
        """`on_window` is called before the preview's scripts run."""
        self.storage = OwnStorage(storage)
        self._focus: SimulatedFocus | None = None
        self._wrapper = document.createElement("iframe")
        self._wrapper.title = "Stories that an agent is checking"
        self._wrapper.style.cssText = _OUT_OF_SIGHT
        self._wrapper.inert = True
        body_of(document).append(self._wrapper)
        outer = self._wrapper.contentDocument
        assert outer is not None
        # What a viewport in percent is a part of.
        body_of(outer).style.cssText = f"margin:0;width:{DEFAULT_SIZE[0]};height:{DEFAULT_SIZE[1]}"
        url = blank_preview_url()
        self._element = outer.createElement("iframe")
        self._element.style.border = "0"
        self._element.setAttribute("sandbox", _SANDBOX)
        self._element.src = url
        self.resize(DEFAULT_SIZE)

        def isolate(window: Window, api: PreviewApi) -> None:
            keep_inside(window, lambda place: self.preview.watcher.report("left", place))
            self._focus = SimulatedFocus(window, api)
            self.storage.install(window)
            on_window(window, api)

        def load() -> None:
            body_of(outer).append(self._element)
            self.preview.watcher.follow()

        self.preview: Offscreen = Offscreen(self._element, isolate, lambda: is_served(url))
        window_of(outer).addEventListener("message", lambda: self.preview.watcher.follow())
        OPEN_FRAMES.append(self)
        outside_any_call(load)

    def resize(self, size: list[str]) -> None:
        self._element.style.width = size[0]
        self._element.style.height = size[1]

    def restyle(self) -> None:
        """Lets the rules that have been added since match the simulated focus."""
        if self._focus is not None:
            self._focus.restyle()

    def close(self) -> None:
        if any(one is self for one in OPEN_FRAMES):
            OPEN_FRAMES.remove(self)
            self.preview.close()
            self._wrapper.remove()
            self.storage.discard()
            point_devtools_at_own_preview()


def largest_open_page() -> float:
    """In elements."""
    pages = [frame.preview.watcher.frame.contentDocument for frame in OPEN_FRAMES]
    return max([element_count(page) for page in pages], default=0)
