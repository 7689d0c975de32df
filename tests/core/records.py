"""Short ways to write what a command found."""

from storybook_webmcp.core.checks.findings import new_finding
from storybook_webmcp.core.checks.observation import bare_observation
from storybook_webmcp.core.checks.outcome import new_outcome
from storybook_webmcp.core.command.shards import WHOLE
from storybook_webmcp.core.runs.results import new_result

LINUX = {"browser": "156.0.1.2", "system": "linux-x64"}


def entry(story_id):
    title = story_id.split("--")[0]
    return {"id": story_id, "title": title, "name": story_id, "tags": [], "importPath": title}


def finding(kind, message="it", count=1):
    return {**new_finding(kind, message, message, {}), "count": count}


def result(story_id, *findings, theme=None, status="ok", **more):
    given = {"theme": theme} if theme else {}
    combination = {"given": given, "sent": given}
    check = {"storyId": story_id, "file": "", "combination": combination, "position": 0}
    made = new_result(check, bare_observation(new_outcome(status)), list(findings))
    return {**made, "reach": {**made["reach"], "scanned": status == "ok"}, **more}


def record(*results, **more):
    ids = list(dict.fromkeys(one["storyId"] for one in results))
    return {
        "version": 1,
        "environment": LINUX,
        "url": "http://localhost:6006/",
        "arguments": ["http://localhost:6006/"],
        "index": [entry(one) for one in ids],
        "chosen": ids,
        "shard": WHOLE,
        "combinations": [results[0]["combination"] if results else {"given": {}, "sent": {}}],
        "results": list(results),
        "screenshots": {},
        "before": None,
        "notes": [],
        "failOn": [],
        "known": None,
        **more,
    }
