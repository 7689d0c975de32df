"""An untouched project against itself, again and again."""

import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack

from evals.harness.command import Command

RUNS = 10


def rows(command: Command, site: str) -> Iterator[str]:
    """Every second run is beside a process that takes one core."""
    yield "| Run | Busy | Seconds | Exit code | Compared | New or fixed findings |"
    yield "|--:|---|--:|--:|---|---|"
    command("check", site, "--out", "before")
    asking = ["--against", "before", "--fail-on", "difference", "--no-cache", "--json"]
    for run in range(RUNS):
        with ExitStack() as stack:
            if is_busy := run % 2 == 1:
                stack.callback(subprocess.Popen([sys.executable, "-c", "while True: pass"]).kill)
            start = time.perf_counter()
            result = command("check", site, *asking).json
        news = [one for one in result["findings"] if one.get("isNew")] + result.get("fixed", [])
        cells = [run + 1, "yes" * is_busy, f"{time.perf_counter() - start:.0f}", result["exitCode"]]
        cells += [{**result["compared"], "differences": result["differences"]}, news]
        yield f"| {' | '.join(map(str, cells))} |"
