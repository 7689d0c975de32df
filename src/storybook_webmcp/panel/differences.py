"""What the last run found changed, by cause, with a way to see it in each story."""

from js_react import Element, createElement
from storybook_webmcp.core.text import counted
from storybook_webmcp.panel.ui import Ui, box
from storybook_webmcp.tab.core.panel_types import Actions
from storybook_webmcp.tab.core.progress import Changed, Occurrence, Progress

_MOST_DIFFERENCES = 50


def _occurrence(ui: Ui, occurrence: Occurrence, what: str, actions: Actions) -> Element:
    def show() -> None:
        actions.show(occurrence["scene"])

    button = ui.button(
        "Show", f"Show {occurrence['where']}: {what}", show, {"style": {"flex": "none"}}
    )
    return ui.beside(ui.muted(occurrence["where"]), button)


def _difference(ui: Ui, changed: Changed, actions: Actions) -> Element:
    first, others = changed["places"][0], changed["places"][1:]
    rows = [_occurrence(ui, occurrence, changed["what"], actions) for occurrence in others]
    if changed["more"]:
        rows.append(ui.muted(f"And {changed['more']} more."))
    count = changed["storyCount"]
    summary = ui.muted(f"In {count} stories" if count > 1 else "Under other globals")
    return createElement(
        "div",
        {"key": changed["what"] + first["where"]},
        box("div", {}, changed["what"]),
        _occurrence(ui, first, changed["what"], actions),
        bool(rows) and ui.details("stories", summary, ui.rows(rows, "")),
    )


def differences(ui: Ui, progress: Progress, actions: Actions) -> Element | None:
    found = progress.get("differences", [])
    if not found:
        return None
    rows = [_difference(ui, one, actions) for one in found[:_MOST_DIFFERENCES]]
    if len(found) > _MOST_DIFFERENCES:
        rows.append(ui.muted(f"And {len(found) - _MOST_DIFFERENCES} more."))
    remark = f"{counted(len(found), 'cause')} in {progress['subject']}"
    return ui.section("Differences", remark, ui.rows(rows, ""))
