"""The entry that Storybook's Manager loads."""

from js_browser import document
from storybook_webmcp.adapter.manager import Storybook, add_panel, add_toolbar_item, register
from storybook_webmcp.browser.internal_errors import FAULTS, attempt
from storybook_webmcp.panel.failure import failure_notice
from storybook_webmcp.panel.panel import make_panel
from storybook_webmcp.panel.toolbar import make_toolbar_item
from storybook_webmcp.tab.tab import Tab
from storybook_webmcp.webmcp.activity import Activity
from storybook_webmcp.webmcp.calls import Dispatcher
from storybook_webmcp.webmcp.person import Person
from storybook_webmcp.webmcp.service import Service
from storybook_webmcp.webmcp.store import panel_store, toolbar_store

_STARTING = "Starting"


def _start(storybook: Storybook) -> None:
    tab = Tab(storybook)
    activity = Activity()
    dispatcher = Dispatcher(tab, activity)
    person = Person(tab, activity, dispatcher)
    context = document.modelContext
    # The service first: the tools must not depend on the panel.
    registry = None if context is None else Service(context, tab, activity, dispatcher).registry
    kit = storybook.kit()
    if registry is not None:
        add_toolbar_item(make_toolbar_item(kit, toolbar_store(tab, activity), person))
    add_panel(make_panel(kit, panel_store(tab, activity, registry), person))


def _start_or_say_why(storybook: Storybook) -> None:
    attempt(_STARTING, lambda: _start(storybook))
    if _STARTING in FAULTS:
        add_panel(lambda active: failure_notice(FAULTS[_STARTING]) if active else None)


register(_start_or_say_why)
