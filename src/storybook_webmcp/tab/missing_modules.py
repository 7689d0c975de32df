"""Hears of the scripts that a preview asks for and the server no longer has."""

from collections.abc import Callable
from typing import Final, cast

from js_browser import Reflect
from js_dom import (
    PerformanceObserver,
    PerformanceObserverEntryList,
    PerformanceResourceTiming,
    Window,
)

_NOT_FOUND: Final = 404


def watch_for_missing(inner: Window, report: Callable[[str], None]) -> None:
    """`report` gets each URL."""

    def on_loads(loads: PerformanceObserverEntryList) -> None:
        for load in cast("list[PerformanceResourceTiming]", loads.getEntries()):
            if load.responseStatus == _NOT_FOUND and load.initiatorType == "script":
                report(load.name)

    observer: PerformanceObserver = Reflect.construct(inner.PerformanceObserver, [on_loads])
    observer.observe({"type": "resource"})
