"""Keeps a hidden frame's stories out of the person's console and history, and on their page."""

from collections.abc import Callable
from typing import Any

from js_browser import String
from storybook_webmcp.browser.values import at
from storybook_webmcp.preview.spies import do_nothing


def _keep_history(inner: Any, leave: Callable[[str], None]) -> None:
    """A frame's entries are the tab's too, so here a new one only replaces the last."""
    history = inner.History.prototype
    history.pushState = history.replaceState
    for name in ["back", "forward", "go"]:
        history[name] = do_nothing

    def on_navigate(event: Any) -> None:
        url = String(event.destination.url)
        if event.downloadRequest is not None:
            return
        if not event.destination.sameDocument:
            event.preventDefault()
            leave("a reload" if String(event.navigationType) == "reload" else url)
        elif String(event.navigationType) == "push":
            event.preventDefault()
            inner.location.replace(url)

    inner.navigation.addEventListener("navigate", on_navigate)


def _watch_links(inner: Any, leave: Callable[[str], None]) -> None:
    """Storybook aims links and forms at its whole page. The sandbox would silently ignore them."""

    def follow(event: Any, element: Any, url: object) -> None:
        target = String(element.target or at(inner.document.querySelector("base"), "target"))
        is_a_page = String(url).startswith("http") and not element.hasAttribute("download")
        if target in ("_parent", "_top") and is_a_page and not event.defaultPrevented:
            event.preventDefault()
            leave(String(url))

    def on_click(event: Any) -> None:
        link = event.composedPath().find(lambda node: String(node.localName) == "a")
        if link is not None:
            follow(event, link, link.href)

    def on_submit(event: Any) -> None:
        if String(event.target.method) != "dialog":
            follow(event, event.target, event.target.action)

    inner.addEventListener("click", on_click)
    inner.addEventListener("submit", on_submit)


def keep_inside(inner: Any, leave: Callable[[str], None]) -> None:
    """`leave` is told where a story tried to go."""
    for level in ["debug", "log", "info", "warn", "error"]:
        inner.console[level] = do_nothing
    for name in ["error", "unhandledrejection"]:
        inner.addEventListener(name, lambda event: event.preventDefault())
    _keep_history(inner, leave)
    _watch_links(inner, leave)
