"""After the play function: runs out a story's timers and animations, on the story's own clock.

It ends where a watch in real time would, by the same limits. Real time passes only while something
is loading, since a timer that is skipped to then could give up on a healthy request.
"""

from math import inf
from typing import Final, Protocol

from storybook_webmcp.core.deadline import Deadline
from storybook_webmcp.core.limits import MOST_WATCH_MS, STILL_MS, WATCH_MS
from storybook_webmcp.core.preview.settling import AWAITED_TIMER_MS
from storybook_webmcp.runs.core.story_clock import StoryClock, TimerKind

_ALL: Final[list[TimerKind]] = ["timeout", "interval", "frame"]
# So much of a render may count towards the watch, which still leaves time to be still.
_RENDER_MS: Final = WATCH_MS - STILL_MS
_POLL_MS: Final = 10
# Counted in polls, so that the time for which others hold the thread is not the story's.
_MOST_POLLS: Final = MOST_WATCH_MS // _POLL_MS
# Timers of no delay can follow each other for ever without moving the clock.
_MOST_STEPS: Final = 1500
# So can animations and changes, each of which takes a real paint.
_STEPS_A_PAINT: Final = 10
# Timers up to this are run out after the snapshot, only to see whether they crash the story.
LATE_TIMER_MS: Final = 10000
_MOST_LATE_STEPS: Final = 50


class Surroundings(Protocol):
    """The page around a story's clock."""

    async def let_tasks_run(self) -> None: ...

    async def paint(self) -> None: ...

    async def is_loading(self, idle_ms: float) -> bool:
        """`idle_ms` is the real time since a timeout last fired, or since the finishing began."""

    def finish_animations(self) -> bool:
        """False where none was running."""

    def changed_at(self) -> float:
        """When the DOM last changed or a request ended."""

    def has_crashed(self) -> bool: ...

    def has_canvas(self) -> bool: ...


class Finishing:
    def __init__(self, clock: StoryClock, page: Surroundings, least_ms: float) -> None:
        """`least_ms` is how long the story has asked to be given."""
        clock.hold()
        # A timer fired while something was loading, so they may not end in that order twice.
        self.has_raced = False
        self._clock = clock
        self._page = page
        # Both ends count from a steady time, so that an endless animation stops on the same frame.
        steady = clock.steady_elapsed()
        self._began = max(steady, clock.elapsed() - _RENDER_MS)
        self._until = self._began + max(least_ms, WATCH_MS)
        self._limit = max(self._until, steady + MOST_WATCH_MS)
        self._steps = 0
        self._polls = 0

    async def run(self, deadline: Deadline) -> None:
        clock, page, real = self._clock, self._page, deadline.clock
        clock.hold()
        changed_at, is_painted, fired_at = page.changed_at(), False, real.now()
        is_in_frames = False
        while self._steps < _MOST_STEPS and not deadline.is_over():
            await page.let_tasks_run()
            if page.has_crashed():
                break
            if page.changed_at() != changed_at:
                changed_at, is_painted = page.changed_at(), False
                self._until = max(self._until, clock.elapsed() + STILL_MS)
            if page.finish_animations():
                await self._paint()
                continue
            idle, due = real.now() - fired_at, self._next()
            # Asking is slow in the command, so not before a paint, nor between two frames.
            is_a_frame = due is not None and clock.timers[due]["kind"] == "frame"
            goes_on = (is_a_frame and is_in_frames) or (due is None and not is_painted)
            is_loading = not goes_on and self._polls < _MOST_POLLS and await page.is_loading(idle)
            key = self._due_within(idle) if is_loading else self._next()
            is_in_frames = is_a_frame and not is_loading
            if key is not None:
                timer = clock.timers[key]
                self.has_raced = self.has_raced or is_loading
                if (
                    timer["kind"] != "frame"
                    and timer["delay"] > 0
                    and not timer["hasFired"]
                    and not is_loading
                ):
                    self._until = max(self._until, timer["due"] + STILL_MS)
                fired_at = real.now() if timer["kind"] == "timeout" and timer["delay"] else fired_at
                self._steps += 1
                clock.fire(key)
            elif is_loading:
                self._polls += 1
                await deadline.pause(_POLL_MS, [])
            elif not is_painted:
                is_painted = True
                await self._paint()
            elif page.changed_at() == changed_at:
                break
        clock.stop()

    def is_moving(self) -> bool:
        """A script goes on animating the DOM, or may be animating a canvas."""
        has_frames = self._clock.earliest(["frame"]) is not None
        is_cut_short = self._until > self._limit or self._steps >= _MOST_STEPS
        return is_cut_short or (has_frames and self._page.has_canvas())

    async def _paint(self) -> None:
        self._steps += _STEPS_A_PAINT
        await self._page.paint()

    async def run_late_timers(self) -> None:
        clock, page = self._clock, self._page
        clock.hold()
        for _ in range(_MOST_LATE_STEPS):
            key = clock.earliest(["timeout"])
            is_over = key is None or clock.timers[key]["due"] > self._began + LATE_TIMER_MS
            if key is None or is_over or page.has_crashed() or await page.is_loading(inf):
                break
            clock.fire(key)
            await page.let_tasks_run()
        clock.stop()

    def _due_within(self, waited: float) -> str | None:
        """A mock may answer a request from a timeout, so those go on at their real pace."""
        clock = self._clock
        key = clock.earliest(["timeout"])
        latest = min(clock.elapsed() + waited, self._limit)
        return key if key is not None and clock.timers[key]["due"] <= latest else None

    def _next(self) -> str | None:
        clock = self._clock
        is_awaiting = any(
            one["kind"] != "frame" and one["delay"] <= AWAITED_TIMER_MS and not one["hasFired"]
            for one in clock.timers.values()
        )
        key = clock.earliest(_ALL)
        latest = self._limit if is_awaiting else min(self._until, self._limit)
        return key if key is not None and clock.timers[key]["due"] <= latest else None
