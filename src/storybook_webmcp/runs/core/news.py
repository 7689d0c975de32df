"""The one rule for which findings are new and which are fixed, against a result or a known file."""

import re
from math import inf
from unicodedata import normalize

from storybook_webmcp.core.checks.findings import Extent, Finding
from storybook_webmcp.runs.core.results import Reach, Result

_ORIGIN = re.compile(r"https?://[A-Za-z0-9.:\-]+(?=/)")


def portable(identity: str) -> str:
    """The same wherever the Storybook is hosted, and whatever an editor does to its spaces."""
    # An element's text tells it from its neighbours, even by a host.
    hostless = identity if identity.startswith("a11y ") else _ORIGIN.sub("", identity)
    return normalize("NFC", " ".join(hostless.split()))


def extent_of(finding: Finding) -> Extent:
    extent: Extent = {"count": finding["count"]}
    if "elements" in finding:
        extent["elements"] = finding["elements"]
    if "calls" in finding:
        extent["calls"] = finding["calls"]
    return extent


def is_within(now: Extent, earlier: Extent) -> bool:
    """It is on no further element, and at no earlier line of the play function.

    An element is the same by its content or by its position, since an edit may change either.
    """
    marks = {mark for element in earlier.get("elements", []) for mark in element if mark}
    is_elsewhere = "elements" in earlier and any(
        all(mark not in marks for mark in element) for element in now.get("elements", [])
    )
    is_sooner = now.get("calls", inf) < earlier.get("calls", 0)
    return now["count"] <= earlier["count"] and not is_elsewhere and not is_sooner


def would_find(reach: Reach, kind: str, found_at: Reach | None) -> bool:
    """Whether a check that got this far would have met a finding that another one met."""
    status = reach["status"]
    is_alike = found_at is not None and status == found_at["status"]
    further = 0 if found_at is None else reach["callsMade"] - found_at["callsMade"]
    # A play function that fails elsewhere leaves another screen.
    is_same_screen = status == "ok" or (is_alike and further >= 0)
    by_kind = {
        "error": status in ("ok", "play-failed"),
        "play-failed": status == "ok" or (is_alike and further > 0),
        "timeout": status == "ok",
        "flaky": status == "ok",
        "a11y": is_same_screen and reach["scanned"],
    }
    return by_kind.get(kind, is_same_screen)


def is_fixed(identity: str, result: Result, found_at: Reach | None) -> bool:
    """`identity` is portable."""
    is_absent = all(portable(one["identity"]) != identity for one in result["findings"])
    return is_absent and would_find(result["reach"], identity.split(" ")[0], found_at)


def with_news(result: Result, last: Result | None) -> Result:
    """A finding is old only where it was seen before. A gate must take any other for new."""
    earlier = [] if last is None else last["findings"]
    extents = {portable(one["identity"]): extent_of(one) for one in earlier}

    def is_old(finding: Finding) -> bool:
        extent = extents.get(portable(finding["identity"]))
        return extent is not None and is_within(extent_of(finding), extent)

    reach = None if last is None else last["reach"]
    return {
        **result,
        "new": [one["identity"] for one in result["findings"] if not is_old(one)],
        "fixed": [one for one in earlier if is_fixed(portable(one["identity"]), result, reach)],
    }


def with_certain_news(result: Result, last: Result | None) -> Result:
    """Leaves out of the new findings those that the last check did not get far enough to see."""
    if last is None:
        return result
    told, then, now = with_news(result, last), last["reach"], result["reach"]

    def could_tell(kind: str) -> bool:
        # Another crash, or another failure of the same line, is news though nothing got past it.
        is_same_line = kind == then["status"] and now["callsMade"] <= then["callsMade"]
        return kind == "error" or is_same_line or would_find(then, kind, now)

    return {**told, "new": [one for one in told["new"] if could_tell(one.split(" ")[0])]}
