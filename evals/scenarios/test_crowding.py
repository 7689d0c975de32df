"""A run's frames share one thread. A story that holds it changes no other story's verdict."""

import pytest

from evals.harness.npm import newest_major
from evals.scenarios.agent import Agent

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
    assert agent.run(ids=["crowded--toast"])["compared"] == {"unchanged": 1}
