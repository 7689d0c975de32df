"""Measure the rows named on the command line, or all, and print a Markdown table."""

import sys
import time
from collections.abc import Callable, Iterator

from playwright.sync_api import sync_playwright

from evals.bench import (
    bulk,
    command,
    differences,
    hosts,
    inspecting,
    size,
    sweep,
    writes,
)
from evals.bench.rig import MAJOR, Rig, open_rig
from evals.bench.table import HEADER, Line, hardware
from evals.harness.npm import why_not

ROWS: dict[str, Callable[[Rig], Iterator[Line]]] = {
    "devtools": hosts.through_devtools,
    "playwright": hosts.through_playwright,
    "inspect-hosts": inspecting.through_hosts,
    "outline": inspecting.outline,
    "size": size.measure,
    "writes": writes.measure,
    "sweep": sweep.measure,
    "bulk": bulk.one_theme,
    "bulk-hosts": bulk.through_hosts,
    "snapshots": differences.cost_of_snapshots,
    "baselines": differences.heap_of_baselines,
    "large-story": differences.large_story,
    "edits": differences.seeded_edits,
    "command-dev": command.beside_vitest,
    "command-static": command.beside_test_runner,
    "command-component": command.one_component,
    "command-tenfold": command.tenfold,
    "command-no-edit": command.no_edit,
    "command-workers": command.workers,
}


def main() -> None:
    names = sys.argv[1].split(",") if sys.argv[1:] else list(ROWS)
    if unknown := [name for name in names if name not in ROWS]:
        sys.exit(f"No row is named {', '.join(unknown)}. The rows are {', '.join(ROWS)}.")
    if reason := why_not(MAJOR):
        sys.exit(reason)
    started = time.monotonic()
    with sync_playwright() as playwright, open_rig(playwright) as rig:
        print(HEADER)
        for name in names:
            for line in ROWS[name](rig):
                print(line.markdown(), flush=True)
        print(f"\n{hardware(playwright)} The run took {time.monotonic() - started:.0f} s.")


if __name__ == "__main__":
    main()
