"""The entry of every page view. It loads addon.py's file if WebMCP is on or the panel is seen."""

from collections.abc import Callable
from typing import cast

from js_browser import globalThis
from js_build import ADDON_HASH
from js_dom import HTMLElement, ModelContext, document
from js_react import createElement
from storybook_webmcp.adapter.slots import add_panel, add_toolbar_item, register
from storybook_webmcp.core.static_files import START_GLOBAL, STATIC_FOLDER
from storybook_webmcp.panel.failure import failure_notice
from storybook_webmcp.panel.slots import Contents, Slots

_HAS_WEBMCP = cast("ModelContext | None", document.modelContext) is not None
_FILE = STATIC_FOLDER + "/addon.js"
_NOT_LOADED = (
    f"{_FILE} could not be loaded. Reload the page. If that does not help, check that the file is"
    " deployed, and that a staticDirs function in .storybook/main keeps the folders it is given."
)


class _Loader:
    """Starts the addon when both its file and Storybook's API are there, in either order."""

    def __init__(self) -> None:
        self.slots = Slots(self.load)
        self._is_requested = False
        self._has_arrived = False
        self._api: object = None

    def load(self) -> None:
        if self._is_requested:
            return
        self._is_requested = True
        # Unlike import(), an element delays the page's load event, after which hosts list tools.
        script = document.createElement("script")
        script.type = "module"
        script.src = f"./{_FILE}?v={ADDON_HASH}"
        script.onload = script.onerror = self._arrived
        cast("HTMLElement", document.body).append(script)

    def connect(self, api: object) -> None:
        self._api = api
        add_panel(createElement(self.slots.panel, None))
        if _HAS_WEBMCP:
            add_toolbar_item(createElement(self.slots.toolbar, None))
        self._start()

    def _arrived(self) -> None:
        self._has_arrived = True
        self._start()

    def _start(self) -> None:
        if self._api is None or not self._has_arrived:
            return
        start: Callable[[object], Contents] | None = globalThis[START_GLOBAL]
        if start is None:
            self.slots.fill({"panel": failure_notice(_NOT_LOADED), "toolbar": None})
        else:
            self.slots.fill(start(self._api))


_LOADER = _Loader()
register(_LOADER.connect)
if _HAS_WEBMCP:
    _LOADER.load()
