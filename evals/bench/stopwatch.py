"""The Python side of stopwatch.js."""

from dataclasses import dataclass
from typing import Any

from evals.harness.tab import Tab


@dataclass(frozen=True)
class Timed:
    ms: float
    result: Any = None


def timed(tab: Tab, method: str, *arguments: object) -> Timed:
    call = "([method, args]) => stopwatch[method](...args)"
    return Timed(**tab.page.evaluate(call, [method, list(arguments)]))
