"""The JavaScript heap of a tab."""

from evals.harness.tab import Tab


def heap_mb(tab: Tab) -> float:
    session = tab.page.context.new_cdp_session(tab.page)
    session.send("HeapProfiler.collectGarbage")
    return float(session.send("Runtime.getHeapUsage")["usedSize"]) / 1e6
