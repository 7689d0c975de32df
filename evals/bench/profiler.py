"""The time that a page spends in our bundle, by Chromium's sampling profiler."""

from collections.abc import Callable

from evals.harness.calls import Json
from evals.harness.tab import Tab

INTERVAL_MICROSECONDS = 100


class Profiler:
    def __init__(self, tab: Tab) -> None:
        self._session = tab.page.context.new_cdp_session(tab.page)
        self._session.send("Profiler.enable")
        self._session.send("Profiler.setSamplingInterval", {"interval": INTERVAL_MICROSECONDS})

    def our_ms(self, action: Callable[[], object]) -> float:
        """Counts our functions and all that they call, also after an `await`."""
        self._session.send("Profiler.start")
        action()
        profile = self._session.send("Profiler.stop")["profile"]
        ours = _under_our_code(profile["nodes"])
        # A delta is the time since the sample before.
        samples = zip(profile["samples"], profile["timeDeltas"][1:], strict=False)
        return float(sum(lasted for node, lasted in samples if node in ours)) / 1000


def _under_our_code(nodes: list[Json]) -> set[int]:
    children = {node["id"]: node.get("children", []) for node in nodes}
    pending = [node["id"] for node in nodes if "webmcp" in node["callFrame"]["url"]]
    found: set[int] = set()
    while pending:
        node = pending.pop()
        if node not in found:
            found.add(node)
            pending.extend(children[node])
    return found
