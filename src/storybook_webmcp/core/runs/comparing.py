"""What a run compares its stories with, and what came of that."""

from typing import Protocol

from storybook_webmcp.core.differences.comparison import Comparison
from storybook_webmcp.core.differences.snapshot import Snapshot
from storybook_webmcp.core.differences.summary import ComparedCheck, differences_in, in_words
from storybook_webmcp.core.json_value import canonical
from storybook_webmcp.core.progress import Changed
from storybook_webmcp.core.runs.results import Check, Result
from storybook_webmcp.core.text import spell_values

_STORIES_SHOWN = 50


class Baselines(Protocol):
    def get(self, check: Check) -> Snapshot | None: ...

    def taken(self, check: Check, snapshot: Snapshot, comparison: Comparison) -> None:
        """The run's own snapshot for that check, whatever came of comparing it."""


def compared_checks(results: list[Result]) -> list[ComparedCheck]:
    return [
        {
            "storyId": one["storyId"],
            "globals": one["combination"]["given"],
            "comparison": one["comparison"],
        }
        for one in results
        if one["comparison"] is not None
    ]


def changes_for_the_panel(results: list[Result]) -> list[Changed]:
    sent = {canonical(one["combination"]["given"]): one["combination"]["sent"] for one in results}

    def target(check: ComparedCheck, key: str) -> str:
        changes = [one for one in check["comparison"]["changes"] if one["key"] == key]
        return ", ".join([selector for change in changes for selector in change["selectors"]])

    return [
        {
            "what": in_words(difference["details"]),
            "storyCount": len({check["storyId"]: True for check in difference["checks"]}),
            "places": [
                {
                    "where": f"{check['storyId']} {spell_values(check['globals'])}".strip(),
                    "scene": {
                        "storyId": check["storyId"],
                        "args": {},
                        "globals": sent[canonical(check["globals"])],
                        "target": target(check, difference["key"]),
                    },
                }
                for check in difference["checks"][:_STORIES_SHOWN]
            ],
            "more": max(0, len(difference["checks"]) - _STORIES_SHOWN),
        }
        for difference in differences_in(compared_checks(results))
    ]
