"""Fixtures. A test that uses `major`, even through `lab`, runs on each Storybook major.

`pytest --storybook 11` narrows that, and may be repeated. A major that this Node cannot run is
skipped, or fails where CI is "true". `@pytest.mark.majors(10, 11)` limits one test.

`make test` runs what is not marked `matrix`, and `make test-all` the rest. Every major but the
newest counts as marked, unless the test has `@pytest.mark.smoke`. On those majors, a test with
`@pytest.mark.long` is left to `make test-long`.
"""

import functools
import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import BrowserContext, Playwright, expect, sync_playwright

from evals.harness import chromium
from evals.harness.builds import build
from evals.harness.dev import DevServer, dev_server
from evals.harness.npm import MAJORS, newest_major, why_not
from evals.harness.package import SOURCES, install
from evals.harness.server import serve
from evals.harness.tab import Tab, borrowed_tab

expect.set_options(timeout=10_000)


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--storybook", type=int, choices=MAJORS, action="append", help="a major")


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "majors(*numbers): run on these Storybook majors only")
    config.addinivalue_line("markers", "matrix: run by `make test-all`, and not by `make test`")
    config.addinivalue_line("markers", "smoke: run by `make test` on the older majors too")
    config.addinivalue_line("markers", "long: run by `make test-long` on the older majors")
    config.addinivalue_line("markers", "older: set on each case of an older major")


def pytest_report_header() -> list[str]:
    return [reason for major in MAJORS if (reason := why_not(major))]


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if "major" in metafunc.fixturenames:
        marker = metafunc.definition.get_closest_marker("majors")
        wanted = metafunc.config.getoption("storybook") or MAJORS
        majors = [major for major in wanted if not marker or major in marker.args]
        is_smoke = metafunc.definition.get_closest_marker("smoke") is not None
        older = [] if is_smoke else [pytest.mark.matrix, pytest.mark.older]
        cases = [pytest.param(one, marks=older if one < newest_major() else []) for one in majors]
        metafunc.parametrize("major", cases, indirect=True, ids="sb{}".format)


@pytest.fixture
def major(request: pytest.FixtureRequest) -> int:
    if reason := why_not(request.param):
        if os.environ.get("CI") == "true":
            pytest.fail(reason)
        pytest.skip(reason)
    return int(request.param)


@pytest.fixture(scope="session")
def host() -> Iterator[Callable[..., str]]:
    """`host(name, major, subpath="", csp="")` builds and serves a project, and returns its URL."""
    with ExitStack() as servers:

        @functools.cache
        def url_of(name: str, major: int, *, subpath: str = "", csp: str = "") -> str:
            remote = url_of("starter-react", major) if name == "lab" else ""
            server = serve(build(name, major), subpath=subpath, csp=csp, remote=remote)
            return servers.enter_context(server)

        yield url_of


@pytest.fixture
def lab(host: Callable[..., str], major: int) -> str:
    """The lab's URL. It composes starter-react as the ref `remote`."""
    return host("lab", major)


@pytest.fixture
def demo(host: Callable[..., str]) -> str:
    """The demo's URL, on the major that `make demo` uses."""
    return host("demo", newest_major())


@pytest.fixture
def dev_lab(major: int) -> Iterator[DevServer]:
    """The lab in `storybook dev`, without its ref. Starting it is slow: do much in one test."""
    with dev_server("lab", major) as server:
        yield server


@pytest.fixture(scope="session")
def packed(tmp_path_factory: pytest.TempPathFactory) -> Callable[[str], str]:
    """`packed("tarball")` and `packed("git")` are this checkout, as `npm install` takes it."""
    return functools.cache(lambda source: SOURCES[source](tmp_path_factory.mktemp(source)))


@pytest.fixture(scope="session")
def project_with(
    packed: Callable[[str], str], tmp_path_factory: pytest.TempPathFactory
) -> Callable[[str], Path]:
    """`project_with("git")` is a folder outside the checkout, with that alone installed."""

    @functools.cache
    def project(source: str) -> Path:
        folder = tmp_path_factory.mktemp("project")
        (folder / "package.json").write_text("{}")
        install(packed(source), folder)
        return folder

    return project


@pytest.fixture(scope="session")
def playwright() -> Iterator[Playwright]:
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright: Playwright) -> Iterator[BrowserContext]:
    """For a second tab: `with new_tab(browser) as other`."""
    with chromium.launch_with(playwright, list(chromium.THRIFTY)) as launched:
        yield launched


@pytest.fixture
def tab(browser: BrowserContext) -> Iterator[Tab]:
    """A blank tab with WebMCP. An uncaught error in the Manager fails the test.

    Tests share its page, for speed. Storage, routes, size, colour scheme and `tab.before_load` are
    undone between them; for anything else that outlives a navigation, use `new_tab(browser)`.
    """
    yield from _checked_tab(browser)


@pytest.fixture
def tab_without_webmcp(playwright: Playwright) -> Iterator[Tab]:
    with chromium.launch(playwright, webmcp=False) as plain:
        yield from _checked_tab(plain)


def _checked_tab(browser: BrowserContext) -> Iterator[Tab]:
    with borrowed_tab(browser.pages[0]) as opened:
        yield opened
        assert opened.errors() == []
