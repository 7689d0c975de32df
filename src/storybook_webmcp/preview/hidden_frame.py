"""A second preview of the same build, out of sight, with storage and a focus of its own.

It sits in a blank wrapper frame. A preview posts its events to its parent, so none of them reaches
the Manager's channel, its statuses or the Interactions panel.
"""

from collections.abc import Callable
from typing import Any, Final

from js_browser import document
from storybook_webmcp.adapter.preview import (
    PreviewApi,
    blank_preview_url,
    point_devtools_at_own_preview,
)
from storybook_webmcp.browser.clock import CLOCK
from storybook_webmcp.browser.frame_loading import outside_any_call
from storybook_webmcp.browser.large_pages import element_count
from storybook_webmcp.core.checks.observation import Screen
from storybook_webmcp.core.deadline import Deadline
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.maybe import Maybe
from storybook_webmcp.core.preview.events import Event
from storybook_webmcp.core.preview.state import is_dead
from storybook_webmcp.core.runs.viewports import DEFAULT_SIZE
from storybook_webmcp.preview.isolation.focus import SimulatedFocus
from storybook_webmcp.preview.isolation.navigation import keep_inside
from storybook_webmcp.preview.isolation.storage import OwnStorage, StorageCopy
from storybook_webmcp.preview.server_watcher import is_served
from storybook_webmcp.preview.session import PreviewSession
from storybook_webmcp.preview.watcher import Watcher

OPEN_FRAMES: Final[list["HiddenFrame"]] = []

_BOOT_MS: Final = 60000
# No dialogs, windows, downloads or navigation of the person's page.
_SANDBOX: Final = "allow-scripts allow-same-origin allow-forms"
# Shrunk into the viewport and not hidden, so that it is painted and its content is "in view".
_OUT_OF_SIGHT: Final = (
    "position:fixed;top:0;left:0;width:4000px;height:4000px;border:0;z-index:-1;"
    "opacity:0;pointer-events:none;transform:scale(.05);transform-origin:0 0"
)
_FORBIDDEN: Final = (
    "This host forbids a second frame of iframe.html, by X-Frame-Options or by frame-src or "
    "frame-ancestors in its Content-Security-Policy. Allow 'self' there."
)
_SERVER_GONE: Final = "Storybook's server does not answer. Start it again, and then call again."


class HiddenFrame:
    """Make one, await `started`, drive its `session`, and always `close` it."""

    def __init__(self, storage: StorageCopy, on_api: Callable[[PreviewApi], None]) -> None:
        """`on_api` is called before the preview's scripts run."""
        self.session = PreviewSession(self, CLOCK)
        self.storage = OwnStorage(storage)
        self._on_api = on_api
        self._focus: SimulatedFocus | None = None
        self._url = blank_preview_url()
        self.wrapper = document.createElement("iframe")
        self.wrapper.title = "Stories that an agent is checking"
        self.wrapper.style.cssText = _OUT_OF_SIGHT
        self.wrapper.inert = True
        document.body.append(self.wrapper)
        outer = self.wrapper.contentDocument
        # What a viewport in percent is a part of.
        outer.body.style.cssText = f"margin:0;width:{DEFAULT_SIZE[0]};height:{DEFAULT_SIZE[1]}"
        self.element = outer.createElement("iframe")
        self.element.style.border = "0"
        self.element.sandbox = _SANDBOX
        self.element.src = self._url
        self.resize(DEFAULT_SIZE)
        self._watcher = Watcher(
            self.element,
            {
                "receive": self._receive,
                "onWindow": self._on_window,
                "mayBeAnothers": lambda _: True,
            },
        )
        outer.defaultView.addEventListener("message", lambda: self._watcher.follow())
        OPEN_FRAMES.append(self)

        def load() -> None:
            outer.body.append(self.element)
            self._watcher.follow()

        outside_any_call(load)

    def api(self) -> PreviewApi:
        api = self._watcher.api
        assert api is not None
        return api

    def document(self) -> Any:
        return self.element.contentDocument

    def resize(self, size: list[str]) -> None:
        self.element.style.width = size[0]
        self.element.style.height = size[1]

    async def started(self, deadline: Deadline) -> None:
        """Raises a refusal with the cause where the preview does not come up."""
        state = self.session.state
        boot = deadline.part(_BOOT_MS)
        await boot.until(lambda: state["stage"] != "booting", self.session.waiters)
        if state["boots"] > 0 and state["stage"] != "booting":
            return
        await self.require_server(deadline)
        if is_dead(state) and self.document() is None:
            raise RefusalError("NOT_ALLOWED", _FORBIDDEN)
        if state["stage"] == "booting":
            raise RefusalError("STORYBOOK_NOT_READY", "A second preview did not start in time.")
        self.require_files()
        cause = self.session.outcome(state["storyId"])["message"]
        raise RefusalError("STORY_LOAD_FAILED", "A second preview did not start. " + cause)

    async def require_server(self, deadline: Deadline) -> None:
        if await deadline.part(_BOOT_MS).within(self.ping) is not True:
            raise RefusalError("STORYBOOK_NOT_READY", _SERVER_GONE)

    def require_files(self) -> None:
        """A static build has all its files. Under a dev server, a failed one is the user's."""
        for url in [] if self.api().is_dev() else self.session.state["code"]["failedFiles"]:
            raise RefusalError(
                "STORYBOOK_NOT_READY",
                f"A file of the Storybook did not load, as happens after a new deployment: {url}. "
                "Reload the tab, and call again.",
            )

    def show(self, story_id: str) -> None:
        self.api().show(story_id)

    def set_values(
        self, story_id: str, args: dict[str, Maybe], global_values: dict[str, Maybe]
    ) -> None:
        self.api().set_values(story_id, args, global_values)

    def request_scan(self, story_id: str) -> None:
        self.api().request_scan(story_id)

    def poll(self) -> None:
        if self._focus is not None:
            self._focus.restyle()
        self._watcher.poll()

    def screen(self) -> Screen | None:
        return self._watcher.screen()

    async def ping(self) -> bool:
        return await is_served(self._url)

    def close(self) -> None:
        if any(one is self for one in OPEN_FRAMES):
            OPEN_FRAMES.remove(self)
            self._watcher.close()
            self.wrapper.remove()
            self.storage.discard()
            point_devtools_at_own_preview()

    def _on_window(self, window: Any, api: PreviewApi) -> None:
        keep_inside(window, lambda place: self._watcher.report("left", place))
        self._focus = SimulatedFocus(window, api)
        self.storage.install(window)
        api.on_events(self._watcher.send)
        self._on_api(api)

    def _receive(self, event: Event) -> None:
        # Once it has left, nothing that follows is of the story that we asked for.
        if not is_dead(self.session.state) or event["kind"] in ("server-message", "file-failed"):
            self.session.receive(event)


def largest_open_page() -> float:
    """In elements."""
    return max([element_count(frame.document()) for frame in OPEN_FRAMES], default=0)
