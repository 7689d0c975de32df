"""Whether WebMCP is on, which story the agent sees, and how to connect one."""

from typing import Final

from js_dom import location
from js_react import Element
from storybook_webmcp.core.compilers.advice import READ_ONLY_ADVICE
from storybook_webmcp.panel.core.connecting import (
    BROWSERS,
    DEBUGGING_PAGE,
    DEBUGGING_PORT,
    EVERYDAY_COMMAND,
    FLAG_PAGE,
    STARTING_COMMAND,
    attach_command,
    browser_command,
    prompts,
)
from storybook_webmcp.panel.ui import Ui, box
from storybook_webmcp.tab.core.activity import Activity
from storybook_webmcp.tab.core.panel_types import Offer

_WHY_OFF: Final[dict[str, str]] = {
    "no-flag": f"Connect an agent as below, or enable {FLAG_PAGE} in Chrome 150 or later.",
    "insecure": "WebMCP needs a secure origin. Open Storybook on localhost or over HTTPS.",
    "framed": 'Give the iframe that holds this Storybook allow="tools", or open it in its own tab.',
}


def header(ui: Ui, offer: Offer, activity: Activity) -> Element:
    page = offer["view"]["page"]
    is_on = offer["availability"] == "on"
    parts = [
        ui.badge("positive", "WebMCP is on") if is_on else ui.badge("warning", "WebMCP is off")
    ]
    if activity.paused:
        parts.append(ui.badge("warning", "Paused"))
    if page is None:
        parts.append(ui.muted("No story is shown."))
    else:
        parts.append(box("strong", {"fontWeight": 700}, page["title"] + " / " + page["name"]))
        parts.append(ui.muted(ui.code(page["id"])))
    problems = [one for one in [*offer["problems"], activity.problem] if one]
    why_off = _WHY_OFF.get(offer["availability"])
    return box(
        "div",
        {"padding": "10px 15px", "borderBottom": ui.line},
        ui.inline(*parts),
        why_off and ui.paragraph(why_off),
        offer["readOnly"] and ui.paragraph(ui.badge("neutral", "Read-only"), " ", READ_ONLY_ADVICE),
        *[ui.paragraph(ui.badge("negative", "Problem"), " ", one) for one in problems],
    )


def connect(ui: Ui) -> Element:
    def step(words: str, name: str, command: str) -> Element:
        return box("div", {}, ui.paragraph(ui.muted(words)), ui.command(name, command))

    def other_way(title: str, *steps: Element) -> Element:
        return ui.details(title, title, *steps)

    add = "Add this to your agent as an MCP server."
    address = location.origin + location.pathname
    everyday = other_way(
        "Or use your everyday Chrome",
        step("Enable this flag, and relaunch.", "the flag's address", FLAG_PAGE),
        step("Allow remote debugging here.", "the debugging page's address", DEBUGGING_PAGE),
        step(add, "the command for your Chrome", EVERYDAY_COMMAND),
    )
    by_hand = other_way(
        "Or start a browser yourself",
        *[
            step(one, "the line for " + one, browser_command(DEBUGGING_PORT, one))
            for one in BROWSERS
        ],
        step(add, "the command that attaches", attach_command(DEBUGGING_PORT)),
    )
    first = f"{add} Then ask it to open {address}, and work in the window that it starts."
    return ui.section(
        "Connect an agent",
        "",
        step(first, "the MCP command", STARTING_COMMAND),
        ui.rows([everyday, by_hand], ""),
    )


def things_to_ask(ui: Ui, offer: Offer) -> Element:
    page = offer["view"]["page"]
    fields = [*offer["view"]["controls"]["editable"], *offer["view"]["globals"]["editable"]]
    asked = [] if page is None else prompts(page, fields)
    # Only the first needs no tool that writes.
    offered = asked[:1] if offer["readOnly"] or offer["view"]["disabled"] else asked
    rows = [ui.copyable(prompt, prompt, box("span", {}, prompt)) for prompt in offered]
    return ui.section("Try asking", "", ui.rows(rows, "Open a story for ideas."))
