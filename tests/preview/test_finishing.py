"""Running out a story's timers, on a virtual clock."""

import pytest

from storybook_webmcp.runs.core.finishing import Finishing
from storybook_webmcp.runs.core.story_clock import StoryClock
from tests.preview.virtual_time import VirtualClock

DATE = 1_800_000_000_000


class Story:
    """It is its own page. `log` has each thing that happened, with the story's time."""

    def __init__(self, loads_until=0):
        self.real, self.log, self.changes, self.is_crashed = VirtualClock(), [], 0, False
        self.clock = StoryClock(self.real.now, DATE)
        self.clock.begin_story(DATE)
        self.loads_until, self.count = loads_until, 0

    def later(self, delay, what, kind="timeout", then=None):
        def run():
            self.log.append((what, self.clock.elapsed()))
            self.changes += 1
            self.is_crashed |= what == "crash"
            if then:
                then()

        self.count += 1
        self.clock.add(str(self.count), kind, delay, run)

    def finish(self, least_ms=0):
        """What had happened by the snapshot."""
        finishing = Finishing(self.clock, self, least_ms)

        async def both():
            await finishing.run(self.real.deadline())
            at_the_snapshot = [*self.log]
            await finishing.run_late_timers()
            return at_the_snapshot

        return self.real.run(both())

    async def let_tasks_run(self):
        """It has none."""

    async def paint(self):
        await self.real.sleep(16, None, [])

    async def is_loading(self, _idle_ms):
        return self.real.now() < self.loads_until

    def finish_animations(self):
        return False

    def changed_at(self):
        return self.changes

    def has_crashed(self):
        return self.is_crashed


def test_a_chain_of_timers_takes_no_real_time():
    story = Story()
    story.later(300, "first", then=lambda: story.later(300, "second"))
    assert story.finish() == [("first", 300), ("second", 600)]
    assert story.real.now() < 100


def test_a_toast_is_still_there_for_the_snapshot():
    story = Story()
    story.later(100, "shown", then=lambda: story.later(4000, "removed"))
    assert story.finish() == [("shown", 100)]


@pytest.mark.parametrize("delay", [0, 350, 1500, 9000])
def test_a_late_crash_is_caught(delay):
    story = Story()
    story.later(delay, "crash")
    story.finish()
    assert story.is_crashed


def test_a_delay_for_chromatic_is_run_out():
    story = Story()
    story.later(5000, "late")
    assert story.finish(6000) == [("late", 5000)]


def test_no_time_is_skipped_while_something_loads():
    """A timeout would give up on a request that is about to be answered."""
    story = Story(loads_until=200)
    story.later(1000, "gave up", then=lambda: story.log.append(("real", story.real.now())))
    assert dict(story.finish())["real"] >= 200


@pytest.mark.parametrize("kind", ["frame", "interval", "timeout"])
def test_an_endless_animation_ends_at_the_same_place_on_any_machine(kind):
    def last_step(loads_until):
        story = Story(loads_until if kind != "timeout" else 0)

        def again():
            story.later(20, "step", kind, None if kind == "interval" else again)

        again()
        return story.finish()[-1]

    assert last_step(0) == last_step(137)


def test_the_date_is_the_baselines_and_a_busy_loop_still_ends():
    clock = Story().clock
    assert {clock.date_now() for _ in range(100)} == {DATE}
    while clock.date_now() < DATE + 50:
        pass
    assert clock.elapsed() == 0
