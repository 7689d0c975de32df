"""From the text of `--global` to the combinations that a run checks."""

import re

from storybook_webmcp.cli.core.options import Options
from storybook_webmcp.core.compilers.field import Field, find_field
from storybook_webmcp.core.compilers.globals import compile_globals, is_object_global
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.json_value import Json, JsonObject, as_object, to_text
from storybook_webmcp.core.state import GlobalsSource
from storybook_webmcp.core.text import echo, listing
from storybook_webmcp.runs.core.combinations import global_combinations, require_few_checks
from storybook_webmcp.runs.core.results import Check, Combination

_SIZE = re.compile(r"[1-9][0-9]{0,3}[x\-][1-9][0-9]{0,3}")


def spell_value(value: Json) -> str:
    """As `--global` takes it."""
    inner = as_object(value).get("value", value)
    return inner if isinstance(inner, str) else to_text(inner)


def spell_globals(values: JsonObject) -> list[str]:
    return [f"{name}={spell_value(values[name])}" for name in sorted(values.keys())]


def label(story_id: str, varied: JsonObject) -> str:
    return " ".join([story_id, *spell_globals(varied)])


def label_of(check: Check) -> str:
    return label(check["storyId"], check["combination"]["given"])


def _value(field: Field, text: str) -> Json:
    options = field.get("options", [])
    is_viewport = field["name"] == "viewport" and is_object_global(field)
    matches = [option for option in options if spell_value(option) == text]
    if not matches and is_viewport and _SIZE.fullmatch(text) is not None:
        matches = [text.replace("x", "-")]
    if not matches:
        legal = listing([spell_value(option) for option in options if option is not None])
        size = ", or a size such as 375x667" if is_viewport else ""
        raise RefusalError(
            "INVALID_VALUE", f"--global {field['name']} takes {legal}{size}, not {echo(text)}."
        )
    return {"value": matches[0]} if is_object_global(field) else matches[0]


def _field(fields: list[Field], name: str) -> Field:
    field = find_field(fields, name)
    if field is None:
        names = listing([one["name"] for one in fields]) or "none"
        raise RefusalError(
            "INVALID_VALUE", f"This Storybook has no global {echo(name)}. It has: {names}."
        )
    return field


def require_few_enough(options: Options, story_count: int) -> None:
    counts = [len(texts) for texts in [*options["globals"].values(), *options["media"].values()]]
    require_few_checks(story_count, counts, "Split it with --shard.")


def combinations_of(options: Options, source: GlobalsSource) -> list[Combination]:
    wanted, editable = options["globals"], compile_globals(source)["editable"]
    fields = [_field(editable, name) for name in wanted]
    choices = [[_value(field, text) for text in wanted[field["name"]]] for field in fields]
    found = global_combinations(fields, choices, {})
    for name, values in options["media"].items():
        found = [
            {"given": {**one["given"], name: value}, "sent": {**one["sent"], name: value}}
            for one in found
            for value in values
        ]
    return found
