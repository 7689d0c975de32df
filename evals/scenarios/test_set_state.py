"""Story, args and globals in one call, and the way back."""

import pytest

from evals.scenarios.agent import OLDEST_AND_NEWEST, RESET, SET_STATE, editable

pytestmark = OLDEST_AND_NEWEST


@pytest.mark.majors(9, 10, 11)
@pytest.mark.smoke
def test_one_call_and_its_undo(agent):
    tab = agent.tab
    agent.visit("kinds--unset")
    tab.manager.update_args({"text": "By hand", "rating": 4.3, "box": {"a": [1]}})
    tab.manager.update_globals({"units": "imperial"})
    assert agent.check()["render"] == {"status": "ok"}
    before = tab.preview.shown()
    assert before["globals"]["theme"] == ""

    result = agent.set_state(
        args={"rating": 1, "count": 2, "box": {}},
        unset=["text"],
        globals={"theme": "night", "viewport": {"value": "tablet"}},
        unsetGlobals=["units"],
    )
    shown = tab.preview.shown()
    assert shown["args"] == {"rating": 1, "count": 2, "box": {}}
    assert (shown["globals"]["theme"], shown["globals"]["units"]) == ("night", "metric")
    assert "open" not in result["undo"]
    undone = agent.writes(SET_STATE, result["undo"])
    assert tab.preview.shown() == before
    agent.writes(SET_STATE, undone["undo"])
    assert tab.preview.shown() == shown

    agent.open("odd--dates")
    agent.refused(SET_STATE, result["undo"], "STALE_CONTEXT", "open: true")
    dates = tab.preview.shown()
    for name in ["due", "sent"]:
        agent.writes(SET_STATE, agent.set_state(args={name: 5})["undo"])
        assert tab.preview.shown() == dates
    # The channel makes a Date of this, which a date control cannot write.
    tab.manager.update_args({"due": "2031-01-01T00:00:00.000Z"})
    result = agent.set_state(args={"due": 5})
    assert "undo" not in result
    assert "args.due" in result["undoOmitted"]


def test_all_is_validated_before_anything_is_written(one_agent):
    agent = one_agent
    digest = agent.visit("kinds--conditional")["capabilities"]["controlsSchema"]
    story = {"storyId": "kinds--conditional"}
    for given in [
        {"args": {"label": "x"}, "globals": {"theme": "dusk"}},
        {"args": {"label": 1}, "globals": {"theme": "night"}},
        {"args": {"label": "x"}, "unset": ["label"]},
        {"args": {"margin": 4}},
        {"args": {}},
        {},
    ]:
        agent.refused(SET_STATE, story | given, "INVALID_VALUE")

    result = agent.set_state(args={"advanced": True, "margin": 4}, controlsSchema=digest)
    assert "margin" in editable(result)
    agent.tab.preview.expect(args={"advanced": True, "margin": 4})
    stale = story | {"args": {"label": "x"}, "controlsSchema": digest}
    agent.refused(SET_STATE, stale, "STALE_CONTEXT", result["capabilities"]["controlsSchema"])
    agent.writes(SET_STATE, result["undo"])
    assert agent.tab.manager.args() == {"advanced": False, "label": "Plain"}

    elsewhere = {"storyId": "odd--conditions", "args": {"inches": 9}}
    assert "opened" not in agent.refused(SET_STATE, elsewhere, "STALE_CONTEXT")
    failed = agent.refused(SET_STATE, elsewhere | {"open": True}, "INVALID_VALUE", "units")
    assert (failed["opened"], list(editable(failed))) == (True, ["pin", "angle"])
    agent.writes(SET_STATE, elsewhere | {"globals": {"units": "imperial"}})
    agent.tab.preview.expect("odd--conditions", args={"inches": 9})
    assert agent.writes(SET_STATE, story | {"open": True})["changes"] == []
    agent.tab.preview.expect("kinds--conditional")


def test_busy_stories_are_waited_for_so_that_the_preview_never_reloads(agent):
    tab = agent.tab
    agent.visit("trouble--actions")
    tab.manager.update_args({"n": 8})
    mark = tab.events.mark()
    both = {"open": True, "args": {"n": 2}, "globals": {"theme": "night"}}
    agent.writes(SET_STATE, {"storyId": "trouble--mount-in-play"} | both)
    tab.preview.expect("trouble--mount-in-play", args={"n": 2})
    # Storybook does not draw such a story for new globals unless it is remounted.
    agent.set_state(globals={"rulers": True})
    assert tab.preview.shown()["globals"]["rulers"] is True

    for story in ["trouble--mount-in-play", "trouble--held-loader"]:
        tab.preview.hold()
        busy = tab.events.mark()
        tab.manager.update_args({"n": 3}, wait=False)
        tab.events.wait_for("storyRenderPhaseChanged", busy, phase="loading")
        calls = [
            tab.start(SET_STATE, {"storyId": story, "args": {"n": 4}}),
            tab.start(SET_STATE, {"storyId": "trouble--held-loader"} | both),
            tab.start(SET_STATE, {"storyId": "trouble--clamp"} | both),
        ]
        assert agent.context()["render"]["status"] in ("pending", "playing")
        tab.preview.release()
        assert [call.result()["verified"] for call in calls] == [True] * 3
        agent.open("trouble--held-loader")
    assert "setGlobals" not in tab.events.types(mark)
    agent.open("trouble--actions")
    assert tab.preview.shown()["args"] == {"n": 8}


def test_functions_that_the_manager_cannot_see_are_put_back(agent, major):
    assert "icon" in editable(agent.visit("kinds--mapped-function"))
    before = agent.tab.preview.shown()
    assert before["args"] == {"icon": "[function]", "link": {"text": "Send", "run": "[function]"}}
    agent.writes(SET_STATE, agent.set_state(args={"icon": "heart"})["undo"])
    assert agent.tab.preview.shown() == before
    assert agent.check(sweep={"args": ["icon"]})["sweep"]["restored"] is True
    assert agent.tab.preview.shown() == before
    if major == 11:
        agent.writes(SET_STATE, agent.set_state(args={"link": {"text": "x"}})["undo"])
        agent.writes(RESET, {})
        assert agent.tab.preview.shown() == before
