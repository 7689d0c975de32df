"""The one driver of a preview: the person's, a hidden frame, or a page of the command.

It needs a frame and a clock and nothing else, so CPython tests it on recorded events.
"""

from collections.abc import Callable
from typing import Final, Protocol

from storybook_webmcp.core.checks.masked import masked_observation, masked_outcome
from storybook_webmcp.core.checks.observation import (
    Observation,
    Screen,
    bare_observation,
    observation_of,
)
from storybook_webmcp.core.checks.outcome import (
    Outcome,
    has_rendered,
    outcome_of,
    pending,
    with_caveat,
)
from storybook_webmcp.core.deadline import Clock, Deadline, Waiters, wake_all
from storybook_webmcp.core.maybe import Maybe
from storybook_webmcp.core.preview.events import FREQUENT, Event, OwnKind, new_event
from storybook_webmcp.core.preview.reducer import reduce
from storybook_webmcp.core.preview.settling import (
    SLOW_PAINT_MS,
    Watch,
    has_answered_input,
    has_quick_paint,
    is_changing,
    is_making_progress,
    is_unpainted,
    needs_a_paint,
    next_move,
    still_at,
)
from storybook_webmcp.core.preview.state import (
    is_idle,
    new_preview,
    tells_of,
    withheld_from_results,
)

# Animations end with no event that we can rely on, so a watch looks this often.
_POLL_MS: Final = 100
_PROGRESS_POLL_MS: Final = 500
# A background tab holds back every timer but those of no delay.
_SHORTEST_HELD_MS: Final = 1
# A story's timer only sets work off. React renders, runs effects and throws in later tasks, and a
# busy thread splits those further. Each turn lets one such task go ahead of us.
_LAST_TURNS: Final = 10


class Frame(Protocol):
    """Acts on a preview and reads it. What then happens comes back through `receive`."""

    def show(self, story_id: str) -> None: ...
    def set_values(
        self, story_id: str, args: dict[str, Maybe], global_values: dict[str, Maybe]
    ) -> None: ...
    def request_scan(self, story_id: str) -> None: ...

    def poll(self) -> None:
        """Reports what raises no event: new shadow roots, animations and images."""

    def screen(self) -> Screen | None: ...

    async def ping(self) -> bool:
        """Whether the server answers. By then it has sent word of each save that it knows of."""

    def close(self) -> None: ...


