"""storybook_find_stories on big indexes, beside the same search in plain JavaScript."""

import json
from collections.abc import Iterator
from functools import partial
from statistics import mean
from typing import NamedTuple

from evals.bench.big_index import grown
from evals.bench.rig import MAJOR, REVIEW, Rig, medians
from evals.bench.stopwatch import Timed, timed
from evals.bench.table import Line, at_most, linear, within
from evals.harness.builds import build
from evals.harness.tab import Tab

ROUNDS = 9
MOST = 1.5
MOST_MS = 50
# Storybook itself needs far longer for 50,000 stories than the harness waits.
LOAD_MS = 300_000
HAS_RENDERED = "probe.events.some(({ type }) => type === 'storyFinished')"
TOOL = "storybook_find_stories"
QUERIES = (
    "button",
    "date picker disabled",
    "cafe dark",
    "team-3-forms-table--loading-state",
    "tooltpi keybord",
    "zeppelin",
)


class Cost(NamedTuple):
    ours: float
    plain: float
    through_browser: float


def measure(rig: Rig) -> Iterator[Line]:
    small, large = _costs(rig, 5_000), _costs(rig, 50_000)
    for size, cost in ((5_000, _average(small)), (50_000, _average(large))):
        yield within(f"`find_stories` on {size:,} stories", "ms", cost.ours, cost.plain, MOST)
        yield Line("… through `executeTool`", "ms", cost.through_browser, cost.plain)
    slowest = max(large, key=lambda query: large[query].ours)
    yield at_most(f"… its slowest query, `{slowest}`", "ms", large[slowest].ours, MOST_MS)
    yield linear("… 50,000 stories beside 5,000", _average(large).ours, _average(small).ours)


def _average(costs: dict[str, Cost]) -> Cost:
    return Cost(*map(mean, zip(*costs.values(), strict=True)))


def _costs(rig: Rig, size: int) -> dict[str, Cost]:
    index = grown(json.loads((build("demo", MAJOR) / "index.json").read_text()), size)
    with rig.tab("stopwatch.js", "plain_search.js") as tab:
        tab.page.route("**/index.json", lambda route: route.fulfill(json=index))
        tab.open(rig.url("demo"), REVIEW, wait=False)
        tab.page.wait_for_function(HAS_RENDERED, timeout=LOAD_MS)
        assert tab.call(TOOL, {"tag": "dev"})["total"] == size
        for query in QUERIES:
            _require_same_answers(tab, query)
        return {query: _cost(tab, query) for query in QUERIES}


def _plain(tab: Tab, query: str, offset: int = 0) -> Timed:
    search = "args => stopwatch.time(() => plainSearch(...args))"
    return Timed(**tab.page.evaluate(search, [query, offset]))


def _require_same_answers(tab: Tab, query: str) -> None:
    total = _plain(tab, query).result["total"]
    for offset in {0, total // 2, max(total - 10, 0)}:
        ours = tab.call(TOOL, {"query": query, "offset": offset})
        plain = _plain(tab, query, offset).result
        assert plain == {key: ours[key] for key in plain}, f"The searches differ on {query!r}"


def _cost(tab: Tab, query: str) -> Cost:
    def ours(method: str) -> float:
        return timed(tab, method, TOOL, {"query": query}).ms

    sides = partial(ours, "execute"), lambda: _plain(tab, query).ms, partial(ours, "executeTool")
    return Cost(*medians(ROUNDS, *sides))
