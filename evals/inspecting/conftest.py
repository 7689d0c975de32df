import functools
from collections.abc import Callable, Iterator
from contextlib import ExitStack

import pytest

from evals.harness.npm import newest_major
from evals.harness.server import serve
from evals.harness.tab import Tab
from evals.inspecting.project import site
from evals.inspecting.user import User


@pytest.fixture(scope="session")
def inspected() -> Iterator[Callable[[int], str]]:
    with ExitStack() as servers:
        yield functools.cache(lambda major: servers.enter_context(serve(site(major))))


@pytest.fixture
def user(tab: Tab, inspected: Callable[[int], str]) -> Iterator[User]:
    """On the newest major alone."""
    yield User(tab, inspected(newest_major()))
    assert tab.console == []
