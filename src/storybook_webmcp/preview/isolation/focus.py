"""Gives a second preview a focus of its own.

A tab has one focus, and `focus()` in any frame takes it: the person would lose keys, and two play
functions each other's. So here `focus()` only sets what `activeElement` answers, and raises the
events. The CSS selector `:focus` matches in scripts, but does not style.
"""

import re
from collections.abc import Callable
from typing import Any, Final

from js_browser import Object, Promise, Proxy, Reflect, String, undefined, window
from storybook_webmcp.adapter.manager import preview_frame
from storybook_webmcp.browser.message_order import in_order
from storybook_webmcp.browser.values import at
from storybook_webmcp.preview.spies import do_nothing

_FOCUSABLE: Final = (
    ":is(a[href], button, input, select, textarea, summary, iframe, dialog, [controls], "
    "[tabindex], [contenteditable]:not([contenteditable=false])):not(:disabled, [inert], [inert] *)"
)
_FOCUS_SELECTOR = re.compile(r":focus(?:-visible)?")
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


class _Focus:
    def __init__(self, inner: Any) -> None:
        self._inner = inner
        self._element: Any = None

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
                in_order(_give_back)


def _method(act: Callable[[Any], object]) -> object:
    """A function that hands its `this` to `act`."""
    return Proxy(act, {"apply": lambda _target, this: act(this)})


def keep_focus_inside(inner: Any) -> None:
    focus = _Focus(inner)

    def on_matches(real: object, element: Any, args: Any) -> object:
        if _FOCUS_SELECTOR.fullmatch(String(args[0])) is not None:
            return focus.element() is not None and focus.seen_from(element.getRootNode()) is element
        return Reflect.apply(real, element, args)

    for kind in [inner.HTMLElement, inner.SVGElement]:
        kind.prototype.focus = _method(focus.focus)
        kind.prototype.blur = _method(focus.blur)
    for kind in [inner.Document, inner.ShadowRoot]:
        Object.defineProperty(kind.prototype, "activeElement", {"get": _method(focus.seen_from)})
    for kind, name in _SELF_FOCUSING:
        methods = inner[kind].prototype
        methods[name] = Proxy(methods[name], {"apply": focus.without_real_focus})
    inner.Element.prototype.matches = Proxy(inner.Element.prototype.matches, {"apply": on_matches})
    inner.Document.prototype.hasFocus = lambda: True
    inner.focus = do_nothing
    for name in _EVENTS:
        inner.addEventListener(name, focus.on_real_focus, True)
