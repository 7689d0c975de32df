"""Watches a same-origin preview's frame, and turns what it sees into events for the reducer."""

from collections.abc import Callable
from typing import Any, Final, TypedDict

from js_browser import String, WeakSet, fetch, performance
from storybook_webmcp.adapter.mutations import event_of
from storybook_webmcp.adapter.preview import CRASH_LABEL, PreviewApi, is_a_preview
from storybook_webmcp.browser.dom import roots_of
from storybook_webmcp.browser.internal_errors import attempt
from storybook_webmcp.browser.message_order import after_messages
from storybook_webmcp.browser.values import at, detach, is_new_to, message_of, text_of
from storybook_webmcp.core.checks.observation import Screen
from storybook_webmcp.core.json_value import JsonObject, as_text, to_text
from storybook_webmcp.core.preview.console import formatted
from storybook_webmcp.core.preview.events import Event, FrameKind, new_event
from storybook_webmcp.preview.close_watchers import spy_on_close_watchers
from storybook_webmcp.preview.screen import is_in_motion, read_screen
from storybook_webmcp.preview.server_watcher import ServerWatcher
from storybook_webmcp.preview.spies import (
    observer_in,
    spy_on_console,
    spy_on_react_rethrows,
    spy_on_requests,
    spy_on_timers,
)

_EVERY_CHANGE: Final = {
    "subtree": True,
    "childList": True,
    "attributes": True,
    "characterData": True,
}
# A flood of different messages in one task is cut off here.
_MOST_QUEUED: Final = 200
_LOGGED_LENGTH: Final = 4000
_WATCHING: Final = "Watching the preview"


class Owner(TypedDict):
    receive: Callable[[Event], None]
    # Told of each window that the frame comes to hold, before its scripts run.
    onWindow: Callable[[Any, PreviewApi], None]
    # Whether this compile error may be of a file that only another preview asked for.
    mayBeAnothers: Callable[[JsonObject], bool]


def _printed(part: object) -> str:
    if isinstance(part, str):
        return part
    return message_of(part) if at(part, "stack") is not None else to_text(detach(part))


def _now(kind: FrameKind, text: str = "") -> Event:
    return new_event(kind, performance.now(), text)


