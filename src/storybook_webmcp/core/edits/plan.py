"""An edit is one value to write. These make edits, and say which must be sent and which landed."""

from typing import Final, Literal, TypeAlias, TypedDict

from storybook_webmcp.core.compilers.field import Field
from storybook_webmcp.core.compilers.globals import as_offered, as_stored
from storybook_webmcp.core.compilers.view import View, arg_in
from storybook_webmcp.core.edits.channel_text import after_round_trip
from storybook_webmcp.core.json_value import Json, JsonObject
from storybook_webmcp.core.maybe import Maybe, alike, member, some
from storybook_webmcp.core.state import Reading, plain

Group: TypeAlias = Literal["args", "globals"]
GROUPS: Final[list[Group]] = ["args", "globals"]
# always      The place can look right and not be, as when an object has lost its callback.
# unmet       Unless the place is known to hold the value already.
# if-changed  Only once the place is seen to hold another value.
# never       JSON cannot say the value, so it can only be checked.
SendWhen: TypeAlias = Literal["always", "unmet", "if-changed", "never"]


class Place(TypedDict):
    """One arg or global."""

    group: Group
    field: Field


class Edit(Place):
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


def editable_places(view: View) -> list[Place]:
    return [{"group": group, "field": field} for group in GROUPS for field in editable(view, group)]


def _in_schema_terms(place: Place, stored: JsonObject) -> Maybe:
    field = place["field"]
    return member(stored, field["name"]) if place["group"] == "args" else as_offered(field, stored)


def set_stored(place: Place, send: Maybe) -> Edit:
    """Sends the value just as Storybook is to store it. None unsets it."""
    stored = {} if send is None else {place["field"]["name"]: after_round_trip(send["value"])}
    return {
        "group": place["group"],
        "field": place["field"],
        "send": send,
        "expect": _in_schema_terms(place, stored),
        "reset": False,
        "when": "unmet",
    }


def set_value(place: Place, value: Json, view: View) -> Edit:
    """Of a value that is legal by the field's schema."""
    if place["group"] == "args":
        return set_stored(place, some(value))
    current = plain(view["globalsSource"]["globals"])
    return set_stored(place, as_stored(place["field"], value, current))


def reset(place: Place, view: View) -> Edit:
    """Back to the initial value, which a global gets by being unset."""
    field = place["field"]
    edit = set_stored(place, None)
    if place["group"] == "globals":
        return {**edit, "expect": as_offered(field, view["globalsSource"]["initialGlobals"])}
    expect = arg_in(field, view["controlsSource"]["initialArgs"])
    may_hide = expect is not None and field["kind"] in ("array", "object")
    return {**edit, "expect": expect, "reset": True, "when": "always" if may_hide else "unmet"}


def unset_arg(place: Place, view: View) -> Edit:
    """The Manager sees a function as an unset arg. Where one is likely, this resets instead."""
    source = view["controlsSource"]
    name = place["field"]["name"]
    row = source["argTypes"].get(name)
    may_hide = row is not None and row["mapped"] and name not in source["initialArgs"]
    return reset(place, view) if may_hide else set_stored(place, None)


def is_asked_for(edit: Edit) -> bool:
    """The others only keep a place as it was found."""
    return edit["when"] in ("always", "unmet")


def path_of(place: Place) -> str:
    return place["group"] + "." + place["field"]["name"]


def is_among(place: Place, paths: list[str]) -> bool:
    """The path "args.*" stands for every arg."""
    return path_of(place) in paths or place["group"] + ".*" in paths


def reading_at(place: Place, values: Values) -> Reading | None:
    return values[place["group"]].get(place["field"]["name"])


def value_at(place: Place, values: Values) -> Maybe:
    """What the state holds there, in the terms of the field's schema."""
    if place["group"] == "args":
        return arg_in(place["field"], values["args"])
    return as_offered(place["field"], plain(values["globals"]))


def is_inexact(place: Place, values: Values) -> bool:
    reading = reading_at(place, values)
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
