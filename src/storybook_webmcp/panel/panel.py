"""Lays the panel out: side by side when it is docked at the bottom, stacked at the side."""

from js_react import Element, createElement, useSyncExternalStore
from storybook_webmcp.core.panel_model.kit import Kit
from storybook_webmcp.core.panel_model.snapshot import Actions, Snapshot, Store
from storybook_webmcp.panel.differences import differences
from storybook_webmcp.panel.history import calls, job
from storybook_webmcp.panel.known_failures import known_failures
from storybook_webmcp.panel.offering import controls, toolbar_globals, tools
from storybook_webmcp.panel.status import connect, header, things_to_ask
from storybook_webmcp.panel.ui import Style, Ui, box

_STACK: Style = {"display": "grid", "alignContent": "start", "gap": 18, "minWidth": 0}
_COLUMNS: Style = {
    "display": "grid",
    "gridTemplateColumns": "repeat(auto-fit, minmax(min(300px, 100%), 1fr))",
    "gap": "18px 28px",
    "padding": "12px 15px",
}


def _layout(ui: Ui, snapshot: Snapshot, actions: Actions) -> Element:
    changes = [differences(ui, one, actions) for one in snapshot["jobs"]]
    jobs = [job(ui, one) for one in snapshot["jobs"] if one["kind"] != "interaction"]
    done = box(
        "div",
        _STACK,
        box("div", {"display": "contents"}, *jobs),
        bool(snapshot["failures"]) and known_failures(ui, snapshot["failures"], actions),
        box("div", {"display": "contents"}, *changes),
        calls(ui, snapshot["calls"], snapshot["droppedCalls"]),
    )
    offered = box(
        "div", _STACK, tools(ui, snapshot), controls(ui, snapshot), toolbar_globals(ui, snapshot)
    )
    to_do = box("div", _STACK, connect(ui), things_to_ask(ui, snapshot))
    columns = [done, offered, to_do] if snapshot["availability"] == "on" else [to_do, offered]
    text: Style = {"color": ui.ink, "fontSize": 13, "lineHeight": 1.45, "overflowWrap": "anywhere"}
    props = {"id": "storybook-addon-webmcp", "style": text}
    return createElement("div", props, header(ui, snapshot), box("div", _COLUMNS, *columns))


def make_panel(kit: Kit, store: Store[Snapshot], actions: Actions) -> Element:
    subscribe = store.subscribe
    snapshot = store.snapshot

    def content(_props: object) -> Element:
        return _layout(Ui(kit), useSyncExternalStore(subscribe, snapshot), actions)

    return createElement(content, None)
