"""Which pseudo-elements an element draws."""

from typing import Final

from js_dom import Element
from storybook_webmcp.browser.dom import style_of, style_reader

# A pseudo-element that needs no rule to exist, and the elements that have it.
_BUILT_IN: Final = [
    ("::placeholder", "[placeholder]:placeholder-shown"),
    ("::backdrop", ":modal, :popover-open"),
    ("::file-selector-button", "input[type=file]"),
]
_HAS_BUILT_IN: Final = ", ".join([selector for _, selector in _BUILT_IN])
_FIRST: Final = ["::first-line", "::first-letter"]
# What a rule can give a first line or letter: in place of its element's value, or of the initial.
_FIRST_INHERITS: Final = [
    "color",
    "font",
    "letter-spacing",
    "text-shadow",
    "text-transform",
    "word-spacing",
    "-webkit-text-fill-color",
    "-webkit-text-stroke-width",
]
_FIRST_SETS: Final = {
    "background-color": "rgba(0, 0, 0, 0)",
    "background-image": "none",
    "border-style": "none",
    "box-shadow": "none",
    "initial-letter": "normal",
    "opacity": "1",
    "text-decoration-line": "none",
}


def leading_pseudo_elements(element: Element, has_first_lines: bool) -> list[str]:
    """`has_first_lines` says whether a rule styles its first line or letter."""
    names = ["::marker"] if "list-item" in style_of(element).display else []
    if element.matches(_HAS_BUILT_IN):
        names.extend([name for name, selector in _BUILT_IN if element.matches(selector)])
    if has_first_lines:
        names.extend([name for name in _FIRST if _is_styled(element, name)])
    return [name for name in [*names, "::before"] if _is_drawn(element, name)]


def trailing_pseudo_elements(element: Element) -> list[str]:
    return ["::after"] if _is_drawn(element, "::after") else []


def _is_drawn(element: Element, name: str) -> bool:
    style = style_of(element, name)
    if name in ("::before", "::after") and style.content == "none":
        return False
    marks = [style.listStyleType, style.listStyleImage, style.content] if name == "::marker" else []
    if marks and all(mark in ("none", "normal") for mark in marks):
        return False
    return style.display != "none" and style.visibility == "visible"


def _is_styled(element: Element, name: str) -> bool:
    value_of, own_value_of = style_reader(element, name), style_reader(element)
    return any(value_of(one) != own_value_of(one) for one in _FIRST_INHERITS) or any(
        value_of(one) != initial for one, initial in _FIRST_SETS.items()
    )
