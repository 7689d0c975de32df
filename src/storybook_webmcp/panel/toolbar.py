"""The toolbar item: shows that an agent is at work, and lets the person stop, undo and pause."""

from collections.abc import Callable
from typing import Final

from js_react import Element, Fragment, createElement
from storybook_webmcp.panel.ui import Style, Ui, box
from storybook_webmcp.tab.core.activity import Activity
from storybook_webmcp.tab.core.panel_types import Actions
from storybook_webmcp.tab.core.progress import Progress

UNSEEN: Final[Style] = {"position": "fixed", "top": 0, "left": 0, "clipPath": "inset(50%)"}
_STATE: Final[Style] = {
    "minWidth": 76,
    "maxWidth": 180,
    "overflow": "hidden",
    "textOverflow": "ellipsis",
}


def _running(activity: Activity) -> list[Progress]:
    return [job for job in activity.jobs.values() if job["running"]]


def _state(activity: Activity) -> str:
    parts = [f"{job['kind']} {job['done']}/{job['total']}" for job in _running(activity)]
    if not parts and any(call["outcome"] == "running" for call in activity.calls):
        parts = ["working"]
    return ", ".join([*parts, "paused"] if activity.paused else parts)


def _item(ui: Ui, activity: Activity, actions: Actions) -> Element:
    def button(text: str, name: str, can_act: bool, act: Callable[[], None]) -> Element:
        # Not `disabled`, with which Storybook 9 would drop the keyboard's focus.
        style: Style = {"color": "inherit", "opacity": 1 if can_act else 0.5}
        looks = {"variant": "ghost", "padding": "small", "style": style}
        props = {**looks, "aria-disabled": not can_act, "title": name}
        return ui.button(text, name, act if can_act else lambda: None, props)

    paused = activity.paused
    undoable = activity.undoable[0]["words"] if activity.undoable else ""
    notice = activity.problem or activity.notice
    state = _state(activity)
    words = ", ".join([part for part in [state, notice] if part]) or "idle"
    toggle = "Resume" if paused else "Pause"
    colour = "warning" if paused or notice else "secondary" if state else "mediumdark"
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
        "borderLeft": ui.line,
    }
    return createElement(
        "div",
        {"role": "group", "aria-label": "Browser agent", "style": style},
        box("span", dot),
        ui.muted("Agent"),
        button("Stop", "Stop the agent", bool(_running(activity)), actions.stop),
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


def toolbar_start(ui: Ui, *items: Element) -> Element:
    """First in the toolbar, where no other tool can move it and a narrow window still shows it."""
    style: Style = {
        "display": "flex",
        "flex": "none",
        "gap": 4,
        "fontSize": 12,
        "color": ui.ink,
        "background": ui.theme["barBg"],
        "borderRight": ui.line,
        "whiteSpace": "nowrap",
        "order": -1,
        "position": "sticky",
        "left": 0,
        "zIndex": 1,
    }
    return box("div", style, *items)


def toolbar_item(ui: Ui, activity: Activity, actions: Actions) -> Element:
    number, sentence = activity.said
    begun = "".join([f"Agent: {job['kind']} running. " for job in _running(activity)])
    # There from the start: a screen reader ignores a live region that arrives with its text.
    said = createElement("span", {"key": number}, sentence)
    spoken = createElement("div", {"role": "status", "style": UNSEEN}, begun, said)
    item = _item(ui, activity, actions) if activity.calls else None
    return createElement(Fragment, None, item, spoken)
