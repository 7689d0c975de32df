"""Runs over evals/planted, several in a row, in a static build and under `storybook dev`.

Each must find every planted fault and nothing else. `make test` makes one run of each.
"""

import argparse

from playwright.sync_api import BrowserContext, sync_playwright

from evals.harness import chromium
from evals.harness.builds import build
from evals.harness.dev import dev_server
from evals.harness.npm import MAJORS
from evals.harness.server import serve
from evals.harness.tab import new_tab
from evals.scenarios.agent import Agent
from evals.scenarios.planted import FLAKE, HANG, HOLD, PLANTED, assert_finds_exactly


def repeat(browser: BrowserContext, url: str, label: str, runs: int) -> None:
    with new_tab(browser) as tab:
        agent = Agent(tab, url)
        agent.visit("stepper--default")
        tab.page.evaluate(HOLD)
        for _ in range(runs):
            tab.page.evaluate("window.flakes = [true]")
            result = agent.run(fresh=True)
            assert_finds_exactly(result, [*PLANTED, HANG, FLAKE])
            print(f"{label}, {result['runId']}: exactly the planted faults", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--storybook", type=int, choices=MAJORS, action="append")
    options = parser.parse_args()
    with sync_playwright() as playwright, chromium.launch(playwright) as browser:
        for major in options.storybook or MAJORS:
            with serve(build("planted", major)) as url:
                repeat(browser, url, f"Storybook {major}, static", options.runs)
            with dev_server("planted", major) as server:
                repeat(browser, server.url, f"Storybook {major}, dev", options.runs)


if __name__ == "__main__":
    main()
