"""Where a style comes from, and the custom properties in a declaration's text."""

import re
from collections.abc import Callable
from typing import TypedDict

_VAR = re.compile(r"(?<![A-Za-z0-9_-])var\(")
_ABOVE_THE_SOURCES = re.compile(r"^[^\n]*/(?=(?:node_modules|src|stories|\.storybook)/)")


class Token(TypedDict):
    name: str
    value: str
    # Each is "" where it cannot be known.
    rule: str
    file: str


class StyleSource(TypedDict):
    rule: str
    file: str
    # All the rule's declarations, and the value that it gives this property.
    block: str
    declared: str
    inherited: bool
    # Depth first: one that the rule names, then those that it is made of.
    tokens: list[Token]


def substituted(text: str, value_of: Callable[[str], str]) -> str:
    """The text with each `var()` replaced by its value, or by its fallback where it has none."""
    before = _VAR.split(text)[0]
    if before == text:
        return text
    start = len(before) + len("var(")
    end, depth = start, 1
    while end < len(text) and depth > 0:
        depth += {"(": 1, ")": -1}.get(text[end], 0)
        end += 1
    parts = text[start : end - 1].split(",")
    value = value_of(parts[0].strip()) or substituted(",".join(parts[1:]).strip(), value_of)
    return before + value + substituted(text[end:], value_of)


def tokens_used(text: str, value_of: Callable[[str], str]) -> list[str]:
    """Those that give the text its value: not an unset one, nor a fallback that is not needed."""
    used: list[str] = []

    def note(name: str) -> str:
        value = value_of(name)
        if value and name not in used:
            used.append(name)
        return value

    substituted(text, note)
    return used


def nested_selector(parent: str, own: str) -> str:
    if not parent:
        return own
    return own.replace("&", f":is({parent})" if "," in parent else parent)


def project_path(path: str) -> str:
    """Vite names a sheet by its whole path on disk, and no page knows where the project begins."""
    return _ABOVE_THE_SOURCES.sub("", path.split("?")[0])
