"""From the input of storybook_set_state to edits, or to a refusal that names the cause."""

from collections.abc import Callable
from typing import Final

from storybook_webmcp.adapter.story_data import conditions_of, hidden_rows
from storybook_webmcp.core.compilers.view import View, compile_view
from storybook_webmcp.core.errors import RefusalError, invalid
from storybook_webmcp.core.json_value import Json, JsonObject, as_object, to_text
from storybook_webmcp.core.masking.mask import MASK
from storybook_webmcp.core.state import plain
from storybook_webmcp.core.text import listing, short
from storybook_webmcp.tab.core.plan import (
    Edit,
    Group,
    Setting,
    editable,
    reset,
    set_value,
    unset_arg,
)
from storybook_webmcp.webmcp.core.naming import setting_named
from storybook_webmcp.webmcp.tool import names_in
from storybook_webmcp.webmcp.validation import require_legal

_PROBLEMS_NAMED: Final = 4


def _set(setting: Setting, value: Json, view: View) -> Edit:
    if setting["group"] == "args" and view["controlsSource"]["secrets"] and MASK in to_text(value):
        raise invalid(
            f"{short(setting['field']['name'])}: {MASK} stands for a withheld value, which writing "
            "it back would destroy. Leave that part out, or give other text."
        )
    require_legal(setting["field"], value)
    return set_value(setting, value, view)


# For each input that names args or globals: which of the two, and the edit that it makes.
EDITING_INPUTS: Final[dict[str, tuple[Group, Callable[[Setting, Json, View], Edit]]]] = {
    "args": ("args", _set),
    "unset": ("args", lambda setting, _value, view: unset_arg(setting, view)),
    "reset": ("args", lambda setting, _value, view: reset(setting, view)),
    "globals": ("globals", _set),
    "unsetGlobals": ("globals", lambda setting, _value, view: reset(setting, view)),
}


def _mentions(given: JsonObject, group: Group) -> list[tuple[str, str]]:
    """Each name, after the input that has it."""
    return [
        (key, name)
        for key, row in EDITING_INPUTS.items()
        if row[0] == group
        for name in [*as_object(given.get(key)).keys(), *names_in(given, key)]
    ]


def require_one_mention(given: JsonObject, group: Group) -> None:
    first_in: dict[str, str] = {}
    for key, name in _mentions(given, group):
        if first_in.setdefault(name, key) != key:
            raise invalid(f"{short(name)} is in both {first_in[name]} and {key}. Give it in one.")


def _with_revealed(view: View, given: JsonObject, global_edits: list[Edit]) -> View:
    """The view in which a control counts as visible if it is so before or after the patch."""
    source = view["controlsSource"]
    if not source["hidden"]:
        return view
    args = {**plain(source["args"]), **as_object(given.get("args"))}
    for name in [*names_in(given, "unset"), *names_in(given, "reset")]:
        args.pop(name, None)
    for name in names_in(given, "reset"):
        if name in source["initialArgs"]:
            args[name] = source["initialArgs"][name]["json"]
    next_globals = plain(view["globalsSource"]["globals"])
    for edit in global_edits:
        next_globals.pop(edit["field"]["name"], None)
        coming = edit["send"] or edit["expect"]
        if coming is not None:
            next_globals[edit["field"]["name"]] = coming["value"]
    after = hidden_rows(conditions_of(source["argTypes"]), args, next_globals)
    hidden = {name: cause for name, cause in source["hidden"].items() if name in after}
    return compile_view(view["page"], {**source, "hidden": hidden}, view["globalsSource"])


def edits_for(view: View, given: JsonObject, about: Group, may_reveal: bool) -> list[Edit]:
    """`may_reveal` admits a control whose `if` the same input makes true."""
    problems: list[str] = []

    def edits_in(shown: View, group: Group) -> list[Edit]:
        made: list[Edit] = []
        for key, name in _mentions(given, group):
            if len(problems) == _PROBLEMS_NAMED:
                break
            make = EDITING_INPUTS[key][1]
            value = as_object(given[key]).get(name)
            try:
                made.append(make(setting_named(shown, group, name), value, shown))
            except RefusalError as refusal:
                problems.append(refusal.text)
        return made

    global_edits = edits_in(view, "globals")
    arg_edits = edits_in(_with_revealed(view, given, global_edits) if may_reveal else view, "args")
    if problems:
        raise invalid(" ".join(problems))
    if not arg_edits and not global_edits:
        names = listing([field["name"] for field in editable(view, about)]) or "none"
        raise invalid(f"Nothing to change was given. Name at least one of: {names}.")
    return [*arg_edits, *global_edits]
