"""A story's own time and timers, so that a check can run them out in place of waiting for them.

stepped  Until it plays. Timers fire by themselves, and time moves only to where one was due.
real     While it plays, and between stories.
held     After it has played. A timer fires only when `fire` says so.
stopped  For the scan and the snapshot. Held timers stay held, and new ones, which are axe's, run.
"""

from collections.abc import Callable
from math import ceil, floor
from typing import Final, Literal, TypeAlias, TypedDict

Mode: TypeAlias = Literal["stepped", "real", "held", "stopped"]
TimerKind: TypeAlias = Literal["timeout", "interval", "frame"]

# Each story begins on a whole minute of `performance.now()`, which must never go back.
_MINUTE_MS: Final = 60000
# A preview's first story always begins on this one, however long the preview took to start.
_FIRST_MINUTE: Final = 10
_SECOND_MS: Final = 1000
# The first frames come at a screen's rate. Later ones come further apart, to cost less.
_FRAME_MS: Final = 16
_QUICK_FRAMES: Final = 8
_LATER_FRAME_MS: Final = 64
_SHORTEST_INTERVAL_MS: Final = 4
# A loop that waits for a still clock would never end. After this many reads, each one moves it.
_SPIN_READS: Final = 10000
_SPIN_STEP_MS: Final = 0.05


class Timer(TypedDict):
    kind: TimerKind
    delay: float
    due: float
    hasFired: bool
    isHeld: bool
    run: Callable[[], None]


class _Reader:
    """Lets a busy loop see time pass, without moving the clock for anyone else."""

    def __init__(self) -> None:
        self.ahead: float = 0
        self._last: float = -1
        self._reads = 0

    def read(self, elapsed: float) -> float:
        self._reads = self._reads + 1 if elapsed == self._last else 0
        self._last = elapsed
        if self._reads > _SPIN_READS:
            self.ahead += _SPIN_STEP_MS
        return elapsed + self.ahead


class StoryClock:
    def __init__(self, real_now: Callable[[], float], date: float) -> None:
        """Until the first story, the date stands still and `performance.now()` is real."""
        # By a key that the browser's id is part of.
        self.timers: dict[str, Timer] = {}
        self._real_now = real_now
        self._mode: Mode = "real"
        self._has_begun = False
        self._date = date
        # What `performance.now()` gave as the story began.
        self._origin: float = 0
        self._elapsed: float = 0
        # The real time at which `_elapsed` was right.
        self._real_since: float = 0
        self._frames_from: float = 0
        self._drawn_from: float = 0
        self._dates, self._times = _Reader(), _Reader()

    def elapsed(self) -> float:
        return self._elapsed + (self._real_now() - self._real_since if self._mode == "real" else 0)

    def date_now(self) -> int:
        return floor(self._date + self._dates.read(self.elapsed() if self._has_begun else 0))

    def performance_now(self) -> float:
        return self._origin + self._times.read(self.elapsed())

    def lead(self) -> float:
        """How far `performance.now()` is ahead of the browser's own."""
        return self._origin + self.elapsed() - self._real_now()

    def begin_story(self, date: float) -> None:
        minute = floor(self.performance_now() / _MINUTE_MS) + 1
        self._origin = max(minute, _FIRST_MINUTE) * _MINUTE_MS
        self._mode, self._has_begun, self._date = "stepped", True, date
        self._elapsed = self._frames_from = self._drawn_from = 0
        self._dates, self._times = _Reader(), _Reader()
        self.timers = {}

    def begin_drawing(self) -> None:
        self._drawn_from = self._elapsed

    def steady_elapsed(self) -> float:
        """In whole seconds of drawing, since a slow machine lets a few timers fire meanwhile."""
        drawn = self.elapsed() - self._drawn_from
        return self._drawn_from + floor(drawn / _SECOND_MS) * _SECOND_MS

    def run_in_real_time(self) -> None:
        # Vue ignores an event from the very millisecond in which its listener was added.
        self._elapsed, self._real_since = self.elapsed() + 1, self._real_now()
        self._mode = "real"

    def hold(self) -> None:
        if self._mode == "real":
            # So that a short play function ends at the same time in every run.
            self._elapsed = ceil(self.elapsed() / _SECOND_MS) * _SECOND_MS
            self._frames_from = self._drawn_from = self._elapsed
        self._mode = "held"
        for timer in self.timers.values():
            timer["isHeld"] = True

    def stop(self) -> None:
        self._mode = "stopped"

    def add(self, key: str, kind: TimerKind, delay: float, run: Callable[[], None]) -> Timer:
        delay = max(delay, _SHORTEST_INTERVAL_MS if kind == "interval" else 0)
        self.timers[key] = {
            "kind": kind,
            "delay": delay,
            "due": self._next_frame() if kind == "frame" else self.elapsed() + delay,
            "hasFired": False,
            "isHeld": self._mode == "held",
            "run": run,
        }
        return self.timers[key]

    def on_due(self, key: str, timer: Timer) -> None:
        """The browser's own timer has fired."""
        if self.timers.get(key) is not timer:
            # It is from before the story. One that `fire` has run is not run twice.
            if timer["kind"] == "interval" or not timer["hasFired"]:
                timer["run"]()
        elif not timer["isHeld"]:
            self.fire(key)

    def fire(self, key: str) -> None:
        timer = self.timers[key]
        if self._mode in ("stepped", "held"):
            self._elapsed = max(self._elapsed, timer["due"])
        timer["hasFired"] = True
        if timer["kind"] == "interval":
            timer["due"] = self.elapsed() + timer["delay"]
        else:
            del self.timers[key]
        timer["run"]()

    def earliest(self, kinds: list[TimerKind]) -> str | None:
        keys = [key for key, timer in self.timers.items() if timer["kind"] in kinds]
        return min(keys, key=lambda key: self.timers[key]["due"], default=None)

    def _next_frame(self) -> float:
        since = self.elapsed() - self._frames_from
        step = _FRAME_MS if since < _FRAME_MS * _QUICK_FRAMES else _LATER_FRAME_MS
        return self._frames_from + (floor(since / step) + 1) * step
