"""Does this story still work?"""

import json

import pytest
from playwright.sync_api import expect

from evals.harness.calls import CallRejectedError
from evals.scenarios.agent import CHECK, OLDEST_AND_NEWEST, SET_STATE, UPDATE

pytestmark = OLDEST_AND_NEWEST

STORY = {"storyId": "sweep--default"}
SWEEP = {"sweep": {"args": ["variant", "size"], "globals": ["theme"]}}


def set_by_hand(agent):
    agent.visit("sweep--default")
    agent.tab.manager.update_args({"variant": "ghost", "size": "large", "label": "Mine"})
    return agent.tab.preview.shown()


def start_sweep(agent):
    """Returns once two combinations have been shown."""
    call = agent.tab.start(CHECK, STORY | SWEEP)
    for _ in range(3):
        agent.tab.events.wait_for("updateGlobals", agent.tab.events.mark())
    return call


def test_reports_are_of_the_current_render(agent):
    agent.visit("sweep--default")
    assert agent.check()["a11y"] == {"violations": []}
    agent.tab.manager.update_args({"variant": "ghost", "size": "small"}, wait=False)
    a11y = agent.check()["a11y"]
    [violation] = a11y["violations"]
    assert (violation["id"], violation["impact"], violation["count"]) == (
        "button-name",
        "critical",
        1,
    )
    expect(agent.tab.preview.frame.locator(violation["targets"][0])).to_have_text("")
    assert len(json.dumps(a11y)) < 600
    agent.writes(UPDATE, {"variant": "danger", "size": "large"})
    assert agent.check()["a11y"] is None
    agent.writes(UPDATE, {"variant": "ghost", "size": "small"})
    agent.tab.manager.update_globals({"a11y": {"manual": True}})
    assert agent.check()["a11y"] is None

    agent.open("trouble--actions")
    for n in range(12):
        if n > 9:
            agent.writes(UPDATE, {"n": n})
        agent.tab.preview.story.get_by_role("button").click()
    agent.writes(UPDATE, {"n": 0})
    logged = [{"name": "pressed", "args": [n, {"unit": "px"}]} for n in [1] * 8 + [10, 11]]
    assert agent.check()["actions"] == logged
    agent.refused(CHECK, STORY, "STALE_CONTEXT")
    agent.open("trouble--clamp")
    assert agent.check()["actions"] == []


@pytest.mark.majors(9, 10, 11)
def test_a_sweep_finds_the_planted_faults_and_restores_the_state(agent):
    before = set_by_hand(agent)
    result = agent.check(**SWEEP)
    sweep = result["sweep"]
    assert (sweep["tried"], sweep["restored"], "stopped" in sweep) == (18, True, False)
    found = [
        (
            *failure["args"].values(),
            failure["globals"]["theme"],
            failure["render"].get("message") or failure["a11y"]["violations"][0]["id"],
        )
        for failure in sweep["failures"]
    ]
    assert found == [
        ("ghost", "small", "day", "button-name"),
        ("ghost", "small", "night", "button-name"),
        ("danger", "large", "day", "No large danger button"),
        ("danger", "large", "night", "No large danger button"),
    ]
    assert agent.tab.preview.shown() == before
    assert (result["render"], result["a11y"]) == ({"status": "ok"}, {"violations": []})
    panel = agent.tab.person.open_panel("WebMCP")
    expect(panel).to_contain_text("18 of 18 tried, 4 failures")


def test_sweeps_that_cannot_run_are_refused(one_agent):
    one_agent.visit("sweep--default")
    large = {"args": ["variant", "size"], "globals": ["theme", "viewport"]}
    one_agent.refused(CHECK, STORY | {"sweep": large}, "INVALID_INPUT", "72", "48")
    one_agent.refused(CHECK, STORY | {"sweep": {"args": ["label"]}}, "INVALID_VALUE", "variant")
    one_agent.refused(CHECK, STORY | {"sweep": {}}, "INVALID_VALUE", "variant")


def test_an_aborted_sweep_restores_the_state(one_agent):
    agent = one_agent
    before = set_by_hand(agent)
    panel = agent.tab.person.open_panel("WebMCP")
    call = start_sweep(agent)
    expect(panel).to_contain_text("running")
    expect(panel).to_contain_text("Buttons must have discernible text")
    call.abort()
    with pytest.raises(CallRejectedError, match="AbortError"):
        call.result()
    # The next write takes its turn after the clean-up.
    assert agent.writes(SET_STATE, STORY | {"open": True})["render"] == {"status": "ok"}
    assert agent.tab.preview.shown() == before
    expect(panel).not_to_contain_text("18 of 18")


def test_an_interrupted_sweep_leaves_the_person_alone(agent):
    before = set_by_hand(agent)
    call = start_sweep(agent)
    agent.tab.manager.update_args({"size": "medium"}, wait=False)
    sweep = call.result()["sweep"]
    assert sweep["tried"] < 18
    assert "person edited" in sweep["stopped"]
    assert agent.tab.preview.shown() == before | {"args": before["args"] | {"size": "medium"}}

    call = start_sweep(agent)
    agent.tab.manager.select_story("kinds--conditional", wait=False)
    assert "left" in call.result()["sweep"]["stopped"]
    agent.tab.preview.expect("kinds--conditional", globals_={"theme": ""})
    assert agent.tab.preview.shown()["args"].keys() == {"advanced", "label"}
