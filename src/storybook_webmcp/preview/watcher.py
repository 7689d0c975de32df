"""Watches a same-origin preview's frame, and turns what it sees into events for the reducer."""

from collections.abc import Callable
from typing import Any, Final, TypedDict

from js_browser import JSON, Number, Object, Reflect, String, WeakSet, fetch, performance
from storybook_webmcp.adapter.events import ACTION, PHASE, SCAN_REQUEST, named_action, stack_of
from storybook_webmcp.adapter.manager import channel_in, is_dev, preview_in
from storybook_webmcp.browser.internal_errors import attempt
from storybook_webmcp.browser.message_order import in_order
from storybook_webmcp.browser.values import at, detach, message_of
from storybook_webmcp.core.checks.observation import Screen
from storybook_webmcp.core.json_value import (
    Json,
    JsonObject,
    as_object,
    as_text,
    is_number,
    to_text,
)
from storybook_webmcp.core.preview.console import formatted
from storybook_webmcp.core.preview.events import Event, sighting
from storybook_webmcp.core.preview.hot_updates import compile_error_in
from storybook_webmcp.preview.screen import (
    is_drawing_the_story,
    is_in_motion,
    is_storybooks_own,
    read_screen,
    roots_of,
)
from storybook_webmcp.preview.spies import tap_console, tap_hot_updates, tap_requests

_EVERY_CHANGE: Final = {
    "subtree": True,
    "childList": True,
    "attributes": True,
    "characterData": True,
}
# A flood of different messages in one task is cut off here.
_MOST_QUEUED: Final = 200
_LOGGED_LENGTH: Final = 4000
_HTTP_ERROR: Final = 400
# Storybook 10 asks for this script whether or not anything serves it, so its 404 is no fault.
_ALWAYS_MISSING: Final = "vite-inject-mocker-entry"
_WATCHING: Final = "Watching the preview"


class Owner(TypedDict):
    receive: Callable[[Event], None]
    # Told of each window and each channel that the frame comes to hold.
    onWindow: Callable[[Any], None]
    onChannel: Callable[[Any], None]
    # Whether this compile error may be of a file that only another preview asked for.
    overhears: Callable[[JsonObject], bool]


def _printed(part: object) -> str:
    if isinstance(part, str):
        return part
    return message_of(part) if at(part, "stack") is not None else to_text(detach(part))


def _observer_in(frame_window: Any, report: Callable[[list[Any]], None]) -> object:
    """Both it and its callback must be the frame's own.

    A node takes its classes from the window whose code first meets it. With ours, `instanceof`
    would fail on it in the story and in axe.
    """
    callback = frame_window.Function.prototype.call.bind(report, None)
    return Reflect.construct(frame_window.MutationObserver, [callback])


