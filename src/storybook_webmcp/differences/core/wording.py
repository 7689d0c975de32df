"""A difference in words."""

import re
from typing import Final

from storybook_webmcp.core.json_value import JsonObject, as_names, as_object, as_text, to_text
from storybook_webmcp.core.text import one_line
from storybook_webmcp.differences.core.shorthands import Pairs, with_shorthands
from storybook_webmcp.differences.core.told_content import count_of
from storybook_webmcp.origins.core.selectors import OWN

_STORY_CHANGES: Final = {
    "added": "new story",
    "removed": "story removed",
    "skipped": "no longer checked",
    "leftOut": "now left out of comparing",
    "unstable": "now unstable",
    "notCompared": "can no longer be compared",
}


_OPAQUE = re.compile(r"rgb\(([0-9]+, [0-9]+, [0-9]+)\)")
_SUSPECTS_NAMED: Final = 3
_HEX: Final = "0123456789abcdef"


def in_hex(number: int, digits: int) -> str:
    return "" if digits == 0 else in_hex(number // 16, digits - 1) + _HEX[number % 16]


def with_hex_colors(value: str) -> str:
    parts = [str(one) for one in _OPAQUE.split(value)]
    return "".join(
        [
            "#" + "".join([in_hex(int(x), 2) for x in part.split(", ")]) if at % 2 else part
            for at, part in enumerate(parts)
        ]
    )


def _arrow(name: str, values: list[str]) -> str:
    return f"{name} {values[0] or 'none'} → {values[1] or 'none'}".strip()


def subject_of(details: JsonObject) -> str:
    """With no file, line or text of one story in it, so that it holds on any branch."""
    element, rule = as_text(details.get("element")), as_text(details.get("rule"))
    kind = element.split(' "')[0] + (element[element.rfind('"') + 1 :] if '"' in element else "")
    own = kind.split("::")[0] + rule[1:] if rule.startswith(OWN) and " " not in rule else rule
    subject = (
        as_text(details.get("token")) or own or as_text(details.get("title")) or kind or "story"
    )
    when = as_text(details.get("when"))
    state = when.split(" ")[0]
    is_said = state.startswith(":") and state in subject
    return one_line(f"{subject} {when.removeprefix(state) if is_said else when}")


def source_of(details: JsonObject) -> str:
    """Where to look for it, or ""."""
    file, line = as_text(details.get("file")), details.get("line")
    named = as_names(details.get("suspects"))
    rest = [f"{len(named) - _SUSPECTS_NAMED} more"] if len(named) > _SUSPECTS_NAMED else []
    suspects = " or ".join([*named[:_SUSPECTS_NAMED], *rest])
    return (
        f"{file}:{to_text(line)}" if line else file or suspects or as_text(details.get("component"))
    )


def _sides(details: JsonObject, name: str, values: list[str], is_exact: bool) -> list[str]:
    tokens = as_names(as_object(details.get("tokens")).get(name)) or ["", ""]
    spelt = [with_hex_colors(one) for one in values]
    return [
        f"{tokens[at]} ({x})" if tokens[at] and is_exact else tokens[at] or x
        for at, x in enumerate(spelt)
    ]


def _pairs(details: JsonObject, is_exact: bool) -> Pairs:
    properties = as_object(details.get("properties"))
    return with_shorthands(
        {name: _sides(details, name, as_names(x), is_exact) for name, x in properties.items()}
    )


def property_lines(details: JsonObject, is_exact: bool) -> list[str]:
    """Properties that have the same values share a line."""
    names: dict[str, list[str]] = {}
    for name, values in _pairs(details, is_exact).items():
        names.setdefault(_arrow("", values), []).append(name)
    return [f"{', '.join(own)} {arrow}" for arrow, own in names.items()]


def _token_line(details: JsonObject, is_exact: bool) -> str:
    values = [as_text(details.get("before")), as_text(details.get("after"))]
    line = _arrow("", _sides(details, as_text(details["token"]), values, is_exact))
    return line if is_exact else f"{line}, in {', '.join(list(_pairs(details, False).keys()))}"


def lines_of(details: JsonObject, is_exact: bool) -> list[str]:
    """`is_exact` gives a token's value beside its name."""
    kind = as_text(details["kind"])
    if kind == "story":
        return [_STORY_CHANGES[as_text(details["change"])]]
    if kind == "text":
        return [f'"{as_text(details["before"])}" → "{as_text(details["after"])}"']
    if kind in ("added", "removed"):
        named = [as_text(details["element"]), *as_names(details.get("with"))]
        rest = count_of(details) - len(named)
        return [f"{kind} {', '.join(named)}" + (f" and {round(rest)} more" if rest > 0 else "")]
    markup = [
        _arrow(label, as_names(details[x]))
        for x, label in [("classes", "class"), ("query", "query")]
        if x in details
    ]
    styles = (
        [_token_line(details, is_exact)]
        if "token" in details
        else property_lines(details, is_exact)
    )
    return [*markup, *styles] or ["other pixels"]


def in_words(details: JsonObject) -> str:
    return f"{subject_of(details)}: {'; '.join(lines_of(details, False))}"
