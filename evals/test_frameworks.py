"""What people use: each framework's controls, its healthy stories, and its way of crashing."""

import pytest
from playwright.sync_api import expect

from evals.harness.projects import FRAMEWORK_MAJORS, STARTERS
from evals.parity.walk import walk
from evals.scenarios.agent import UPDATE, Agent

ON_THEIR_MAJOR = pytest.mark.majors(*set(FRAMEWORK_MAJORS.values()))
OK = {"status": "ok"}
STARTER_STORIES = 8


@ON_THEIR_MAJOR
@pytest.mark.parametrize("project", FRAMEWORK_MAJORS)
@pytest.mark.matrix
def test_an_agent_can_edit_what_the_panel_can(tab, host, major, project):
    visits = {visit.story_id: visit for visit in walk(tab, host(project, major))}
    assert [visit for visit in visits.values() if visit.faults or not visit.loaded] == []
    button = set(visits["example-button--large"].live_rows)
    assert button >= {"label", "size", "backgroundColor"}
    assert visits["crash--default"].live_rows == ["bad"]


def checked_without_alarm(tab, url):
    """Check every story but the planted faults, the first as the page loads it; return the ids."""
    entries = tab.page.request.get(url + "index.json").json()["entries"].values()
    ids = [e["id"] for e in entries if e["type"] == "story" and e["title"] != "Faults"]
    agent = Agent(tab, url)
    agent.visit(ids[0])
    alarms = {}
    for story_id in ids:
        opened, checked = agent.open(story_id), agent.check()
        if opened["render"] != OK or checked["render"] != OK or "console" in checked:
            alarms[story_id] = opened["render"], checked
        assert "violations" in checked["a11y"], checked
        expect(tab.preview.story).to_be_visible()
    assert alarms == {}
    return ids


@pytest.mark.parametrize("project", STARTERS)
@pytest.mark.matrix
def test_no_false_alarm_in_a_starter(tab, host, major, project):
    assert len(checked_without_alarm(tab, host(project, major))) >= STARTER_STORIES


@ON_THEIR_MAJOR
@pytest.mark.parametrize("project", FRAMEWORK_MAJORS)
@pytest.mark.matrix
def test_no_false_alarm_in_a_framework(tab, host, major, project):
    assert len(checked_without_alarm(tab, host(project, major))) > STARTER_STORIES


def test_no_false_alarm_in_the_demo(tab, demo):
    assert "review--default" in checked_without_alarm(tab, demo)


# The project, its story, and whether a crash brings Storybook's error screen: in the first render,
# and in an update.
CRASHES = {
    "react": ("webpack-react", "crash--default", True, True),
    "vue": ("starter-vue", "crash--default", True, True),
    "angular": ("angular", "crash--default", False, False),
    "lit": ("lit", "crash--default", False, False),
    "svelte": ("svelte", "crash--default", True, True),
    "svelte-csf": ("svelte", "crash-svelte-csf--default", False, True),
}


def assert_crash(render, has_error_screen):
    assert render["status"] == "error", render
    assert "it broke" in render["message"]
    assert render.get("uncaught", False) is not has_error_screen, render


@ON_THEIR_MAJOR
@pytest.mark.parametrize("case", CRASHES)
@pytest.mark.matrix
def test_a_crash_and_its_recovery(tab, host, major, case):
    project, story_id, screen_at_first, screen_in_update = CRASHES[case]
    agent = Agent(tab, host(project, major))
    fine = tab.preview.story.get_by_text("fine", exact=True)

    def assert_down(render, has_error_screen):
        assert_crash(render, has_error_screen)
        expect(tab.preview.error_screen).to_be_visible(visible=has_error_screen)

    def assert_up(render):
        assert render == OK
        assert fine.is_visible()
        assert not tab.preview.error_screen.is_visible()

    # A crash in an update can leave the last text on screen; one in the first render leaves none.
    tab.open(agent.url, story_id, query="nav=false&args=bad:!true")
    assert_down(agent.check()["render"], screen_at_first)
    expect(fine).to_be_hidden()
    assert_up(agent.writes(UPDATE, {"bad": False})["render"])

    assert_down(agent.writes(UPDATE, {"bad": True})["render"], screen_in_update)
    assert_down(agent.check()["render"], screen_in_update)
    assert_up(agent.writes(UPDATE, {"bad": False})["render"])
    assert_up(agent.check()["render"])

    swept = agent.check(sweep={"args": ["bad"]})
    assert (swept["sweep"]["tried"], swept["sweep"]["restored"]) == (2, True)
    failures = swept["sweep"]["failures"]
    assert [failure["args"] for failure in failures] == [{"bad": True}], swept
    assert_crash(failures[0]["render"], screen_in_update)
    assert_up(swept["render"])
    assert (swept["a11y"], swept["sweep"].get("unscanned")) == ({"violations": []}, None), swept
    assert tab.manager.args()["bad"] is False
