"""A run's differences, as the panel lists them."""

from storybook_webmcp.core.json_value import canonical
from storybook_webmcp.core.text import spell_values
from storybook_webmcp.differences.core.summary import difference_in_words, differences_in
from storybook_webmcp.runs.core.comparing import compared_checks
from storybook_webmcp.runs.core.results import Result
from storybook_webmcp.tab.core.progress import Changed

_STORIES_SHOWN = 50


def changes_for_the_panel(results: list[Result]) -> list[Changed]:
    sent = {canonical(one["combination"]["given"]): one["combination"]["sent"] for one in results}
    return [
        {
            "what": difference_in_words(difference),
            "storyCount": len({one["storyId"] for one in difference["occurrences"]}),
            "places": [
                {
                    "where": f"{one['storyId']} {spell_values(one['globals'])}".strip(),
                    "scene": {
                        "storyId": one["storyId"],
                        "args": {},
                        "globals": sent[canonical(one["globals"])],
                        "target": ""
                        if one["change"] is None
                        else ", ".join(one["change"]["selectors"]),
                        "scenario": {}
                        if one["change"] is None
                        else one["change"].get("scenario", {}),
                    },
                }
                for one in difference["occurrences"][:_STORIES_SHOWN]
            ],
            "more": max(0, len(difference["occurrences"]) - _STORIES_SHOWN),
        }
        for difference in differences_in(compared_checks(results))
    ]
