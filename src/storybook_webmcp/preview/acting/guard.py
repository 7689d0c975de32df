"""During an interaction: keeps the story on screen, and hears of the person's input."""

from collections.abc import Callable
from typing import Any, Final

from js_browser import URL, AbortController, Object, Proxy, Reflect, String, window
from storybook_webmcp.browser.values import at
from storybook_webmcp.preview.elements import focused_in

_FOCUS_EVENTS: Final = [("blur", "focusout"), ("focus", "focusin")]


class Guard:
    def __init__(self, document: Any, on_person: Callable[[], None]) -> None:
        # Where the story has tried to go.
        self.destinations: list[str] = []
        self._document = document
        self._inner = document.defaultView
        self._listening = AbortController()
        self._replaced: list[tuple[Any, str, object]] = []

        def on_input(event: Any) -> None:
            if event.isTrusted:
                on_person()

        for name in ["pointerdown", "keydown"]:
            self._listen(self._inner, name, on_input, True)
        # Storybook aims a story's links and forms at its own whole page.
        for frame in [self._inner, window]:
            self._listen(frame.navigation, "navigate", self._on_navigate, False)
        self._listen(self._inner, "click", self._on_click, False)
        self._listen(self._inner, "submit", self._on_submit, False)
        self._replace(self._inner, "open", self._on_open)
        for name in ["focus", "blur"]:
            self._replace(self._inner.HTMLElement.prototype, name, self._on_focus)

    def close(self) -> None:
        self._listening.abort()
        for owner, name, descriptor in self._replaced:
            Object.defineProperty(owner, name, descriptor)

    def _listen(self, target: Any, name: str, hear: Callable[[Any], None], is_first: bool) -> None:
        target.addEventListener(name, hear, {"capture": is_first, "signal": self._listening.signal})

    def _replace(self, owner: Any, name: str, act: Callable[[Any, Any, Any], object]) -> None:
        self._replaced.append((owner, name, Reflect.getOwnPropertyDescriptor(owner, name)))
        # From an element, since Storybook's own `focus` is a getter that needs one.
        real = (owner if owner is self._inner else self._document.body)[name]
        replacement = {"value": Proxy(real, {"apply": act}), "writable": True, "configurable": True}
        Object.defineProperty(owner, name, replacement)

    def _hold_back(self, event: Any, url: object) -> None:
        if not event.defaultPrevented:
            event.preventDefault()
            self.destinations.append(String(url))

    def _on_navigate(self, event: Any) -> None:
        # A dev server reloads the preview to bring new code.
        is_reload = String(event.navigationType) == "reload"
        stays = event.destination.sameDocument or event.userInitiated or is_reload
        if event.cancelable and not stays:
            self._hold_back(event, event.destination.url)

    def _on_click(self, event: Any) -> None:
        """A new tab or another program raises no `navigate` here."""
        link = event.composedPath().find(lambda node: node.matches and node.matches("a[href]"))
        if link is not None and not event.isTrusted and _goes_elsewhere(link):
            self._hold_back(event, link.href)

    def _on_submit(self, event: Any) -> None:
        """Nor does the `submit` that user-event raises for Enter, though a real one would leave."""
        form = event.target
        is_a_dialogs = form.matches("[method=dialog]")
        if not (is_a_dialogs or String(at(event.submitter, "formMethod")) == "dialog"):
            action = String(form.getAttribute("action") or "")
            self._hold_back(event, URL(action, String(form.baseURI)).href)

    def _on_open(self, _real: Any, _window: Any, given: Any) -> object:
        self.destinations.append(String(given[0]))
        return None

    def _on_focus(self, real: Any, element: Any, given: Any) -> object:
        """While the person is in another window, the browser moves the focus without a word.

        In a hidden tab user-event makes up for that itself.
        """
        before = focused_in(self._document)
        result = Reflect.apply(real, element, given)
        after = focused_in(self._document)
        if after is not before and not (window.document.hasFocus() or self._document.hidden):
            self._announce(before, _FOCUS_EVENTS[0], after)
            self._announce(after, _FOCUS_EVENTS[1], before)
        return result

    def _announce(self, element: Any, names: tuple[str, str], other: Any) -> None:
        related = None if other is self._document.body else other
        for name in [] if element is self._document.body else [names[0], names[1]]:
            options = {"bubbles": name == names[1], "composed": True, "relatedTarget": related}
            element.dispatchEvent(Reflect.construct(self._inner.FocusEvent, [name, options]))


def _goes_elsewhere(link: Any) -> bool:
    is_a_page = String(link.protocol) in ("http:", "https:", "javascript:")
    return not is_a_page or bool(link.matches("[download], [target]:not([target=_self])"))
