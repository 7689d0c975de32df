"""Which elements have a shadow root that no script can see into."""

from typing import Final

from js_browser import Reflect, WeakSet
from js_dom import Element, Window
from storybook_webmcp.browser.dom import window_of
from storybook_webmcp.preview.spies import spy

_CLOSED_HOSTS: Final = WeakSet()


def note_closed_roots(window: Window) -> None:
    def on_attach(real: object, element: Element, args: object) -> object:
        root = Reflect.apply(real, element, args)
        if not element.shadowRoot:
            _CLOSED_HOSTS.add(element)
        return root

    spy(window.Element.prototype, "attachShadow", on_attach)


def has_closed_root(element: Element) -> bool:
    """In a window that was not followed, any custom element without an open one may have."""
    is_defined = window_of(element).customElements.get(element.localName) is not None
    is_empty = not element.shadowRoot and not element.hasChildNodes()
    return _CLOSED_HOSTS.has(element) or (is_defined and is_empty)
