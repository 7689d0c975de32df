"""A control update, beside a bare tool in a build with no addon. Both go through `executeTool`."""

import itertools
from collections.abc import Callable, Iterator

from evals.bench.rig import REVIEW, Rig, medians
from evals.bench.stopwatch import timed
from evals.bench.table import Line, within
from evals.harness.tab import Tab

ROUNDS = 61
WARM_UP = 3
MOST = 1.1
BARE_TOOL = "update_args"


def measure(rig: Rig) -> Iterator[Line]:
    with rig.tab("stopwatch.js") as ours, rig.tab("stopwatch.js") as plain:
        ours.open(rig.url("demo"), REVIEW)
        plain.open(rig.url("demo-without-addon"), REVIEW)
        plain.page.evaluate("name => stopwatch.offerBareTool(name)", BARE_TOOL)
        sides = (
            _writer(ours, "storybook_update_controls", "verified"),
            _writer(plain, BARE_TOOL, "ok"),
        )
        figure, baseline = medians(ROUNDS, *sides, warm_up=WARM_UP)
        yield within("A control update through `executeTool`", "ms", figure, baseline, MOST)


def _writer(tab: Tab, tool: str, success: str) -> Callable[[], float]:
    ratings = itertools.cycle([1, 2, 3])

    def write() -> float:
        call = timed(tab, "executeTool", tool, {"rating": next(ratings)})
        assert call.result.get(success), call.result
        return call.ms

    return write
