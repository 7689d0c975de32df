"""What a run compares its stories with, and what came of that."""

from storybook_webmcp.differences.core.summary import ComparedCheck
from storybook_webmcp.runs.core.results import Result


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
