"""Waiting, settling and saving, on a virtual clock. `python -m evals.traces` records the traces."""

import itertools
import json
from pathlib import Path

import pytest

from storybook_webmcp.core.checks.findings import findings_of
from storybook_webmcp.core.checks.saves import on_saved_code
from storybook_webmcp.core.preview.state import is_idle
from storybook_webmcp.preview.session import PreviewSession
from tests.core.events import BOOTED, CLEAN_SCAN, SHOWN, event, opening, phases, render
from tests.preview.virtual_time import PAINT_MS, VirtualClock

PLAYING = [*BOOTED, *opening(), *phases("loading", "rendering", "playing")]
PATIENCE = 15_000


def trace(name):
    return json.loads((Path(__file__).with_name("traces") / f"{name}.json").read_text())


class Replay:
    """A frame that gives each event at its time, and the last report again when asked to scan."""

    def __init__(self, events):
        self.clock = VirtualClock()
        self.session = PreviewSession(self, self.clock)
        self.scans = 0
        self._report = next((one["scan"] for one in reversed(events) if "scan" in one), None)
        times = itertools.accumulate([one["time"] for one in events], max)
        for place, (time, one) in enumerate(zip(times, events, strict=True)):
            self.clock.at(time + place / 1000, self.session.receive, one)

    def request_scan(self, _story_id):
        self.scans += 1
        self.clock.at(
            self.clock.now() + 50,
            self.session.receive,
            event("scanned", story_id="", scan=self._report),
        )

    def poll(self):
        pass

    def screen(self):
        return None

    async def observe(self, *, after=0, within=23_000):
        await self.clock.sleep(after + 1, None, [])
        return await self.session.observe(self.clock.deadline(within), lambda: False)

    def observed(self, **timing):
        return self.clock.run(self.observe(**timing))


def first(events, kind):
    return next(one["time"] for one in events if one["kind"] == kind)


@pytest.mark.parametrize("major", [9, 10, 11])
@pytest.mark.parametrize(
    ("story", "kind", "words"),
    [
        ("stepper--clicked", None, ""),
        ("faults--crashes", "error", "It crashed"),
        ("faults--crashes-late", "error", "reading 'length'"),
        ("faults--uncaught", "error", "Nobody caught it"),
        ("faults--navigates", "error", "project.json"),
        ("unloadable--default", "error", "It threw on import"),
        ("faults--play-fails", "play-failed", "Pay"),
        ("faults--header", "a11y", "discernible text"),
    ],
)
def test_a_story_has_one_verdict_whenever_the_check_begins(major, story, kind, words):
    events = trace(f"{major}-{story}")
    selected = next(x["time"] for x in events if (x["kind"], x["storyId"]) == ("selected", story))
    for after in range(selected + 1, events[-1]["time"] + 3000, 97):
        findings = findings_of(Replay(events).observed(after=after))
        assert [one["kind"] for one in findings] == [kind] * bool(kind), after
        assert all(words in one["message"] for one in findings)


@pytest.mark.parametrize(
    ("name", "status", "words"),
    [
        ("save-harmless", "ok", ""),
        ("save-throws", "error", "Half done"),
        ("save-does-not-compile", "error", "Stepper.jsx"),
    ],
)
def test_a_check_that_a_save_falls_into_is_of_the_saved_code(name, status, words):
    events = trace(f"dev-{name}")
    saved = next(x["time"] for x in events if x.get("message", {}).get("type") == "update")

    async def check(replay, after):
        await replay.clock.sleep(after, None, [])

        async def count_saves():
            return replay.session.state["code"]["saves"]

        return await on_saved_code(replay.observe, count_saves, replay.clock.deadline())

    for after in range(saved - 10, events[-1]["time"] + 500, 23):
        replay = Replay(events)
        outcome = replay.clock.run(check(replay, after))["outcome"]
        assert (outcome["status"], words in outcome["message"] + outcome["at"]) == (status, True)


def timer(name, set_at, delay):
    return [
        event("timer-set", name, delay=delay, time=set_at),
        event("timer-ended", name, time=set_at + delay),
    ]


def in_order(*events):
    return sorted(events, key=lambda one: one["time"])


def test_a_still_story_is_watched_for_400_ms_and_one_paint():
    replay = Replay(SHOWN)
    assert replay.observed()["outcome"]["status"] == "ok"
    assert 400 <= replay.clock.now() - PAINT_MS < 410


@pytest.mark.parametrize(
    ("delays", "status"), [([800], "error"), ([2000, 2000], "error"), ([2001], "ok")]
)
def test_a_check_waits_for_the_timers_that_are_due_within_2_s(delays, status):
    starts = itertools.accumulate([0, *delays])
    timers = [
        one for at, delay in zip(starts, delays, strict=False) for one in timer(str(at), at, delay)
    ]
    crash = event("uncaught", "Boom", time=sum(delays) + 20)
    assert Replay([*SHOWN, *timers, crash]).observed()["outcome"]["status"] == status


