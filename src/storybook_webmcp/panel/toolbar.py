"""The toolbar item: shows that an agent is at work, and lets the person stop, undo and pause."""

from collections.abc import Callable
from typing import Final

from js_react import Element, Fragment, createElement, useSyncExternalStore
from storybook_webmcp.core.panel_model.kit import Kit
from storybook_webmcp.core.panel_model.snapshot import Actions, Presence, Store
from storybook_webmcp.panel.ui import Style, Ui, box

UNSEEN: Final[Style] = {"position": "fixed", "top": 0, "left": 0, "clipPath": "inset(50%)"}
_STATE: Final[Style] = {
    "minWidth": 76,
    "maxWidth": 180,
    "overflow": "hidden",
    "textOverflow": "ellipsis",
}


def _state(presence: Presence) -> str:
    parts = [f"{job['kind']} {job['done']}/{job['total']}" for job in presence["jobs"]]
    if not parts and any(call["outcome"] == "running" for call in presence["calls"]):
        parts = ["working"]
    return ", ".join([*parts, "paused"] if presence["paused"] else parts)


def _item(ui: Ui, presence: Presence, actions: Actions) -> Element:
    def button(text: str, name: str, can_act: bool, act: Callable[[], None]) -> Element:
        # Not `disabled`, with which Storybook 9 would drop the keyboard's focus.
        style: Style = {"color": "inherit", "opacity": 1 if can_act else 0.5}
        looks = {"variant": "ghost", "padding": "small", "style": style}
        props = {**looks, "aria-disabled": not can_act, "title": name}
        return ui.button(text, name, act if can_act else lambda: None, props)

    paused = presence["paused"]
    undoable = presence["undoable"]
    state = _state(presence)
    words = ", ".join([part for part in [state, presence["notice"]] if part]) or "idle"
    toggle = "Resume" if paused else "Pause"
    colour = "warning" if paused or presence["notice"] else "secondary" if state else "mediumdark"
    dot: Style = {
        "width": 8,
        "height": 8,
        "borderRadius": 4,
        "background": ui.theme["color"][colour],
    }
    style: Style = {
        "display": "flex",
        "alignItems": "center",
        "gap": 4,
        "padding": "0 8px",
        "fontSize": 12,
        "color": ui.ink,
        "background": ui.theme["barBg"],
        "borderRight": ui.line,
        "whiteSpace": "nowrap",
        # First in the toolbar, where no other tool can move it and a narrow window still shows it.
        "order": -1,
        "position": "sticky",
        "left": 0,
        "zIndex": 1,
    }
    return createElement(
        "div",
        {"role": "group", "aria-label": "Browser agent", "style": style},
        box("span", dot),
        ui.muted("Agent"),
        button("Stop", "Stop the agent", bool(presence["jobs"]), actions.stop),
        button(
            "Undo",
            "Undo the agent's last change" + (undoable and ", " + undoable),
            bool(undoable),
            actions.undo,
        ),
        button(toggle, toggle + " the agent", True, lambda: actions.pause(not paused)),
        # Last, so that the buttons stay under the pointer as its width changes.
        createElement("span", {"style": _STATE, "title": words}, ui.muted(words)),
    )


def make_toolbar_item(kit: Kit, store: Store[Presence], actions: Actions) -> Element:
    subscribe = store.subscribe
    snapshot = store.snapshot

    def content(_props: object) -> Element:
        ui = Ui(kit)
        presence = useSyncExternalStore(subscribe, snapshot)
        number, sentence = presence["said"]
        begun = "".join([f"Agent: {job['kind']} running. " for job in presence["jobs"]])
        # There from the start: a screen reader ignores a live region that arrives with its text.
        spoken = createElement(
            "div",
            {"role": "status", "style": UNSEEN},
            begun,
            createElement("span", {"key": number}, sentence),
        )
        item = _item(ui, presence, actions) if presence["calls"] else None
        return createElement(Fragment, None, item, spoken)

    return createElement(content, None)
