"""Walking a preview's DOM as it is shown, through slots and open shadow roots."""

from typing import Any, Final

from js_browser import Array

ELEMENT_NODE: Final = 1
TEXT_NODE: Final = 3


def listed(collection: object) -> list[Any]:
    items: list[Any] = Array["from"](collection)
    return items


def select_all(root: Any, selector: str) -> list[Any]:
    return listed(root.querySelectorAll(selector))


def shown_children(element: Any) -> list[Any]:
    slotted = listed(element.assignedNodes()) if element.assignedNodes else []
    return slotted or listed((element.shadowRoot or element).childNodes)


def style_of(element: Any) -> Any:
    return element.ownerDocument.defaultView.getComputedStyle(element)
