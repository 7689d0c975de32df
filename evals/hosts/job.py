"""The five-step job on the demo, which the evals check and the benchmarks time.

Learn what is on screen; set a slider; switch to a dark theme on a phone; find and open another
story; set its select.
"""

from collections.abc import Iterator

from playwright.sync_api import expect

from evals.harness.calls import Json
from evals.harness.preview import Preview
from evals.hosts.agents import Agent

FIRST_STORY = "review--default"
DARK_PHONE = {"theme": "dark", "viewport": {"value": "mobile1"}}


def job_by_our_tools(agent: Agent) -> Iterator[Json]:
    """Yield each call's result."""
    context = agent.call("storybook_get_context", {})
    yield context
    review = {"storyId": context["story"]["id"], "args": {"rating": 1}, "globals": DARK_PHONE}
    yield agent.call("storybook_set_state", review)
    found = agent.call("storybook_find_stories", {"query": "icon"})
    yield found
    icon = {"storyId": found["matches"][0]["id"], "open": True, "args": {"name": "star"}}
    yield agent.call("storybook_set_state", icon)


def expect_rated(preview: Preview) -> None:
    expect(preview.story.locator(".score")).to_have_text("1.0")


def expect_dark_phone(preview: Preview) -> None:
    expect(preview.frame.locator("html")).to_have_css("color-scheme", "dark")
    expect(preview.frame.owner).to_have_js_property("clientWidth", 320)


def expect_star(preview: Preview) -> None:
    expect(preview.story.get_by_role("img", name="star", exact=True)).to_be_visible()
