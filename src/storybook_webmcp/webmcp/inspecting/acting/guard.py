"""During an interaction: keeps the story on screen, and hears of the person's input."""

from collections.abc import Callable
from typing import Final, TypeAlias

from js_browser import Object, Proxy, Reflect, String
from js_dom import AbortController, Document, Element, Event, window
from storybook_webmcp.browser.dom import window_of
from storybook_webmcp.preview.elements import focused_in
from storybook_webmcp.preview.focus_events import dispatch_blur, dispatch_focus
from storybook_webmcp.preview.navigation import Exit, NavigationGuard

# Takes the real method, its `this` and its arguments.
_Trap: TypeAlias = Callable[[object, object, list[object]], object]

# Not a reload, by which a dev server brings new code.
_EXITS: Final[list[Exit]] = ["page", "external"]


class Guard:
    def __init__(self, document: Document, on_person: Callable[[], None]) -> None:
        # Where the story has tried to go.
        self.destinations: list[str] = []
        self._document = document
        self._listening = AbortController()
        self._replaced: list[tuple[object, str, object]] = []
        inner = window_of(document)
        self._navigation = NavigationGuard(inner, _EXITS, lambda url: self.destinations.append(url))
        self._navigation.cover(window)

        def on_input(event: Event) -> None:
            if event.isTrusted:
                on_person()

        options = {"capture": True, "signal": self._listening.signal}
        for name in ["pointerdown", "keydown"]:
            inner.addEventListener(name, on_input, options)
        self._replace(inner, "open", inner, self._on_open)
        for name in ["focus", "blur"]:
            # Storybook's own `focus` is a getter that needs an element.
            self._replace(inner.HTMLElement.prototype, name, document.body, self._on_focus)

    def close(self) -> None:
        self._listening.abort()
        self._navigation.close()
        for owner, name, descriptor in self._replaced:
            Object.defineProperty(owner, name, descriptor)

    def _replace(self, owner: object, name: str, instance: object, trap: _Trap) -> None:
        self._replaced.append((owner, name, Reflect.getOwnPropertyDescriptor(owner, name)))
        spied = Proxy(Reflect.get(instance, name), {"apply": trap})
        Object.defineProperty(owner, name, {"value": spied, "writable": True, "configurable": True})

    def _on_open(self, _real: object, _window: object, given: list[object]) -> object:
        self.destinations.append(String(given[0]) if given else "about:blank")
        return None

    def _focused(self) -> Element | None:
        element = focused_in(self._document)
        return None if element is self._document.body else element

    def _on_focus(self, real: object, element: object, given: list[object]) -> object:
        """While the person is in another window, the browser moves the focus with no events.

        In a hidden tab user-event makes up for that itself.
        """
        before = self._focused()
        result = Reflect.apply(real, element, given)
        after = self._focused()
        if after is not before and not (window.document.hasFocus() or self._document.hidden):
            dispatch_blur(before, after)
            dispatch_focus(before, after)
        return result
