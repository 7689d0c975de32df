"""What every row needs: served Storybooks, browsers, and samples taken in turns."""

import functools
import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from playwright.sync_api import Playwright

from evals.harness import chromium
from evals.harness.builds import build
from evals.harness.server import serve
from evals.harness.tab import Tab

MAJOR = 11
REVIEW = "review--default"

Sample = TypeVar("Sample")


@dataclass(frozen=True)
class Rig:
    playwright: Playwright
    url: Callable[[str], str]
    """Builds and serves a project, once."""

    @contextmanager
    def tab(self, *scripts: str, webmcp: bool = True, port: int | None = None) -> Iterator[Tab]:
        """A tab with a browser, and so a heap, of its own. `scripts` are files in this folder."""
        with chromium.launch(self.playwright, webmcp=webmcp, debugging_port=port) as browser:
            for script in scripts:
                browser.add_init_script(path=Path(__file__).with_name(script))
            yield Tab(browser.pages[0])


@contextmanager
def open_rig(playwright: Playwright) -> Iterator[Rig]:
    with ExitStack() as servers:

        @functools.cache
        def url(project: str) -> str:
            return servers.enter_context(serve(build(project, MAJOR)))

        yield Rig(playwright, url)


def in_turns(rounds: int, *sides: Callable[[], Sample], warm_up: int = 1) -> list[list[Sample]]:
    """Each side's samples. The order flips every round, so that drift falls on all alike."""
    samples: list[list[Sample]] = [[] for _ in sides]
    turns = list(zip(sides, samples, strict=True))
    for _ in range(warm_up + rounds):
        for side, taken in turns:
            taken.append(side())
        turns.reverse()
    return [taken[warm_up:] for taken in samples]


def medians(rounds: int, *sides: Callable[[], float], warm_up: int = 1) -> list[float]:
    return [statistics.median(taken) for taken in in_turns(rounds, *sides, warm_up=warm_up)]


def seconds_of(*steps: Callable[[], object]) -> float:
    start = time.perf_counter()
    for step in steps:
        step()
    return time.perf_counter() - start
