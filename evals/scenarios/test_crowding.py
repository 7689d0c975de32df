"""A run's frames share one thread. A story that holds it changes no other story's verdict."""

from itertools import pairwise

import pytest

from evals.harness.npm import newest_major
from evals.scenarios.agent import CHECK_MANY, Agent

BREAK_MS = 290
CROWD = """() => {
    const { promise: opened, resolve: open } = Promise.withResolvers();
    window.crowd = { opened, open, isOpen: true, holds: 0 };
}"""


@pytest.fixture
def agent(tab, host):
    agent = Agent(tab, host("hazards", newest_major()))
    agent.visit("clock--next")
    return agent


def run_beside_a_greedy_story(agent, story):
    page = agent.tab.page
    page.evaluate(CROWD)
    result = agent.run(ids=[story, "neighbour--greedy"])
    assert page.evaluate("crowd.holds") > 0
    page.evaluate("delete window.crowd")
    return result


@pytest.mark.parametrize(
    ("story", "kinds"), [("crowded--finds", []), ("crowded--finds-nothing", ["play-failed"])]
)
def test_a_play_function_fails_only_by_its_own_story(agent, story, kinds):
    result = run_beside_a_greedy_story(agent, story)
    assert [one["kind"] for one in result["findings"]] == kinds


def test_a_toast_is_in_its_baseline(agent):
    run_beside_a_greedy_story(agent, "crowded--toast")
    assert agent.run(ids=["crowded--toast"], fresh=True)["compared"] == {"unchanged": 1}


LARGE = {
    "ids": ["scans--large"],
    "fresh": True,
    "globals": {"viewport": [{"value": f"{width}-400"} for width in range(400, 404)]},
}


@pytest.mark.matrix
def test_large_scans_leave_a_break_for_calls_and_a_stopped_one_blocks_none(agent):
    page = agent.tab.page
    page.evaluate("window.scans = []")
    stopped = agent.tab.start(CHECK_MANY, LARGE)
    page.wait_for_function("scans.length > 0")
    agent.succeeds(CHECK_MANY, {"runId": "r1", "stop": True})
    stopped.result()

    page.evaluate("window.scans = []")
    assert agent.run(**LARGE)["passed"] == 4
    breaks = [later["began"] - one["ended"] for one, later in pairwise(page.evaluate("scans"))]
    assert (len(breaks), min(breaks) >= BREAK_MS) == (3, True), breaks
    assert agent.tab.console == []
