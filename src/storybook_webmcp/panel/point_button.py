"""The toolbar's Point button, with which the person shows the agent an element."""

from typing import Any

from js_react import Element, createElement
from storybook_webmcp.core.panel_model.pointing import PointActions, PointState
from storybook_webmcp.panel.toolbar import UNSEEN
from storybook_webmcp.panel.ui import Style, Ui


def _keep_the_focus(event: Any) -> None:
    """Or the story's open menu would close."""
    event.preventDefault()


def point_button(ui: Ui, state: PointState, actions: PointActions) -> Element:
    pointed = state["pointed"]
    name = "Point at an element for the agent"
    # One button, so that the keyboard's focus is never on one that goes away.
    if pointed:
        name = f"Unpoint {pointed}"
    looks = {
        "variant": "solid" if state["isPicking"] or pointed else "ghost",
        "padding": "small",
        "style": {} if state["isPicking"] or pointed else {"color": ui.ink},
        "aria-pressed": state["isPicking"],
        "title": name,
        "onMouseDown": _keep_the_focus,
    }
    style: Style = {"display": "flex", "alignItems": "center"}
    return createElement(
        "div",
        {"data-webmcp-point": "", "style": style},
        ui.button(name.split(" ")[0], name, actions.clear if pointed else actions.toggle, looks),
        createElement("div", {"aria-live": "polite", "style": UNSEEN}, state["said"]),
    )
