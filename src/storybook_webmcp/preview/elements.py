"""What a story draws, and each element's role, name and states."""

from typing import Any, Final

from js_browser import Number, String
from js_elements import computeAccessibleName, getRole
from storybook_webmcp.adapter.story_page import STORYBOOKS_OWN
from storybook_webmcp.browser.dom import (
    ELEMENT_NODE,
    TEXT_NODE,
    listed,
    select_deep,
    shown_children,
    style_of,
)
from storybook_webmcp.core.inspecting.boxes import Box, rounded
from storybook_webmcp.core.text import one_line

PASSWORD: Final = "[password]"
_IGNORED: Final = '[data-webmcp="ignore"]'
_DRAWS_NO_CHILD: Final = "textarea, iframe, canvas, video, audio"
_UNNAMED: Final = ":not([aria-label], [aria-labelledby], [title])"
# Where the role depends on more than the library looks at, or is newer than its table.
_ROLES: Final = [
    (":is(article, aside, main, nav, section) :is(header, footer)", ""),
    (f"section{_UNNAMED}, :is(article, aside, nav, section) aside{_UNNAMED}", ""),
    ("legend, html", ""),
    ("th[scope=row], th:not([scope]):has(~ td)", "rowheader"),
    ("[role=grid] td, [role=treegrid] td", "gridcell"),
    ("input[type=password]", "textbox"),
    ("input[type=file]", "button"),
    ("p", "paragraph"),
    ("meter", "meter"),
    ("search", "search"),
    ("blockquote", "blockquote"),
]
_HAS_OTHER_ROLE: Final = ", ".join([selector for selector, _ in _ROLES])
_NO_ROLE: Final = ["none", "presentation", "generic"]
# A state, and the elements that HTML itself puts in it.
_NATIVE_STATES: Final = [
    ("checked", "true", "input:checked"),
    ("checked", "mixed", "input[type=checkbox]:indeterminate"),
    ("selected", "true", "option:checked"),
    ("expanded", "false", "details > summary"),
    ("expanded", "true", "details[open] > summary"),
    ("disabled", "true", ":disabled"),
    ("required", "true", ":required"),
    ("readonly", "true", ":is(input, textarea)[readonly]"),
    ("modal", "true", ":modal"),
]
_ARIA_STATES: Final = [
    "busy",
    "checked",
    "current",
    "disabled",
    "expanded",
    "hidden",
    "invalid",
    "level",
    "modal",
    "pressed",
    "readonly",
    "required",
    "selected",
    "sort",
]
# For the others, "false" says no more than silence does.
_TOLD_WHEN_FALSE: Final = ["expanded", "pressed"]
_HAS_VALUE: Final = (
    "textarea, select, progress[value], meter, input:not([type=checkbox], [type=radio], "
    "[type=button], [type=submit], [type=reset], [type=image])"
)


def is_element(node: Any) -> bool:
    return Number(node.nodeType) == ELEMENT_NODE


def parent_of(node: Any) -> Any:
    """The element that it is drawn in: its slot, its parent or its shadow root's host."""
    parent = node.assignedSlot or node.parentNode
    if not parent:
        return None
    return parent if is_element(parent) else parent.getRootNode().host or None


def ancestors_of(element: Any) -> list[Any]:
    """The element itself, and then each one that it is drawn in."""
    found: list[Any] = []
    while element is not None:
        found.append(element)
        element = parent_of(element)
    return found


def is_within(inner: Any, outer: Any) -> bool:
    return any(one is outer for one in ancestors_of(inner))


def focused_in(document: Any) -> Any:
    element = document.activeElement or document.body
    while element.shadowRoot and element.shadowRoot.activeElement:
        element = element.shadowRoot.activeElement
    return element


def top_modal(document: Any) -> Any:
    """The modal dialog that makes everything else inert, if there is one."""
    modals = select_deep(document, "dialog:modal")
    around_focus = [one for one in ancestors_of(focused_in(document)) if one.matches(":modal")]
    return around_focus[0] if around_focus else modals[-1] if modals else None


def drawn_children(element: Any) -> list[Any]:
    """Its elements and text nodes. From the body down, that is the story with its portals."""
    if element.matches("details:not([open])"):
        return listed(element.querySelectorAll(":scope > summary"))[:1]
    if element.matches(_DRAWS_NO_CHILD) or String(style_of(element).contentVisibility) == "hidden":
        return []
    return [child for child in shown_children(element) if _is_drawn(child)]


def _is_drawn(node: Any) -> bool:
    if not is_element(node):
        return Number(node.nodeType) == TEXT_NODE
    if node.matches(f"{STORYBOOKS_OWN}, {_IGNORED}, noscript, svg :is(style, script)"):
        return False
    return String(style_of(node).display) != "none"


def role_of(element: Any) -> str:
    if not element.hasAttribute("role") and element.matches(_HAS_OTHER_ROLE):
        return next((role for selector, role in _ROLES if element.matches(selector)), "")
    role = getRole(element) or ""
    return "" if role in _NO_ROLE else role


def name_of(element: Any) -> str:
    name = computeAccessibleName(element, {"getComputedStyle": style_of})
    return one_line(name or String(element.getAttribute("placeholder") or ""))


def states_of(element: Any) -> dict[str, str]:
    states: dict[str, str] = {}
    if element.matches("h1, h2, h3, h4, h5, h6"):
        states["level"] = String(element.localName)[1:]
    for name in _ARIA_STATES:
        value = String(element.getAttribute("aria-" + name) or "")
        if value and (value != "false" or name in _TOLD_WHEN_FALSE):
            states[name] = value
    for name, value, selector in _NATIVE_STATES:
        if element.matches(selector):
            states[name] = value
    value = _value_of(element)
    if value:
        states["value"] = value
    return states


def _value_of(element: Any) -> str:
    told = element.getAttribute("aria-valuetext") or element.getAttribute("aria-valuenow")
    if told or not element.matches(_HAS_VALUE):
        return String(told or "")
    if element.matches("select"):
        return ", ".join([String(option.label) for option in listed(element.selectedOptions)])
    value = String(element.value)
    return PASSWORD if value and element.matches("[type=password]") else value


def box_of(element: Any, scroll_x: float = 0, scroll_y: float = 0) -> Box:
    """In CSS pixels from the corner of the preview, or of its page if that is scrolled as given."""
    box = element.getBoundingClientRect()
    return {
        "x": rounded(Number(box.x) + scroll_x),
        "y": rounded(Number(box.y) + scroll_y),
        "width": rounded(Number(box.width)),
        "height": rounded(Number(box.height)),
    }
