"""A link that reproduces the state, and an honest list of what it cannot carry.

Storybook drops or alters many values when it reads `args` and `globals` from a URL. A value goes
into the link only if it comes out of Storybook's `parseArgsParam`, `mapArgsToTypes` and
`combineArgs` as it went in.
"""

import re
from typing import TypedDict

from storybook_webmcp.core.json_value import Json, as_list, as_object, as_text, to_text, type_of
from storybook_webmcp.core.limits import URL_LENGTH
from storybook_webmcp.core.masking.mask import holds_a_copy, mask_text
from storybook_webmcp.core.maybe import Maybe, or_null
from storybook_webmcp.core.text import short

_SAFE = re.compile(r"[A-Za-z0-9 _\-]*")
_NUMBER = re.compile(r"-?[0-9]+(?:\.[0-9]+)?")
_PLAIN_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,8}|-?(?:0|[1-9][0-9]{0,8})\.[0-9]{0,4}[1-9]")
_HEX = re.compile(r"#(?:[0-9A-Fa-f]{3,4}|[0-9A-Fa-f]{6}|[0-9A-Fa-f]{8})")
_COLOR = re.compile(
    r"rgb\([0-9]{1,3}, [0-9]{1,3}, [0-9]{1,3}\)"
    r"|hsl\([0-9]{1,3}, [0-9]{1,3}%, [0-9]{1,3}%\)"
    r"|(?:rgba\([0-9]{1,3}, [0-9]{1,3}, [0-9]{1,3}|hsla\([0-9]{1,3}, [0-9]{1,3}%, [0-9]{1,3}%)"
    r", [0-9](?:\.[0-9]{1,2})?\)"
)
_COLOR_PADDING = re.compile(r"[ %]")
# Storybook's parser takes a key like this for an array index.
_INDEX_LIKE = re.compile(r"[0-9 ][^\n]*|-[0-9][^\n]*")
_UNSAFE_KEYS = ["", "__proto__", "constructor", "prototype"]
_PARAMETER = re.compile(r"[A-Za-z0-9_.\-]*")
# The link spells the first three itself. The rest only arrange the Manager's panes.
_STORYBOOK_PARAMETERS = [
    "path",
    "args",
    "globals",
    "addonPanel",
    "full",
    "nav",
    "panel",
    "shortcuts",
    "tabs",
]


class Changed(TypedDict):
    """An arg or global that differs from its initial value."""

    group: str
    name: str
    value: Maybe
    initial: Maybe
    # The type that the preview reads it by, or None where it takes the value as it is.
    type: Json
    # False where the value cannot reach the story through a URL, or is withheld from the agent.
    allowed: bool


class Link(TypedDict):
    url: str
    omits: list[str]


def _is_key(key: str) -> bool:
    safe = _SAFE.fullmatch(key) is not None and _INDEX_LIKE.fullmatch(key) is None
    return safe and key not in _UNSAFE_KEYS


def _spell_string(text: str, type_name: str) -> str | None:
    if _NUMBER.fullmatch(text) is not None:
        # Storybook reads it as a number, and makes text of it again only for an arg typed string.
        plain = type_name == "string" and _PLAIN_NUMBER.fullmatch(text) is not None
        return text if plain else None
    if _HEX.fullmatch(text) is not None:
        return "!hex(" + text[1:] + ")"
    if _COLOR.fullmatch(text) is not None:
        return "!" + _COLOR_PADDING.sub("", text)
    return text.replace(" ", "+") if _SAFE.fullmatch(text) is not None else None


def _spell(value: Json, type_name: str, major: int) -> str | None:
    if value is None:
        return "!null"
    kind = type_of(value)
    passes = ["", kind, "enum", "other" if major > 9 else "", "" if kind == "boolean" else "object"]
    if type_name not in passes:
        return None
    if isinstance(value, str):
        return _spell_string(value, type_name)
    if isinstance(value, bool):
        return "!" + to_text(value)
    return to_text(value) if _NUMBER.fullmatch(to_text(value)) is not None else None


def _pairs(path: str, value: Json, initial: Json, declared: Json, major: int) -> list[str | None]:
    """The `path:value` pairs for a value, with None for a part that would not arrive."""
    type_name = "" if declared is None else as_text(as_object(declared).get("name")) or "unknown"
    if not isinstance(value, (list, dict)):
        spelled = _spell(value, type_name, major)
        return [None if spelled is None else path + ":" + spelled]
    as_it_is = type_name in ("", "enum")
    inner = None if as_it_is else as_object(declared).get("value")
    if not as_it_is and (type_name != type_of(value) or inner is None):
        return [None]
    pairs: list[str | None] = []
    # The URL's value is merged into the initial one, so what is gone must be named.
    if isinstance(value, list):
        before = as_list(initial)
        for at, item in enumerate(value):
            old = before[at] if at < len(before) else None
            pairs.extend(_pairs(f"{path}[{at}]", item, old, inner, major))
        for at in range(len(value), len(before)):
            pairs.append(f"{path}[{at}]:!undefined")
    else:
        old_parts = as_object(initial)
        for key in {**value, **old_parts}:
            if not _is_key(key):
                pairs.append(None)
            elif key in value:
                member = as_object(inner).get(key)
                pairs.extend(_pairs(f"{path}.{key}", value[key], old_parts.get(key), member, major))
            else:
                pairs.append(f"{path}.{key}:!undefined")
    return pairs or [None]


def _encode(change: Changed, major: int) -> str | None:
    name = change["name"]
    if not change["allowed"] or not _is_key(name):
        return None
    if change["value"] is None:
        return name + ":!undefined"
    initial = or_null(change["initial"])
    pairs = _pairs(name, change["value"]["value"], initial, change["type"], major)
    carried = [pair for pair in pairs if pair is not None]
    return ";".join(carried).replace(" ", "+") if len(carried) == len(pairs) else None


def with_query(page_url: str, query: list[list[str]], secrets: list[str]) -> Link:
    """Keeps the `[name, value]` pairs that were added to the address, which a story can read."""
    link: Link = {"url": page_url, "omits": []}
    for name, value in [given for given in query if given[0] not in _STORYBOOK_PARAMETERS]:
        pair = "&" + name + "=" + value
        is_plain = (
            _PARAMETER.fullmatch(name) is not None and _PARAMETER.fullmatch(value) is not None
        )
        fits = len(link["url"] + pair) <= URL_LENGTH // 2
        if is_plain and fits and not holds_a_copy(pair, secrets):
            link["url"] += pair
        else:
            link["omits"].append("query." + short(mask_text(name, secrets)))
    return link


def build_link(page_url: str, changes: list[Changed], major: int) -> Link:
    url = page_url
    omits: list[str] = []
    for group in ["args", "globals"]:
        separator = f"&{group}="
        for change in [one for one in changes if one["group"] == group]:
            encoded = _encode(change, major)
            if encoded is None or len(url) + len(separator) + len(encoded) > URL_LENGTH:
                omits.append(group + "." + change["name"])
            else:
                url += separator + encoded
                separator = ";"
    return {"url": url, "omits": omits}
