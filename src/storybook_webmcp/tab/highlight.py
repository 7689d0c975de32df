"""Points out elements of the story on screen."""

from typing import Final

from js_dom import setTimeout
from storybook_webmcp.adapter.own_preview import own_document
from storybook_webmcp.adapter.story_page import STORY_ROOT
from storybook_webmcp.browser.dom import select_all
from storybook_webmcp.core.styles.queries import Scenario
from storybook_webmcp.differences.forcing import Forced
from storybook_webmcp.tab.outline_box import OutlineBox
from storybook_webmcp.tab.tab import Tab

_COLOUR: Final = "#029cfd"
_STATE_MS: Final = 6000
_OUTLINES: Final[list[OutlineBox]] = []
_FORCED: Final[list[Forced]] = []


def show_in_state(selector: str, scenario: Scenario) -> None:
    """For a few seconds, and never during a tool's call, which would take it for the story's."""
    end_state()
    page = own_document()
    if page is not None and selector and scenario:
        forced = Forced(page, scenario, select_all(page, selector)[:1])
        _FORCED.append(forced)
        setTimeout(forced.end, _STATE_MS)


def end_state() -> None:
    while _FORCED:
        _FORCED.pop().end()


def highlight(tab: Tab, selector: str) -> None:
    """In place of the last highlight. Storybook's own misses portals, so we outline those."""
    tab.storybook.highlight([selector] if selector else [])
    while _OUTLINES:
        _OUTLINES.pop().hide()
    page = own_document()
    portals = f":is({selector}):not(body, {STORY_ROOT}, {STORY_ROOT} *)"
    for element in [] if page is None else select_all(page, portals):
        _OUTLINES.append(OutlineBox("highlight", _COLOUR, lambda: None))
        _OUTLINES[-1].show(element, "")
