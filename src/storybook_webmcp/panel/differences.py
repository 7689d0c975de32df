"""What the last run found changed, by cause, with a way to see it in each story."""

from js_react import Element, createElement
from storybook_webmcp.core.panel_model.types import Actions
from storybook_webmcp.core.progress import Changed, Place, Progress
from storybook_webmcp.core.text import counted
from storybook_webmcp.panel.ui import Ui, box

_MOST_DIFFERENCES = 50


def _place(ui: Ui, place: Place, what: str, actions: Actions) -> Element:
    def show() -> None:
        actions.show(place["scene"])

    button = ui.button("Show", f"Show {place['where']}: {what}", show, {"style": {"flex": "none"}})
    return ui.beside(ui.muted(place["where"]), button)


def _difference(ui: Ui, changed: Changed, actions: Actions) -> Element:
    first, others = changed["places"][0], changed["places"][1:]
    rows = [_place(ui, place, changed["what"], actions) for place in others]
    if changed["more"]:
        rows.append(ui.muted(f"And {changed['more']} more."))
    count = changed["storyCount"]
    summary = ui.muted(f"In {count} stories" if count > 1 else "Under other globals")
    return createElement(
        "div",
        {"key": changed["what"] + first["where"]},
        box("div", {}, changed["what"]),
        _place(ui, first, changed["what"], actions),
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
