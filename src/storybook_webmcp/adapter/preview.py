"""Storybook inside a same-origin preview's window. Needs nothing of the Manager."""

from collections.abc import Awaitable, Callable
from typing import Any, Final

from js_browser import Promise, Proxy, Reflect, String, WeakSet, undefined
from js_dom import URL, document, location
from js_dom import window as own_window
from storybook_webmcp.adapter.events import ACTION, KINDS, PHASE, named_action, to_event
from storybook_webmcp.browser.internal_errors import attempt
from storybook_webmcp.browser.values import at, detach, is_new_to, keys_of
from storybook_webmcp.core.json_value import JsonObject, as_object, to_text
from storybook_webmcp.core.maybe import Maybe, or_null
from storybook_webmcp.core.names import ADDON_ID
from storybook_webmcp.core.preview.events import Event, FrameKind
from storybook_webmcp.core.viewports import ViewportSource, size_of

PREVIEW_FRAME: Final = "storybook-preview-iframe"
# Storybook has no event that only unmounts a story, but it does so for an unknown id.
NO_STORY: Final = ADDON_ID + "--none"
# What Storybook and its own addons add to the window, or replace, as the first story renders.
ITS_GLOBALS: Final = [
    "__STORYBOOK_ADDON_INTERACTIONS_INSTRUMENTER_STATE__",
    "axe",
    "IS_REACT_ACT_ENVIRONMENT",
    "STORYBOOK_HOOKS_CONTEXT",
]
ITS_PATCHES: Final = ["clipboard", "focus", "blur"]
# Storybook logs this beside each crash.
CRASH_LABEL: Final = "Error rendering story"
# Storybook 10 asks for this script whether or not anything serves it, so its 404 is no fault.
ALWAYS_MISSING: Final = "vite-inject-mocker-entry"

_SCAN_REQUEST: Final = "storybook/a11y/manual"
_CHANNEL: Final = "__STORYBOOK_ADDONS_CHANNEL__"
_PREVIEW: Final = "__STORYBOOK_PREVIEW__"


def preview_frame() -> Any:
    """The iframe of the person's local preview, or None."""
    return document.getElementById(PREVIEW_FRAME)


def preview_in(window: object) -> Any:
    return at(window, _PREVIEW)


def channel_in(window: object) -> Any:
    return at(window, _CHANNEL)


def blank_preview_url() -> str:
    """It names no story, so that the preview waits to be told one."""
    own = preview_frame()
    return URL("iframe.html" if own is None else String(own.src).split("?")[0], location.href).href


def story_url(frame: Any, story_id: str, is_story: bool) -> str:
    """The frame's own address, at another story and with no edited args."""
    url = URL(String(frame.src))
    if story_id:
        url.searchParams.set("id", story_id)
        url.searchParams.set("viewMode", "story" if is_story else "docs")
    url.searchParams.delete("args")
    return url.href


def point_devtools_at_own_preview() -> None:
    """Each preview leaves its document here for Vue's devtools, which keeps a closed one alive."""
    Reflect.set(own_window, "__VUE_DEVTOOLS_CONTEXT__", at(preview_frame(), "contentDocument"))


def is_a_preview(page: Any) -> bool:
    return page is not None and page.getElementById("storybook-root") is not None


def uncover_body(page: Any) -> None:
    """Unless it shows a story, Storybook hides all that is in the body."""
    page.body.className = "sb-show-main"


def when_set(window: Any, name: str, receive: Callable[[Any], None]) -> None:
    """Tells of each value that a global gets, before any other code can use it."""
    value = window[name]
    # Another script may be following the same global.
    earlier = at(Reflect.getOwnPropertyDescriptor(window, name), "set")

    def replace(fresh: Any) -> None:
        nonlocal value
        if earlier and fresh is not value:
            Reflect.apply(earlier, window, [fresh])
        value = fresh
        if fresh:
            attempt("Following a preview", lambda: receive(fresh))

    accessors = {"get": lambda: value, "set": replace, "configurable": True, "enumerable": True}
    Reflect.defineProperty(window, name, accessors)
    replace(value)


