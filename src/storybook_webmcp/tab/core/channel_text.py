"""What Storybook's channel does to strings on their way to the preview."""

import re

from storybook_webmcp.core.json_value import Json, members

_TIMESTAMP = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}Z")
_CODE_WORDS = ["_undefined_", "_NaN_", "_Infinity_", "_-Infinity_"]
_CODE_PREFIXES = ["_regexp_", "_date_", "_duplicate_", "_symbol_", "_gsymbol_", "_bigint_"]


def decoded_string(value: Json) -> str | None:
    """A string in the value that the channel would decode into something that is not text."""
    if isinstance(value, str):
        coded = value in _CODE_WORDS or any(value.startswith(one) for one in _CODE_PREFIXES)
        return value if coded else None
    for member in members(value):
        found = decoded_string(member)
        if found is not None:
            return found
    return None


def after_round_trip(value: Json) -> Json:
    """A timestamp travels as a Date, and so comes back with milliseconds."""
    if isinstance(value, dict):
        return {key: after_round_trip(member) for key, member in value.items()}
    if isinstance(value, list):
        return [after_round_trip(member) for member in value]
    if isinstance(value, str) and _TIMESTAMP.fullmatch(value) is not None:
        return value[:-1] + ".000Z"
    return value
