"""Checks a value against a schema, and says in a sentence what is wrong and what would be right.

It knows only the keywords that the addon itself writes. The tests hold it to `jsonschema`.
"""

from collections.abc import Callable
from typing import Final, TypeAlias

from js_browser import RegExp
from storybook_webmcp.core.compilers.field import Field
from storybook_webmcp.core.compilers.steps import neighbours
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
from storybook_webmcp.tab.core.channel_text import decoded_string

# A keyword, the type that it applies to or "" for all, and what is wrong with a value or "".
_Rule: TypeAlias = tuple[str, str, Callable[[JsonObject, Json], str]]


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


def _type(schema: JsonObject, value: Json) -> str:
    is_integer = schema["type"] == "integer" and is_number(value) and value % 1 == 0
    return "" if is_integer or type_of(value) == schema["type"] else _wrong_type(schema, value)


def _enum(schema: JsonObject, value: Json) -> str:
    options = as_list(schema["enum"])
    if any(same(option, value) for option in options):
        return ""
    if len(options) <= NAMED_IN_A_MESSAGE:
        return f"{echo(value)} is not an option. Use one of {_expected(schema)}."
    near = [to_text(options[at]) for at in nearest(label(value), [label(one) for one in options])]
    return (
        f"{echo(value)} is not among the {len(options)} options. Nearest: {listing(near)}. "
        "Search them with storybook_get_context {control, query}."
    )


def _any_of(schema: JsonObject, value: Json) -> str:
    fits = any(_problem("", as_object(one), value) is None for one in as_list(schema["anyOf"]))
    return "" if fits else _wrong_type(schema, value)


def _required(schema: JsonObject, value: Json) -> str:
    missing = [key for key in as_names(schema["required"]) if key not in as_object(value)]
    if not missing:
        return ""
    hint = as_text(as_object(as_object(schema["properties"])[missing[0]]).get("description"))
    return f"{listing(missing)} is required. {hint}".strip()


def _unique_items(schema: JsonObject, value: Json) -> str:
    texts: list[Json] = [canonical(item) for item in as_list(value)]
    repeats = schema["uniqueItems"] and len(distinct(texts)) < len(texts)
    return f"{echo(value)} repeats an item. Give each once." if repeats else ""


def _pattern(schema: JsonObject, value: Json) -> str:
    matches = RegExp(as_text(schema["pattern"]), "u").test(as_text(value))
    return "" if matches else _wrong_type(schema, value)


def _size(value: Json) -> float:
    """What a bound is compared with. A string counts in code points."""
    if isinstance(value, str):
        return len(list(value))
    return value if is_number(value) else len(members(value))


def _bound(keyword: str, kind: str, words: str) -> _Rule:
    def check(schema: JsonObject, value: Json) -> str:
        size, bound = _size(value), _size(schema[keyword])
        if size <= bound if keyword.startswith("max") else size >= bound:
            return ""
        return f"{echo(value)} {words}, {to_text(bound)}." if words else _wrong_type(schema, value)

    return (keyword, kind, check)


# Every keyword in the addon's schemas that judges a value by itself.
_RULES: Final[list[_Rule]] = [
    ("type", "", _type),
    ("enum", "", _enum),
    ("anyOf", "", _any_of),
    ("required", "object", _required),
    _bound("minProperties", "object", ""),
    _bound("maxProperties", "object", "has more keys than the maximum"),
    _bound("maxItems", "array", "has more items than the maximum"),
    _bound("minItems", "array", "has fewer items than the minimum"),
    ("uniqueItems", "array", _unique_items),
    _bound("minimum", "number", "is below the minimum"),
    _bound("maximum", "number", "is above the maximum"),
    _bound("maxLength", "string", "has more characters than the maximum"),
    ("pattern", "string", _pattern),
]


def schema_problem(name: str, schema: JsonObject, value: Json) -> str | None:
    return _problem(short(name), schema, value)


def _problem(path: str, schema: JsonObject, value: Json) -> str | None:
    where, actual = f"{path or 'input'}: ", type_of(value)
    for keyword, kind, check in _RULES:
        wrong = check(schema, value) if keyword in schema and kind in ("", actual) else ""
        if wrong:
            return where + wrong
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
    unknown = [key for key in given if key not in known]
    if unknown and schema.get("additionalProperties") is False:
        return f"{where}unknown key {listing(unknown)}. The keys are {listing(list(known.keys()))}."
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
