"""Checks a value against a schema, and says in a sentence what is wrong and what would be right.

It knows only the keywords that the addon itself writes. The tests hold it to `jsonschema`.
"""

from collections.abc import Callable
from typing import Final, TypeAlias

from js_browser import RegExp
from storybook_webmcp.core.compilers.field import Field
from storybook_webmcp.core.compilers.steps import neighbours
from storybook_webmcp.core.edits.channel_text import decoded_string
from storybook_webmcp.core.errors import invalid
from storybook_webmcp.core.json_value import (
    Json,
    JsonObject,
    as_list,
    as_names,
    as_object,
    as_text,
    canonical,
    distinct,
    is_number,
    members,
    same,
    to_text,
    type_of,
)
from storybook_webmcp.core.search.nearest import nearest
from storybook_webmcp.core.search.search import label
from storybook_webmcp.core.text import NAMED_IN_A_MESSAGE, echo, listing, short

_Explanation: TypeAlias = Callable[[JsonObject, Json], str]


def _expected(schema: JsonObject) -> str:
    if "anyOf" in schema:
        return " or ".join([_expected(as_object(one)) for one in as_list(schema["anyOf"])])
    if "enum" in schema:
        return listing([to_text(option) for option in as_list(schema["enum"])])
    if "pattern" in schema:
        return as_text(schema.get("description")) or "text like " + as_text(schema["pattern"])
    required = as_names(schema.get("required"))
    keys = [key if key in required else key + "?" for key in as_object(schema.get("properties"))]
    return as_text(schema.get("type")) + (" {" + listing(keys) + "}" if keys else "")


def _wrong_type(schema: JsonObject, value: Json) -> str:
    return f"expected {_expected(schema)}, got {echo(value)}."


def _not_an_option(schema: JsonObject, value: Json) -> str:
    options = as_list(schema["enum"])
    if len(options) <= NAMED_IN_A_MESSAGE:
        return f"{echo(value)} is not an option. Use one of {_expected(schema)}."
    near = [to_text(options[at]) for at in nearest(label(value), [label(one) for one in options])]
    return (
        f"{echo(value)} is not among the {len(options)} options. Nearest: {listing(near)}. "
        "Search them with storybook_get_context {control, query}."
    )


def _unknown_keys(schema: JsonObject, value: Json) -> str:
    known = as_object(schema.get("properties"))
    unknown = [key for key in as_object(value) if key not in known]
    return f"unknown key {listing(unknown)}. The keys are {listing(list(known.keys()))}."


def _missing_keys(schema: JsonObject, value: Json) -> str:
    missing = [key for key in as_names(schema["required"]) if key not in as_object(value)]
    hint = as_text(as_object(as_object(schema["properties"])[missing[0]]).get("description"))
    return f"{listing(missing)} is required. {hint}".strip()


def _repeated_item(_schema: JsonObject, value: Json) -> str:
    return f"{echo(value)} repeats an item. Give each once."


def _bound(keyword: str, words: str) -> _Explanation:
    return lambda schema, value: f"{echo(value)} {words}, {to_text(schema[keyword])}."


def _has_type(name: Json, value: Json) -> bool:
    return type_of(value) == name or (name == "integer" and is_number(value) and value % 1 == 0)


def _size(value: Json) -> float:
    """What a bound is compared with. A string counts in code points."""
    if isinstance(value, str):
        return len(list(value))
    return value if is_number(value) else len(members(value))


def _at_least(bound: Json, value: Json) -> bool:
    return _size(value) >= _size(bound)


def _at_most(bound: Json, value: Json) -> bool:
    return _size(value) <= _size(bound)


def _is_among(options: Json, value: Json) -> bool:
    return any(same(option, value) for option in as_list(options))


def _fits_any(schemas: Json, value: Json) -> bool:
    return any(schema_problem("", as_object(one), value) is None for one in as_list(schemas))


def _has_keys(names: Json, value: Json) -> bool:
    return all(name in as_object(value) for name in as_names(names))


def _is_unique(wanted: Json, value: Json) -> bool:
    items = as_list(value)
    return not wanted or len(distinct([canonical(item) for item in items])) == len(items)


def _matches(pattern: Json, value: Json) -> bool:
    return RegExp(as_text(pattern), "u").test(as_text(value))


_TOO_MANY_KEYS: Final = _bound("maxProperties", "has more keys than the maximum")
# Every keyword in the addon's schemas that judges a value by itself: the type that it applies to
# (or "" for all), whether its argument allows the value, and what to say if not.
_RULES: Final[list[tuple[str, str, Callable[[Json, Json], bool], _Explanation]]] = [
    ("type", "", _has_type, _wrong_type),
    ("enum", "", _is_among, _not_an_option),
    ("anyOf", "", _fits_any, _wrong_type),
    ("required", "object", _has_keys, _missing_keys),
    ("minProperties", "object", _at_least, _wrong_type),
    ("maxProperties", "object", _at_most, _TOO_MANY_KEYS),
    ("maxItems", "array", _at_most, _bound("maxItems", "has more items than the maximum")),
    ("minItems", "array", _at_least, _bound("minItems", "has fewer items than the minimum")),
    ("uniqueItems", "array", _is_unique, _repeated_item),
    ("minimum", "number", _at_least, _bound("minimum", "is below the minimum")),
    ("maximum", "number", _at_most, _bound("maximum", "is above the maximum")),
    ("maxLength", "string", _at_most, _bound("maxLength", "has more characters than the maximum")),
    ("pattern", "string", _matches, _wrong_type),
]


def schema_problem(name: str, schema: JsonObject, value: Json) -> str | None:
    return _problem(short(name), schema, value)


def _problem(path: str, schema: JsonObject, value: Json) -> str | None:
    where, actual = f"{path or 'input'}: ", type_of(value)
    for keyword, kind, allows, explain in _RULES:
        if keyword in schema and kind in ("", actual) and not allows(schema[keyword], value):
            return where + explain(schema, value)
    given, known = as_object(value), as_object(schema.get("properties"))
    inside = [
        (path + ("." if path else "") + short(key), known[key], given[key])
        for key in known
        if key in given
    ]
    if "items" in schema:
        inside += [(f"{path}[{at}]", schema["items"], x) for at, x in enumerate(as_list(value))]
    for member_path, member_schema, member in inside:
        problem = _problem(member_path, as_object(member_schema), member)
        if problem is not None:
            return problem
    if schema.get("additionalProperties") is False and any(key not in known for key in given):
        return where + _unknown_keys(schema, value)
    return None


def value_problem(field: Field, value: Json) -> str | None:
    name = short(field["name"])
    problem = schema_problem(name, field["schema"], value)
    if problem is not None:
        return problem
    stops = [to_text(stop) for stop in neighbours(field, value)] if is_number(value) else []
    if stops:
        step = to_text(field["enforcedStep"])
        return f"{name}: {echo(value)} is off the step of {step}. Use {' or '.join(stops)}."
    coded = decoded_string(value)
    if coded is not None:
        return f"{name}: Storybook would decode {echo(coded)} into something else. Use other text."
    return None


def require_legal(field: Field, value: Json) -> None:
    problem = value_problem(field, value)
    if problem is not None:
        raise invalid(problem)
