"""Selectors that also match an element whose focus is simulated, by its attributes."""

import re
from typing import Final

FOCUS_MARK: Final = "data-webmcp-focus"

# Not the escaped colon of a class name such as `md\:focus\:ring`.
_PLAIN = re.compile(r"(?<!\\):focus(?![-a-z])")

_VISIBLE = re.compile(r"(?<!\\):focus-visible")

_INSIDE = re.compile(r"(?<!\\):focus-within")


def accepting_the_mark(selector: str) -> str:
    """An attribute is as specific as a pseudo-class, so the cascade stays as it was."""
    if ":focus" not in selector or FOCUS_MARK in selector:
        return selector
    selector = _PLAIN.sub(":is(:focus, [data-webmcp-focus])", selector)
    selector = _VISIBLE.sub(":is(:focus-visible, [data-webmcp-focus])", selector)
    return _INSIDE.sub(":is(:focus-within, [data-webmcp-focus-within])", selector)


def as_written(selector: str) -> str:
    for pseudo, mark in [("", ""), ("-visible", ""), ("-within", "-within")]:
        selector = selector.replace(f":is(:focus{pseudo}, [{FOCUS_MARK}{mark}])", f":focus{pseudo}")
    return selector