class Watcher:
    def __init__(self, frame: Any, owner: Owner) -> None:
        self.frame = frame
        # Of the window that the frame holds.
        self.api: PreviewApi | None = None
        self.server: ServerWatcher | None = None
        self._owner = owner
        # The windows, documents and shadow roots that we already listen to.
        self._known = WeakSet()
        self._observer: Any = None
        self._queued: list[Event] = []
        self._requests = 0
        self._boot_error: Event | None = None
        frame.addEventListener("load", self._on_load)

    def close(self) -> None:
        self.frame.removeEventListener("load", self._on_load)

    def send(self, event: Event) -> None:
        self._queued.append(event)
        after_messages(
            lambda: attempt(_WATCHING, lambda: self._owner["receive"](self._queued.pop(0)))
        )

    def report(self, kind: FrameKind, text: str = "") -> None:
        self.send(_now(kind, text))

    def follow(self) -> None:
        """Attaches to whatever the frame holds now. Cheap where that is nothing new."""
        document = self.frame.contentDocument
        if document is None:
            return
        # The frame's window looks like one object across pages, but each has its own console.
        if is_new_to(self._known, document.defaultView.console):
            self._watch_window(document.defaultView)
        if is_new_to(self._known, document):
            self._observer.observe(document, _EVERY_CHANGE)
            for name in ["pointerdown", "keydown"]:
                document.addEventListener(name, self._on_input, True)

    def has_started(self) -> bool:
        return self.frame.contentDocument is not None and bool(self.api and self.api.has_started())

    def poll(self) -> None:
        if self.server is not None:
            self.server.poll()
        if self._is_moving():
            self.report("dom-changed")

    def screen(self) -> Screen | None:
        document = self.frame.contentDocument
        return None if at(document, "body") is None else read_screen(document)

    def _is_moving(self) -> bool:
        document = self.frame.contentDocument
        roots = [] if document is None else roots_of(document)
        for root in roots:
            if is_new_to(self._known, root):
                self._observer.observe(root, _EVERY_CHANGE)
        if roots:
            self._on_mutations(self._observer.takeRecords())
        return any(is_in_motion(root) for root in roots)

    def _watch_window(self, window: Any) -> None:
        def listen(name: str, handle: Callable[[Any], None]) -> None:
            window.addEventListener(name, lambda one: attempt(_WATCHING, lambda: handle(one)), True)

        def listen_to_console(level: str) -> None:
            spy_on_console(
                window.console,
                level,
                lambda parts: attempt(_WATCHING, lambda: self._on_logged(level, parts)),
            )

        api = PreviewApi(window, self._on_thrown)
        self.api = api
        self._boot_error = None
        self._owner["onWindow"](window, api)
        self._observer = observer_in(window, window.MutationObserver, self._on_mutations)
        self.server = ServerWatcher(
            window, self.send, self._owner["mayBeAnothers"], self._report_failed_start
        )
        is_an_echo = spy_on_react_rethrows(window)
        listen("error", lambda event: None if is_an_echo() else self._on_error(event, api))
        listen("unhandledrejection", lambda event: self._on_uncaught(event.reason, api))
        listen("pagehide", self._on_unload)
        listen_to_console("error")
        listen_to_console("warn")
        spy_on_close_watchers(window)
        spy_on_requests(window, self._on_request)
        spy_on_timers(
            window,
            lambda timer, delay: self.send({**_now("timer-set", timer), "delay": delay}),
            lambda timer: self.report("timer-ended", timer),
        )
        api.on_scan(self._on_scan)
        api.on_named_action(lambda action: self.send({**_now("action-named"), "action": action}))
        self.report("attached")

    def _on_scan(self) -> None:
        is_moving = self._is_moving()
        self.send({**_now("scan-began"), "moving": is_moving})

    def _on_unload(self, event: Any) -> None:
        if String(event.target.URL) != "about:blank":
            self.report("unloaded")
        # By then the frame holds the next page, whose modules have yet to arrive.
        after_messages(self.follow)

    def _on_load(self) -> None:
        self.follow()
        document = self.frame.contentDocument
        if is_a_preview(document):
            self._report_failed_start()
        else:
            self.report("left", text_of(at(document, "URL")))

    def _report_failed_start(self) -> None:
        is_loaded = String(at(self.frame.contentDocument, "readyState")) == "complete"
        if not is_loaded or self.has_started() or self.server is None:
            return
        self.server.poll()
        for module in self.server.failed_files[:1]:
            self.send({**_now("not-started", "a module failed to load."), "stack": "at " + module})
            if self.api is not None and self.api.is_dev():
                # Vite tells the cause only to the previews that are connected when it is asked.
                fetch(module).catch(lambda _error: None)
            return
        if self._boot_error is not None:
            self.send({**self._boot_error, "kind": "not-started"})

    def _on_error(self, event: Any, api: PreviewApi) -> None:
        message = as_text(detach(event.message))
        if message and not message.startswith("ResizeObserver loop"):
            self._on_uncaught(message if event.error is None else event.error, api)

    def _on_uncaught(self, error: object, api: PreviewApi) -> None:
        if not api.has_told(error):
            self._on_thrown("uncaught", error)

    def _on_thrown(self, kind: FrameKind, error: object) -> None:
        event = _now(kind, _printed(error)[:_LOGGED_LENGTH])
        event["stack"] = text_of(at(error, "stack"))
        self._boot_error = event
        self.send(event)
        self._report_failed_start()

    def _on_input(self, event: Any) -> None:
        if event.isTrusted:
            self.report("person-acted")

    def _on_logged(self, level: str, parts: list[object]) -> None:
        if len(self._queued) > _MOST_QUEUED and self._queued[-1]["kind"] == "logged":
            return
        text = formatted([_printed(part) for part in parts])[:_LOGGED_LENGTH]
        for last in [one for one in self._queued[-1:] if one["kind"] == "logged"]:
            if last["text"] == text and last["level"] == level:
                last["count"] += 1
                return
        stack = next((text_of(at(part, "stack")) for part in parts if at(part, "stack")), "")
        if not text.startswith(CRASH_LABEL):
            self.send({**_now("logged", text), "stack": stack, "level": level, "count": 1})

    def _on_mutations(self, records: list[Any]) -> None:
        document = self.frame.contentDocument
        event = None if document is None else event_of(document, records, performance.now())
        if event is not None:
            self.send(event)

    def _on_request(self) -> Callable[[], None]:
        self._requests += 1
        request = str(self._requests)
        self.report("request-began", request)
        return lambda: self.report("request-ended", request)
