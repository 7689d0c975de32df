"""A declaration as the browser has it, and what has been found out about where it was written."""

from typing import TypedDict

from storybook_webmcp.core.json_value import JsonObject, without_empty
from storybook_webmcp.core.styles.syntax import Declaration
from storybook_webmcp.origins.core.selectors import OWN, readable


class Origin(TypedDict):
    # The one of its rule's selectors that matched, as its author would know it, and the whole list.
    selector: str
    rule: str
    # The list as the browser has it.
    built: str
    queries: list[str]
    # As the rule has it, which may be a shorthand.
    name: str
    longhands: list[str]
    value: str
    # All the rule's declarations.
    beside: list[Declaration]
    # The sheet's source or address, or "".
    sheet: str
    component: str
    # It is no longer there, though its rule may be.
    isGone: bool
    # Known for certain, or "" and 0.
    file: str
    line: int
    # The value as it stands in that file.
    written: str


def blank_origin(selector: str, name: str) -> Origin:
    return {
        "selector": selector,
        "rule": selector,
        "built": selector,
        "queries": [],
        "name": name,
        "longhands": [name],
        "value": "",
        "beside": [],
        "sheet": "",
        "component": "",
        "isGone": False,
        "file": "",
        "line": 0,
        "written": "",
    }


def is_generated(origin: Origin) -> bool:
    return origin["selector"].startswith(OWN)


def describe_origin(origin: Origin) -> JsonObject:
    """A generated class says nothing, so CSS-in-JS has a `rule` only where it adds to that."""
    rule = "" if origin["rule"] == OWN else readable(origin["rule"])
    return without_empty(
        {
            "rule": rule,
            "file": origin["file"] or origin["sheet"],
            "line": origin["line"],
            "component": origin["component"] if is_generated(origin) else "",
        }
    )
