"""The addon itself, which manager.py loads on demand."""

from typing import cast

from js_browser import globalThis
from js_dom import ModelContext, document
from storybook_webmcp.adapter.manager import Storybook
from storybook_webmcp.browser.internal_errors import FAULT_LISTENERS, FAULTS, attempt
from storybook_webmcp.core.static_files import START_GLOBAL
from storybook_webmcp.panel.failure import failure_notice
from storybook_webmcp.panel.panel import panel
from storybook_webmcp.panel.point_button import point_button
from storybook_webmcp.panel.slots import Contents
from storybook_webmcp.panel.toolbar import toolbar_item, toolbar_start
from storybook_webmcp.panel.ui import live
from storybook_webmcp.tab.tab import Tab
from storybook_webmcp.webmcp.inspecting.story_screen import StoryScreen
from storybook_webmcp.webmcp.offer import read_offer
from storybook_webmcp.webmcp.person import Person
from storybook_webmcp.webmcp.service import Service

_STARTING = "Starting"


def _start(storybook: Storybook) -> Contents:
    tab = Tab(storybook)
    activity = tab.activity
    person = Person(tab)
    context = cast("ModelContext | None", document.modelContext)
    screen = StoryScreen(tab)
    # The service first: the tools must not depend on the panel.
    registry = None if context is None else Service(context, tab, screen).registry
    kit = storybook.kit()
    pointing = screen.pointing
    point = live(kit, [pointing.listeners], lambda ui: point_button(ui, pointing.state(), pointing))
    agent = live(kit, [activity.listeners], lambda ui: toolbar_item(ui, activity, person))
    news = [activity.listeners, tab.observers, FAULT_LISTENERS]
    return {
        "panel": live(kit, news, lambda ui: panel(ui, read_offer(tab, registry), activity, person)),
        "toolbar": live(kit, [], lambda ui: toolbar_start(ui, point, agent)),
    }


def _start_or_say_why(api: object) -> Contents:
    started: list[Contents] = []
    attempt(_STARTING, lambda: started.append(_start(Storybook(api))))
    return started[0] if started else {"panel": failure_notice(FAULTS[_STARTING]), "toolbar": None}


globalThis[START_GLOBAL] = _start_or_say_why
