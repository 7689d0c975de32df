"""A second preview of the same build, out of sight in the person's tab.

It sits in a blank wrapper frame. A preview posts its events to its parent, so none of them reaches
the Manager's channel, its statuses or the Interactions panel.
"""

from collections.abc import Callable
from typing import Any, Final

from js_browser import URL, AbortSignal, String, document, location, performance
from storybook_webmcp.adapter.events import KINDS, to_event
from storybook_webmcp.adapter.manager import point_devtools_at_own_preview, preview_frame, silence
from storybook_webmcp.adapter.story_data import withheld_by_story
from storybook_webmcp.browser.clock import next_event
from storybook_webmcp.browser.frame_loading import outside_any_call
from storybook_webmcp.browser.internal_errors import attempt
from storybook_webmcp.core.checks.outcome import render_status
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.json_value import as_text, to_text
from storybook_webmcp.core.masking.secrets import learn
from storybook_webmcp.core.preview.events import Event, is_frequent
from storybook_webmcp.core.preview.reducer import track
from storybook_webmcp.core.preview.state import new_preview
from storybook_webmcp.core.runs.viewports import DEFAULT_SIZE
from storybook_webmcp.preview.isolation.navigation import teach_manners
from storybook_webmcp.preview.watcher import Watcher

OPEN_PREVIEWS: Final[list[object]] = []

_BOOT_MS: Final = 60000
# No dialogs, windows, downloads or navigation of the person's page.
_SANDBOX: Final = "allow-scripts allow-same-origin allow-forms"
# Shrunk into the viewport and not hidden, so that it gets frames and its content is "in view".
_OUT_OF_SIGHT: Final = (
    "position:fixed;top:0;left:0;width:4000px;height:4000px;border:0;z-index:-1;"
    "opacity:0;pointer-events:none;transform:scale(.05);transform-origin:0 0"
)
_FORBIDDEN: Final = (
    "This host forbids a second frame of iframe.html, by X-Frame-Options or by frame-src or "
    "frame-ancestors in its Content-Security-Policy. Allow 'self' there."
)


def _preview_url(query: str) -> str:
    """It names no story, so that the preview waits to be told one."""
    own = preview_frame()
    page = "iframe.html" if own is None else String(own.src).split("?")[0]
    return URL(page + "?" + query, location.href).href


class SecondPreview:
    """Make one, await `started`, `post` to it, and always `close` it."""

    def __init__(self, query: str = "") -> None:
        self.preview = new_preview()
        self.waiters: list[Callable[[], None]] = []
        self._listeners: list[tuple[str, Callable[[Any], None]]] = []
        self._channel: Any = None
        self._wrapper = document.createElement("iframe")
        self._wrapper.title = "Stories that an agent is checking"
        self._wrapper.style.cssText = _OUT_OF_SIGHT
        self._wrapper.inert = True
        document.body.append(self._wrapper)
        outer = self._wrapper.contentDocument
        # What a viewport in percent is a part of.
        outer.body.style.cssText = f"margin:0;width:{DEFAULT_SIZE[0]};height:{DEFAULT_SIZE[1]}"
        self._frame = outer.createElement("iframe")
        self._frame.style.border = "0"
        self._frame.sandbox = _SANDBOX
        self._frame.src = _preview_url(query)
        self.resize(DEFAULT_SIZE)
        self.watcher = Watcher(
            self._frame,
            {
                "receive": self._receive,
                "onWindow": lambda inner: teach_manners(inner, self._on_leaving),
                "onChannel": self._on_channel,
                "overhears": lambda _message: True,
            },
        )
        outer.defaultView.addEventListener("message", self._on_message)
        OPEN_PREVIEWS.append(self)

        def load() -> None:
            outer.body.append(self._frame)
            self.watcher.follow()

        outside_any_call(load)

    def close(self) -> None:
        if self in OPEN_PREVIEWS:
            OPEN_PREVIEWS.remove(self)
            self.watcher.close()
            self._wrapper.remove()
            point_devtools_at_own_preview()

    def document(self) -> Any:
        return self._frame.contentDocument

    def resize(self, size: list[str]) -> None:
        self._frame.style.width = size[0]
        self._frame.style.height = size[1]

    def on(self, name: str, listener: Callable[[Any], None]) -> None:
        """The listener gets the preview's own payload, at once."""
        self._listeners.append((name, listener))
        if self._channel is not None:
            self._listen(name, listener)

    def post(self, name: str, *payloads: object) -> None:
        message = to_text({"key": "storybook-channel", "event": {"type": name, "args": payloads}})
        if self._frame.contentWindow is not None:
            self._frame.contentWindow.postMessage(message, location.origin)

    async def until(
        self, done: Callable[[], bool], signal: AbortSignal, milliseconds: float
    ) -> bool:
        """Asks again after each event. False if the time runs out."""
        deadline = performance.now() + milliseconds
        while True:
            signal.throwIfAborted()
            if done() or performance.now() >= deadline:
                return done()
            await next_event(self.waiters, signal, deadline - performance.now())

    async def started(self, signal: AbortSignal) -> None:
        """Raises a refusal with the cause where the preview does not come up."""
        preview = self.preview
        await self.until(lambda: preview["stage"] != "booting", signal, _BOOT_MS)
        if preview["dead"] and self.document() is None:
            raise RefusalError("NOT_ALLOWED", _FORBIDDEN)
        if preview["stage"] == "booting":
            raise RefusalError("STORYBOOK_NOT_READY", "A second preview did not start in time.")
        if preview["boots"] == 0:
            cause = as_text(render_status(preview).get("message"))
            raise RefusalError("STORY_LOAD_FAILED", "A second preview did not start. " + cause)

    def fall_silent(self) -> None:
        """Stops it from sending its events out, to its parent and to the dev server.

        We hear them at their source, and turning them into text is a fifth of a run's work.
        """
        silence(self._channel)

    def _on_leaving(self, place: str) -> None:
        self.watcher.report("left", place)

    def _listen(self, name: str, listener: Callable[[Any], None]) -> None:
        self._channel.on(
            name, lambda raw: attempt("Following a second preview", lambda: listener(raw))
        )

    def _on_message(self) -> None:
        self.watcher.follow()

    def _on_channel(self, channel: Any) -> None:
        self._channel = channel
        for name in KINDS:
            self._forward(name)
        for name, listener in self._listeners:
            self._listen(name, listener)
        # We come to know of the channel by a message, so its first events have passed.
        for name in ["setGlobals", "storyMissing", "configError"]:
            if channel.last(name) is not None:
                self.watcher.send(to_event(name, channel.last(name)[0], "", False))

    def _forward(self, name: str) -> None:
        def forward(raw: object) -> None:
            if name == "storyPrepared":
                learn(self.preview, withheld_by_story(raw))
            self.watcher.send(to_event(name, raw, "", False))

        self._listen(name, forward)

    def _receive(self, event: Event) -> None:
        # Once it has left, nothing that follows is of the story that we asked for.
        if not self.preview["dead"]:
            track(self.preview, event)
        for waiter in [] if is_frequent(event) else self.waiters:
            waiter()
