"""From the text of `--global` to the combinations that a run checks."""

import re

from storybook_webmcp.core.compilers.field import Field, find_field
from storybook_webmcp.core.compilers.globals import as_stored, compile_globals, is_flagged
from storybook_webmcp.core.edits.sweep import combinations
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.json_value import Json, JsonObject, as_object, to_text
from storybook_webmcp.core.limits import RUN_CHECKS
from storybook_webmcp.core.maybe import or_null
from storybook_webmcp.core.runs.results import Check, Combination
from storybook_webmcp.core.state import GlobalsSource
from storybook_webmcp.core.text import echo, listing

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


def has_custom_size(wanted: dict[str, list[str]]) -> bool:
    return any(_SIZE.fullmatch(text) is not None for text in wanted.get("viewport", []))


def _value(field: Field, text: str) -> Json:
    options = field.get("options", [])
    is_viewport = field["name"] == "viewport" and is_flagged(field)
    matches = [option for option in options if spell_value(option) == text]
    if not matches and is_viewport and _SIZE.fullmatch(text) is not None:
        matches = [text.replace("x", "-")]
    if not matches:
        legal = listing([spell_value(option) for option in options if option is not None])
        size = ", or a size such as 375x667" if is_viewport else ""
        raise RefusalError(
            "INVALID_VALUE", f"--global {field['name']} takes {legal}{size}, not {echo(text)}."
        )
    return {"value": matches[0]} if is_flagged(field) else matches[0]


def _field(fields: list[Field], name: str) -> Field:
    field = find_field(fields, name)
    if field is None:
        names = listing([one["name"] for one in fields]) or "none"
        raise RefusalError(
            "INVALID_VALUE", f"This Storybook has no global {echo(name)}. It has: {names}."
        )
    return field


def require_few_enough(wanted: dict[str, list[str]], story_count: int) -> None:
    total = max(story_count, 1)
    for texts in wanted.values():
        total *= len(texts)
    if total > RUN_CHECKS:
        raise RefusalError(
            "INVALID_INPUT",
            f"The run has {total} checks, stories times combinations, and at most {RUN_CHECKS} "
            "are allowed. Split it with --shard.",
        )


def combinations_of(wanted: dict[str, list[str]], source: GlobalsSource) -> list[Combination]:
    editable = compile_globals(source)["editable"]
    fields = [_field(editable, name) for name in wanted]
    choices = [[_value(field, text) for text in wanted[field["name"]]] for field in fields]

    def combination(row: list[Json]) -> Combination:
        pairs = [(field, row[at]) for at, field in enumerate(fields)]
        return {
            "given": {field["name"]: value for field, value in pairs},
            "sent": {field["name"]: or_null(as_stored(field, value, {})) for field, value in pairs},
        }

    return [combination(row) for row in combinations(choices)]
