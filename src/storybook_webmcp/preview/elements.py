"""What a story draws, and each element's role, name and states."""

from typing import Final, cast

from js_dom import (
    CSSStyleDeclaration,
    Document,
    Element,
    HTMLInputElement,
    HTMLLabelElement,
    HTMLMeterElement,
    HTMLOptionElement,
    HTMLSelectElement,
    Node,
    Range,
)
from js_elements import computeAccessibleName, getRole
from storybook_webmcp.adapter.story_page import STORYBOOKS_OWN
from storybook_webmcp.browser.dom import (
    TEXT_NODE,
    body_of,
    host_of,
    is_element,
    select_deep,
    shown_children,
    style_of,
)
from storybook_webmcp.core.boxes import Box, rounded
from storybook_webmcp.core.text import one_line

PASSWORD: Final = "[password]"
_NEVER_DRAWN: Final = f'{STORYBOOKS_OWN}, [data-webmcp="ignore"], noscript, svg :is(style, script)'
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


def parent_of(node: Node) -> Element | None:
    """The element that it is drawn in: its slot, its parent or its shadow root's host."""
    parent = cast("Element", node).assignedSlot or node.parentNode
    if parent is None:
        return None
    return parent if is_element(parent) else host_of(parent)


def ancestors_of(element: Element | None) -> list[Element]:
    """The element itself, and then each one that it is drawn in."""
    found: list[Element] = []
    while element is not None:
        found.append(element)
        element = parent_of(element)
    return found


def is_within(inner: Element | None, outer: Element | None) -> bool:
    return any(one is outer for one in ancestors_of(inner))


def focused_in(document: Document) -> Element:
    element = document.activeElement or body_of(document)
    while inner := element.shadowRoot and element.shadowRoot.activeElement:
        element = inner
    return element


def top_modal(document: Document) -> Element | None:
    """The modal dialog that makes everything else inert, if there is one."""
    modals = select_deep(document, "dialog:modal")
    around_focus = [one for one in ancestors_of(focused_in(document)) if one.matches(":modal")]
    return around_focus[0] if around_focus else modals[-1] if modals else None


def drawable_children(element: Element) -> list[Node]:
    """Its elements and text nodes. From the body down, that is the story with its portals."""
    if element.matches("details:not([open])"):
        return list(element.querySelectorAll(":scope > summary"))[:1]
    if element.matches(_DRAWS_NO_CHILD) or style_of(element).contentVisibility == "hidden":
        return []
    return [
        one
        for one in shown_children(element)
        if (not one.matches(_NEVER_DRAWN) if is_element(one) else one.nodeType == TEXT_NODE)
    ]


def drawn_children(element: Element) -> list[Node]:
    children = drawable_children(element)
    return [one for one in children if not is_element(one) or style_of(one).display != "none"]


def role_of(element: Element) -> str:
    if not element.hasAttribute("role") and element.matches(_HAS_OTHER_ROLE):
        return next((role for selector, role in _ROLES if element.matches(selector)), "")
    role = getRole(element) or ""
    return "" if role in _NO_ROLE else role


def name_of(element: Element) -> str:
    name = computeAccessibleName(element, {"getComputedStyle": style_of})
    return one_line(name or element.getAttribute("placeholder") or "")


def states_of(element: Element) -> dict[str, str]:
    states: dict[str, str] = {}
    if element.matches("h1, h2, h3, h4, h5, h6"):
        states["level"] = element.localName[1:]
    for name in _ARIA_STATES:
        value = element.getAttribute("aria-" + name)
        if value and (value != "false" or name in _TOLD_WHEN_FALSE):
            states[name] = value
    for name, value, selector in _NATIVE_STATES:
        if element.matches(selector):
            states[name] = value
    value = _value_of(element)
    if value:
        states["value"] = value
    return states


def control_of(element: Element) -> Element:
    """The control that a label is for, or else the element itself."""
    return cast("HTMLLabelElement", element).control or element


def labels_of(control: Element) -> list[Element]:
    return cast("list[Element]", list(cast("HTMLInputElement", control).labels or []))


def chosen_options(select: Element) -> list[HTMLOptionElement]:
    return cast("list[HTMLOptionElement]", list(cast("HTMLSelectElement", select).selectedOptions))


def _value_of(element: Element) -> str:
    told = element.getAttribute("aria-valuetext") or element.getAttribute("aria-valuenow")
    if told or not element.matches(_HAS_VALUE):
        return told or ""
    if element.matches("select"):
        return ", ".join([option.label for option in chosen_options(element)])
    value = str(cast("HTMLInputElement | HTMLMeterElement", element).value)
    return PASSWORD if value and element.matches("[type=password]") else value


def box_of(element: Element | Range, scroll_x: float = 0, scroll_y: float = 0) -> Box:
    """In CSS pixels from the corner of the preview, or of its page if that is scrolled as given."""
    box = element.getBoundingClientRect()
    return {
        "x": rounded(box.x + scroll_x),
        "y": rounded(box.y + scroll_y),
        "width": rounded(box.width),
        "height": rounded(box.height),
    }


def scrolled_size(element: Element, style: CSSStyleDeclaration) -> list[float]:
    """That of its content. Empty where it does not scroll."""
    if style.overflow in ("visible", "hidden", "clip"):
        return []
    size: list[float] = [element.scrollWidth, element.scrollHeight]
    return size if size != [element.clientWidth, element.clientHeight] else []
