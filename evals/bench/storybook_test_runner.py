"""A baseline of the command: @storybook/test-runner with addon-a11y, on a static build."""

import json
import os
import re
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Playwright

from evals.bench.addon_vitest import settings
from evals.bench.bulk_runs import Run
from evals.bench.shop_stories import THEMES, Check, Shop
from evals.harness.files import read_tree
from evals.harness.npm import manifest
from evals.harness.projects import staged

# Each failure has a link to its story, and to the panel that shows the failure.
LINK = re.compile(r"path=/story/([\w-]+)&addonPanel=storybook/(\w+)")


@contextmanager
def ready(playwright: Playwright, shop: Shop, url: str) -> Iterator[Callable[[], Run]]:
    """Yield a function that tests every story. Jest's default would leave a core unused."""
    own = read_tree(Path(__file__).with_name("test-runner"))
    with staged(shop.files | manifest("test-runner") | own, "test-runner") as folder:
        program = folder.parent / "node_modules/.bin/test-storybook"
        flags = ("--url", url, "--index-json", "--json", "--maxWorkers", str(os.cpu_count()))

        def run() -> Run:
            start = time.perf_counter()
            done = subprocess.run(
                [program, *flags],
                cwd=folder,
                env=settings(playwright, THEMES[:1]),
                capture_output=True,
                text=True,
                check=False,
            )
            return _read(done.stdout, time.perf_counter() - start)

        yield run


def _read(printed: str, seconds: float) -> Run:
    [result] = (json.loads(line) for line in printed.splitlines() if line.startswith("{"))
    broken, inaccessible = set[Check](), set[Check]()
    for file in result["testResults"]:
        for test in file["assertionResults"]:
            for story_id, panel in LINK.findall("".join(test["failureMessages"])):
                (inaccessible if panel == "a11y" else broken).add((story_id, THEMES[0]))
    return Run(seconds, result["numTotalTests"], broken, inaccessible)
