"""What an agent is offered now, for the panel."""

from js_browser import globalThis, isSecureContext
from storybook_webmcp.browser.internal_errors import FAULTS
from storybook_webmcp.browser.values import message_of
from storybook_webmcp.core.compilers.view import empty_view
from storybook_webmcp.core.panel_model.types import Availability, Offer
from storybook_webmcp.tab.tab import Tab
from storybook_webmcp.webmcp.registry import Registry


def _availability(registry: Registry | None) -> Availability:
    if registry is None:
        return "no-flag" if isSecureContext else "insecure"
    if registry.descriptors() or not registry.refusal():
        return "on"
    return "refused" if globalThis.top is globalThis else "framed"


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
    }
