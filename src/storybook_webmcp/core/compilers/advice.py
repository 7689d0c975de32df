"""Why something cannot be edited, and what to change, in a sentence for a person or an agent."""

from typing import Final

from storybook_webmcp.core.compilers.control_kinds import CONTROL_KINDS
from storybook_webmcp.core.json_value import as_object, as_text
from storybook_webmcp.core.state import ArgType, ControlsSource
from storybook_webmcp.core.text import echo, short

READ_ONLY_ADVICE: Final = (
    "webmcp.readOnly is set in .storybook/manager.js, so an agent can read but not edit. "
    "Remove it to allow edits."
)

# For each reason, the cause and the remedy. ROW stands for `argTypes.<name>`.
SKIPS: Final[dict[str, tuple[str, str]]] = {
    "excluded": ("parameters.webmcp.exclude names it", "Take it out of that setting."),
    "controls-disabled": (
        "parameters.controls.disable hides the Controls panel",
        "Remove that parameter, and leave features.controls on.",
    ),
    "filtered": (
        "parameters.controls.include or exclude hides it",
        "Add it to include, or take it out of exclude.",
    ),
    "hidden": ("table.disable hides it", "Remove ROW.table.disable."),
    "condition": ("its `if` condition hides it", ""),
    "malformed-condition": (
        "its `if` condition is malformed",
        "Give ROW.if either arg or global, and at most one of eq, neq and exists.",
    ),
    "function": ("it is a function", "To offer a choice of them, give ROW options and a mapping."),
    "symbol": ("it is a symbol", "To offer a choice of them, give ROW options and a mapping."),
    "disabled": ("its control is disabled", "Give ROW.control a type, without false or disable."),
    "no-control": ("it has no control", 'Give ROW a control, such as control: "text".'),
    "read-only": ("table.readonly locks it", "Remove ROW.table.readonly."),
    "file": ("it is a file control", "Only a person can choose a file."),
    "unknown-control": (
        "Storybook has no control of its type",
        "Set ROW.control to one of " + ", ".join(list(CONTROL_KINDS.keys())) + ".",
    ),
    "no-options": (
        "it is a choice without a primitive option",
        "Give ROW.options strings or numbers, and put other values in ROW.mapping.",
    ),
    "lossy": (
        "it holds a function, an element, a BigInt or a class instance that a write would destroy",
        "Split the plain parts into args of their own, or give ROW options and a mapping.",
    ),
}


def _when_shown(row: ArgType, excluded: list[str]) -> str:
    condition = as_object(row["condition"])
    kind = "arg" if "arg" in condition else "global"
    subject = as_text(condition.get(kind))
    if kind == "arg" and subject in excluded:
        # What it is compared with may be the excluded value.
        test = "has the right value"
    elif "eq" in condition:
        test = "is " + echo(condition["eq"])
    elif "neq" in condition:
        test = "is not " + echo(condition["neq"])
    elif "exists" in condition:
        test = "is set" if condition["exists"] else "is unset"
    else:
        test = "is truthy" if condition.get("truthy", True) else "is falsy"
    return f"It shows while the {kind} {short(subject)} {test}."


def skip_advice(name: str, reason: str, source: ControlsSource) -> str:
    cause, remedy = SKIPS[reason]
    row = source["argTypes"].get(name)
    control = {} if row is None else as_object(row["control"])
    if reason == "unknown-control":
        cause = "Storybook has no control of the type " + echo(control["type"])
    elif reason == "no-options" and control.get("hasOptions") is True:
        cause = "its options are under control, where Storybook ignores them"
        remedy = "Move ROW.control.options to ROW.options."
    remedy = remedy.replace("ROW", "argTypes." + short(name))
    if reason == "condition" and row is not None:
        remedy = _when_shown(row, source["excluded"])
    opening = "It" + cause[2:] if cause.startswith("it") else cause
    return f"{opening}. {remedy}"


def lock_advice(name: str, is_pinned: bool) -> str:
    setting = "globals." + short(name) if is_pinned else "parameters.themes.themeOverride"
    return f"This story or its meta pins it with {setting}. Remove that, or open another story."
