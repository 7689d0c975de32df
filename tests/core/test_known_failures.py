"""What the panel's list and the sidebar's marks say after each check."""

import pytest


@pytest.fixture
def model(core):
    return core("tab.core.failures")


def scene(story_id="a--b", args=None, **values):
    label = "".join(values.values())
    return {
        "storyId": story_id,
        "args": args or {},
        "globals": values,
        "target": "",
        "label": label,
    }


def fault(kind, message):
    return {"kind": kind, "cause": message, "message": message, "target": ""}


FAINT, CRASH = fault("a11y", "Too faint"), fault("error", "Boom")


def test_only_a_check_of_the_same_state_that_looked_for_it_clears_a_failure(model):
    known = model.revised([], scene(theme="dark"), [FAINT], [], 1)
    assert model.revised(known, scene(), [], [], 2) == known
    assert model.revised(known, scene(args={"n": 1}, theme="dark"), [], [], 2) == known
    assert model.revised(known, scene(theme="dark"), [], ["a11y"], 2) == known
    assert model.revised(known, scene(theme="dark"), [], [], 2) == []


def test_a_mark_gives_the_worst_failure_of_the_story_as_written(model):
    known = model.revised([], scene(), [FAINT], [], 1)
    known = model.revised(known, scene(theme="dark"), [CRASH], [], 1)
    swept = model.revised([], scene("c--d", {"n": 1}), [CRASH], [], 1)
    failures = {"a--b": known, "c--d": swept}
    reason = "Boom (dark) and 1 other finding"
    assert model.marks_of(failures) == [{"storyId": "a--b", "isBroken": True, "reason": reason}]
    causes = [
        [one["scene"]["storyId"] for one in cause] for cause in model.by_cause(failures, "c--d")
    ]
    assert causes == [["c--d", "a--b"], ["a--b"]]


def test_globals_that_only_look_different_are_the_initial_ones(model):
    initial = {"viewport": {"isRotated": False}, "theme": "", "rulers": True}
    now = {"viewport": {"value": None, "isRotated": False}, "theme": "", "rulers": False}
    assert model.changed_globals(now, initial) == {"rulers": False}
