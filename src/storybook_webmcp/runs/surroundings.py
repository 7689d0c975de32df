"""The page around a story's clock, as `Finishing` needs it."""

from collections.abc import Awaitable, Callable
from math import inf
from typing import Final, cast

from js_browser import Arguments, Proxy, Reflect, String, WeakSet
from js_dom import Animation, SVGSVGElement, Window
from storybook_webmcp.adapter.served import INDEX_FILE, is_storybooks_own
from storybook_webmcp.browser.clock import CLOCK, own_deadline
from storybook_webmcp.browser.dom import roots_of, select_all, select_deep
from storybook_webmcp.browser.values import argument, at, text_of
from storybook_webmcp.core.deadline import Waiters, wake_all
from storybook_webmcp.core.json_value import is_number
from storybook_webmcp.core.limits import MOST_WATCH_MS, WATCH_MS
from storybook_webmcp.core.preview.settling import SLOW_PAINT_MS
from storybook_webmcp.core.preview.state import is_crashed, is_idle
from storybook_webmcp.preview.offscreen import Offscreen
from storybook_webmcp.preview.screen import ANIMATED_SVG, end_of, is_loading_images
from storybook_webmcp.preview.spies import spy
from storybook_webmcp.runs.core.story_clock import StoryClock

# A story's timer only sets work off. React renders, runs effects and throws in later tasks.
_TURNS: Final = 10
# Not a half, where a shake passes through its start.
_MIDWAY: Final = 0.37
_MOVED: Final = WeakSet()
# What MSW's `delay('infinite')` waits, for a request that is never to be answered.
_NEVER_MS: Final = 2147483647
# These answer by an event that we cannot foresee, so each use of one gets real time.
_METHODS: Final = {
    "FileReader": "readAsArrayBuffer readAsDataURL readAsText",
    "IDBDatabase": "transaction",
    "IDBFactory": "open databases deleteDatabase",
    "Worker": "postMessage",
    "BroadcastChannel": "postMessage",
    "Blob": "arrayBuffer bytes text",
    "Cache": "add addAll delete keys match put",
    "CacheStorage": "delete has keys match open",
    "StorageManager": "estimate getDirectory",
    "SubtleCrypto": "decrypt deriveBits deriveKey digest encrypt generateKey importKey sign verify",
    "HTMLImageElement": "decode",
    "HTMLCanvasElement": "toBlob",
    "Geolocation": "getCurrentPosition",
    "Permissions": "query",
}
_CLASSES: Final = ["Worker", "SharedWorker", "WebSocket", "EventSource"]
# Any request that is no GET.
POST: Final = "POST"


def _moves_midway(animation: Animation) -> bool:
    """Chromium's compositor keeps a frame of its own, unless the page's value has changed since.

    So an animation that may come to rest where it began is first painted somewhere else.
    """
    timing = None if animation.effect is None else animation.effect.getComputedTiming()
    delay, duration, now = at(timing, "delay"), at(timing, "duration"), animation.currentTime
    if _MOVED.has(animation) or at(animation, "transitionProperty"):
        return False
    _MOVED.add(animation)
    if not (is_number(delay) and is_number(duration) and is_number(now) and now >= delay):
        return False
    animation.currentTime = delay + duration * _MIDWAY
    return True


def _settle(animation: Animation) -> None:
    """One that would outlast a watch, such as a spinner or a toast's bar, stays at its start."""
    if end_of(animation) < MOST_WATCH_MS and animation.playbackRate != 0:
        animation.finish()
    else:
        animation.pause()
        animation.currentTime = 0


