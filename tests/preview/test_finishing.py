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
        self.loads_until, self.count, self.is_a_canvas = loads_until, 0, False

    def later(self, delay, what, kind="timeout", then=None):
        def run():
            self.log.append((what, self.clock.elapsed()))
            self.changes += not self.is_a_canvas
            self.is_crashed |= what == "crash"
            if then:
                then()

        self.count += 1
        self.clock.add(str(self.count), kind, delay, run)

    def finish(self, least_ms=0):
        """What had happened by the snapshot."""
        self.finishing = finishing = Finishing(self.clock, self, least_ms)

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

    def has_canvas(self):
        return self.is_a_canvas

    def animate(self, kind):
        self.later(20, "step", kind, None if kind == "interval" else lambda: self.animate(kind))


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
        story.animate(kind)
        return story.finish()[-1]

    assert last_step(0) == last_step(137)


@pytest.mark.parametrize("kind", ["frame", "interval", "timeout"])
@pytest.mark.parametrize("is_a_canvas", [False, True])
def test_steps_that_a_slow_render_lets_through_do_not_move_that_place(kind, is_a_canvas):
    def last_step(early):
        story = Story()
        story.later(300, "loaded")
        story.clock.fire("1")
        story.clock.begin_drawing()
        story.is_a_canvas = is_a_canvas
        story.animate(kind)
        for _ in range(early):
            story.clock.fire(story.clock.earliest([kind]))
        return story.finish()[-1]

    assert last_step(0) == last_step(2)


@pytest.mark.parametrize(
    ("is_a_canvas", "kind", "is_moving"),
    [(False, "interval", True), (True, "frame", True), (True, None, False), (False, None, False)],
)
def test_a_story_is_moving_while_a_script_draws_it(is_a_canvas, kind, is_moving):
    story = Story()
    story.is_a_canvas = is_a_canvas
    story.animate(kind) if kind else story.later(100, "once")
    story.finish()
    assert story.finishing.is_moving() == is_moving


def test_the_date_is_the_baselines_and_a_busy_loop_still_ends():
    clock = Story().clock
    assert {clock.date_now() for _ in range(100)} == {DATE}
    while clock.date_now() < DATE + 50:
        pass
    assert clock.elapsed() == 0
