"""What a story's parameters leave out of a comparison. Chromatic's count as our own."""

from typing import TypedDict

from storybook_webmcp.adapter.preview import preview_in
from storybook_webmcp.browser.values import at, detach
from storybook_webmcp.core.json_value import as_names


class LeftOut(TypedDict):
    story: bool
    selectors: list[str]


def left_out_in(window: object) -> LeftOut:
    """For the story that a preview shows."""
    parameters = at(preview_in(window), "currentRender", "story", "parameters")
    chromatic = at(parameters, "chromatic")
    return {
        "story": detach(at(parameters, "webmcp", "compare")) is False
        or any(bool(detach(at(chromatic, name))) for name in ["disableSnapshot", "disable"]),
        "selectors": as_names(detach(at(chromatic, "ignoreSelectors"))),
    }
