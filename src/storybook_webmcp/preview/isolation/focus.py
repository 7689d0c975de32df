"""Gives a hidden frame a focus of its own.

A tab has one focus, and `focus()` in any frame steals it, from the person or from another play
function. So here `focus()` only sets `activeElement`, dispatches the events, and makes `:focus`
match.
"""

from collections.abc import Callable
from typing import Final, cast

from js_browser import Object, Promise, Reflect, String, undefined
from js_dom import AbortController, Document, Element, Event, HTMLElement, Window, window
from storybook_webmcp.adapter.own_preview import own_window
from storybook_webmcp.adapter.preview import PreviewApi
from storybook_webmcp.browser.dom import Root, elements_on_path, host_of, root_of
from storybook_webmcp.browser.message_order import after_messages
from storybook_webmcp.browser.values import argument, at
from storybook_webmcp.core.styles.focus_marks import accepting_the_mark
from storybook_webmcp.preview.focus_events import dispatch_blur, dispatch_focus
from storybook_webmcp.preview.isolation.focus_styles import FocusStyles
from storybook_webmcp.preview.spies import do_nothing, method, spy

_FOCUSABLE: Final = (
    ":is(a[href], button, input, select, textarea, summary, iframe, dialog, [controls], "
    "[tabindex], [contenteditable]:not([contenteditable=false])):not(:disabled, [inert], [inert] *)"
)
_QUERIES: Final = [
    ("Element", "matches"),
    ("Element", "closest"),
    ("Element", "querySelector"),
    ("Document", "querySelector"),
]
_EVENTS: Final = ["focus", "focusin", "blur", "focusout"]
_SELF_FOCUSING: Final = [
    ("HTMLDialogElement", "show"),
    ("HTMLDialogElement", "showModal"),
    ("HTMLInputElement", "select"),
    ("HTMLTextAreaElement", "select"),
]

# What the person last had in focus, in the Manager or in their story.
_last_focused: Final[list[Element]] = []


def _can_focus(element: Element) -> bool:
    return element.matches(_FOCUSABLE) and element.checkVisibility({"visibilityProperty": True})


def _remember(event: Event) -> None:
    if path := elements_on_path(event):
        _last_focused.clear()
        _last_focused.append(path[0])


def guard_the_persons_focus() -> Callable[[], None]:
    """Tracks the focus, to restore it if a hidden frame steals it. Returns a function to stop."""
    listening = AbortController()
    for one in [window, own_window() or window]:
        one.addEventListener("blur", _remember, {"capture": True, "signal": listening.signal})

    def stop() -> None:
        _last_focused.clear()
        listening.abort()

    return stop


def _restore_focus() -> None:
    window.focus()
    if _last_focused:
        cast("HTMLElement", _last_focused[0]).focus({"preventScroll": True})


class SimulatedFocus:
    def __init__(self, inner: Window, api: PreviewApi) -> None:
        self._api = api
        self._element: Element | None = None
        self._styles = FocusStyles()
        self._replace_methods(inner)
        api.on_scan(self.restyle)
        for name in _EVENTS:
            inner.addEventListener(name, self.on_real_focus, True)

    def restyle(self) -> None:
        """Catches up with what raises no event: an added rule, or a removed element."""
        if self._element is not None and self.element() is None:
            self._element = None
            self._styles.mark(None)
        self._styles.rewrite_sheets()

    def element(self) -> Element | None:
        return self._element if self._element is not None and self._element.isConnected else None

    def seen_from(self, root: Root) -> Element | None:
        """Retargeted: outside its shadow root, an element shows as its host."""
        element = self.element()
        while element is not None and element.getRootNode() is not root:
            element = host_of(root_of(element))
        return element or cast("Document", root).body or None

    def move(self, element: Element | None) -> None:
        old = self.element()
        if element is not old:
            self._element = None
            dispatch_blur(old, element)
            self._element = element
            self._styles.mark(element)
            dispatch_focus(old, element)

    def focus(self, element: Element) -> object:
        if element.shadowRoot and element.shadowRoot.delegatesFocus:
            element = element.shadowRoot.querySelector(_FOCUSABLE) or element
        if _can_focus(element):
            self.move(element)
        return undefined

    def blur(self, element: Element) -> object:
        if self.seen_from(root_of(element)) is element:
            self.move(None)
        return undefined

    def without_real_focus(self, real: object, element: HTMLElement, args: object) -> object:
        """For a method that focuses by itself, which it cannot while its element is inert."""
        before = self.element()
        was_inert = element.inert
        element.inert = True
        try:
            Reflect.apply(real, element, args)
        finally:
            element.inert = was_inert
        self.focus(
            element.querySelector("[autofocus]") or element.querySelector(_FOCUSABLE) or element
        )
        if before is not None:
            element.addEventListener("close", lambda: self.focus(before), {"once": True})
        return undefined

    def on_real_focus(self, event: Event) -> None:
        """A form that fails validation, for one, still moves the real focus."""
        if event.isTrusted:
            event.stopImmediatePropagation()
            if event.type == "focus":
                if path := elements_on_path(event):
                    self.move(path[0])
                # Before the next key at the latest. The browser may refuse the first try.
                Promise.resolve(None).then(lambda _: _restore_focus())
                after_messages(_restore_focus)

    def _replace_methods(self, inner: Window) -> None:
        def on_query(real: object, root: object, args: list[object]) -> object:
            return Reflect.apply(real, root, [accepting_the_mark(String(argument(args, 0)))])

        def on_computed_style(real: object, this: object, args: object) -> object:
            # A scan reads thousands of styles, and adds no rule.
            if not self._api.is_scanning():
                self.restyle()
            return Reflect.apply(real, this, args)

        for prototype in [inner.HTMLElement.prototype, inner.SVGElement.prototype]:
            Reflect.set(prototype, "focus", method(lambda element, _: self.focus(element)))
            Reflect.set(prototype, "blur", method(lambda element, _: self.blur(element)))
        active = method(lambda root, _: self.seen_from(root))
        for root in [inner.Document.prototype, inner.ShadowRoot.prototype]:
            Object.defineProperty(root, "activeElement", {"get": active})
        for kind, name in _SELF_FOCUSING:
            spy(at(inner, kind, "prototype"), name, self.without_real_focus)
        for kind, name in _QUERIES:
            spy(at(inner, kind, "prototype"), name, on_query)
        spy(inner, "getComputedStyle", on_computed_style)
        Reflect.set(inner.Document.prototype, "hasFocus", lambda: True)
        Reflect.set(inner, "focus", do_nothing)
