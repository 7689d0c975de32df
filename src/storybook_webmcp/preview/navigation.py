"""Keeps a story on its page, in a frame or at the top level, and tells where it tried to go."""

from collections.abc import Callable
from typing import Final, Literal, TypeAlias, cast

from js_dom import (
    URL,
    AbortController,
    Element,
    Event,
    NavigateEvent,
    SubmitEvent,
    Window,
)
from storybook_webmcp.browser.dom import document_of, elements_on_path

# "external" is a new tab, a download or another program, all of which leave the page as it is.
Exit: TypeAlias = Literal["page", "reload", "traversal", "external"]

_UNLOADING: Final[list[Exit]] = ["page", "reload", "traversal"]
_OWN_TAB: Final = ["", "_self", "_parent", "_top"]


def _target_of(element: Element) -> str:
    """Storybook aims links and forms at its whole page, with a `<base>`."""
    base = document_of(element).querySelector("base[target]")
    return element.getAttribute("target") or (base and base.getAttribute("target")) or ""


def _exit_of_navigation(event: NavigateEvent) -> Exit:
    if event.downloadRequest is not None:
        return "external"
    if event.navigationType == "reload":
        return "reload"
    return "page" if event.cancelable else "traversal"


def _url_in(element: Element, attribute: str) -> URL | None:
    """Not the property: an SVG link's is an object, and a form's field can shadow it."""
    return URL.parse(element.getAttribute(attribute) or "", element.baseURI)


def _exit_of_link(link: Element, url: URL) -> Exit | None:
    """None where the link runs a script, or raises `navigate` in its own window."""
    if url.protocol == "javascript:":
        return None
    target = _target_of(link)
    is_a_page = url.protocol in ("http:", "https:") and not link.hasAttribute("download")
    if not is_a_page or target not in _OWN_TAB:
        return "external"
    return "page" if target in ("_parent", "_top") else None


class NavigationGuard:
    """Cancels the given kinds of exit, unless the person asked for them.

    A traversal to another document cannot be cancelled, and is only told.
    """

    def __init__(self, inner: Window, exits: list[Exit], leave: Callable[[str], None]) -> None:
        self._exits = exits
        self._leave = leave
        self._listening = AbortController()
        self._options = {"signal": self._listening.signal}
        self.cover(inner)
        inner.addEventListener("click", self._on_click, self._options)
        inner.addEventListener("submit", self._on_submit, self._options)

    def cover(self, frame: Window) -> None:
        """Also guards a window that the story's scripts can navigate."""
        frame.navigation.addEventListener("navigate", self._on_navigate, self._options)

    def close(self) -> None:
        self._listening.abort()

    def _hold_back(self, event: Event, kind: Exit | None, url: str) -> None:
        if kind is not None and kind in self._exits and not event.defaultPrevented:
            event.preventDefault()
            self._leave("a reload" if kind == "reload" else url)

    def _on_navigate(self, event: NavigateEvent) -> None:
        if not (event.destination.sameDocument or event.userInitiated):
            self._hold_back(event, _exit_of_navigation(event), event.destination.url)

    def _on_click(self, event: Event) -> None:
        """No `navigate` comes for an external link, or for one that a sandbox ignores."""
        link = next((one for one in elements_on_path(event) if one.matches("a[href]")), None)
        url = None if link is None else _url_in(link, "href")
        if link is not None and url is not None and not event.isTrusted:
            self._hold_back(event, _exit_of_link(link, url), url.href)

    def _on_submit(self, event: SubmitEvent) -> None:
        """Nor for the `submit` that user-event raises on Enter, though a real one would leave."""
        form = cast("Element", event.target)
        method = event.submitter and event.submitter.getAttribute("formmethod")
        is_a_dialogs = (method or form.getAttribute("method") or "").lower() == "dialog"
        url = _url_in(form, "action")
        if url is not None and not is_a_dialogs:
            self._hold_back(event, "page" if _target_of(form) in _OWN_TAB else "external", url.href)


def keep_on_page(inner: Window, leave: Callable[[str], None]) -> None:
    """For as long as its document lasts. `leave` gets the URL, or "a reload"."""
    NavigationGuard(inner, _UNLOADING, leave)
