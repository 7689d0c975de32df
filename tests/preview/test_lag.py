"""What a story that was kept waiting is taken for, on a virtual clock."""

import pytest

from storybook_webmcp.core.checks.lag import lag_of, with_delays
from tests.core.events import BOOTED, event, opening, phases
from tests.preview.test_session import Replay, in_order, timer

STARTED = [*BOOTED, *opening(), *phases("loading", "rendering")]
LONG_TIMER = event("timer-set", "toast", delay=3000)


def ending(time):
    return [*phases("completing", "completed", "finished", time=time), event("finished", time=time)]


def failing(began, ended):
    failure = [*phases("errored", time=ended), event("play-failed", "Not found", time=ended)]
    return [*phases("playing", time=began), *failure, *ending(ended)]


def drawn(time):
    return event("dom-changed", time=time, inContent=True)


def lag(events, held_from, held_ms):
    replay = Replay([*STARTED, *in_order(*events)])
    replay.clock.at(held_from, replay.clock.hold_the_thread, held_ms)
    seen, delays = replay.clock.run(with_delays(replay.observe, replay.clock.deadline()))
    return lag_of(delays, replay.session.state, seen["outcome"], 23_000)


@pytest.mark.parametrize(
    ("after", "held_from", "held_ms", "is_held_up", "ended_early"),
    [
        ([], 0, 0, False, False),
        ([], 1200, 600, True, False),
        ([], 100, 600, False, False),
        ([], 2100, 600, False, False),
        ([drawn(2100)], 0, 0, True, True),
        ([event("dom-changed", time=2100)], 0, 0, False, False),
    ],
    ids=["idle", "held", "held before", "held after", "still drawing", "an addon draws"],
)
def test_a_failed_play_function(after, held_from, held_ms, is_held_up, ended_early):
    found = lag([*failing(1000, 2000), *after], held_from, held_ms)
    assert (found["isHeldUp"], found["endedEarly"]) == (is_held_up, ended_early)


@pytest.mark.parametrize(("held_ms", "is_starved"), [(0, False), (5000, False), (12_000, True)])
def test_a_story_that_does_not_finish(held_ms, is_starved):
    found = lag(phases("playing"), 100, held_ms)
    assert (found["isHeldUp"], found["endedEarly"]) == (is_starved, is_starved)


POLLING = [one for at in range(0, 20_000, 1000) for one in timer(str(at), at, 1001)]
MOVING = [drawn(at) for at in range(0, 20_000, 100)]


@pytest.mark.parametrize(
    ("events", "held_ms", "is_held_up"),
    [
        ([LONG_TIMER, drawn(3000)], 3000, True),
        ([LONG_TIMER, drawn(3000)], 1500, False),
        ([LONG_TIMER], 3000, False),
        ([drawn(3000)], 3000, False),
        ([LONG_TIMER, *timer("1", 0, 1600), *timer("2", 1600, 1600), drawn(3000)], 0, False),
        ([LONG_TIMER, *POLLING, drawn(3000)], 3000, False),
        ([LONG_TIMER, *MOVING], 3000, False),
    ],
    ids=["gone", "still there", "no change", "no timer", "slow itself", "polling", "moving"],
)
def test_a_story_with_a_timer_that_no_check_waits_for(events, held_ms, is_held_up):
    assert lag([*ending(0), *events], 100, held_ms)["isHeldUp"] is is_held_up
