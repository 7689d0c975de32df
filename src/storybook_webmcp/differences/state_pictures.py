"""Pictures of a change that shows only in another state. The earlier one is redrawn."""

from collections.abc import Awaitable, Callable
from typing import Final, TypeAlias

from js_dom import Element
from storybook_webmcp.core.json_value import to_text
from storybook_webmcp.differences.capture import Capture
from storybook_webmcp.differences.core.changes import Change, Posed
from storybook_webmcp.differences.core.snapshot import Box, Screenshot
from storybook_webmcp.differences.forcing import Forced

_MOST_SCENARIOS: Final = 3

# Takes the width for the page, or "" to leave it, and the elements whose boxes are wanted.
TakePicture: TypeAlias = Callable[
    [str, list[Element]], Awaitable[tuple[Screenshot, list[Box]] | None]
]


def _as_rules(forced: Forced, capture: Capture, changes: list[Change], is_after: bool) -> str:
    rules: list[str] = []
    for change in changes:
        target = change["shownAt"][0]
        subject = forced.mark(capture.elements[target], f"node-{target}")
        for one in [one for one in change.get("restyled", []) if one["new"] == target]:
            value = one["after"] if is_after else one["before"]
            rules.append(
                f"{subject}{one.get('pseudo', '')} {{ {one['name']}: {value} !important }}"
            )
    return "".join(rules)


async def add_state_pictures(capture: Capture, changes: list[Change], take: TakePicture) -> None:
    by_scenario: dict[str, list[Change]] = {}
    for change in [one for one in changes if one.get("scenario")]:
        by_scenario.setdefault(to_text(change.get("scenario")), []).append(change)
    for group in list(by_scenario.values())[:_MOST_SCENARIOS]:
        scenario = group[0].get("scenario", {})
        targets = [capture.elements[one["shownAt"][0]] for one in group]
        can_be_redrawn = all(bool(one.get("restyled")) for one in group)
        for is_after in [False, True] if can_be_redrawn else [True]:
            forced = Forced(capture.page, scenario, targets)
            try:
                forced.add_rules(_as_rules(forced, capture, group, is_after))
                taken = await take(scenario.get("width", ""), targets)
            finally:
                forced.end()
            for at, change in enumerate(group):
                if taken is not None:
                    posed: Posed = {
                        "isAfter": is_after,
                        "screenshot": taken[0],
                        "box": taken[1][at],
                    }
                    change["posed"] = [*change.get("posed", []), posed]
