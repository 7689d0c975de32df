"""What a story leaves behind in its preview. It is undone, or the next story gets a new one."""

from collections.abc import Callable
from typing import Final

from js_browser import Object, Reflect, WeakSet
from js_dom import Document, Element, Window
from storybook_webmcp.adapter.preview import ITS_GLOBALS, ITS_PATCHES, uncover_body
from storybook_webmcp.adapter.story_page import STORYBOOKS_OWN
from storybook_webmcp.browser.dom import body_of, html_of, select_all, window_of
from storybook_webmcp.browser.values import at

_OUTSIDE_THE_STORY: Final = (
    f"head > :is(style, link[rel=stylesheet]), body > :not({STORYBOOKS_OWN})"
)
# A style library adds its rules for good, under names that only its own elements have.
_OF_A_LIBRARY: Final = "[data-emotion], [data-styled], [data-css-hash], [ng-app-id], #_goober"
# Globals that stories mock, and that `Object.keys` does not list.
_UNLISTED: Final = (
    "Audio Date EventSource FileReader Image IntersectionObserver Intl Math MutationObserver "
    "Notification Promise ResizeObserver URL WebSocket Worker XMLHttpRequest"
)


def _attributes(element: Element) -> dict[str, str]:
    return {one.name: one.value for one in element.attributes}


def _globals(inner: Window) -> dict[str, object]:
    """Each global and each commonly patched member of one. No getter is called."""
    owners: dict[str, object] = {
        "Date": at(inner, "Date"),
        "Math": at(inner, "Math"),
        "navigator": inner.navigator,
        "Element": inner.Element.prototype,
        "HTMLElement": inner.HTMLElement.prototype,
    }
    members: list[tuple[str, object, str]] = [
        ("", inner, name) for name in [*Object.keys(inner), *_UNLISTED.split(" ")]
    ]
    for label, owner in owners.items():
        members.extend([(label + ".", owner, name) for name in Object.getOwnPropertyNames(owner)])
    found: dict[str, object] = {}
    for label, owner, name in members:
        if name not in (ITS_PATCHES if label else ITS_GLOBALS):
            descriptor = Reflect.getOwnPropertyDescriptor(owner, name)
            found[label + name] = at(descriptor, "get") or at(descriptor, "value")
    return found


def _is_noticeable(element: Element) -> bool:
    if element.matches("style, link"):
        return not element.matches(_OF_A_LIBRARY)
    box = element.getBoundingClientRect()
    inside = element.querySelector("style, a[href], button, input, img, [role=dialog]")
    return box.width * box.height > 1 or inside is not None


class Leftovers:
    """Made when a story's file has been imported, and before the story renders."""

    def __init__(self, document: Document, restore_storage: Callable[[], bool]) -> None:
        self._document = document
        self._elements = WeakSet()
        for element in select_all(document, _OUTSIDE_THE_STORY):
            self._elements.add(element)
        self._adopted = len(document.adoptedStyleSheets)
        self._globals = _globals(window_of(document))
        self._attributes = [(x, _attributes(x)) for x in [html_of(document), body_of(document)]]
        self._restore_storage = restore_storage

    def _has_same_globals(self) -> bool:
        now = _globals(window_of(self._document))
        is_same: Callable[[object, object], bool] = at(Object, "is")
        return len(now) == len(self._globals) and all(
            name in now and is_same(value, now[name]) for name, value in self._globals.items()
        )

    def clear(self) -> bool:
        """Once the story is unmounted. False where only a new preview would be clean."""
        document = self._document
        uncover_body(document)
        added = [x for x in select_all(document, _OUTSIDE_THE_STORY) if not self._elements.has(x)]
        if (
            any(_is_noticeable(element) for element in added)
            or len(document.adoptedStyleSheets) != self._adopted
            or not self._has_same_globals()
        ):
            return False
        for element, before in self._attributes:
            for name in _attributes(element):
                element.removeAttribute(name)
            for name, value in before.items():
                element.setAttribute(name, value)
        return self._restore_storage()
