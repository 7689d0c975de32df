"""Whether the other stories of a run may have changed a verdict, by keeping its story waiting.

They share a thread or the processor with it, while its timeouts run by the clock. So a `findBy`
can give up on a healthy story, and a toast can be gone before its snapshot.
"""

from collections.abc import Awaitable, Callable
from typing import Final, TypeAlias, TypedDict, TypeVar

from storybook_webmcp.core.checks.outcome import Outcome, is_unfinished
from storybook_webmcp.core.deadline import Deadline, Waiters, wake_all
from storybook_webmcp.core.preview.settling import is_awaiting
from storybook_webmcp.core.preview.state import Preview

_Result = TypeVar("_Result")

# From when a timer of ours was due, until it fired.
Delay: TypeAlias = tuple[float, float]

_TICK_MS: Final = 50
# Timers are this late on an idle machine too.
_PUNCTUAL_MS: Final = 5
# A play function with less time to spare than this fails by itself too, now and then.
_IN_PLAY_MS: Final = 100
# It takes at least this much for a timer that no check waits for to fire during one.
_IN_ALL_MS: Final = 1000


class Lag(TypedDict):
    # What was seen may be due to it.
    isHeldUp: bool
    # How late timers were during the play function, or in all where the story did not finish.
    lateMs: float
    # The play function or we gave up, while the story was still at work.
    endedEarly: bool


NO_LAG: Final[Lag] = {"isHeldUp": False, "lateMs": 0, "endedEarly": False}


async def with_delays(
    work: Callable[[], Awaitable[_Result]], deadline: Deadline
) -> tuple[_Result, list[Delay]]:
    clock = deadline.clock
    results: list[_Result] = []
    delays: list[Delay] = []
    waiters: Waiters = []
    is_working = True

    async def run() -> None:
        nonlocal is_working
        try:
            results.append(await work())
        finally:
            is_working = False
            wake_all(waiters)

    async def tick() -> None:
        while is_working:
            due = clock.now() + _TICK_MS
            await clock.sleep(_TICK_MS, deadline.signal, waiters)
            if clock.now() > due + _PUNCTUAL_MS:
                delays.append((due, clock.now()))

    await clock.together([run, tick])
    return results[0], delays


def lag_of(delays: list[Delay], preview: Preview, outcome: Outcome, most_ms: float) -> Lag:
    """`most_ms` is the time that the story had."""
    activity = preview["render"]["activity"]
    in_all = sum([fired - due for due, fired in delays])
    if is_unfinished(outcome):
        is_starved = in_all >= most_ms / 2
        return {"isHeldUp": is_starved, "lateMs": in_all, "endedEarly": is_starved}
    began, ended = activity["playBeganAt"], activity["playEndedAt"]
    in_play = sum([max(min(fired, ended) - max(due, began), 0) for due, fired in delays])
    has_gone_on = activity["contentChangedAt"] > activity["drawnAt"]
    if outcome["status"] == "play-failed":
        is_held_up = has_gone_on or in_play >= _IN_PLAY_MS
        return {"isHeldUp": is_held_up, "lateMs": in_play, "endedEarly": has_gone_on}
    is_held_up = has_gone_on and in_all >= _IN_ALL_MS and _has_outlived_a_timer(preview, outcome)
    return {"isHeldUp": is_held_up, "lateMs": in_play, "endedEarly": False}


def _has_outlived_a_timer(preview: Preview, outcome: Outcome) -> bool:
    """A story that never rests does so on an idle machine too."""
    activity = preview["render"]["activity"]
    is_at_rest = not (is_awaiting(preview) or "changing" in outcome["caveats"])
    return is_at_rest and activity["contentChangedAt"] >= activity["longTimerDueAt"]


def was_only_late(failed: Lag, passed: Lag) -> bool:
    """What the story spends on itself is in both, so the rest was others' doing."""
    return failed["endedEarly"] and failed["lateMs"] - passed["lateMs"] >= _IN_PLAY_MS
