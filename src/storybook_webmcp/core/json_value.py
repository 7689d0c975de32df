"""JSON values, compared as JSON compares them: `true` is not `1`, and key order is nothing."""

import json
import re
from typing import TypeAlias, TypeGuard

Json: TypeAlias = "bool | int | float | str | list[Json] | dict[str, Json] | None"
JsonObject: TypeAlias = dict[str, Json]

_NOT_ASCII = re.compile(r"[^\x00-\x7f]")


def is_number(value: object) -> TypeGuard[float]:
    return isinstance(value, (int, float)) and not isinstance(value, bool)


def is_primitive(value: Json) -> bool:
    return not isinstance(value, (list, dict))


def type_of(value: Json) -> str:
    """The value's type, as JSON Schema names it."""
    if isinstance(value, str):
        return "string"
    if isinstance(value, bool):
        return "boolean"
    if isinstance(value, (list, dict)):
        return "array" if isinstance(value, list) else "object"
    return "null" if value is None else "number"


def as_object(value: Json) -> JsonObject:
    return value if isinstance(value, dict) else {}


def as_list(value: Json) -> list[Json]:
    return value if isinstance(value, list) else []


def as_text(value: Json) -> str:
    return value if isinstance(value, str) else ""


def as_names(value: Json) -> list[str]:
    return [item for item in as_list(value) if isinstance(item, str)]


def without_empty(fields: JsonObject) -> JsonObject:
    return {name: value for name, value in fields.items() if value}


def members(value: Json) -> list[Json]:
    """The values directly inside an array or an object."""
    return list(value.values()) if isinstance(value, dict) else as_list(value)


def to_text(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def canonical(value: Json) -> str:
    """JSON with sorted keys at every depth and no spaces."""
    if isinstance(value, dict):
        pairs = [to_text(key) + ":" + canonical(value[key]) for key in sorted(value.keys())]
        return "{" + ",".join(pairs) + "}"
    if isinstance(value, list) and not all(is_primitive(item) for item in value):
        return "[" + ",".join([canonical(item) for item in value]) + "]"
    return to_text(value)


def same(a: Json, b: Json) -> bool:
    if isinstance(a, dict) and isinstance(b, dict):
        return len(a) == len(b) and all(key in b and same(a[key], b[key]) for key in a)
    if isinstance(a, list) and isinstance(b, list):
        return len(a) == len(b) and all(same(item, b[at]) for at, item in enumerate(a))
    return type_of(a) == type_of(b) and a == b


def distinct(primitives: list[Json]) -> list[Json]:
    seen: dict[str, bool] = {}
    kept: list[Json] = []
    for item in primitives:
        key = "s" + item if isinstance(item, str) else to_text(item)
        if key not in seen:
            seen[key] = True
            kept.append(item)
    return kept


def byte_size(value: object) -> int:
    """The size of the value's JSON in UTF-8."""
    text = to_text(value)
    size = len(_NOT_ASCII.sub("", text))
    for character in _NOT_ASCII.findall(text):
        point = ord(character)
        size += 2 if point < 0x800 else 3 if point < 0x10000 else 4
    return size
