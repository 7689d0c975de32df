"""What the agent is offered: the tools, and what it can and cannot edit."""

from js_browser import JSON
from js_react import Element
from storybook_webmcp.core.compilers.field import Field
from storybook_webmcp.core.json_value import to_text
from storybook_webmcp.core.text import counted
from storybook_webmcp.panel.ui import Ui, clock
from storybook_webmcp.tab.core.panel_types import Descriptor, Offer


def _tool(ui: Ui, tool: Descriptor) -> Element:
    return ui.details(
        tool["name"],
        ui.code(tool["name"]),
        ui.paragraph(ui.muted(tool["description"])),
        ui.block(JSON.stringify(tool["inputSchema"], None, 2)),
    )


def tools(ui: Ui, offer: Offer, last: float | None) -> Element:
    rows = [_tool(ui, tool) for tool in offer["tools"]]
    remark = "" if last is None else f"{len(rows)} offered since {clock(last)}"
    return ui.section("Tools", remark, ui.rows(rows, "None while WebMCP is off."))


def _about(field: Field) -> str:
    facts = [f"{name} {to_text(value)}" for name, value in field.get("facts", {}).items()]
    options = [counted(len(field["options"]), "option")] if "options" in field else []
    return ", ".join([field["kind"], *facts, *options])


def _fields(
    ui: Ui, offer: Offer, title: str, offered: list[Field], skipped: list[tuple[str, str]]
) -> Element:
    """`skipped` has a name and what to change for each."""
    rows = [
        *[ui.inline(ui.code(field["name"]), ui.muted(_about(field))) for field in offered],
        *[ui.inline(ui.code(name), ui.muted("Skipped. " + advice)) for name, advice in skipped],
    ]
    access = "readable" if offer["readOnly"] else "editable"
    none = (
        "This story sets parameters.webmcp.disable." if offer["view"]["disabled"] else "None here."
    )
    remark = f"{len(offered)} {access}, {len(skipped)} skipped"
    return ui.section(title, remark, ui.rows(rows, none))


def controls(ui: Ui, offer: Offer) -> Element:
    skipped = [(one["name"], one["advice"]) for one in offer["view"]["controls"]["skipped"]]
    return _fields(ui, offer, "Controls", offer["view"]["controls"]["editable"], skipped)


def toolbar_globals(ui: Ui, offer: Offer) -> Element:
    locked = [(one["name"], one["advice"]) for one in offer["view"]["globals"]["locked"]]
    return _fields(ui, offer, "Globals", offer["view"]["globals"]["editable"], locked)