class Watcher:
    def __init__(self, frame: Any, owner: Owner) -> None:
        self.frame = frame
        self._owner = owner
        # The windows, documents, shadow roots and channels that we already listen to.
        self._known = WeakSet()
        self._observer: Any = None
        self._queued: list[Event] = []
        self._requests = 0
        self._boot_error: tuple[str, Json] | None = None
        # The server's last message, if we kept it from the frame.
        self._held_back: Any = None
        frame.addEventListener("load", self._on_load)

    def close(self) -> None:
        self.frame.removeEventListener("load", self._on_load)

    def send(self, event: Event) -> None:
        self._queued.append(event)
        in_order(lambda: attempt(_WATCHING, lambda: self._owner["receive"](self._queued.pop(0))))

    def report(self, kind: str, text: str = "", data: Json = None) -> None:
        self.send(sighting(kind, performance.now(), text, data))

    def _is_new(self, thing: object) -> bool:
        if thing is None or self._known.has(thing):
            return False
        self._known.add(thing)
        return True

    def follow(self) -> None:
        """Attaches to whatever the frame holds now. Cheap where that is nothing new."""
        document = self.frame.contentDocument
        if document is None:
            return
        frame_window = document.defaultView
        # The frame's window looks like one object across pages, but each has its own console.
        if self._is_new(frame_window.console):
            self._watch_window(frame_window)
        if self._is_new(document):
            self._observer.observe(document, _EVERY_CHANGE)
            for name in ["pointerdown", "keydown"]:
                document.addEventListener(name, self._on_input, True)
        channel = channel_in(frame_window)
        if self._is_new(channel):
            self._watch_channel(channel)

    def has_started(self) -> bool:
        return preview_in(at(self.frame.contentDocument, "defaultView")) is not None

    def let_through(self) -> None:
        """The compile error that we held back has turned out to be this frame's."""
        held = self._held_back
        if held is not None:
            message_event = self.frame.contentWindow.MessageEvent
            held.target.dispatchEvent(
                Reflect.construct(message_event, ["message", {"data": held.data}])
            )

    def look(self) -> None:
        """For what raises no event: new shadow roots, animations and images."""
        if self._is_moving():
            self.report("changed")

    def screen(self) -> Screen | None:
        document = self.frame.contentDocument
        return None if at(document, "body") is None else read_screen(document)

    def _is_moving(self) -> bool:
        document = self.frame.contentDocument
        roots = [] if document is None else roots_of(document)
        for root in roots:
            if self._is_new(root):
                self._observer.observe(root, _EVERY_CHANGE)
        if roots:
            self._on_mutations(self._observer.takeRecords())
        return any(is_in_motion(root) for root in roots)

    def _watch_window(self, frame_window: Any) -> None:
        def listen(name: str, handle: Callable[[Any], None]) -> None:
            frame_window.addEventListener(
                name, lambda event: attempt(_WATCHING, lambda: handle(event)), True
            )

        def tap(level: str) -> None:
            tap_console(
                frame_window.console,
                level,
                lambda parts: attempt(_WATCHING, lambda: self._on_logged(level, parts)),
            )

        def lose_server() -> None:
            if self.frame.contentDocument is frame_window.document:
                self.report("server-lost")

        self._boot_error = None
        self._owner["onWindow"](frame_window)
        self._observer = _observer_in(frame_window, self._on_mutations)
        listen("error", self._on_error)
        listen("unhandledrejection", lambda event: self._on_uncaught(event.reason))
        listen("pagehide", self._on_unload)
        tap("error")
        tap("warn")
        tap_requests(frame_window, self._on_request)
        if is_dev():
            tap_hot_updates(frame_window, self._on_served, lose_server)
        self.report("attached")

    def _watch_channel(self, channel: Any) -> None:
        """Here an event is heard as it happens, and before it is turned into text."""

        def on_scan() -> None:
            self.report("scan-began", "", self._is_moving())

        def on_phase(change: Any) -> None:
            if String(change.newPhase) == "afterEach":
                attempt(_WATCHING, on_scan)

        def on_action(logged: Any) -> None:
            named = named_action(logged)
            if named is not None:
                self.report("action-named", "", named)

        channel.on(PHASE, on_phase)
        channel.on(SCAN_REQUEST, lambda: attempt(_WATCHING, on_scan))
        channel.on(ACTION, lambda logged: attempt(_WATCHING, lambda: on_action(logged)))
        self._owner["onChannel"](channel)

    def _on_unload(self, event: Any) -> None:
        if String(event.target.URL) != "about:blank":
            self.report("unloaded")
        # By then the frame holds the next page, whose modules have yet to arrive.
        in_order(self.follow)

    def _on_load(self) -> None:
        self.follow()
        document = self.frame.contentDocument
        if document is None or document.getElementById("storybook-root") is None:
            self.report("left", "" if document is None else String(document.URL))
        else:
            self._report_failed_start()

    def _failed_module(self) -> str:
        entries = self.frame.contentWindow.performance.getEntriesByType("resource")
        failed = [
            String(one.name)
            for one in Object.values(entries)
            if Number(one.responseStatus) >= _HTTP_ERROR and String(one.initiatorType) == "script"
        ]
        return next((url for url in failed if _ALWAYS_MISSING not in url), "")

    def _report_failed_start(self) -> None:
        is_loaded = String(at(self.frame.contentDocument, "readyState")) == "complete"
        if not is_loaded or self.has_started():
            return
        module = self._failed_module()
        if module:
            self.report("not-started", "a module failed to load.", {"stack": "at " + module})
            if is_dev():
                # Vite tells the cause only to the previews that are connected when it is asked.
                fetch(module).catch(lambda _error: None)
        elif self._boot_error is not None:
            self.report("not-started", self._boot_error[0], self._boot_error[1])

    def _on_error(self, event: Any) -> None:
        message = as_text(detach(event.message))
        if message and not message.startswith("ResizeObserver loop"):
            self._on_uncaught(message if event.error is None else event.error)

    def _on_uncaught(self, error: object) -> None:
        self._boot_error = (_printed(error), stack_of(error))
        self.report("uncaught", self._boot_error[0][:_LOGGED_LENGTH], self._boot_error[1])
        self._report_failed_start()

    def _on_input(self, event: Any) -> None:
        if event.isTrusted:
            self.report("person-acted")

    def _on_logged(self, level: str, parts: list[object]) -> None:
        if len(self._queued) > _MOST_QUEUED:
            return
        text = formatted([_printed(part) for part in parts])[:_LOGGED_LENGTH]
        for last in [one for one in self._queued[-1:] if one["kind"] == "logged"]:
            earlier = as_object(last["data"])
            count = earlier["count"]
            if last["text"] == text and earlier["level"] == level and is_number(count):
                earlier["count"] = count + 1
                return
        error = next((part for part in parts if at(part, "stack") is not None), None)
        self.report("logged", text, {**stack_of(error), "level": level, "count": 1})

    def _on_mutations(self, records: list[Any]) -> None:
        nodes = [one.target for one in records if not is_storybooks_own(one.target)]
        document = self.frame.contentDocument
        if nodes and document is not None:
            is_story = any(is_drawing_the_story(document, node) for node in nodes)
            self.report("changed", "story" if is_story else "")

    def _on_request(self) -> Callable[[], None]:
        self._requests += 1
        request = str(self._requests)
        self.report("request-began", request)
        return lambda: self.report("request-ended", request)

    def _on_served(self, event: Any) -> None:
        text = String(event.data)
        message: JsonObject = JSON.parse(text) if text.startswith("{") else {}
        is_held_back = (
            event.isTrusted
            and compile_error_in(message) is not None
            and self._owner["overhears"](message)
        )
        self._held_back = event if is_held_back else None
        if is_held_back:
            event.stopImmediatePropagation()
            self.report("overheard", "", message)
        elif message:
            self.report("served", "", message)
        if message.get("type") == "connected":
            self._report_failed_start()
