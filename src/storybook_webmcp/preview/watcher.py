"""Watches a same-origin preview, and turns what it sees into events for the reducer."""

from collections.abc import Callable
from typing import Final, Protocol, TypedDict, TypeVar, cast

from js_browser import WeakSet
from js_dom import (
    Document,
    Element,
    ErrorEvent,
    HTMLInputElement,
    MutationObserver,
    MutationRecord,
    PromiseRejectionEvent,
    Window,
    fetch,
)
from js_dom import Event as DomEvent
from storybook_webmcp.adapter.mutations import event_of
from storybook_webmcp.adapter.preview import CRASH_LABEL, PreviewApi, is_a_preview
from storybook_webmcp.browser.clock import CLOCK
from storybook_webmcp.browser.dom import Root, elements_on_path, roots_of, select_all, window_of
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
    callback_in,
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
_PASSWORD_FIELD: Final = "input[type=password]"

# Each field that has been one, though a button may since have revealed it.
PASSWORD_FIELDS: Final = WeakSet()

_Heard = TypeVar("_Heard")


class Holder(Protocol):
    """An iframe, or what stands for one around a page of the command."""

    contentDocument: Document | None

    def addEventListener(self, name: str, listener: Callable[[], None], /) -> None: ...  # noqa: N802

    def removeEventListener(self, name: str, listener: Callable[[], None], /) -> None: ...  # noqa: N802


class Owner(TypedDict):
    receive: Callable[[Event], None]
    # Told of each window that the frame comes to hold, before its scripts run.
    onWindow: Callable[[Window, PreviewApi], None]
    # Whether this compile error may be of a file that only another preview asked for.
    mayBeAnothers: Callable[[JsonObject], bool]


def _printed(part: object) -> str:
    if isinstance(part, str):
        return part
    return message_of(part) if at(part, "stack") is not None else to_text(detach(part))


def _now(kind: FrameKind, text: str = "") -> Event:
    return new_event(kind, CLOCK.now(), text)


