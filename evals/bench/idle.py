"""What the addon does when nobody uses it: nothing."""

from collections.abc import Iterator

from evals.bench.profiler import Profiler
from evals.bench.rig import REVIEW, Rig
from evals.bench.table import Line
from evals.harness.tab import Tab

IDLE_MS = 3000


def measure(rig: Rig) -> Iterator[Line]:
    yield from _without_webmcp(rig)
    yield from _between_calls(rig)


def _without_webmcp(rig: Rig) -> Iterator[Line]:
    with rig.tab("idle_watch.js", webmcp=False) as tab:
        tab.open(rig.url("demo"), REVIEW)
        tab.person.drag_slider("rating", 1)
        tab.manager.update_globals({"theme": "dark"})
        tab.person.click_story("icon--default")
        timers, compiles = _watched(tab, "timersSet"), _watched(tab, "compiles")
        tab.person.open_panel("WebMCP")
        # An open panel compiles, which proves that the counter works.
        tab.page.wait_for_function("before => watch.compiles > before", arg=compiles)
    yield _none("Without WebMCP, panel closed: timers set", "timers", timers)
    yield _none("… stories compiled", "times", compiles)


def _between_calls(rig: Rig) -> Iterator[Line]:
    with rig.tab("idle_watch.js") as tab:
        tab.open(rig.url("demo"), REVIEW)
        tab.call("storybook_update_controls", {"rating": 1})
        tab.call("storybook_open_story", {"storyId": "icon--default"})
        during_calls = _watched(tab, "timersSet")
        assert during_calls, "A write sets a deadline, so the counter is broken"
        busy_ms = Profiler(tab).our_ms(lambda: tab.page.wait_for_timeout(IDLE_MS))
        timers = _watched(tab, "timersSet") - during_calls + _watched(tab, "pending()")
    yield _none(
        f"With WebMCP, idle for {IDLE_MS // 1000} s: timers set or pending", "timers", timers
    )
    yield Line("… time in our code", "ms", busy_ms)


def _watched(tab: Tab, counter: str) -> int:
    return int(tab.page.evaluate(f"watch.{counter}"))


def _none(what: str, unit: str, count: int) -> Line:
    return Line(what, unit, count, None, "none", count == 0)
