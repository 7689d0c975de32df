"""The input for storybook_set_state that puts back what a write replaced."""

from collections.abc import Callable
from typing import TypeAlias

from storybook_webmcp.core.compilers.field import Field
from storybook_webmcp.core.compilers.view import View, masked_value, page_id
from storybook_webmcp.core.json_value import Json, JsonObject, as_list, as_object, byte_size
from storybook_webmcp.core.limits import RESULT_BYTES
from storybook_webmcp.core.maybe import alike, member, or_null
from storybook_webmcp.core.state import json_in
from storybook_webmcp.core.text import listing
from storybook_webmcp.tab.core.changes import is_offered
from storybook_webmcp.tab.core.input_limits import input_problem
from storybook_webmcp.tab.core.plan import Setting, Values, path_of, reading_at, value_at, values_of

# Says why a control cannot write a value. It is handed in, since it needs JavaScript's RegExp.
Validator: TypeAlias = Callable[[Field, Json], str | None]

_MOST_BYTES = RESULT_BYTES * 3 // 4


def is_initial(setting: Setting, view: View) -> bool:
    name = setting["field"]["name"]
    if setting["group"] == "globals":
        toolbar = view["globalsSource"]
        return alike(json_in(toolbar["globals"], name), member(toolbar["initialGlobals"], name))
    source = view["controlsSource"]
    return alike(json_in(source["args"], name), json_in(source["initialArgs"], name))


def may_hide_more(setting: Setting, values: Values) -> bool:
    """The channel drops the functions in an object, and turns a URL and its like into text."""
    value = or_null(value_at(setting, values))
    return "options" not in setting["field"] and isinstance(value, (str, list, dict))


def _can_be_written(setting: Setting, before: View, problem_with: Validator) -> bool:
    field = setting["field"]
    values = values_of(before)
    reading = reading_at(setting, values)
    if reading is None:
        return True
    # A date control takes a number, which is not the Date that the story had.
    is_exact = "inexact" not in reading and not (field["kind"] == "date" and "time" in reading)
    value = value_at(setting, values)
    is_open = alike(masked_value(field, value, before["controlsSource"]["secrets"]), value)
    return is_exact and is_open and problem_with(field, or_null(value)) is None


def _with_step(undo: JsonObject, setting: Setting, values: Values, by_reset: bool) -> JsonObject:
    name = setting["field"]["name"]
    is_arg = setting["group"] == "args"
    if by_reset or reading_at(setting, values) is None:
        key = ("reset" if by_reset else "unset") if is_arg else "unsetGlobals"
        return {**undo, key: [*as_list(undo.get(key)), name]}
    key = setting["group"]
    return {**undo, key: {**as_object(undo.get(key)), name: or_null(value_at(setting, values))}}


def undo_for(settings: list[Setting], before: View, problem_with: Validator) -> JsonObject:
    """`undo` for the settings that can be put back, and `undoOmitted` for those that cannot."""
    values = values_of(before)
    initial = [path_of(setting) for setting in settings if is_initial(setting, before)]
    # Once one arg needs a reset, all that can join it do, so that the story gets them together.
    resets_args = any(
        setting["group"] == "args"
        and path_of(setting) in initial
        and is_offered(setting)
        and (may_hide_more(setting, values) or not _can_be_written(setting, before, problem_with))
        for setting in settings
    )
    # The story may answer the undo in a way that it did not answer the write.
    empty: JsonObject = {"storyId": page_id(before), "keepOthers": True}
    undo = empty
    lost: list[str] = []
    too_large: list[str] = []
    for setting in settings:
        by_reset = path_of(setting) in initial and (resets_args or setting["group"] == "globals")
        if not is_offered(setting) or not (
            by_reset or _can_be_written(setting, before, problem_with)
        ):
            lost.append(path_of(setting))
            continue
        longer = _with_step(undo, setting, values, by_reset)
        if byte_size(longer) > _MOST_BYTES or input_problem(longer) is not None:
            too_large.append(path_of(setting))
        else:
            undo = longer
    result: JsonObject = {"undo": undo} if len(undo) > len(empty) else {}
    causes = [(lost, "cannot be written back"), (too_large, "is too large to replay")]
    omitted = [f"The earlier value of {listing(paths)} {why}." for paths, why in causes if paths]
    return {**result, "undoOmitted": " ".join(omitted)} if omitted else result
