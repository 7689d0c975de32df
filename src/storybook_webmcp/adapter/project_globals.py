"""The globals that a toolbar would offer, read from a preview that has started."""

from typing import Any, Final

from storybook_webmcp.adapter.preview import channel_in, preview_in
from storybook_webmcp.adapter.story_data import read_feature_parameters
from storybook_webmcp.browser.values import at, detach, keys_of
from storybook_webmcp.core.compilers.globals import for_any_story
from storybook_webmcp.core.compilers.view import no_globals
from storybook_webmcp.core.json_value import JsonObject, as_names, as_object, as_text
from storybook_webmcp.core.state import GlobalsSource
from storybook_webmcp.core.viewports import BUILT_IN

# Each of these features gives a global of its name an initial value.
_FEATURES: Final = ["viewport", "backgrounds", "outline", "vision"]


def themes_in(channel: Any) -> JsonObject:
    return as_object(detach(at(channel.last("storybook/themes/REGISTER_THEMES"), "0")))


def declared_globals(
    global_types: object, parameters: object, features: list[str], channel: Any, version: list[int]
) -> GlobalsSource:
    """With no values."""
    themes = themes_in(channel)
    return {
        **no_globals(),
        "globalTypes": as_object(detach(global_types)),
        "parameters": read_feature_parameters(parameters),
        "features": features,
        "defaultViewports": BUILT_IN,
        "themes": as_names(themes.get("themes")),
        "defaultTheme": as_text(themes.get("defaultTheme")),
        "version": version,
    }


def project_globals(window: Any, version: list[int]) -> GlobalsSource:
    project = preview_in(window).storyStoreValue.projectAnnotations
    features = ["themes", *[one for one in _FEATURES if one in keys_of(project.initialGlobals)]]
    channel = channel_in(window)
    return for_any_story(
        declared_globals(project.globalTypes, project.parameters, features, channel, version)
    )