class PreviewSession:
    def __init__(self, frame: Frame, clock: Clock) -> None:
        self.state = new_preview()
        # Called after each event that may end a wait.
        self.waiters: Waiters = []
        self._frame = frame
        self._clock = clock

    def receive(self, event: Event) -> None:
        reduce(self.state, event)
        if event["kind"] not in FREQUENT:
            wake_all(self.waiters)

    def report(self, kind: OwnKind) -> None:
        self.receive(new_event(kind, self._clock.now()))

    def show(self, story_id: str) -> None:
        self._frame.show(story_id)

    def set_values(
        self, story_id: str, args: dict[str, Maybe], global_values: dict[str, Maybe]
    ) -> None:
        self._frame.set_values(story_id, args, global_values)

    def close(self) -> None:
        self._frame.close()

    def outcome(self, story_id: str) -> Outcome:
        """As it stands, with no wait."""
        state = self.state
        outcome = outcome_of(state) if tells_of(state, story_id) else pending("unfinished")
        return masked_outcome(outcome, withheld_from_results(state), state["story"]["disabled"])

    async def ask_server(self, deadline: Deadline) -> None:
        answered = await deadline.within(self._frame.ping)
        await self._clock.next_task()
        if answered is not None:
            self.report("server-answered" if answered else "server-silent")

    async def until_idle(self, patience: float, deadline: Deadline) -> bool:
        """False once the story has made no progress for `patience` ms of a free thread."""
        stalled: float = 0
        while not is_idle(self.state) and stalled < patience and not deadline.is_over():
            began = self._clock.now()
            await deadline.pause(_PROGRESS_POLL_MS, self.waiters)
            waited = min(self._clock.now() - began, 2 * _PROGRESS_POLL_MS)
            stalled = 0 if is_making_progress(self.state, began) else stalled + waited
        return is_idle(self.state)

    async def observe(self, deadline: Deadline, has_left: Callable[[], bool]) -> Observation:
        """Watches the story on screen until it has come to rest, and tells what was seen."""
        self.report("watch-began")
        try:
            return await self._watch(deadline, has_left)
        finally:
            self.report("watch-ended")

    async def until_still(self, deadline: Deadline, is_called_off: Callable[[], object]) -> bool:
        """After a click or a key, and with no scan. False where the story did not come to rest."""
        watch = self._new_watch()
        is_confirming = False
        while not (is_called_off() or deadline.is_over()):
            if is_confirming:
                await self._next_paint(watch, deadline)
            else:
                await deadline.pause(_POLL_MS / 2, [])
            has_answered = has_answered_input(self.state, watch, await self._look(1))
            if has_answered and is_confirming:
                return True
            is_confirming = has_answered
        return False

    async def _look(self, turns: int) -> float:
        """Gives the time of the look. What a busy thread takes after it is no sign of stillness."""
        looked_at = self._clock.now()
        if is_idle(self.state):
            self._frame.poll()
        for _ in range(turns):
            await self._clock.next_task()
        return looked_at

    async def _next_paint(self, watch: Watch, deadline: Deadline) -> None:
        """An animation ends by the clock, but its story hears of that only in a paint."""
        waiters: Waiters = []

        def wake() -> None:
            wake_all(waiters)

        if has_quick_paint(watch["paints"] or []) and self._clock.on_next_paint(wake):
            await deadline.pause(SLOW_PAINT_MS, waiters)

    def _new_watch(self) -> Watch:
        paints: list[float] = []

        def on_paint() -> None:
            paints.append(self._clock.now())
            if needs_a_paint(paints):
                self._clock.on_next_paint(on_paint)

        is_painting = self._clock.on_next_paint(on_paint)
        now = self._clock.now()
        return {"began": now, "lost": 0, "paints": paints if is_painting else None, "scans": 0}

    def _drawn_at(self) -> float:
        return self.state["render"]["activity"]["drawnAt"]

    async def _watch(self, deadline: Deadline, has_left: Callable[[], bool]) -> Observation:
        watch = self._new_watch()
        drawn_at = self._drawn_at()
        timers_have_run = False
        is_confirming = False
        while True:
            looked_at = await self._look(_LAST_TURNS if is_confirming else 1)
            deadline.signal.throwIfAborted()
            if has_left():
                return bare_observation(pending("left"))
            if self._drawn_at() != drawn_at:
                drawn_at = self._drawn_at()
                watch = self._new_watch()
            move = next_move(self.state, watch, looked_at)
            if (move == "observe" and is_confirming) or deadline.is_over():
                return self._conclude(watch, move == "observe")
            # A busy thread or a background tab keeps a story's timer waiting. So two looks must
            # agree, and the first must follow a timer of ours, which has waited with it.
            is_confirming = move == "observe" and timers_have_run
            if move == "scan":
                watch["scans"] += 1
                self._request_scan()
            if is_confirming:
                await self._next_paint(watch, deadline)
            else:
                timers_have_run = await self._pause(watch, move == "observe", deadline)

    async def _pause(self, watch: Watch, is_at_rest: bool, deadline: Deadline) -> bool:
        """True where our timer has run, and no event came first."""
        began = self._clock.now()
        until_still = still_at(self.state) - began
        pause = min(until_still, _POLL_MS) if until_still > 0 else _POLL_MS
        pause = _SHORTEST_HELD_MS if is_at_rest else max(pause, _SHORTEST_HELD_MS)
        was_woken = await deadline.pause(pause, [] if is_at_rest else self.waiters)
        watch["lost"] += max(self._clock.now() - began - 2 * _POLL_MS, 0)
        return not was_woken

    def _conclude(self, watch: Watch, has_settled: bool) -> Observation:
        state = self.state
        now = self._clock.now()
        outcome = outcome_of(state)
        if outcome["status"] == "ok" and not has_settled:
            outcome = pending("unfinished")
        if has_rendered(outcome) and state["render"]["activity"]["requests"]:
            outcome = with_caveat(outcome, "requesting")
        elif has_rendered(outcome) and is_changing(state, now):
            outcome = with_caveat(outcome, "changing")
        is_unsure = outcome["status"] != "error" and is_unpainted(watch, now)
        outcome = with_caveat(outcome, "not-painted", is_unsure)
        if has_settled:
            self.report("settled")
        return self.observation(outcome)

    def observation(self, outcome: Outcome) -> Observation:
        seen = observation_of(self.state, outcome, self._frame.screen())
        return masked_observation(seen, withheld_from_results(self.state))

    async def scan_again(self, deadline: Deadline) -> None:
        self._request_scan()
        await deadline.until(lambda: self.state["render"]["scan"] is not None, self.waiters)

    def _request_scan(self) -> None:
        self.report("scan-requested")
        self._frame.request_scan(self.state["storyId"])
