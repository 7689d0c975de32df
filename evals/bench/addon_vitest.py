"""The baseline of the bulk check: addon-vitest with addon-a11y, kept warm in watch mode."""

import json
import os
import subprocess
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from playwright.sync_api import Playwright

from evals.bench.bulk_runs import Run
from evals.bench.shop_stories import THEMES, Shop
from evals.harness import chromium
from evals.harness.calls import Json
from evals.harness.files import Files, read_tree
from evals.harness.npm import OFFLINE, manifest
from evals.harness.projects import staged

ANSWER = "RESULT "
A11Y_FAILURE = "toHaveNoViolations"


def settings(playwright: Playwright, themes: tuple[str, ...]) -> dict[str, str]:
    """The environment of a baseline, whose configuration reads them."""
    flags = [*chromium.FLAGS, chromium.LOOPBACK_ONLY]
    launch = {"executablePath": chromium.find(playwright), "args": flags}
    text = json.dumps({"themes": themes, "launchOptions": launch})
    return os.environ | OFFLINE | {"BENCH_SETTINGS": text}


def _files(shop: Shop) -> Files:
    return shop.files | manifest("vitest") | read_tree(Path(__file__).with_name("vitest"))


@contextmanager
def from_start_to_exit(
    playwright: Playwright, shop: Shop, file: str
) -> Iterator[Callable[[], Run]]:
    """Yield a function that runs `vitest run` on one file. Vite's cache lasts between calls."""
    with staged(_files(shop), "vitest") as folder:
        program = folder.parent / "node_modules/.bin/vitest"

        def run() -> Run:
            start = time.perf_counter()
            done = subprocess.run(
                [program, "run", file, "--reporter=./reporter.js"],
                cwd=folder,
                env=settings(playwright, THEMES[:1]),
                capture_output=True,
                text=True,
                check=False,
            )
            seconds = time.perf_counter() - start
            return replace(_read(_result_in(done.stdout.splitlines())), seconds=seconds)

        yield run


@contextmanager
def watching(
    playwright: Playwright, shop: Shop, themes: tuple[str, ...]
) -> Iterator[Callable[[], Run]]:
    """Yield a function that tests every story, in one project for each theme."""
    with (
        staged(_files(shop), "vitest") as folder,
        # Leaving this closes its input, which ends it.
        subprocess.Popen(
            ["node", "watch.js"],
            cwd=folder,
            env=settings(playwright, themes),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        ) as process,
    ):
        try:
            yield lambda: _read(_ask(process))
        finally:
            process.communicate()


def _read(result: Json) -> Run:
    assert not result["unloaded"], result["unloaded"]
    ran = [test for test in result["tests"] if test["state"] in ("passed", "failed")]
    errors = {(test["id"], test["theme"]): test["error"] for test in ran if test["error"]}
    inaccessible = {check for check, error in errors.items() if A11Y_FAILURE in error}
    return Run(result["seconds"], len(ran), set(errors) - inaccessible, inaccessible)


def _ask(process: subprocess.Popen[str]) -> Json:
    assert process.stdin
    assert process.stdout
    print(file=process.stdin, flush=True)
    return _result_in(process.stdout)


def _result_in(lines: Iterable[str]) -> Json:
    printed = ""
    for line in lines:
        if line.startswith(ANSWER):
            return dict(json.loads(line.removeprefix(ANSWER)))
        printed += line
    raise RuntimeError(f"Vitest ended without a result:\n{printed}")
