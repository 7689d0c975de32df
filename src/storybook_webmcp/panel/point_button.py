"""The toolbar's Point button, with which the person shows the agent an element."""

from js_dom import Event
from js_react import Element, createElement
from storybook_webmcp.panel.toolbar import UNSEEN
from storybook_webmcp.panel.ui import Style, Ui
from storybook_webmcp.tab.core.pointing import PointActions, PointState


def _keep_the_focus(event: Event) -> None:
    """Or the story's open menu would close."""
    event.preventDefault()


def _refusal(ui: Ui, words: str) -> Element:
    """Fixed, since the toolbar clips what overflows it."""
    style: Style = {
        "position": "fixed",
        "translate": "0 calc(50% + 24px)",
        "width": 220,
        "padding": "6px 10px",
        "whiteSpace": "normal",
        "background": ui.theme["barBg"],
        "border": ui.line,
        "borderRadius": ui.theme["appBorderRadius"],
        "boxShadow": "0 2px 8px #0004",
    }
    return createElement("div", {"role": "alert", "style": style}, words)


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
    # As wide as "Unpoint", so that the buttons beside it stay put.
    style: Style = {"display": "grid", "alignItems": "center", "minWidth": 64}
    return createElement(
        "div",
        {"data-webmcp-point": "", "style": style},
        ui.button(name.split(" ")[0], name, actions.clear if pointed else actions.toggle, looks),
        createElement("div", {"aria-live": "polite", "style": UNSEEN}, state["said"]),
        state["refusal"] and _refusal(ui, state["refusal"]),
    )
