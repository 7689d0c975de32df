"""Our code's time while the person works in a story with many controls, and ten times as many."""

import itertools
from collections.abc import Callable, Iterator
from functools import partial

from evals.bench.profiler import Profiler
from evals.bench.rig import Rig, medians
from evals.bench.stopwatch import timed
from evals.bench.table import Line, at_most, linear

ROUNDS = 11
WARM_UP = 3
MOST_MS = 2


def measure(rig: Rig) -> Iterator[Line]:
    with rig.tab("stopwatch.js") as tab:
        tab.open(rig.url("bench/wide"), "wide--empty")
        profiler = Profiler(tab)
        counts = itertools.count(1)

        def show(story: str) -> None:
            timed(tab, "selectStory", story)
            tab.wait_for_tool("storybook_update_controls")

        def update(story: str) -> float:
            if tab.manager.story_id() != story:
                show(story)
            return profiler.our_ms(lambda: timed(tab, "updateArgs", {"count": next(counts)}))

        def prepare(story: str) -> float:
            timed(tab, "selectStory", "wide--empty")
            return profiler.our_ms(lambda: show(story))

        yield from _at_both_sizes("`storyArgsUpdated`", update)
        yield from _at_both_sizes("`storyPrepared`", prepare)


def _at_both_sizes(event: str, cost: Callable[[str], float]) -> Iterator[Line]:
    sides = partial(cost, "wide--once"), partial(cost, "wide--tenfold")
    once, tenfold = medians(ROUNDS, *sides, warm_up=WARM_UP)
    what = f"Our code for {event} and the events around it: 60 controls, 2,300 options"
    yield at_most(what, "ms", once, MOST_MS)
    yield linear("… 600 controls, 23,000 options, beside that", tenfold, once)
