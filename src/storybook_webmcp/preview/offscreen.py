"""A preview that nobody looks at: a hidden frame of the tab, or a page of the command."""

from collections.abc import Awaitable, Callable
from typing import Final

from js_dom import Document, Window
from storybook_webmcp.adapter.preview import PreviewApi
from storybook_webmcp.browser.clock import CLOCK
from storybook_webmcp.core.checks.observation import Screen
from storybook_webmcp.core.deadline import Deadline
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.maybe import Maybe
from storybook_webmcp.core.preview.events import Event
from storybook_webmcp.core.preview.state import is_dead
from storybook_webmcp.preview.session import PreviewSession
from storybook_webmcp.preview.watcher import Holder, Watcher

_BOOT_MS: Final = 60000
_FORBIDDEN: Final = (
    "This host forbids a second frame of iframe.html, by X-Frame-Options or by frame-src or "
    "frame-ancestors in its Content-Security-Policy. Allow 'self' there."
)
_SERVER_GONE: Final = "Storybook's server does not answer. Start it again, and then try again."


class Offscreen:
    """Await `started`, and drive its `session`."""

    def __init__(
        self,
        frame: Holder,
        on_window: Callable[[Window, PreviewApi], None],
        ping: Callable[[], Awaitable[bool]],
    ) -> None:
        """`on_window` is called before the preview's scripts run."""
        self.session = PreviewSession(self, CLOCK)
        self._ping = ping

        def on_own_window(window: Window, api: PreviewApi) -> None:
            api.on_events(self.watcher.send)
            on_window(window, api)

        self.watcher: Watcher = Watcher(
            frame,
            {"receive": self._receive, "onWindow": on_own_window, "mayBeAnothers": lambda _: True},
        )

    def api(self) -> PreviewApi:
        assert self.watcher.api is not None
        return self.watcher.api

    def document(self) -> Document:
        page = self.watcher.frame.contentDocument
        assert page is not None
        return page

    async def started(self, deadline: Deadline) -> None:
        """Raises a refusal with the cause where the preview does not come up."""
        state = self.session.state
        boot = deadline.part(_BOOT_MS)
        await boot.until(lambda: state["stage"] != "booting", self.session.waiters)
        if state["boots"] > 0 and state["stage"] != "booting":
            return
        await self.require_server(deadline)
        if is_dead(state) and self.watcher.frame.contentDocument is None:
            raise RefusalError("NOT_ALLOWED", _FORBIDDEN)
        if state["stage"] == "booting":
            raise RefusalError("STORYBOOK_NOT_READY", "A new preview did not start in time.")
        self.require_files()
        cause = self.session.outcome(state["storyId"])["message"]
        raise RefusalError("STORY_LOAD_FAILED", "A new preview did not start. " + cause)

    async def require_server(self, deadline: Deadline) -> None:
        if await deadline.part(_BOOT_MS).within(self._ping) is not True:
            raise RefusalError("STORYBOOK_NOT_READY", _SERVER_GONE)

    def require_files(self) -> None:
        """A static build has all its files. Under a dev server, a failed one is the user's."""
        failed = self.session.state["code"]["failedFiles"]
        if failed and not self.api().is_dev():
            raise RefusalError(
                "STORYBOOK_NOT_READY",
                "A file of the Storybook did not load, as happens after a new deployment: "
                f"{failed[0]}. Load the Storybook again, and try again.",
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
        self.watcher.poll()

    def screen(self) -> Screen | None:
        return self.watcher.screen()

    async def ping(self) -> bool:
        return await self._ping()

    def close(self) -> None:
        self.watcher.close()

    def _receive(self, event: Event) -> None:
        # Once it has left, nothing that follows is of the story that we asked for.
        if not is_dead(self.session.state) or event["kind"] in ("server-message", "file-failed"):
            self.session.receive(event)
