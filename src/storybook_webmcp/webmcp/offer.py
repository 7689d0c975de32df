"""What an agent is offered now, for the panel."""

from js_dom import isSecureContext, window
from storybook_webmcp.browser.internal_errors import FAULTS
from storybook_webmcp.browser.values import message_of
from storybook_webmcp.core.compilers.view import empty_view
from storybook_webmcp.tab.baselines import changed_stories
from storybook_webmcp.tab.core.panel_types import Availability, Offer
from storybook_webmcp.tab.tab import Tab
from storybook_webmcp.webmcp.registry import Registry


def _availability(registry: Registry | None) -> Availability:
    if registry is None:
        return "no-flag" if isSecureContext else "insecure"
    if registry.descriptors() or not registry.refusal():
        return "on"
    return "refused" if window.top is window else "framed"


def read_offer(tab: Tab, registry: Registry | None) -> Offer:
    try:
        view = tab.view()
    except Exception as error:
        view = {**empty_view(None), "warning": "Storybook could not be read: " + message_of(error)}
    refusal = "" if registry is None else registry.refusal()
    return {
        "availability": _availability(registry),
        "readOnly": tab.storybook.is_read_only(),
        "view": view,
        "tools": [] if registry is None else registry.descriptors(),
        "problems": [view["warning"], *FAULTS.values(), refusal],
        "hasChanged": bool(changed_stories()),
    }
