"""The globals that the Manager's toolbar offers."""

from typing import Final

from js_storybook import addons, types
from storybook_webmcp.adapter.manager import Storybook
from storybook_webmcp.adapter.project_globals import declared_globals, themes_in
from storybook_webmcp.browser.values import at, keys_of
from storybook_webmcp.core.json_value import JsonObject, as_text
from storybook_webmcp.core.state import GlobalsSource

# Each feature, how the id of its toolbar tool starts, and whether docs pages have that tool.
_TOOLBAR: Final = [
    ("viewport", "storybook/viewport", False),
    ("backgrounds", "storybook/background", True),
    ("outline", "storybook/outline", True),
    ("themes", "storybook/themes", True),
    ("vision", "storybook/a11y", False),
]


def default_theme() -> str:
    return as_text(themes_in(addons.getChannel()).get("defaultTheme"))


def read_toolbar(storybook: Storybook, is_story: bool, initial: JsonObject) -> GlobalsSource:
    api = storybook.api
    current = storybook.globals()
    hidden = at(addons.getConfig(), "toolbar")
    tools = keys_of(api.getElements(types.TOOL))
    shown = [tool for tool in tools if at(hidden, tool, "hidden") is not True]
    # Older versions of addon-a11y have the tool, but keep its state out of the globals.
    has_vision = "vision" in keys_of(api.getGlobals())
    features = [
        feature
        for feature, prefix, on_docs in _TOOLBAR
        if (is_story or on_docs)
        and (feature != "vision" or has_vision)
        and any(tool.startswith(prefix) for tool in shown)
    ]
    parameters = at(api.getCurrentStoryData(), "parameters")
    declared = declared_globals(
        api.getGlobalTypes(), parameters, features, addons.getChannel(), storybook.version
    )
    pinned = keys_of(api.getStoryGlobals())
    return {**declared, "globals": current, "initialGlobals": initial, "pinned": pinned}