class PreviewApi:
    """Make one before the window's scripts run."""

    def __init__(self, window: Any, on_thrown: Callable[[FrameKind, object], None]) -> None:
        """No event tells of what a story's preparation or clean-up throws. `on_thrown` does."""
        self._on_thrown = on_thrown
        self._window = window
        self._known = WeakSet()
        self._wrapped = WeakSet()
        self._listeners: list[tuple[str, Callable[[Any], None]]] = []
        # The last error that `on_thrown` was told of.
        self._told: list[object] = []
        when_set(window, _CHANNEL, self._on_channel)
        when_set(window, _PREVIEW, lambda one: self._note(one, "renderSelection", "prepare-threw"))
        for name in ["storyPrepared", "docsPrepared"]:
            self.on(name, lambda _raw: self._note(self._render(), "teardown", "cleanup-threw"))

    def has_started(self) -> bool:
        return preview_in(self._window) is not None

    def is_dev(self) -> bool:
        return String(self._window.CONFIG_TYPE) == "DEVELOPMENT"

    def is_scanning(self) -> bool:
        return bool(at(self._window, "axe", "_running"))

    def has_told(self, error: object) -> bool:
        return any(one is error for one in self._told)

    def on(self, name: str, listener: Callable[[Any], None]) -> None:
        """The listener gets the preview's own payload, at once."""
        self._listeners.append((name, listener))
        if self._window[_CHANNEL]:
            self._listen(name, listener)

    def on_events(self, receive: Callable[[Event], None]) -> None:
        def forward(name: str) -> None:
            self.on(name, lambda raw: receive(to_event(name, raw, "", self._window.document)))

        for name in KINDS:
            forward(name)

    def on_phase(self, entered: Callable[[str], None]) -> None:
        """Before Storybook does the work of that phase."""
        self.on(PHASE, lambda raw: entered(String(raw.newPhase)))

    def on_scan_requested(self, requested: Callable[[], None]) -> None:
        self.on(_SCAN_REQUEST, lambda _raw: requested())

    def on_scan(self, began: Callable[[], None]) -> None:
        self.on_phase(lambda phase: began() if phase == "afterEach" else None)
        self.on_scan_requested(began)

    def on_named_action(self, receive: Callable[[JsonObject], None]) -> None:
        def on_action(logged: object) -> None:
            named = named_action(logged)
            if named is not None:
                receive(named)

        self.on(ACTION, on_action)

    def on_imported(self, imported: Callable[[], None]) -> None:
        """A story's file has been imported, and the story has not begun to render."""
        self.on("storyPrepared", lambda _raw: imported())

    def on_globals_requested(self, requested: Callable[[], None]) -> None:
        self.on("updateGlobals", lambda _raw: requested())

    def on_viewport(self, takes_any_size: bool, resize: Callable[[list[str]], None]) -> None:
        """Before each render, with the size that the Manager would give it."""

        def on_globals(raw: Any) -> None:
            pins = "viewport" in keys_of(raw.storyGlobals)
            source: ViewportSource = {
                "parameter": as_object(detach(self.parameter("viewport"))),
                "pinned": (detach(raw.storyGlobals.viewport) or {}) if pins else None,
                "chosen": detach(at(raw.userGlobals, "viewport")),
                "takesAnySize": takes_any_size,
            }
            resize(size_of(source))

        self.on("globalsUpdated", on_globals)

    def before_each_story(
        self, ready: Callable[[], Awaitable[None]], on_call: Callable[[], None]
    ) -> None:
        """Its render waits for `ready`. `on_call` is told whenever its story function is called."""

        def on_render(real: object, render: object, args: object) -> object:
            return Promise.resolve(ready()).then(lambda _: Reflect.apply(real, render, args))

        def on_story(real: object, this: object, args: object) -> object:
            on_call()
            return Reflect.apply(real, this, args)

        def wrap(owner: Any, name: str, trap: object) -> None:
            if is_new_to(self._wrapped, owner):
                owner[name] = Proxy(owner[name], {"apply": trap})

        def on_prepared(_raw: object) -> None:
            wrap(self._render(), "renderToElement", on_render)
            wrap(self._render().story, "unboundStoryFn", on_story)

        self.on("storyPrepared", on_prepared)

    def parameter(self, name: str) -> object:
        """Of the story that is selected."""
        return at(self._render(), "story", "parameters", name)

    def post(self, name: str, *payloads: object) -> None:
        message = to_text({"key": "storybook-channel", "event": {"type": name, "args": payloads}})
        self._window.postMessage(message, location.origin)

    def show(self, story_id: str) -> None:
        self.post("setCurrentStory", {"storyId": story_id, "viewMode": "story"})

    def set_values(
        self, story_id: str, args: dict[str, Maybe], global_values: dict[str, Maybe]
    ) -> None:
        if args:
            patch = {name: or_null(value) for name, value in args.items()}
            self.post("updateStoryArgs", {"storyId": story_id, "updatedArgs": patch})
        if global_values:
            patch = {name: or_null(value) for name, value in global_values.items()}
            self.post("updateGlobals", {"globals": patch})

    def request_scan(self, story_id: str) -> None:
        """From inside, since a team's own rules have functions, which no message can carry."""
        self._window[_CHANNEL].emit(_SCAN_REQUEST, story_id, self.parameter("a11y") or undefined)

    def _render(self) -> Any:
        return at(preview_in(self._window), "currentRender")

    def _listen(self, name: str, listener: Callable[[Any], None]) -> None:
        self._window[_CHANNEL].on(
            name, lambda raw: attempt("Following a preview", lambda: listener(raw))
        )

    def _on_channel(self, channel: object) -> None:
        for name, listener in self._listeners if is_new_to(self._known, channel) else []:
            self._listen(name, listener)

    def _note(self, owner: Any, method: str, kind: FrameKind) -> None:
        """Tells what the method rejects with, and lets it reject all the same."""

        def on_rejection(error: object) -> None:
            if not self.has_told(error):
                self._told = [error]
                self._on_thrown(kind, error)

        def on_call(real: object, this: object, args: object) -> object:
            promise = Reflect.apply(real, this, args)
            promise.catch(on_rejection)
            # The caller gets a derived promise, so a rejection that it ignores is still unhandled.
            return promise["finally"](lambda: None)

        if is_new_to(self._known, owner):
            owner[method] = Proxy(owner[method], {"apply": on_call})
