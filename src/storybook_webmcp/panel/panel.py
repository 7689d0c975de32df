"""Lays the panel out: side by side when it is docked at the bottom, stacked at the side."""

from js_react import Element, createElement
from storybook_webmcp.core.compilers.view import page_id
from storybook_webmcp.panel.differences import differences
from storybook_webmcp.panel.history import calls, job
from storybook_webmcp.panel.known_failures import known_failures
from storybook_webmcp.panel.offering import controls, toolbar_globals, tools
from storybook_webmcp.panel.status import connect, header, things_to_ask
from storybook_webmcp.panel.ui import Style, Ui, box
from storybook_webmcp.tab.core.activity import Activity
from storybook_webmcp.tab.core.panel_types import Actions, Offer

_CLEAR = "Clear the marks"
_STACK: Style = {"display": "grid", "alignContent": "start", "gap": 18, "minWidth": 0}
_COLUMNS: Style = {
    "display": "grid",
    "gridTemplateColumns": "repeat(auto-fit, minmax(min(300px, 100%), 1fr))",
    "gap": "18px 28px",
    "padding": "12px 15px",
}


def panel(ui: Ui, offer: Offer, activity: Activity, actions: Actions) -> Element:
    failures = activity.failures
    clear = ui.button(_CLEAR, _CLEAR + ", failures and differences", actions.clear_marks, {})
    changes = [differences(ui, one, actions) for one in activity.jobs.values()]
    jobs = [job(ui, one) for one in activity.jobs.values() if one["kind"] != "interaction"]
    done = box(
        "div",
        _STACK,
        box("div", {"display": "contents"}, *jobs),
        bool(failures) and known_failures(ui, failures, page_id(offer["view"]), actions),
        box("div", {"display": "contents"}, *changes),
        (bool(failures) or offer["hasChanged"]) and box("div", {}, clear),
        calls(ui, activity.calls, activity.call_count - len(activity.calls)),
    )
    offered = box(
        "div",
        _STACK,
        tools(ui, offer, activity.last_tool_change),
        controls(ui, offer),
        toolbar_globals(ui, offer),
    )
    to_do = box("div", _STACK, connect(ui), things_to_ask(ui, offer))
    columns = [done, offered, to_do] if offer["availability"] == "on" else [to_do, offered]
    text: Style = {"color": ui.ink, "fontSize": 13, "lineHeight": 1.45, "overflowWrap": "anywhere"}
    props = {"id": "storybook-addon-webmcp", "style": text}
    return createElement("div", props, header(ui, offer, activity), box("div", _COLUMNS, *columns))
