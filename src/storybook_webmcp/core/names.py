"""The names that other programs know us by."""

from typing import Final

ADDON_ID: Final = "storybook-addon-webmcp"

# The last three are registered with `.<hash>` after the name.
TOOL_NAMES: Final[dict[str, str]] = {
    "getContext": "storybook_get_context",
    "findStories": "storybook_find_stories",
    "getDocs": "storybook_get_docs",
    "openStory": "storybook_open_story",
    "setState": "storybook_set_state",
    "checkStory": "storybook_check_story",
    "checkStories": "storybook_check_stories",
    "inspect": "storybook_inspect",
    "interact": "storybook_interact",
    "updateControls": "storybook_update_controls",
    "resetControls": "storybook_reset_controls",
    "updateGlobals": "storybook_update_globals",
}

# A variable that the command sets for a build that is compared only with others of its own.
WITH_SOURCES: Final = "WEBMCP_WITH_SOURCES"
