"""Turns a story's data, as Storybook shapes it, into what the compilers take. Runs in Node too."""

from collections.abc import Callable, Mapping
from math import isfinite
from typing import Any, Literal

from js_browser import Array, Number, Object, Set, undefined
from js_csf import includeConditionalArg
from storybook_webmcp.browser.values import at, detach, keys_of, read_each, tag_of
from storybook_webmcp.core.json_value import (
    Json,
    JsonObject,
    as_names,
    as_object,
    as_text,
    distinct,
    is_number,
)
from storybook_webmcp.core.masking.mask import secrets_in
from storybook_webmcp.core.masking.secrets import NOTHING_WITHHELD, Withheld, withheld
from storybook_webmcp.core.state import ArgType, ControlsSource, plain

_BOUNDS = ["min", "max", "step"]


def _options(raw: Any) -> list[Json] | None:
    if tag_of(raw) not in ("Array", "Object"):
        return None
    options: list[Json] = []
    for one in Object.values(raw):
        option: object = one
        if isinstance(option, (str, bool)) or (is_number(option) and isfinite(option)):
            options.append(option)
        # The channel makes a Date of an option that is a timestamp.
        elif option is not undefined and (option is None or tag_of(option) == "Date"):
            options.append(detach(option))
    unique: list[Json] = Array["from"](Set(options))
    return unique


def _bound(raw: object, is_range: bool) -> Json:
    """A range is an `<input>`, which also takes its bounds as text."""
    if is_range and isinstance(raw, str) and raw.strip() and isfinite(Number(raw)):
        return Number(raw)
    return detach(raw)


def _control(raw: Any) -> Json:
    kind = detach(raw if isinstance(raw, str) else at(raw, "type"))
    control: JsonObject = {
        "type": kind,
        "disable": raw is False or bool(detach(at(raw, "disable"))),
        "hasOptions": at(raw, "options") is not None,
    }
    for name in _BOUNDS:
        control[name] = _bound(at(raw, name), kind == "range")
    return control


def _arg_type(name: str, raw: Any) -> ArgType:
    label = as_text(detach(at(raw, "name")))
    return {
        "control": _control(at(raw, "control")),
        "options": _options(at(raw, "options")),
        "type": detach(at(raw, "type")),
        "table": {key: detach(at(raw, "table", key)) for key in ["disable", "readonly"]},
        "condition": detach(at(raw, "if")),
        "mapped": at(raw, "mapping") is not None,
        "description": as_text(detach(at(raw, "description"))),
        "label": "" if label == name else label,
    }


def read_arg_types(raw: Any) -> dict[str, ArgType]:
    return {name: _arg_type(name, raw[name]) for name in keys_of(raw)}


def hidden_rows(
    conditions: Mapping[str, object], args: object, current_globals: object
) -> dict[str, Literal["condition", "malformed"]]:
    hidden: dict[str, Literal["condition", "malformed"]] = {}
    for name, condition in conditions.items():
        try:
            if not includeConditionalArg({"if": condition}, args, current_globals):
                hidden[name] = "condition"
        except Exception:
            hidden[name] = "malformed"
    return hidden


def conditions_of(rows: dict[str, ArgType]) -> JsonObject:
    return {name: row["condition"] for name, row in rows.items()}


def is_disabled(parameters: object) -> bool:
    return bool(detach(at(parameters, "webmcp", "disable")))


def excluded_among(parameters: object, names: list[str]) -> list[str]:
    """The setting is a name, a RegExp, a list of those, or `{name: true}`."""
    setting = at(parameters, "webmcp", "exclude")
    if tag_of(setting) == "Object":
        marked = [name for name in keys_of(setting) if bool(detach(setting[name]))]
        return [name for name in names if name in marked]
    rules: list[Any] = Object.values(setting) if tag_of(setting) == "Array" else [setting]

    def matches(rule: Any, name: Any) -> bool:
        return name.match(rule) is not None if tag_of(rule) == "RegExp" else rule is name

    return [name for name in names if any(matches(rule, name) for rule in rules)]


def withheld_among(parameters: object, sets_of_args: list[Any]) -> Withheld:
    def secrets(choose: Callable[[list[str]], list[str]]) -> list[str]:
        values = [detach(args[name]) for args in sets_of_args for name in choose(keys_of(args))]
        return secrets_in(values)

    return withheld(
        secrets(lambda names: excluded_among(parameters, names)),
        secrets(lambda names: names if is_disabled(parameters) else []),
    )


def withheld_by_story(story: Any) -> Withheld:
    """From the payload of storyPrepared, or the Manager's data of a story."""
    if at(story.parameters, "webmcp") is None:
        return NOTHING_WITHHELD
    rows = story.argTypes
    mapped = {name: Object.values(at(rows, name, "mapping") or []) for name in keys_of(rows)}
    return withheld_among(story.parameters, [story.args, story.initialArgs, mapped])


def secrets_of_story(story: Any) -> list[str]:
    return withheld_by_story(story)["secrets"]


def read_controls(
    story: Any, arg_types: object, declared: list[str], current_globals: object
) -> ControlsSource:
    """`arg_types` are the Controls panel's rows; `declared` names all that might have had one."""
    parameters = story.parameters
    rows = read_arg_types(arg_types)
    args = read_each(story.args)
    filters = any(at(parameters, "controls", key) is not None for key in ["include", "exclude"])
    known = as_names(distinct([*declared, *args.keys()]))
    return {
        "argTypes": rows,
        "args": args,
        "initialArgs": read_each(story.initialArgs),
        "hidden": hidden_rows(conditions_of(rows), plain(args), as_object(detach(current_globals))),
        "filtered": [name for name in known if filters and name not in rows],
        "panelDisabled": bool(detach(at(parameters, "controls", "disable"))),
        "excluded": excluded_among(parameters, list(rows.keys())),
        "secrets": secrets_of_story(story),
    }


def read_feature_parameters(parameters: object) -> JsonObject:
    return {
        feature: detach(at(parameters, feature))
        for feature in ["viewport", "backgrounds", "outline", "themes"]
    }
