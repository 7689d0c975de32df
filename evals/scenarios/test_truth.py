"""`verified` and `render` are true, through everything that can go wrong."""

import pytest
from playwright.sync_api import expect

from evals.harness.calls import CallRejectedError
from evals.scenarios.agent import (
    CONTEXT,
    FIND,
    GLOBALS,
    OPEN,
    SET_STATE,
    STABLE,
    UPDATE,
    assert_failure,
)


def held_write(agent, story="trouble--held-loader"):
    """Starts a write of n = 2 that the story's loader holds up until `release`."""
    agent.visit(story)
    agent.tab.preview.hold()
    mark = agent.tab.events.mark()
    call = agent.tab.start(UPDATE, {"n": 2})
    agent.tab.events.wait_for("storyRenderPhaseChanged", mark, phase="loading")
    return call


def test_a_crash_and_the_recovery_from_it(agent):
    preview = agent.tab.preview
    agent.visit("trouble--crash")
    crash = {"status": "error", "message": "13 is unlucky"}
    assert agent.writes(UPDATE, {"n": 13})["render"] == crash
    expect(preview.error_screen).to_be_visible()
    assert agent.context()["render"] == crash
    assert agent.writes(UPDATE, {"n": 2})["render"] == {"status": "ok"}
    assert preview.story.get_by_text("n is 2").is_visible()
    assert not preview.error_screen.is_visible()

    # The person's good value leaves React's error screen up, and we say so.
    agent.tab.manager.update_args({"n": 13})
    agent.tab.manager.update_args({"n": 3})
    assert agent.check()["render"]["status"] == "error"
    assert preview.error_screen.is_visible()
    assert agent.writes(UPDATE, {"n": 3})["render"] == {"status": "ok"}
    assert preview.story.get_by_text("n is 3").is_visible()

    assert agent.open("trouble--always-crashes")["render"]["status"] == "error"
    assert agent.writes(GLOBALS, {"theme": "night"})["render"]["status"] == "error"
    assert preview.error_screen.is_visible()


def test_play_functions(agent):
    agent.visit("trouble--actions")
    render = agent.open("trouble--failing-play")["render"]
    assert render["status"] == "play-failed"
    assert "expected 1 to be 2" in render["message"]
    assert "\x1b" not in render["message"]
    assert agent.tab.preview.story.get_by_text("n is 1").is_visible()
    # A new render does not play, so the failure is not passed off as its own, nor dropped.
    assert agent.writes(UPDATE, {"n": 2})["render"] == {
        "status": "ok",
        "playFailedEarlier": render["message"],
    }
    assert agent.check(rerun=True)["render"] == {"status": "ok"}

    mark = agent.tab.events.mark()
    opening = agent.tab.start(OPEN, {"storyId": "trouble--slow-play"})
    assert opening.result()["render"] == {"status": "ok"}
    agent.tab.events.wait_for("storyRenderPhaseChanged", mark, phase="played")


def test_a_slow_loader_outlasts_the_quiet_wait(agent):
    agent.visit("odd--slow-loader")
    assert agent.writes(UPDATE, {"n": 2})["render"] == {"status": "ok"}
    assert agent.tab.preview.shown()["args"] == {"n": 2}


@pytest.mark.matrix
def test_a_wait_that_runs_out_verifies_nothing(one_agent):
    result = held_write(one_agent).result()
    assert (result["verified"], result["render"]["status"]) == (False, "pending")
    assert "ran out" in result["note"]
    assert one_agent.tab.preview.shown()["args"] == {"n": 1}


def test_a_lost_write_is_not_verified_and_does_not_block_the_next(one_agent):
    tab = one_agent.tab
    one_agent.visit("kinds--all")
    # The preview's end of the channel fails to decode this, and drops the message.
    result = one_agent.succeeds(UPDATE, {"box": {"__isConvertedError__": True}})
    assert (result["verified"], result["render"]["status"]) == (False, "pending")
    assert tab.preview.shown()["args"]["box"] == {"width": 1, "label": "lid"}
    assert one_agent.writes(UPDATE, {"count": 4})["render"] == {"status": "ok"}
    assert tab.preview.shown()["args"]["count"] == 4


def test_a_story_that_clamps(agent):
    agent.visit("trouble--clamp")
    result = agent.succeeds(UPDATE, {"n": 99})
    assert (result["verified"], result["render"]) == (False, {"status": "ok"})
    assert result["changes"] == [{"path": "args.n", "before": 1, "after": 10}]
    assert "story changed the value" in result["note"]
    assert agent.tab.preview.shown()["args"] == {"n": 10}


def test_a_module_that_throws(agent):
    agent.visit("trouble--actions")
    story = agent.succeeds(FIND, {"query": "unloadable"})["matches"][0]["id"]
    assert agent.refused(OPEN, {"storyId": story}, "STORY_LOAD_FAILED")["opened"] is True
    expect(agent.tab.preview.error_screen).to_be_visible()
    assert agent.tool_names() == STABLE
    assert agent.context()["render"]["status"] == "error"
    agent.refused(SET_STATE, {"storyId": story, "args": {"n": 1}}, "STORY_LOAD_FAILED")
    assert agent.open("trouble--actions")["render"] == {"status": "ok"}
    agent.tab.preview.expect("trouble--actions")


def test_a_preview_that_reloads_mid_call(agent):
    call = held_write(agent)
    agent.tab.preview.reload()
    result = call.result()
    assert (result["verified"], result["changes"]) == (False, [])
    assert "reloaded" in result["note"]
    assert agent.tab.preview.shown()["args"] == {"n": 1}
    agent.writes(UPDATE, {"n": 3})
    assert agent.tab.preview.shown()["args"] == {"n": 3}


