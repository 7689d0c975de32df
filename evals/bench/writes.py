"""A control update, beside Storybook's own call and event with no addon."""

import itertools
from collections.abc import Callable, Iterator
from functools import partial

from evals.bench.rig import REVIEW, Rig, medians
from evals.bench.stopwatch import timed
from evals.bench.table import Line, within
from evals.harness.calls import Json
from evals.harness.tab import Tab

ROUNDS = 31
WARM_UP = 3
MOST = 1.1


def measure(rig: Rig) -> Iterator[Line]:
    with rig.tab("stopwatch.js") as ours, rig.tab("stopwatch.js") as plain:
        ours.open(rig.url("demo"), REVIEW)
        plain.open(rig.url("demo-without-addon"), REVIEW)

        ratings: list[Json] = [{"rating": rating} for rating in (1, 2, 3)]
        own_ratings = itertools.cycle(ratings)
        yield from _compare(
            "A control update",
            partial(_write, ours, "storybook_update_controls", itertools.cycle(ratings)),
            lambda: timed(plain, "updateArgs", next(own_ratings)).ms,
        )


def _write(tab: Tab, tool: str, inputs: Iterator[Json], method: str) -> float:
    call = timed(tab, method, tool, next(inputs))
    assert call.result.get("verified"), call.result
    return call.ms


def _compare(what: str, ours: Callable[[str], float], own: Callable[[], float]) -> Iterator[Line]:
    sides = partial(ours, "execute"), own, partial(ours, "executeTool")
    direct, baseline, through_browser = medians(ROUNDS, *sides, warm_up=WARM_UP)
    yield within(what + " through `executeTool`", "ms", through_browser, baseline, MOST)
    yield Line("… without the browser's own call", "ms", direct, baseline)
