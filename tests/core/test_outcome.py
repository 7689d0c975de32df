"""The render outcome, from the sequences of events that real Storybooks emit."""

import pytest


def event(kind, text="", *, story="a", data=None):
    return {
        "kind": kind,
        "preview": "",
        "storyId": story,
        "fromManager": kind.endswith("requested"),
        "text": text,
        "names": [],
        "data": data,
    }


def phases(*names):
    return [event("phase", name) for name in names]


def render(*during, report=None):
    ending = phases("completing", "completed", "finished")
    return [*phases("loading", "rendering"), *during, *ending, event("finished", data=report)]


def opening(renderer="react", story="a"):
    kinds = ["selected", "replaced", "prepared", "globals-updated"]
    return [event(kind, renderer, story=story) for kind in kinds]


def update(*during):
    return [event("args-requested"), *render(*during), event("args-updated")]


CRASH = event("crashed", "\x1b[31mBoom\x1b[0m", story="")
FAILED_PLAY = [*phases("playing", "errored"), event("play-failed", "Expected 2", story="")]
REMOUNT = event("remount-requested")
SHOWN = [event("booted"), *opening(), *render()]
CRASHED = [*SHOWN, *update(CRASH)]

SITUATIONS = {
    "nothing yet": ([], "pending", False),
    "prepared, not rendered": (opening(), "pending", False),
    "rendered": (SHOWN, "ok", True),
    "args asked for": ([*SHOWN, event("args-requested")], "pending", False),
    "args rendered, not confirmed": ([*SHOWN, *update()[:-1]], "pending", False),
    "args confirmed": ([*SHOWN, *update()], "ok", True),
    "args confirmed before their render": (
        [*SHOWN, event("args-requested"), event("args-updated")],
        "pending",
        False,
    ),
    "globals asked for": ([*SHOWN, event("globals-requested")], "pending", False),
    "globals rendered": (
        [*SHOWN, event("globals-requested"), event("globals-updated"), *render()],
        "ok",
        True,
    ),
    "one of two renders finished": ([*SHOWN, *phases("loading"), *render()], "pending", False),
    "playing": ([*opening(), *phases("loading", "rendering", "playing")], "playing", False),
    "play failed": ([*opening(), *render(*FAILED_PLAY)], "play-failed", True),
    "play passed on a rerun": (
        [*opening(), *render(*FAILED_PLAY), REMOUNT, *render(*phases("playing", "played"))],
        "ok",
        True,
    ),
    "crashed": (CRASHED, "error", True),
    "React keeps its error screen": ([*CRASHED, *update()], "error", True),
    "a remount clears it": ([*CRASHED, REMOUNT, *render()], "ok", True),
    "web components recover": ([*opening("web-components"), *render(CRASH), *update()], "ok", True),
    "a crash stays behind": ([*opening(story="b"), CRASH, *opening(), *render()], "ok", True),
    "another story's events": ([*SHOWN, event("phase", "loading", story="b")], "ok", True),
    "module threw": ([event("selected"), event("missing")], "error", True),
    "reloading": ([*SHOWN, event("args-requested"), event("booted")], "pending", False),
    "a reload forgets requests": ([*SHOWN, event("args-requested"), *SHOWN], "ok", True),
}


@pytest.mark.parametrize(("events", "status", "idle"), SITUATIONS.values(), ids=SITUATIONS)
def test_the_status_follows_the_events(driven, events, status, idle):
    outcome = driven.outcome_after(events, [])
    assert (outcome["render"]["status"], outcome["idle"]) == (status, idle)
    assert ("message" in outcome["render"]) == (status in ("error", "play-failed"))


def test_a_message_has_no_colours_and_no_secret(driven):
    assert driven.outcome_after(CRASHED, [])["render"]["message"] == "Boom"
    assert driven.outcome_after(CRASHED, ["Boom"])["render"]["message"] == "[excluded]"


def test_an_earlier_report_is_not_passed_off_as_current(driven):
    scanned = [*opening(), *render(report=["button-name"])]
    assert driven.outcome_after(scanned, [])["a11y"] == ["button-name"]
    for later in (event("args-requested"), event("globals-updated"), REMOUNT):
        assert driven.outcome_after([*scanned, later], [])["a11y"] is None


def test_the_last_ten_actions_of_this_story_are_kept(driven):
    logged = [*SHOWN, *(event("action", data=number) for number in range(12))]
    assert driven.outcome_after(logged, [])["actions"] == list(range(2, 12))
    assert driven.outcome_after([*logged, *opening(story="b")], [])["actions"] == []


def test_a_secret_is_masked_before_the_message_is_cleaned(driven):
    crashed = [*opening(), *render(event("crashed", "bad: sk-123\n"))]
    assert driven.outcome_after(crashed, ["sk-123\n"])["render"]["message"] == "bad: [excluded]"
