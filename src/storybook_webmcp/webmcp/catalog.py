"""The tools that every page has, in the order that agents and the docs list them."""

from typing import Final

from storybook_webmcp.webmcp.inspecting.inspect_tool import INSPECT
from storybook_webmcp.webmcp.inspecting.interact_tool import INTERACT
from storybook_webmcp.webmcp.tool import Tool
from storybook_webmcp.webmcp.tools.check_stories import CHECK_STORIES
from storybook_webmcp.webmcp.tools.check_story import CHECK_STORY
from storybook_webmcp.webmcp.tools.find_stories import FIND_STORIES
from storybook_webmcp.webmcp.tools.get_context import GET_CONTEXT
from storybook_webmcp.webmcp.tools.get_docs import GET_DOCS
from storybook_webmcp.webmcp.tools.open_story import OPEN_STORY
from storybook_webmcp.webmcp.tools.set_state import SET_STATE

TOOLS: Final[list[Tool]] = [
    GET_CONTEXT,
    FIND_STORIES,
    GET_DOCS,
    OPEN_STORY,
    SET_STATE,
    CHECK_STORY,
    CHECK_STORIES,
    INSPECT,
    INTERACT,
]