def test_pages_that_storybook_announces_with_no_event(agent):
    tab = agent.tab
    agent.visit("trouble--actions")
    for path in ["/settings/about", "/story/no-such--story"]:
        tab.manager.evaluate("(api, path) => api.navigate(path)", path)
        tab.wait_for_no_tool(UPDATE)
        assert agent.context()["story"] is None
        assert agent.tool_names() == STABLE
        given = {"storyId": "trouble--actions", "args": {"n": 5}}
        agent.refused(SET_STATE, given, "STALE_CONTEXT", "no story")
        opened = agent.open("trouble--actions")
        assert tab.preview.story.get_by_role("button").is_visible()
        assert (opened["before"], opened["render"]) == (None, {"status": "ok"})
        assert "note" not in opened
        assert tab.preview.shown()["args"] == {"n": 1}
    tab.open(agent.url + "?path=/settings/about", wait=False)
    assert agent.context()["story"] is None
    agent.open("trouble--clamp")
    tab.preview.expect("trouble--clamp")


def test_calls_before_the_index_has_loaded(agent):
    tab = agent.tab
    held = []
    tab.page.route(f"{agent.url}index.json", lambda route: held.append(route))
    tab.open(agent.url, "trouble--actions", wait=False)
    calls = [
        tab.start(CONTEXT),
        tab.start(FIND, {"query": "clamp"}),
        tab.start(SET_STATE, {"storyId": "trouble--actions", "args": {"n": 4}}),
    ]
    assert not any(call.done() for call in calls)
    tab.page.route(f"{agent.url}index.json", lambda route: route.continue_())
    for route in held:
        route.continue_()
    context, found, written = [call.result() for call in calls]
    assert context["story"]["id"] == "trouble--actions"
    assert found["matches"][0]["id"] == "trouble--clamp"
    assert written["verified"] is True
    assert tab.preview.shown()["args"] == {"n": 4}


@pytest.mark.matrix
def test_an_index_that_never_loads(one_agent):
    tab = one_agent.tab
    tab.page.route(f"{one_agent.url}index.json", lambda _route: None)
    tab.open(one_agent.url, "trouble--actions", wait=False)
    calls = [tab.start(CONTEXT), tab.start(FIND), tab.start(OPEN, {"storyId": "kinds--all"})]
    for call in calls:
        assert_failure(call.result(), "STORYBOOK_NOT_READY")
    expect(tab.preview.story).to_be_empty()


def test_a_call_that_unregisters_its_own_tool(agent):
    old = agent.visit("kinds--conditional")["capabilities"]["controlsSchema"]
    result = agent.writes(UPDATE, {"advanced": True})
    new = result["capabilities"]["controlsSchema"]
    assert new != old
    assert f"{UPDATE}.{new}" in agent.tab.tools()
    agent.tab.wait_for_no_tool(f"{UPDATE}.{old}")
    agent.writes(UPDATE, {"margin": 4})
    agent.tab.preview.expect(args={"advanced": True, "margin": 4})


def test_cancelled_calls(agent):
    tab = agent.tab
    sent = held_write(agent)
    queued = tab.start(UPDATE, {"n": 3})
    assert agent.context()["render"]["status"] == "pending", "a read does not wait its turn"
    for call in [queued, sent, tab.start(UPDATE, {"n": 4}, aborted=True)]:
        call.abort()
        with pytest.raises(CallRejectedError, match="AbortError"):
            call.result()
    tab.preview.release()
    assert agent.check()["render"] == {"status": "ok"}
    assert tab.preview.shown()["args"] == {"n": 2}
    agent.writes(UPDATE, {"n": 5})


def test_the_person_leaves_during_a_call(agent):
    call = held_write(agent)
    queued = agent.tab.start(UPDATE, {"n": 3})
    agent.tab.manager.select_story("trouble--actions", wait=False)
    result = call.result()
    assert (result["verified"], result["storyId"]) == (False, "trouble--held-loader")
    assert "left" in result["note"]
    assert_failure(queued.result(), "STALE_CONTEXT")
    agent.tab.preview.expect("trouble--actions", args={"n": 1})


def test_the_person_edits_during_a_call(agent):
    call = held_write(agent)
    agent.tab.manager.update_args({"n": 7})
    agent.tab.preview.release()
    result = call.result()
    assert result["verified"] is False
    assert result["changes"] == [{"path": "args.n", "before": 1, "after": 7}]
    assert "person edited" in result["note"]
    assert agent.tab.preview.shown()["args"] == {"n": 7}


# Storybook writes edited args into the URL when the tab is idle. Here that falls on a navigation.
IDLE_AT_THE_NEXT_NAVIGATION = """() => {
  window.idleWork = [];
  window.requestIdleCallback = (work) => idleWork.push(work);
  navigation.addEventListener('currententrychange', ({ navigationType }) => {
    if (navigationType === 'push') idleWork.splice(0).forEach((work) => queueMicrotask(work));
  });
}"""


def test_an_opening_outlasts_storybooks_rewriting_of_the_url(agent):
    agent.visit("sweep--default")
    agent.tab.page.evaluate(IDLE_AT_THE_NEXT_NAVIGATION)
    agent.writes(UPDATE, {"size": "large"})
    assert agent.tab.page.evaluate("idleWork.length") > 0
    assert agent.open("kinds--conditional")["render"] == {"status": "ok"}
    agent.tab.preview.expect("kinds--conditional")
