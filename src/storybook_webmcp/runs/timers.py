"""Puts a preview's timers, dates and `performance.now()` on a story clock."""

import re
from collections.abc import Callable
from typing import Final

from js_browser import Arguments, Date, Number, Proxy, Reflect, String, undefined
from js_dom import Window
from storybook_webmcp.browser.patching import adjust_accessor, bound
from storybook_webmcp.browser.values import at
from storybook_webmcp.core.json_value import is_number
from storybook_webmcp.preview.spies import spy
from storybook_webmcp.runs.core.story_clock import StoryClock, TimerKind

_SCHEDULERS: Final[list[tuple[str, str, TimerKind]]] = [
    ("setTimeout", "clearTimeout", "timeout"),
    ("setInterval", "clearInterval", "interval"),
    ("requestAnimationFrame", "cancelAnimationFrame", "frame"),
    ("requestIdleCallback", "cancelIdleCallback", "timeout"),
]
_IDLE_MS: Final = 50
_EXPIRES = re.compile(r"(?<=[Ee]xpires=)([^;]+)")


def _key(scheduler: str, timer: object) -> str:
    """Timeouts and intervals share their ids, and either function clears both."""
    return ("timer " if scheduler.startswith("set") else scheduler + " ") + String(timer)


def _steady_within_a_task(window: Window) -> Callable[[], float]:
    """The real time, read once until the stack unwinds.

    React slices a transition's render by this clock. A play function's next click could fall
    between two slices, on an element that is about to go, the more often the slower the machine.
    Under addon-vitest, `act()` rules that out.
    """
    real_now: Callable[[], float] = bound(window.performance, "now")
    soon: Callable[[Callable[[], None]], None] = bound(window, "queueMicrotask")
    read: list[float] = []

    def now() -> float:
        if not read:
            read.append(real_now())
            soon(lambda: read.clear())
        return read[0]

    return now


class Timers:
    """Make one before the window's scripts run."""

    def __init__(self, window: Window, date: float) -> None:
        self.clock = StoryClock(_steady_within_a_task(window), date)
        # Whether a timer's own callback has thrown.
        self.has_thrown = False
        self._window = window
        self._cancels: dict[str, Callable[[], None]] = {}
        self._request_frame: Callable[[Callable[[], None]], object] = bound(
            window, "requestAnimationFrame"
        )
        for start, cancel, kind in _SCHEDULERS:
            self._schedule_on_the_clock(start, cancel, kind)
        self._replace_date()
        self._replace_performance()

    def release(self) -> None:
        """Once the story is unmounted. A library's loop of frames must go on for the next one."""
        timers, self.clock.timers = self.clock.timers, {}
        for key, timer in timers.items():
            self._cancels[key]()
            if timer["kind"] == "frame":
                self._request_frame(timer["run"])
        self._cancels = {}

    def _schedule_on_the_clock(self, start: str, cancel: str, kind: TimerKind) -> None:
        window, clock = self._window, self.clock
        real_cancel: Callable[[object], None] = bound(window, cancel)
        given: dict[str, Callable[[], object]] = {
            "requestAnimationFrame": clock.performance_now,
            "requestIdleCallback": lambda: {"didTimeout": False, "timeRemaining": lambda: _IDLE_MS},
        }

        def on_start(real: object, this: object, args: Arguments) -> object:
            if not callable(args[0]):
                return Reflect.apply(real, this, args)

            def run() -> None:
                rest = (
                    [given[start]()]
                    if start in given
                    else [args[at] for at in range(2, args.length)]
                )
                try:
                    Reflect.apply(args[0], window, rest)
                except Exception as error:
                    self.has_thrown = True
                    window.reportError(error)

            def on_due() -> None:
                clock.on_due(key, timer)

            delay = Number(args[1]) if start not in given and Number(args[1]) > 0 else 0
            number = Reflect.apply(real, this, [on_due, args[1]])
            key = _key(start, number)
            timer = clock.add(key, kind, delay, run)
            self._cancels[key] = lambda: real_cancel(number)
            return number

        def on_cancel(real: object, this: object, args: Arguments) -> object:
            clock.timers.pop(_key(start, args[0]), None)
            return Reflect.apply(real, this, args)

        spy(window, start, on_start)
        spy(window, cancel, on_cancel)

    def _replace_date(self) -> None:
        window, now = self._window, self.clock.date_now
        real = Reflect.get(window, "Date")
        real_now: Callable[[], float] = bound(real, "now")

        def construct(_real: object, args: Arguments, subclass: object) -> object:
            return Reflect.construct(real, args if args.length else [now()], subclass)

        def on_format(format_date: object, this: object, args: Arguments) -> object:
            return Reflect.apply(format_date, this, [now() if args[0] is undefined else args[0]])

        def by_real_time(cookie: object) -> str:
            """The browser expires a cookie by its own clock."""
            parts = [String(one) for one in _EXPIRES.split(String(cookie))]
            if len(parts) > 1 and Date.parse(parts[1]) > now():
                parts[1] = Date(Date.parse(parts[1]) + real_now() - now()).toUTCString()
            return "".join(parts)

        traps = {"construct": construct, "apply": lambda: String(Reflect.construct(real, [now()]))}
        real.now = now
        real.prototype.constructor = Proxy(real, traps)
        Reflect.set(window, "Date", real.prototype.constructor)
        formats = at(window, "Intl", "DateTimeFormat", "prototype")
        adjust_accessor(
            formats, "format", lambda one: Proxy(one, {"apply": on_format}), lambda x: x
        )
        spy(formats, "formatToParts", on_format)
        adjust_accessor(window.Document.prototype, "cookie", lambda one: one, by_real_time)

    def _replace_performance(self) -> None:
        """Libraries compare all of these with `performance.now()`."""
        window, clock = self._window, self.clock

        def shifted(time: object, sign: int) -> object:
            return time + sign * clock.lead() if is_number(time) else time

        Reflect.set(window.Performance.prototype, "now", clock.performance_now)
        for owner, name in [
            (window.Event.prototype, "timeStamp"),
            (window.AnimationTimeline.prototype, "currentTime"),
            (window.Animation.prototype, "startTime"),
        ]:
            adjust_accessor(owner, name, lambda one: shifted(one, 1), lambda one: shifted(one, -1))
