"""Gives a hidden frame a focus of its own.

A tab has one focus, and `focus()` in any frame takes it: the person would lose keys, and two play
functions each other's. So here `focus()` only sets what `activeElement` answers, raises the events,
and has `:focus` match.
"""

from collections.abc import Callable
from typing import Any, Final

from js_browser import Object, Promise, Reflect, String, undefined, window
from storybook_webmcp.adapter.preview import PreviewApi, preview_frame
from storybook_webmcp.browser.message_order import after_messages
from storybook_webmcp.browser.values import at
from storybook_webmcp.preview.isolation.focus_styles import FocusStyles, accepting_the_mark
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
_persons: Final[dict[str, Any]] = {}


def _can_focus(element: Any) -> bool:
    return bool(
        element.matches(_FOCUSABLE) and element.checkVisibility({"visibilityProperty": True})
    )


def _remember(event: Any) -> None:
    target = event.composedPath()[0]
    if target.tagName:
        _persons["focus"] = target


def guard_the_persons_focus() -> Callable[[], None]:
    """Lets a focus that is taken in spite of us be given back. Returns the way to stop."""
    own_document = at(preview_frame(), "contentDocument")
    windows = [window] if own_document is None else [window, own_document.defaultView]
    for one in windows:
        one.addEventListener("blur", _remember, True)

    def stop() -> None:
        _persons.clear()
        window.removeEventListener("blur", _remember, True)
        if own_document is not None and own_document.defaultView is not None:
            own_document.defaultView.removeEventListener("blur", _remember, True)

    return stop


def _give_back() -> None:
    window.focus()
    if "focus" in _persons:
        _persons["focus"].focus({"preventScroll": True})


class SimulatedFocus:
    def __init__(self, inner: Any, api: PreviewApi) -> None:
        self._inner = inner
        self._api = api
        self._element: Any = None
        self._styles = FocusStyles()
        self._replace_methods(inner)
        api.on_scan(self.restyle)
        for name in _EVENTS:
            inner.addEventListener(name, self.on_real_focus, True)

    def restyle(self) -> None:
        """Follows what no event tells: rules that were added, or an element that was removed."""
        if self._element is not None and self.element() is None:
            self._element = None
            self._styles.mark(None)
        self._styles.rewrite_sheets()

    def element(self) -> Any:
        return self._element if self._element is not None and self._element.isConnected else None

    def seen_from(self, root: Any) -> Any:
        """An element in a shadow root shows outside it as its host."""
        element = self.element()
        while element is not None and element.getRootNode() is not root:
            element = element.getRootNode().host
        return element or root.body or None

    def _raise(self, target: Any, names: list[str], related: object) -> None:
        for name in [] if target is None else names:
            options = {"bubbles": name != names[0], "composed": True, "relatedTarget": related}
            target.dispatchEvent(Reflect.construct(self._inner.FocusEvent, [name, options]))

    def move(self, element: Any) -> None:
        old = self.element()
        if element is not old:
            self._element = None
            self._raise(old, _EVENTS[2:], element)
            self._element = element
            self._styles.mark(element)
            self._raise(element, _EVENTS[:2], old)

    def focus(self, element: Any) -> object:
        if at(element.shadowRoot, "delegatesFocus"):
            element = element.shadowRoot.querySelector(_FOCUSABLE) or element
        if _can_focus(element):
            self.move(element)
        return undefined

    def blur(self, element: Any) -> object:
        if self.seen_from(element.getRootNode()) is element:
            self.move(None)
        return undefined

    def without_real_focus(self, real: object, element: Any, args: object) -> object:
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

    def on_real_focus(self, event: Any) -> None:
        """A form that fails validation, for one, still moves the real focus."""
        if event.isTrusted:
            event.stopImmediatePropagation()
            target = event.composedPath()[0]
            if String(event.type) == "focus":
                if target.tagName:
                    self.move(target)
                # Before the next key at the latest. The browser may refuse the first try.
                Promise.resolve(None).then(lambda _: _give_back())
                after_messages(_give_back)

    def _replace_methods(self, inner: Any) -> None:
        def on_query(real: object, root: object, args: Any) -> object:
            return Reflect.apply(real, root, [accepting_the_mark(String(args[0]))])

        def on_computed_style(real: object, this: object, args: object) -> object:
            # A scan reads thousands of styles, and adds no rule.
            if not self._api.is_scanning():
                self.restyle()
            return Reflect.apply(real, this, args)

        for kind in [inner.HTMLElement, inner.SVGElement]:
            kind.prototype.focus = method(lambda element, _: self.focus(element))
            kind.prototype.blur = method(lambda element, _: self.blur(element))
        for kind in [inner.Document, inner.ShadowRoot]:
            active = method(lambda root, _: self.seen_from(root))
            Object.defineProperty(kind.prototype, "activeElement", {"get": active})
        for kind, name in _SELF_FOCUSING:
            spy(inner[kind].prototype, name, self.without_real_focus)
        for kind, name in _QUERIES:
            spy(inner[kind].prototype, name, on_query)
        spy(inner, "getComputedStyle", on_computed_style)
        inner.Document.prototype.hasFocus = lambda: True
        inner.focus = do_nothing
