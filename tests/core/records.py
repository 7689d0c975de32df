"""Short ways to write what a command found."""

from storybook_webmcp.cli.core.gate import Gate
from storybook_webmcp.cli.core.record import VERSION
from storybook_webmcp.cli.core.shards import WHOLE
from storybook_webmcp.core.checks.findings import new_finding
from storybook_webmcp.core.checks.observation import bare_observation
from storybook_webmcp.core.checks.outcome import new_outcome
from storybook_webmcp.differences.core.comparison import comparison_of
from storybook_webmcp.runs.core.results import new_result

LINUX = {"browser": "156.0.1.2", "system": "linux-x64", "timeZone": "UTC", "locale": "en-US"}


def entry(story_id):
    title = story_id.split("--")[0]
    return {"id": story_id, "title": title, "name": story_id, "tags": ["test"], "importPath": title}


def finding(kind, message="it", count=1, **more):
    return {**new_finding(kind, message, message, {}), "count": count, **more}


def result(story_id, *findings, theme=None, status="ok", **more):
    given = {"theme": theme} if theme else {}
    combination = {"given": given, "sent": given}
    check = {"storyId": story_id, "file": "", "combination": combination, "position": 0}
    made = new_result(check, bare_observation(new_outcome(status)), list(findings))
    return {**made, "reach": {**made["reach"], "scanned": status == "ok"}, **more}


def change(after="20px", **details):
    """Of a button's padding, unless `details` say otherwise."""
    told = {"kind": "style", "element": 'button "Go"', "rule": ".button"}
    told |= {"properties": {"padding-left": ["16px", after]}} | details
    box = [[8, 8, 60, 20]]
    return {"key": told["rule"], "details": told, "boxes": box, "boxesBefore": box, "selectors": []}


def compared(story_id, *changes, status=None, **more):
    comparison = comparison_of(status or ("changed" if changes else "unchanged"), "")
    return result(story_id, comparison=comparison | {"changes": list(changes)}, **more)


def before(**more):
    empty = {"screenshots": {}, "stories": [], "renamed": {}, "unmatched": []}
    return empty | {"build": "", "uncovered": [], "covered": []} | more


def known(findings):
    counts = {name: {x: {"count": n} for x, n in one.items()} for name, one in findings.items()}
    return {"findings": counts, "differences": []}


def record(*results, **more):
    ids = list(dict.fromkeys(one["storyId"] for one in results))
    return {
        "version": VERSION,
        "environment": LINUX,
        "build": "",
        "url": "http://localhost:6006/",
        "arguments": ["http://localhost:6006/"],
        "index": [entry(one) for one in ids],
        "chosen": ids,
        "shard": WHOLE,
        "combinations": [results[0]["combination"] if results else {"given": {}, "sent": {}}],
        "results": list(results),
        "screenshots": {},
        "inputs": [],
        "listings": {},
        "isDev": False,
        "knowsSources": True,
        "before": None,
        "notes": [],
        "problem": "",
        "seconds": 0,
        "failOn": [],
        "allow": [],
        "known": None,
        "knownFile": "",
        "out": "",
        **more,
    }


def gated(*results, **more):
    """Under `--against` and `--fail-on difference`."""
    return record(*results, **{"before": before(), "failOn": ["difference"]} | more)


def fails(found):
    return Gate(found).fails()
