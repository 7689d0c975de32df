"""The custom properties in a declaration's text, and the selector and path of a rule."""

import re
from collections.abc import Callable

from storybook_webmcp.core.styles.syntax import Declaration, split_outside_brackets

_VAR = re.compile(r"(?<![A-Za-z0-9_-])var\(")
_TOKEN = re.compile(r"var\( *(--[^ ,)]+)")
# Not the escaped one of a class name such as `[&>p]:m-0`.
_AMPERSAND = re.compile(r"(?<!\\)&")
_ABOVE_THE_SOURCES = re.compile(r"^[^\n]*/(?=(?:node_modules|src|stories|\.storybook)/)")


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


def tokens_named(text: str) -> list[str]:
    """In fallbacks too."""
    return _TOKEN.findall(text)


def nested_selector(parent: str, own: str) -> str:
    if not parent:
        return own
    is_a_list = len(split_outside_brackets(parent, ",")) > 1
    return _AMPERSAND.sub("\x00", own).replace("\x00", f":is({parent})" if is_a_list else parent)


def project_path(path: str) -> str:
    """Vite names a sheet by its whole path on disk, and no page knows where the project begins."""
    return _ABOVE_THE_SOURCES.sub("", path.split("?")[0])


def tokens_reached(declarations: list[Declaration]) -> set[str]:
    """Those that the other declarations use, however indirectly."""
    named: dict[str, list[str]] = {}
    for one in [one for one in declarations if "var(" in one["value"]]:
        named.setdefault(one["name"] if one["name"].startswith("--") else "", []).extend(
            tokens_named(one["value"])
        )
    reached: set[str] = set()
    waiting = named.get("", [])
    while waiting:
        name = waiting.pop()
        waiting.extend([] if name in reached else named.get(name, []))
        reached.add(name)
    return reached
