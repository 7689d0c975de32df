"""What the agent has done: its last calls, its last sweep and its last run."""

from js_react import Element, createElement
from storybook_webmcp.core.text import counted
from storybook_webmcp.panel.ui import Ui, box, clock
from storybook_webmcp.tab.core.panel_types import Call, ValueChange
from storybook_webmcp.tab.core.progress import Progress
from storybook_webmcp.tab.core.stops import for_the_person
from storybook_webmcp.tab.core.value_changes import change_line, is_cut


def _change(ui: Ui, change: ValueChange) -> Element:
    line = change_line(change)
    if not is_cut(change):
        return box("div", {}, line)
    path = change["path"]
    sides = [(path + " before", change["before"]), (path + " after", change["after"])]
    return ui.details(
        line, line, *[ui.copyable(name, text, ui.block(text)) for name, text in sides]
    )


def _call(ui: Ui, call: Call) -> Element:
    head = ui.inline(
        ui.muted(clock(call["time"])),
        ui.code(call["tool"]),
        ui.badge(call["tone"], call["outcome"]),
        call["storyId"] and ui.muted("in " + call["storyId"]),
    )
    return createElement(
        "div",
        {"key": call["id"]},
        head,
        *[box("div", {}, line) for line in call["steps"]],
        *[_change(ui, one) for one in call["changes"]],
        *[box("div", {}, ui.muted(line)) for line in call["lines"]],
    )


def calls(ui: Ui, recent: list[Call], dropped: int) -> Element:
    rows = [_call(ui, call) for call in recent]
    remark = f"and {dropped} older, no longer kept" if dropped else ""
    return ui.section("Recent calls", remark, ui.rows(rows, "No agent has called a tool yet."))


def _ending(progress: Progress) -> str:
    """Why it stopped, and whether the person's state is back."""
    why = for_the_person(progress["stopped"])
    if progress["running"] or progress["kind"] == "run":
        return why
    return why + (" Your state is back." if progress["restored"] else " Your state is not back.")


def job(ui: Ui, progress: Progress) -> Element:
    is_sweep = progress["kind"] == "sweep"
    is_whole = progress["done"] == progress["total"] and not progress["stopped"]
    state = "running" if progress["running"] else "finished" if is_whole else "stopped"
    count = f"{progress['done']} of {progress['total']} " + ("tried" if is_sweep else "checked")
    found = counted(progress["found"], "failure" if is_sweep else "finding")
    return ui.section(
        "Sweep" if is_sweep else "Run",
        f"{progress['subject']}, {state}: {count}, {found}",
        _ending(progress) and ui.paragraph(_ending(progress)),
    )