class PageSurroundings:
    def __init__(
        self,
        preview: Offscreen,
        window: Window,
        clock: StoryClock,
        is_loading: Callable[[float], Awaitable[bool]],
    ) -> None:
        """Make one before the window's scripts run."""
        # When the story last began work whose end we cannot see.
        self.unseen_at = -inf
        # The story has asked a server, a worker or a database, whose answers may vary.
        self.has_asked = False
        # Those of `_CLASSES` and `_METHODS` that the page has used, `POST` and `INDEX_FILE`.
        self.used: set[str] = set()
        self._has_read_index = False
        self._preview = preview
        self._clock = clock
        self._is_loading = is_loading
        for name, methods in _METHODS.items():
            # An insecure origin lacks some.
            for one in methods.split() if at(window, name) else []:
                self._follow_method(window, name, one)
        spy(window, "fetch", self._on_fetch)
        spy(window.XMLHttpRequest.prototype, "open", self._on_open)
        for name in _CLASSES:
            self._follow_class(window, name)

    async def let_tasks_run(self) -> None:
        for _ in range(_TURNS):
            await CLOCK.next_task()

    async def paint(self) -> None:
        painted: Waiters = []
        if CLOCK.on_next_paint(lambda: wake_all(painted)):
            await own_deadline(SLOW_PAINT_MS).pause(SLOW_PAINT_MS, painted)

    async def is_loading(self, idle_ms: float) -> bool:
        requests = self._preview.session.state["render"]["activity"]["requests"]
        unanswered = [one for one in self._clock.timers.values() if one["delay"] >= _NEVER_MS]
        return (
            len(requests) > len(unanswered)
            or CLOCK.now() < self.unseen_at + WATCH_MS
            or any(is_loading_images(root) for root in roots_of(self._preview.document()))
            or self._preview.document().fonts.status == "loading"
            or await self._is_loading(idle_ms)
        )

    def finish_animations(self) -> bool:
        roots = self._preview.watcher.catch_up()
        for root in roots:
            for svg in cast("list[SVGSVGElement]", select_all(root, ANIMATED_SVG)):
                svg.pauseAnimations()
                svg.setCurrentTime(0)
        running = [x for root in roots for x in root.getAnimations() if x.playState == "running"]
        timed = [one for one in running if one.currentTime is None or is_number(one.currentTime)]
        for animation in [one for one in timed if not _moves_midway(one)]:
            _settle(animation)
        return bool(timed)

    def changed_at(self) -> float:
        return self._preview.session.state["render"]["activity"]["changedAt"]

    def has_crashed(self) -> bool:
        state = self._preview.session.state
        return state["stage"] != "ready" or (is_crashed(state) and is_idle(state))

    def has_canvas(self) -> bool:
        return bool(select_deep(self._preview.document(), "canvas"))

    def _follow_method(self, window: Window, name: str, method: str) -> None:
        def on_call(real: object, this: object, args: object) -> object:
            self.unseen_at, self.has_asked = CLOCK.now(), True
            self.used.add(name)
            return Reflect.apply(real, this, args)

        spy(at(window, name, "prototype"), method, on_call)

    def _on_fetch(self, real: object, this: object, args: list[object]) -> object:
        method = text_of(at(argument(args, 1), "method") or at(args[0], "method") or "GET")
        self._note_request(method, text_of(at(args[0], "url") or args[0]))
        return Reflect.apply(real, this, args)

    def _on_open(self, real: object, this: object, args: list[object]) -> object:
        self._note_request(text_of(args[0]), text_of(args[1]))
        return Reflect.apply(real, this, args)

    def _note_request(self, method: str, url: str) -> None:
        """Storybook reads its index once, for the story in hand. A story may show all of it."""
        self.has_asked = True
        self.used.update([] if method.upper() == "GET" else [POST])
        if INDEX_FILE in url:
            self.used.update([INDEX_FILE] if self._has_read_index else [])
            self._has_read_index = True

    def _follow_class(self, window: Window, name: str) -> None:
        def on_construct(real: object, args: Arguments, new_target: object) -> object:
            if not is_storybooks_own(String(args[0]), String(args[1])):
                self.unseen_at = CLOCK.now()
                self.used.add(name)
            return Reflect.construct(real, args, new_target)

        Reflect.set(window, name, Proxy(at(window, name), {"construct": on_construct}))
