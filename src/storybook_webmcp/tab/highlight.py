"""Points out elements of the story on screen."""

from typing import Final

from storybook_webmcp.adapter.preview import preview_frame
from storybook_webmcp.adapter.story_page import STORY_ROOT
from storybook_webmcp.browser.dom import select_all
from storybook_webmcp.browser.values import at
from storybook_webmcp.tab.outline_box import OutlineBox
from storybook_webmcp.tab.tab import Tab

_COLOUR: Final = "#029cfd"
_OUTLINES: Final[list[OutlineBox]] = []


def highlight(tab: Tab, selector: str) -> None:
    """In place of the last highlight. Storybook's own misses portals, so we outline those."""
    tab.storybook.highlight([selector] if selector else [])
    while _OUTLINES:
        _OUTLINES.pop().hide()
    page = at(preview_frame(), "contentDocument")
    portals = f":is({selector}):not(body, {STORY_ROOT}, {STORY_ROOT} *)"
    for element in [] if page is None else select_all(page, portals):
        _OUTLINES.append(OutlineBox("highlight", _COLOUR, lambda: None))
        _OUTLINES[-1].show(element, "")
