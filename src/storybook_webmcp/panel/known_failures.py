"""What is known to fail, by cause. Each place that has it can be shown."""

from collections.abc import Callable
from typing import TypedDict

from js_react import Element, createElement, useState
from storybook_webmcp.core.panel_model.failures import Failure
from storybook_webmcp.core.panel_model.types import Actions
from storybook_webmcp.core.text import counted
from storybook_webmcp.panel.ui import Ui, box, clock

_CAUSES_AT_FIRST = 50


class FoldProps(TypedDict):
    summary: str
    content: Callable[[], Element]


def _fold(props: FoldProps) -> Element:
    """A run can have thousands of rows, so they are made only when it is opened."""
    is_open, set_open = useState(False)
    head = box("summary", {"cursor": "pointer"}, props["summary"])
    toggle = {"onToggle": lambda event: set_open(event.currentTarget.open)}
    return createElement("details", toggle, head, is_open and props["content"]())


def _place(ui: Ui, failure: Failure, words: str, actions: Actions) -> Element:
    def show() -> None:
        actions.show(failure["scene"])

    scene = failure["scene"]
    where = (scene["storyId"] + " " + scene["label"]).strip()
    text = [words, box("div", {}, ui.muted(f"{where}, at {clock(failure['time'])}"))]
    name = f"Show {where}: {failure['fault']['message']}"
    return ui.beside(
        createElement("div", {"onClick": show, "style": {"flex": 1, "cursor": "pointer"}}, *text),
        ui.button("Show", name, show, {"style": {"flex": "none"}}),
    )


def _cause(ui: Ui, places: list[Failure], actions: Actions) -> Element:
    fault = places[0]["fault"]
    others: FoldProps = {
        "summary": "And " + counted(len(places) - 1, "other"),
        "content": lambda: ui.rows([_place(ui, one, "", actions) for one in places[1:]], ""),
    }
    return createElement(
        "div",
        {"key": fault["cause"]},
        _place(ui, places[0], fault["message"], actions),
        len(places) > 1 and createElement(_fold, others),
    )


def known_failures(ui: Ui, causes: list[list[Failure]], actions: Actions) -> Element:
    def listed(some: list[list[Failure]]) -> Element:
        return ui.rows([_cause(ui, places, actions) for places in some], "")

    rest = causes[_CAUSES_AT_FIRST:]
    more: FoldProps = {"summary": f"And {len(rest)} more", "content": lambda: listed(rest)}
    clear = ui.button("Clear", "Clear the failures and their marks", actions.clear_failures, {})
    return ui.section(
        "Known failures",
        counted(len(causes), "cause") + ", as last checked",
        listed(causes[:_CAUSES_AT_FIRST]),
        bool(rest) and createElement(_fold, more),
        ui.paragraph(clear),
    )
