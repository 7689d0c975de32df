"""What a story leaves behind in a hidden frame. It is undone, or the next gets a new frame."""

from typing import Any, Final

from js_browser import Number, Object, Reflect, String, WeakSet, window
from storybook_webmcp.adapter.preview import ITS_GLOBALS, ITS_PATCHES, uncover_body
from storybook_webmcp.adapter.story_page import STORYBOOKS_OWN
from storybook_webmcp.browser.dom import listed, select_all
from storybook_webmcp.browser.values import at
from storybook_webmcp.preview.isolation.storage import OwnStorage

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


def _attributes(element: Any) -> dict[str, str]:
    return {String(one.name): String(one.value) for one in listed(element.attributes)}


def _globals(inner: Any) -> dict[str, object]:
    """Each global and each commonly patched member of one. No getter is called."""
    owners = {
        "Date": inner.Date,
        "Math": inner.Math,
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


def _is_noticeable(element: Any) -> bool:
    if element.matches("style, link"):
        return not element.matches(_OF_A_LIBRARY)
    return Number(element.offsetWidth) * Number(element.offsetHeight) > 1 or bool(
        element.querySelector("style, a[href], button, input, img, [role=dialog]")
    )


class Leftovers:
    """Made when a story's file has been imported, and before the story renders."""

    def __init__(self, document: Any, storage: OwnStorage) -> None:
        self._document = document
        self._elements = WeakSet()
        for element in select_all(document, _OUTSIDE_THE_STORY):
            self._elements.add(element)
        self._adopted = Number(document.adoptedStyleSheets.length)
        self._globals = _globals(document.defaultView)
        self._attributes = [
            (one, _attributes(one)) for one in [document.documentElement, document.body]
        ]
        self._restore_storage = storage.checkpoint()
        self._first_timer = self._next_timer()

    def _next_timer(self) -> int:
        """A window numbers its timers in order. A story may have replaced its own `setTimeout`."""
        return int(Number(window.setTimeout.call(self._document.defaultView, lambda: None)))

    def _has_same_globals(self) -> bool:
        now = _globals(self._document.defaultView)
        return len(now) == len(self._globals) and all(
            name in now and window.Object["is"](value, now[name])
            for name, value in self._globals.items()
        )

    def clear(self) -> bool:
        """Once the story is unmounted. False where only a new frame would be clean."""
        document = self._document
        uncover_body(document)
        added = [x for x in select_all(document, _OUTSIDE_THE_STORY) if not self._elements.has(x)]
        if (
            any(_is_noticeable(element) for element in added)
            or Number(document.adoptedStyleSheets.length) != self._adopted
            or not self._has_same_globals()
        ):
            return False
        for timer in range(self._first_timer, self._next_timer()):
            document.defaultView.clearTimeout(timer)
        for element, before in self._attributes:
            for name in _attributes(element):
                element.removeAttribute(name)
            for name, value in before.items():
                element.setAttribute(name, value)
        return self._restore_storage()
