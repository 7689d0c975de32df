"""An edit is one value to write. These make edits, and say which must be sent and which landed."""

from typing import Final, Literal, TypeAlias, TypedDict

from storybook_webmcp.core.compilers.field import Field
from storybook_webmcp.core.compilers.globals import as_offered, as_stored
from storybook_webmcp.core.compilers.view import View, arg_in
from storybook_webmcp.core.json_value import Json, JsonObject
from storybook_webmcp.core.maybe import Maybe, alike, member, some
from storybook_webmcp.core.state import Reading, plain
from storybook_webmcp.tab.core.channel_text import after_round_trip

Group: TypeAlias = Literal["args", "globals"]
GROUPS: Final[list[Group]] = ["args", "globals"]
# always      The setting can look right and not be, as when an object has lost its callback.
# unmet       Unless the setting is known to hold the value already.
# if-changed  Only once the setting is seen to hold another value.
# never       JSON cannot say the value, so it can only be checked.
SendWhen: TypeAlias = Literal["always", "unmet", "if-changed", "never"]


class Setting(TypedDict):
    """One arg or global."""

    group: Group
    field: Field


class Edit(Setting):
    # What Storybook is sent, and what its state should then hold.
    send: Maybe
    expect: Maybe
    # Let the preview restore the initial arg itself, which keeps what JSON cannot say.
    reset: bool
    when: SendWhen


class Values(TypedDict):
    args: dict[str, Reading]
    globals: dict[str, Reading]


def values_of(view: View) -> Values:
    return {"args": view["controlsSource"]["args"], "globals": view["globalsSource"]["globals"]}


def editable(view: View, group: Group) -> list[Field]:
    return view["controls"]["editable"] if group == "args" else view["globals"]["editable"]


def editable_settings(view: View) -> list[Setting]:
    return [{"group": group, "field": field} for group in GROUPS for field in editable(view, group)]


def _in_schema_terms(setting: Setting, stored: JsonObject) -> Maybe:
    field = setting["field"]
    return (
        member(stored, field["name"]) if setting["group"] == "args" else as_offered(field, stored)
    )


def set_stored(setting: Setting, send: Maybe) -> Edit:
    """Sends the value just as Storybook is to store it. None unsets it."""
    stored = {} if send is None else {setting["field"]["name"]: after_round_trip(send["value"])}
    return {
        "group": setting["group"],
        "field": setting["field"],
        "send": send,
        "expect": _in_schema_terms(setting, stored),
        "reset": False,
        "when": "unmet",
    }


def set_value(setting: Setting, value: Json, view: View) -> Edit:
    """Of a value that is legal by the field's schema."""
    if setting["group"] == "args":
        return set_stored(setting, some(value))
    current = plain(view["globalsSource"]["globals"])
    return set_stored(setting, as_stored(setting["field"], value, current))


def reset(setting: Setting, view: View) -> Edit:
    """Back to the initial value, which a global gets by being unset."""
    field = setting["field"]
    edit = set_stored(setting, None)
    if setting["group"] == "globals":
        return {**edit, "expect": as_offered(field, view["globalsSource"]["initialGlobals"])}
    expect = arg_in(field, view["controlsSource"]["initialArgs"])
    may_hide = expect is not None and field["kind"] in ("array", "object")
    return {**edit, "expect": expect, "reset": True, "when": "always" if may_hide else "unmet"}


def unset_arg(setting: Setting, view: View) -> Edit:
    """The Manager sees a function as an unset arg. Where one is likely, this resets instead."""
    source = view["controlsSource"]
    name = setting["field"]["name"]
    row = source["argTypes"].get(name)
    may_hide = row is not None and row["mapped"] and name not in source["initialArgs"]
    return reset(setting, view) if may_hide else set_stored(setting, None)


def is_asked_for(edit: Edit) -> bool:
    """The others only keep a setting as it was found."""
    return edit["when"] in ("always", "unmet")


def path_of(setting: Setting) -> str:
    return setting["group"] + "." + setting["field"]["name"]


def is_among(setting: Setting, paths: list[str]) -> bool:
    """The path "args.*" stands for every arg."""
    return path_of(setting) in paths or setting["group"] + ".*" in paths


def reading_at(setting: Setting, values: Values) -> Reading | None:
    return values[setting["group"]].get(setting["field"]["name"])


def value_at(setting: Setting, values: Values) -> Maybe:
    """What the state holds there, in the terms of the field's schema."""
    if setting["group"] == "args":
        return arg_in(setting["field"], values["args"])
    return as_offered(setting["field"], plain(values["globals"]))


def is_inexact(setting: Setting, values: Values) -> bool:
    reading = reading_at(setting, values)
    return reading is not None and "inexact" in reading


def _is_met(edit: Edit, values: Values) -> bool:
    # An element reads "[element]", but is not that text.
    only_looks_so = edit["send"] is not None and is_inexact(edit, values)
    return alike(value_at(edit, values), edit["expect"]) and not only_looks_so


def unmet(edits: list[Edit], values: Values) -> list[Edit]:
    return [edit for edit in edits if not _is_met(edit, values)]


def worth_sending(edits: list[Edit], values: Values, may_lag: bool = False) -> list[Edit]:
    """`may_lag`: a request is unanswered, so the Manager's values may not be the preview's."""
    regardless = ["always", "unmet"] if may_lag else ["always"]
    return [
        edit
        for edit in edits
        if edit["when"] in regardless or (edit["when"] != "never" and not _is_met(edit, values))
    ]


def batches(edits: list[Edit]) -> list[list[Edit]]:
    """Resets, and then the rest: two requests for args at once reload a `play({mount})` story."""
    resets = [edit for edit in edits if edit["reset"]]
    if not any(edit["group"] == "args" and not edit["reset"] for edit in edits):
        return [edits] if edits else []
    rest = [edit for edit in edits if not edit["reset"]]
    return [resets, rest] if resets else [rest]


def worth_repeating(edits: list[Edit], sent: list[Edit], values: Values) -> list[Edit]:
    """Edits that the story may have overridden in answer to another, which did land.

    A story that clears `book` whenever `shelf` changes takes both only one after the other.
    """
    another_landed = len(unmet(sent, values)) < len(sent)
    return worth_sending(unmet(edits, values), values) if another_landed else []
