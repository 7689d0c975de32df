"""What a story's parameters say of comparing it. Chromatic's count as our own."""

from typing import Final, TypedDict

from storybook_webmcp.adapter.preview import preview_in
from storybook_webmcp.browser.values import at, detach
from storybook_webmcp.core.json_value import (
    JsonObject,
    as_list,
    as_names,
    as_object,
    as_text,
    is_number,
    to_text,
)
from storybook_webmcp.core.viewports import mode_globals


class ComparingParameters(TypedDict):
    isLeftOut: bool
    # Selectors of the elements to leave out.
    ignored: list[str]
    delayMs: float
    # Media features.
    media: JsonObject
    # By name, the globals of each mode.
    modes: dict[str, JsonObject]


_MEDIA: Final = {"prefersReducedMotion": "prefers-reduced-motion", "forcedColors": "forced-colors"}
_LONGEST_DELAY_MS: Final = 15000


def _modes(chromatic: JsonObject) -> dict[str, JsonObject]:
    widths = [one for one in as_list(chromatic.get("viewports")) if is_number(one)]
    named = {name: as_object(one) for name, one in as_object(chromatic.get("modes")).items()}
    modes: dict[str, JsonObject] = {
        **{f"{to_text(width)}px": {"viewport": width} for width in widths},
        **{name: mode for name, mode in named.items() if mode and not mode.get("disable")},
    }
    return {name: mode_globals(mode) for name, mode in modes.items()}


def comparing_parameters(window: object) -> ComparingParameters:
    """For the story that a preview shows."""
    parameters = at(preview_in(window), "currentRender", "story", "parameters")
    chromatic = as_object(detach(at(parameters, "chromatic")))
    delay = chromatic.get("delay")
    return {
        "isLeftOut": detach(at(parameters, "webmcp", "compare")) is False
        or bool(chromatic.get("disableSnapshot") or chromatic.get("disable")),
        "ignored": as_names(chromatic.get("ignoreSelectors")),
        "delayMs": min(delay, _LONGEST_DELAY_MS) if is_number(delay) else 0,
        "media": {_MEDIA[key]: chromatic[key] for key in _MEDIA if as_text(chromatic.get(key))},
        "modes": _modes(chromatic),
    }
