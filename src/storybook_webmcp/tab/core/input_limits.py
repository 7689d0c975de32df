"""The size of a call's input, checked before anything else looks at it."""

import re

from storybook_webmcp.core.json_value import Json, as_object, byte_size, members
from storybook_webmcp.core.limits import ARRAY_ITEMS, INPUT_BYTES, INPUT_DEPTH, OBJECT_KEYS

_TOO_LARGE = f"The input is larger than {INPUT_BYTES // 1024} KB. Send less in one call."
_LONE_SURROGATE = re.compile(r"[\ud800-\udfff]")


def input_problem(value: Json) -> str | None:
    """Level by level, so that it stops at the first limit however large or deep the input is."""
    level = [value]
    at_least = 0
    for _ in range(INPUT_DEPTH + 1):
        below: list[Json] = []
        containers = 0
        for item in level:
            at_least += len(item) if isinstance(item, str) else 1
            if isinstance(item, (list, dict)):
                containers += 1
                problem = _container_problem(item)
                if problem is not None:
                    return problem
                below.extend(members(item))
            if at_least + len(below) > INPUT_BYTES:
                return _TOO_LARGE
        if containers == 0:
            return _TOO_LARGE if byte_size(value) > INPUT_BYTES else None
        level = below
    return f"The input is nested more than {INPUT_DEPTH} levels deep. Send a flatter value."


def _container_problem(item: Json) -> str | None:
    if isinstance(item, list) and len(item) > ARRAY_ITEMS:
        return f"An array has {len(item)} items; at most {ARRAY_ITEMS} can be written."
    keys = list(as_object(item).keys())
    if len(keys) > OBJECT_KEYS:
        return f"An object has {len(keys)} keys; at most {OBJECT_KEYS} can be written."
    if sum([len(key) for key in keys]) > INPUT_BYTES:
        return _TOO_LARGE
    if any(_LONE_SURROGATE.search(key) is not None for key in keys):
        return "A key holds half of a surrogate pair. Send well-formed Unicode."
    return None
