"""From the start of a page load to the first rendered story, with and without the addon."""

from collections.abc import Iterator
from functools import partial

from evals.bench.rig import REVIEW, Rig, medians
from evals.bench.table import Line, within
from evals.harness.tab import Tab

ROUNDS = 31
MOST = 1.02
# Init scripts run in no fixed order, so this one waits for the parser before it uses the probe.
NOTE_FIRST_RENDER = """
if (window === top && location.host) {
  window.rendered = new Promise((go) => document.addEventListener('readystatechange', go))
    .then(() => probe.event('storyRendered', 0))
    .then(() => performance.now());
}"""


def measure(rig: Rig) -> Iterator[Line]:
    with rig.tab() as tab:
        tab.before_load(NOTE_FIRST_RENDER)
        loads = [partial(_load, tab, rig.url(name)) for name in ("demo", "demo-without-addon")]
        ours, plain = medians(ROUNDS, *loads, warm_up=2)
    yield within("Manager start-up to the first rendered story", "ms", ours, plain, MOST)


def _load(tab: Tab, url: str) -> float:
    tab.page.goto("about:blank")
    tab.open(url, REVIEW)
    return float(tab.page.evaluate("rendered"))
