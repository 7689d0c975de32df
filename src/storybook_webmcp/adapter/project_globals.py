"""The globals that a toolbar would offer, read from a preview that has started."""

from typing import Any, Final

from storybook_webmcp.adapter.preview import channel_in, preview_in
from storybook_webmcp.adapter.story_data import read_feature_parameters
from storybook_webmcp.browser.values import at, detach, keys_of
from storybook_webmcp.core.compilers.view import no_globals
from storybook_webmcp.core.json_value import as_names, as_object, as_text
from storybook_webmcp.core.runs.viewports import BUILT_IN
from storybook_webmcp.core.state import GlobalsSource

# Each of these features gives a global of its name an initial value.
_FEATURES: Final = ["viewport", "backgrounds", "outline", "vision"]


def project_globals(window: Any, version: list[int]) -> GlobalsSource:
    project = preview_in(window).storyStoreValue.projectAnnotations
    themes = as_object(detach(at(channel_in(window).last("storybook/themes/REGISTER_THEMES"), "0")))
    initial = keys_of(project.initialGlobals)
    return {
        **no_globals(),
        "globalTypes": as_object(detach(project.globalTypes)),
        "parameters": {
            feature: {key: part for key, part in as_object(parameters).items() if key == "options"}
            for feature, parameters in read_feature_parameters(project.parameters).items()
        },
        "features": ["themes", *[one for one in _FEATURES if one in initial]],
        "defaultViewports": BUILT_IN,
        "themes": as_names(themes.get("themes")),
        "defaultTheme": as_text(themes.get("defaultTheme")),
        "storybookMajor": version[0],
        "storybookMinor": version[1],
    }
