"""The addon itself, which manager.py loads on demand."""

from js_browser import document, globalThis
from js_react import Fragment, createElement
from storybook_webmcp.adapter.manager import Storybook, connect
from storybook_webmcp.browser.internal_errors import FAULTS, attempt
from storybook_webmcp.core.static_files import START_GLOBAL
from storybook_webmcp.panel.failure import failure_notice
from storybook_webmcp.panel.panel import make_panel
from storybook_webmcp.panel.point_button import make_point_button
from storybook_webmcp.panel.slots import Contents
from storybook_webmcp.panel.toolbar import make_toolbar_item
from storybook_webmcp.tab.story_screen import StoryScreen
from storybook_webmcp.tab.tab import Tab
from storybook_webmcp.webmcp.activity import Activity
from storybook_webmcp.webmcp.calls import Dispatcher
from storybook_webmcp.webmcp.person import Person
from storybook_webmcp.webmcp.service import Service
from storybook_webmcp.webmcp.store import Observed, panel_store, toolbar_store

_STARTING = "Starting"


def _start(storybook: Storybook) -> Contents:
    tab = Tab(storybook)
    activity = Activity()
    dispatcher = Dispatcher(tab, activity)
    person = Person(tab, activity, dispatcher)
    context = document.modelContext
    screen = StoryScreen(tab)
    # The service first: the tools must not depend on the panel.
    service = None if context is None else Service(context, tab, screen, activity, dispatcher)
    registry = None if service is None else service.registry
    kit = storybook.kit()
    pointing = screen.pointing
    point = make_point_button(kit, Observed(pointing.state, [pointing.listeners]), pointing)
    agent = make_toolbar_item(kit, toolbar_store(tab, activity), person)
    return {
        "panel": make_panel(kit, panel_store(tab, activity, registry), person),
        "toolbar": createElement(Fragment, None, point, agent),
    }


def _start_or_say_why(api: object) -> Contents:
    started: list[Contents] = []
    attempt(_STARTING, lambda: started.append(_start(connect(api))))
    return started[0] if started else {"panel": failure_notice(FAULTS[_STARTING]), "toolbar": None}


globalThis[START_GLOBAL] = _start_or_say_why