def test_a_story_that_polls_for_ever_costs_5_s():
    polls = [one for at in range(0, 20_000, 1000) for one in timer(str(at), at, 1001)]
    replay = Replay([*SHOWN, *in_order(*polls)])
    assert replay.observed()["outcome"]["status"] == "ok"
    assert 5000 <= replay.clock.now() < 5200


def test_time_that_others_hold_the_thread_is_not_taken_from_the_watch():
    chain = [*timer("1", 0, 1000), *timer("2", 7000, 1000), event("uncaught", "Boom", time=8010)]
    chain[1]["time"] = 7000
    replay = Replay([*SHOWN, chain[0], chain[2], chain[1], *chain[3:]])
    replay.clock.at(50, replay.clock.hold_the_thread, 6950)
    assert replay.observed()["outcome"]["status"] == "error"


class Animated(Replay):
    """As in a browser, its animation ends by the clock, and the story hears of that in a paint."""

    def __init__(self, ends_at, look_ms):
        super().__init__(SHOWN)
        self.has_heard = False
        self._ends_at = ends_at
        self._look_ms = look_ms
        self.clock.at(ends_at, self.clock.on_next_paint, self._hear)

    def _hear(self):
        self.has_heard = True
        self.session.report("dom-changed")

    def poll(self):
        if self.clock.now() < self._ends_at:
            self.session.report("dom-changed")
        self.clock.hold_the_thread(self._look_ms)

    async def step(self):
        await self.clock.sleep(1, None, [])
        return await self.session.until_still(self.clock.deadline(), lambda: False)


@pytest.mark.parametrize("wait", [Animated.step, Animated.observe], ids=["a step", "a check"])
@pytest.mark.parametrize(
    ("look_ms", "paints_from"), [(0, 0), (300, 0), (0, 1700)], ids=["idle", "busy", "paints late"]
)
def test_a_wait_outlasts_an_animation_and_what_its_end_sets_off(wait, look_ms, paints_from):
    story = Animated(1000, look_ms)
    story.clock.at(900, setattr, story.clock, "paints_from", paints_from)
    assert story.clock.run(wait(story))
    assert story.has_heard


def test_a_request_that_never_ends_is_told():
    seen = Replay([*SHOWN, event("request-began", "1")]).observed()
    assert (seen["outcome"]["status"], seen["outcome"]["caveats"]) == ("ok", ["requesting"])


def test_a_watch_that_the_deadline_cuts_short_is_not_ok():
    assert Replay(SHOWN).observed(within=200)["outcome"]["status"] == "pending"


def test_a_hidden_tab_is_told():
    replay = Replay(SHOWN)
    replay.clock.is_hidden = True
    assert replay.observed()["outcome"]["caveats"] == ["not-painted"]


@pytest.mark.parametrize(("changes", "scans"), [([], 0), ([200], 1), (range(0, 9000, 100), 1)])
def test_a_screen_that_has_changed_since_its_scan_is_scanned_again(changes, scans):
    changed = [event("dom-changed", time=time) for time in changes]
    replay = Replay([*BOOTED, *opening(), *render(scan=CLEAN_SCAN), *changed])
    assert (replay.observed()["scan"], replay.scans) == (CLEAN_SCAN, scans)


def test_a_request_for_code_prolongs_the_watch_but_outdates_no_scan():
    replay = Replay(
        [*BOOTED, *opening(), *render(scan=CLEAN_SCAN), event("code-requested", time=300)]
    )
    assert (replay.observed()["scan"], replay.scans) == (CLEAN_SCAN, 0)
    assert replay.clock.now() >= 550


def step(time, method="step"):
    call = {"method": method, "args": ["Wait"], "path": [], "lineage": [str(time)], "exception": {}}
    return event("called", time=time, call=call | {"active": True})


@pytest.mark.parametrize(
    ("during", "held", "is_stuck"),
    [
        ([], 0, True),
        ([step(0)], 0, True),
        ([step(time) for time in range(0, 40_000, 10_000)], 0, False),
        ([step(0, "waitFor")], 0, False),
        (timer("1", 0, 39_000), 0, False),
        ([], 30_000, False),
    ],
    ids=["silent", "in one step", "making steps", "in a library", "asleep", "kept from the thread"],
)
def test_a_play_function_of_40_s_is_stuck_only_without_progress(during, held, is_stuck):
    ending = [one | {"time": 40_000} for one in [*phases("played"), event("finished")]]
    replay = Replay([*PLAYING, *during, *ending])
    replay.clock.at(100, replay.clock.hold_the_thread, held)

    async def wait():
        await replay.clock.sleep(1, None, [])
        return await replay.session.until_idle(PATIENCE, replay.clock.deadline(120_000))

    assert replay.clock.run(wait()) is not is_stuck
    assert is_idle(replay.session.state) is not is_stuck
