from collections.abc import Callable, Iterator

import pytest

from evals.harness.npm import newest_major
from evals.harness.tab import Tab
from evals.scenarios.agent import Agent


@pytest.fixture
def agent(tab: Tab, lab: str) -> Iterator[Agent]:
    """In the lab, on each Storybook major."""
    yield Agent(tab, lab)
    assert tab.console == []


@pytest.fixture
def one_agent(tab: Tab, host: Callable[..., str]) -> Iterator[Agent]:
    """In the lab on the newest major alone, for what no Storybook version can change."""
    yield Agent(tab, host("lab", newest_major()))
    assert tab.console == []


@pytest.fixture
def slow_dev_server(tab: Tab) -> Iterator[None]:
    """Storybook's own stores give up on a dev server that is slow to start. That is no fault."""
    yield
    tab.page.evaluate("probe.errors = probe.errors.filter((text) => !text.includes('follower'))")
