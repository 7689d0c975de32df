"""A preview's DOM as it is shown, its computed styles and its style sheets."""

from collections.abc import Callable
from typing import Any, Final

from js_browser import Array, Number, String, window

ELEMENT_NODE: Final = 1
TEXT_NODE: Final = 3


def listed(collection: object) -> list[Any]:
    items: list[Any] = Array["from"](collection)
    return items


def select_all(root: Any, selector: str) -> list[Any]:
    return listed(root.querySelectorAll(selector))


def roots_of(document: Any) -> list[Any]:
    """The document, and every open shadow root in it."""
    inner = [one.shadowRoot for one in select_all(document, "*") if one.shadowRoot]
    return [document, *[root for shadow in inner for root in roots_of(shadow)]]


def select_deep(document: Any, selector: str) -> list[Any]:
    return [one for root in roots_of(document) for one in select_all(root, selector)]


def shown_children(element: Any) -> list[Any]:
    slotted = listed(element.assignedNodes()) if element.assignedNodes else []
    return slotted or listed((element.shadowRoot or element).childNodes)


def style_of(element: Any, pseudo: str = "") -> Any:
    """Through our own window: a hidden frame wraps its function in one that reads every sheet."""
    return window.getComputedStyle(element, pseudo)


def style_reader(element: Any, pseudo: str = "") -> Callable[[str], str]:
    """From a property's name to its computed value."""
    style = style_of(element, pseudo)
    return lambda name: String(style.getPropertyValue(name))


def sheets_of(root: Any) -> list[Any]:
    """Those of a document or a shadow root, in the order of the cascade."""
    return [*listed(root.styleSheets), *listed(root.adoptedStyleSheets)]


def has_readable_rules(owner: Any) -> bool:
    """False for another origin's sheet, and for a rule that cannot hold others."""
    try:
        return owner.cssRules is not None
    except Exception:
        return False


def rules_of(owner: Any) -> list[Any]:
    return listed(owner.cssRules) if has_readable_rules(owner) else []


def rule_count(sheet: Any) -> float:
    return Number(sheet.cssRules.length) if has_readable_rules(sheet) else 0
