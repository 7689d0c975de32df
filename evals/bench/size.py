"""Bytes that every page view loads, and that every agent reads."""

import gzip
import json
from collections.abc import Iterator

from evals.bench.rig import MAJOR, REVIEW, Rig
from evals.bench.table import Line, at_most
from evals.harness.builds import ENTRY, build
from evals.harness.calls import Json
from evals.harness.tab import Tab

MOST_ENTRY_BYTES = 8_000
MOST_DEFINITION_BYTES = 10_000
# The browser fills in the others.
OUR_HINTS = ("readOnlyHint", "untrustedContentHint")


def gzipped_entry(project: str, major: int) -> int:
    [bundle] = build(project, major).glob(ENTRY)
    return len(gzip.compress(bundle.read_bytes()))


def review_tools(tab: Tab, demo: str) -> list[Json]:
    tab.open(demo, REVIEW)
    # It returns once the story's tools are registered.
    tab.call("storybook_get_context")
    return [
        tool | {"annotations": {hint: tool["annotations"][hint] for hint in OUR_HINTS}}
        for tool in tab.tools().values()
    ]


def json_bytes(value: object) -> int:
    return len(json.dumps(value, separators=(",", ":"), ensure_ascii=False).encode())


def measure(rig: Rig) -> Iterator[Line]:
    with rig.tab() as tab:
        tools = review_tools(tab, rig.url("demo"))
    what = f"Our {len(tools)} tool definitions on the review story"
    yield at_most(what, "bytes", json_bytes(tools), MOST_DEFINITION_BYTES)
    bundle = gzipped_entry("demo", MAJOR)
    yield at_most("What every page view loads, gzipped", "bytes", bundle, MOST_ENTRY_BYTES)
