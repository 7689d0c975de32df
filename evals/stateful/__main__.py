"""The long run: `python -m evals.stateful --steps 10000 --seed 1 --storybook 11`."""

import argparse
import sys
import time
from collections import Counter

from playwright.sync_api import sync_playwright

from evals.harness import chromium
from evals.harness.builds import build
from evals.harness.npm import MAJORS, newest_major
from evals.harness.server import serve
from evals.harness.tab import Tab
from evals.stateful.walk import Summary, walk

STEPS_A_LINE = 100


class Progress:
    def __init__(self) -> None:
        self._start = time.monotonic()
        self._told = 0

    def seconds(self) -> int:
        return round(time.monotonic() - self._start)

    def tell_violations(self, summary: Summary) -> None:
        for violation in summary.violations[self._told :]:
            print(f"\n{violation}\n", flush=True)
        self._told = len(summary.violations)

    def __call__(self, summary: Summary) -> None:
        self.tell_violations(summary)
        steps = summary.steps.total()
        if steps % STEPS_A_LINE == 0:
            print(f"{steps} steps, {self._told} violations, {self.seconds()} s", flush=True)


def _print_counts(title: str, counts: Counter[str]) -> None:
    print(f"\n{title}")
    for name, count in sorted(counts.items()):
        print(f"{count:7}  {name}")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m evals.stateful", description=__doc__)
    parser.add_argument("--steps", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--storybook", type=int, choices=MAJORS, default=newest_major())
    options = parser.parse_args()
    with (
        serve(build("starter-react", options.storybook)) as remote,
        serve(build("lab", options.storybook), remote=remote) as url,
        sync_playwright() as playwright,
        chromium.launch(playwright) as browser,
    ):
        progress = Progress()
        summary = walk(Tab(browser.pages[0]), url, options.seed, options.steps, progress)
    progress.tell_violations(summary)
    _print_counts("Steps", summary.steps)
    _print_counts("Answers", summary.answers)
    print(f"\nThe addon's listeners and timers before: {summary.held_before}")
    print(f"After: {summary.held_after}, having taken {summary.taken} in all")
    print(
        f"Storybook {options.storybook}, seed {options.seed}: {summary.steps.total()} steps, "
        f"{len(summary.violations)} violations, {progress.seconds()} s"
    )
    return 1 if summary.violations else 0


if __name__ == "__main__":
    sys.exit(main())