class Watcher:
    def __init__(self, frame: Holder, owner: Owner) -> None:
        self.frame = frame
        # Of the window that the frame holds.
        self.api: PreviewApi | None = None
        self.server: ServerWatcher | None = None
        self._owner = owner
        # The windows, documents and shadow roots that we already listen to.
        self._known = WeakSet()
        self._observer: MutationObserver | None = None
        self._queued: list[Event] = []
        self._requests = 0
        self._boot_error: Event | None = None
        frame.addEventListener("load", self._on_load)

    def close(self) -> None:
        self.frame.removeEventListener("load", self._on_load)

    def send(self, event: Event) -> None:
        self._queued.append({**event, "time": CLOCK.now()})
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
        if is_new_to(self._known, window_of(document).console):
            self._watch_window(window_of(document))
        if self._observe(document):
            for name in ["pointerdown", "keydown"]:
                document.addEventListener(name, self._on_press, True)
            document.addEventListener("input", self._on_input, True)

    def has_started(self) -> bool:
        return self.frame.contentDocument is not None and bool(self.api and self.api.has_started())

    def poll(self) -> None:
        if self.server is not None:
            self.server.poll()
        if self._is_moving():
            self.report("dom-changed")

    def screen(self) -> Screen | None:
        document = self.frame.contentDocument
        return None if document is None or document.body is None else read_screen(document)

    def report_scan(self) -> None:
        is_moving = self._is_moving()
        self.send({**_now("scan-began"), "moving": is_moving})

    def catch_up(self) -> list[Root]:
        """Reports the changes so far, and begins to follow new shadow roots. Gives all roots."""
        document = self.frame.contentDocument
        roots = [] if document is None else roots_of(document)
        for root in roots:
            self._observe(root)
            for field in select_all(root, _PASSWORD_FIELD):
                self._report_password(field)
        if roots and self._observer is not None:
            self._on_mutations(self._observer.takeRecords())
        return roots

    def _observe(self, root: Root) -> bool:
        """False where it is observed already."""
        is_new = is_new_to(self._known, root)
        if is_new and self._observer is not None:
            self._observer.observe(root, _EVERY_CHANGE)
        return is_new

    def _is_moving(self) -> bool:
        return any(is_in_motion(root) for root in self.catch_up())

    def _watch_window(self, window: Window) -> None:
        def listen(name: str, handle: Callable[[_Heard], None]) -> None:
            window.addEventListener(name, lambda one: attempt(_WATCHING, lambda: handle(one)), True)

        def listen_to_console(level: str) -> None:
            spy_on_console(
                window.console,
                level,
                lambda parts: attempt(_WATCHING, lambda: self._on_logged(level, parts)),
            )

        def on_error(event: ErrorEvent) -> None:
            message = as_text(detach(event.message))
            if message and not message.startswith("ResizeObserver loop") and not is_an_echo():
                self._on_uncaught(message if event.error is None else event.error, api)

        def on_rejection(event: PromiseRejectionEvent) -> None:
            self._on_uncaught(event.reason, api)

        def on_phase(phase: str) -> None:
            if phase == "afterEach":
                self.report_scan()
            elif phase in ("errored", "completed"):
                self.catch_up()

        api = PreviewApi(window, self._on_thrown)
        self.api = api
        self._boot_error = None
        # Before the owner, whose story clock must come between the story and this spy.
        spy_on_timers(
            window,
            lambda timer, delay: self.send({**_now("timer-set", timer), "delay": delay}),
            lambda timer: self.report("timer-ended", timer),
        )
        self._owner["onWindow"](window, api)
        self._observer = window.MutationObserver(callback_in(window, self._on_mutations))
        self.server = ServerWatcher(
            window, self.send, self._owner["mayBeAnothers"], self._report_failed_start
        )
        is_an_echo = spy_on_react_rethrows(window)
        listen("error", on_error)
        listen("unhandledrejection", on_rejection)
        listen("pagehide", self._on_unload)
        listen_to_console("error")
        listen_to_console("warn")
        spy_on_close_watchers(window)
        spy_on_requests(window, self._on_request)
        api.on_phase(on_phase)
        api.on_scan_requested(self.report_scan)
        api.on_named_action(lambda action: self.send({**_now("action-named"), "action": action}))
        self.report("attached")

    def _on_unload(self, event: DomEvent) -> None:
        if cast("Document", event.target).URL != "about:blank":
            self.report("unloaded")
        # By then the frame holds the next page, whose modules have yet to arrive.
        after_messages(self.follow)

    def _on_load(self) -> None:
        self.follow()
        document = self.frame.contentDocument
        if is_a_preview(document):
            self._report_failed_start()
        else:
            self.report("left", "" if document is None else document.URL)

    def _report_failed_start(self) -> None:
        document = self.frame.contentDocument
        is_loaded = document is not None and document.readyState == "complete"
        if not is_loaded or self.has_started() or self.server is None:
            return
        self.server.poll()
        if module := "".join(self.server.failed_files[:1]):
            self.send({**_now("not-started", "a module failed to load."), "stack": "at " + module})
            if self.api is not None and self.api.is_dev():
                # Vite tells the cause only to the previews that are connected when it is asked.
                fetch(module).catch(lambda _error: None)
        elif self._boot_error is not None:
            self.send({**self._boot_error, "kind": "not-started"})

    def _on_uncaught(self, error: object, api: PreviewApi) -> None:
        if not api.has_told(error):
            self._on_thrown("uncaught", error)

    def _on_thrown(self, kind: FrameKind, error: object) -> None:
        event = _now(kind, _printed(error)[:_LOGGED_LENGTH])
        event["stack"] = text_of(at(error, "stack"))
        self._boot_error = event
        self.send(event)
        self._report_failed_start()

    def _on_press(self, event: DomEvent) -> None:
        if event.isTrusted:
            self.report("person-acted")

    def _on_input(self, event: DomEvent) -> None:
        """A form may clear its field, or be gone, by the time that a message repeats the value."""
        for field in [one for one in elements_on_path(event) if one.matches(_PASSWORD_FIELD)]:
            self._report_password(field)

    def _report_password(self, field: Element) -> None:
        PASSWORD_FIELDS.add(field)
        if password := cast("HTMLInputElement", field).value:
            self.report("password-seen", password)

    def _on_logged(self, level: str, parts: list[object]) -> None:
        last = self._queued[-1] if self._queued and self._queued[-1]["kind"] == "logged" else None
        if last is not None and len(self._queued) > _MOST_QUEUED:
            return
        text = formatted([_printed(part) for part in parts])[:_LOGGED_LENGTH]
        if last is not None and last["text"] == text and last["level"] == level:
            last["count"] += 1
        elif not text.startswith(CRASH_LABEL):
            stack = next((text_of(at(part, "stack")) for part in parts if at(part, "stack")), "")
            self.send({**_now("logged", text), "stack": stack, "level": level, "count": 1})

    def _on_mutations(self, records: list[MutationRecord]) -> None:
        document = self.frame.contentDocument
        event = None if document is None else event_of(document, records, CLOCK.now())
        if event is not None:
            self.send(event)

    def _on_request(self) -> Callable[[], None]:
        self._requests += 1
        request = str(self._requests)
        self.report("request-began", request)
        return lambda: self.report("request-ended", request)
