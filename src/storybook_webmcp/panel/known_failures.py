"""What is known to fail, by cause. Each place that has it can be shown."""

from collections.abc import Callable
from typing import TypedDict, cast

from js_dom import FocusEvent, Node, document
from js_react import Element, createElement, useState
from storybook_webmcp.core.text import counted
from storybook_webmcp.panel.ui import Ui, box, clock
from storybook_webmcp.tab.core.failures import Failure, Failures, by_cause
from storybook_webmcp.tab.core.panel_types import Actions

_CAUSES_AT_FIRST = 50


class FoldProps(TypedDict):
    summary: str
    content: Callable[[], Element]


class ListProps(TypedDict):
    ui: Ui
    failures: Failures
    shownId: str
    actions: Actions


def _fold(props: FoldProps) -> Element:
    """A run can have thousands of rows, so they are made only when it is opened."""
    is_open, set_open = useState(False)
    head = box("summary", {"cursor": "pointer"}, props["summary"])
    toggle = {"onToggle": lambda event: set_open(event.currentTarget.open)}
    return createElement("details", toggle, head, is_open and props["content"]())


def _occurrence(ui: Ui, failure: Failure, words: str, actions: Actions) -> Element:
    def show() -> None:
        actions.show(failure["scene"])

    scene = failure["scene"]
    where = (scene["storyId"] + " " + scene["label"]).strip()
    text = [words, box("div", {}, ui.muted(f"{where}, at {clock(failure['time'])}"))]
    name = f"Show {where}: {failure['fault']['message']}"
    row = ui.beside(
        createElement("div", {"onClick": show, "style": {"flex": 1, "cursor": "pointer"}}, *text),
        ui.button("Show", name, show, {"style": {"flex": "none"}}),
    )
    # With a key, a button that has the focus never comes to stand for another state.
    return createElement("div", {"key": where}, row)


def _cause(ui: Ui, places: list[Failure], actions: Actions) -> Element:
    fault = places[0]["fault"]
    others: FoldProps = {
        "summary": "And " + counted(len(places) - 1, "other"),
        "content": lambda: ui.rows([_occurrence(ui, one, "", actions) for one in places[1:]], ""),
    }
    return createElement(
        "div",
        {"key": fault["cause"]},
        _occurrence(ui, places[0], fault["message"], actions),
        len(places) > 1 and createElement(_fold, others),
    )


def _section(ui: Ui, causes: list[list[Failure]], actions: Actions) -> Element:
    def listed(some: list[list[Failure]]) -> Element:
        return ui.rows([_cause(ui, places, actions) for places in some], "")

    rest = causes[_CAUSES_AT_FIRST:]
    more: FoldProps = {"summary": f"And {len(rest)} more", "content": lambda: listed(rest)}
    return ui.section(
        "Known failures",
        counted(len(causes), "cause") + ", as last checked",
        listed(causes[:_CAUSES_AT_FIRST]),
        bool(rest) and createElement(_fold, more),
    )


def _steady_list(props: ListProps) -> Element:
    """The story on screen comes first, but the order is held while the focus is in the list."""
    held, hold = useState(cast("str | None", None))
    first_id = props["shownId"] if held is None else held

    def on_blur(event: FocusEvent) -> None:
        # When the window loses the focus, its active element stays.
        to = cast("Node | None", event.relatedTarget) or document.activeElement
        if not cast("Node", event.currentTarget).contains(to):
            hold(None)

    focus = {"tabIndex": -1, "onFocus": lambda: hold(first_id), "onBlur": on_blur}
    return createElement(
        "div",
        {**focus, "style": {"minWidth": 0, "outline": "none"}},
        _section(props["ui"], by_cause(props["failures"], first_id), props["actions"]),
    )


def known_failures(ui: Ui, failures: Failures, shown_id: str, actions: Actions) -> Element:
    props: ListProps = {"ui": ui, "failures": failures, "shownId": shown_id, "actions": actions}
    return createElement(_steady_list, props)
