"""Real MCP hosts, started and attached as docs/agents.md says, work in the demo."""

import shlex
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from evals.bench.bulk_runs import to_the_end
from evals.harness import chromium
from evals.harness.dev import dev_server
from evals.harness.npm import newest_major
from evals.harness.ports import free_port
from evals.hosts import job
from evals.hosts.agents import AGENTS, PlaywrightAgent
from evals.hosts.server import started
from evals.scenarios.person_ui import RUN, STOPPED, ToolbarItem
from storybook_webmcp.panel.core.connecting import browser_command

MOST_RESPONSE_BYTES = 8000


@pytest.fixture(scope="module")
def port():
    return free_port()


@pytest.fixture(scope="module")
def browser(playwright, port):
    """Started with the documented line's flags, on a profile of its own."""
    _, *flags, profile = shlex.split(browser_command(port))
    assert profile.startswith("--user-data-dir=")
    with chromium.launch_with(playwright, flags) as launched:
        yield launched


@pytest.fixture
def tab(tab, demo):
    tab.open(demo, job.FIRST_STORY)
    tab.wait_for_tool("storybook_update_controls")
    return tab


@pytest.fixture(params=AGENTS, ids=lambda kind: kind.__name__)
def agent(request, tab, port):
    with started(request.param.command(port)) as server:
        agent = request.param(server)
        assert "storybook_set_state" in agent.attach().text
        server.replies.clear()
        yield agent


def test_the_five_step_job_takes_four_calls(agent, tab):
    calls = job.job_by_our_tools(agent)

    assert next(calls)["controls"]["values"]["rating"] == 3.5

    assert next(calls)["verified"] is True
    job.expect_rated(tab.preview)
    job.expect_dark_phone(tab.preview)

    assert next(calls)["matches"][0]["id"] == "icon--default"

    opened = next(calls)
    assert (opened["verified"], opened["render"]) == (True, {"status": "ok"})
    job.expect_star(tab.preview)
    job.expect_dark_phone(tab.preview)

    assert list(calls) == []
    replies = agent.server.replies
    assert ["webmcp" in reply.tool for reply in replies] == [True] * 4
    assert sum(reply.size for reply in replies) <= MOST_RESPONSE_BYTES


@pytest.mark.matrix
def test_a_refusal_and_a_stale_call_say_how_to_go_on(agent, tab):
    score = tab.preview.story.locator(".score")
    hashed = tab.wait_for_tool("storybook_update_controls")
    assert agent.call(hashed, {"rating": 2})["verified"] is True
    assert score.inner_text() == "2.0"

    too_high = {"storyId": job.FIRST_STORY, "args": {"rating": 9}, "globals": {"theme": "dark"}}
    refusal = agent.call("storybook_set_state", too_high)["error"]
    assert refusal["code"] == "INVALID_VALUE"
    assert "maximum, 5" in refusal["message"]
    assert agent.server.replies[-1].is_error == isinstance(agent, PlaywrightAgent)
    assert score.inner_text() == "2.0"
    expect(tab.preview.frame.locator("html")).to_have_css("color-scheme", "light")

    # This story has the same controls, so only the guard stands between it and the write.
    tab.person.click_story("review--critical")
    tab.wait_for_tool("storybook_update_controls", other_than=hashed)
    late = {"storyId": job.FIRST_STORY, "args": {"rating": 5}}
    stale = agent.call("storybook_set_state", late)["error"]
    assert (stale["code"], stale["retryable"]) == ("STALE_CONTEXT", True)
    assert "open: true" in stale["message"]
    assert agent.send(hashed, {"rating": 5}).is_error
    assert score.inner_text() == "1.5"

    assert agent.call("storybook_set_state", late | {"open": True})["verified"] is True
    assert (tab.manager.story_id(), score.inner_text()) == (job.FIRST_STORY, "5.0")


@pytest.mark.matrix
def test_the_person_stops_a_sweep_that_the_host_cannot_cancel(agent, tab):
    tab.manager.select_story("button--outline")
    item = ToolbarItem(tab.page)
    axes = {"args": ["variant", "size", "disabled"], "globals": ["theme"]}
    with ThreadPoolExecutor() as background:
        given = {"storyId": "button--outline", "sweep": axes}
        call = background.submit(agent.call, "storybook_check_story", given)
        item.wait_for_progress("sweep")
        item.stop.click()
        sweep = call.result()["sweep"]
    assert (sweep["stopped"], sweep["restored"]) == (STOPPED, True)
    assert sweep["tried"] < 36
    expect(tab.preview.story.get_by_role("button")).to_have_class("button outline medium")
    expect(tab.preview.frame.locator("html")).to_have_css("color-scheme", "light")


@pytest.mark.matrix
def test_the_person_stops_a_run_that_the_host_cannot_cancel(agent, tab):
    item = ToolbarItem(tab.page)
    viewports = [{"value": name} for name in ("mobile1", "mobile2", "tablet", None)]
    given = {"globals": {"theme": ["light", "dark"], "viewport": viewports}}
    with ThreadPoolExecutor() as background:
        call = background.submit(agent.call, RUN, given)
        item.wait_for_progress("run")
        item.stop.click()
        run = agent.call(RUN, {"runId": call.result()["runId"]})
    assert (run["done"], run["stopped"]) == (True, STOPPED)
    assert run["checked"] < run["total"]
    expect(tab.page.locator("body > iframe")).to_have_count(0)
    expect(tab.preview.story.locator(".score")).to_have_text("3.5")


@pytest.mark.matrix
def test_a_call_that_loads_a_frame_still_gets_its_answer(agent, tab):
    run = agent.call("storybook_check_stories", {"ids": ["icon--default"]})
    assert (run["runId"], run["total"]) == ("r1", 1)
    assert agent.call("storybook_check_stories", {"runId": "r1", "stop": True})["done"] is True
    tab.preview.story.evaluate("() => { setTimeout(() => location.assign('./project.json')); }")
    tab.wait_for_no_tool("storybook_update_controls")
    tab.page.frames[1].wait_for_load_state()
    opened = agent.call("storybook_open_story", {"storyId": "icon--default"})
    assert opened["render"] == {"status": "ok"}
    expect(tab.preview.story.get_by_role("img", name="heart")).to_be_visible()


@pytest.mark.matrix
def test_run_edit_read_the_cause_accept_and_run_clean(agent, tab):
    def run():
        return to_the_end(agent.call, {"query": "Shop"})

    with dev_server("changing", newest_major()) as server:
        tab.open(server.url, "shop--order")
        tab.wait_for_tool(RUN)
        agent.attach()
        assert run()["compared"] == {"noBaseline": 4}
        server.edit("src/Button.css", "8px 16px", "8px 20px")
        changed = run()
        [cause] = changed["differences"]
        assert (cause["rule"], cause["file"], cause["storyCount"]) == (
            ".button",
            "src/Button.css",
            3,
        )
        expect(tab.preview.story.get_by_role("button")).to_have_css("padding-left", "20px")
        assert agent.call(RUN, {"runId": changed["runId"], "accept": True})["accepted"] == 4
        assert run()["compared"] == {"unchanged": 4}
