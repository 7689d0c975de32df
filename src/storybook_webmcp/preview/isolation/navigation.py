"""Keeps a hidden frame's stories out of the person's console and history, and on their page."""

from collections.abc import Callable

from js_browser import Reflect
from js_dom import Event, NavigateEvent, Window
from storybook_webmcp.preview.navigation import keep_on_page
from storybook_webmcp.preview.spies import do_nothing


def _silence(owner: object, methods: list[str]) -> None:
    for name in methods:
        Reflect.set(owner, name, do_nothing)


def mute_console(inner: Window) -> None:
    def keep_unlogged(event: Event) -> None:
        event.preventDefault()

    _silence(inner.console, ["debug", "log", "info", "warn", "error"])
    for name in ["error", "unhandledrejection"]:
        inner.addEventListener(name, keep_unlogged)


def _fake_history(inner: Window) -> None:
    """A frame's entries are the tab's too, so here a new one only replaces the last."""
    history = inner.History.prototype
    Reflect.set(history, "pushState", Reflect.get(history, "replaceState"))
    _silence(history, ["back", "forward", "go"])

    def on_navigate(event: NavigateEvent) -> None:
        if event.destination.sameDocument and event.navigationType == "push":
            event.preventDefault()
            inner.location.replace(event.destination.url)

    inner.navigation.addEventListener("navigate", on_navigate)


def keep_inside(inner: Window, leave: Callable[[str], None]) -> None:
    """`leave` is told where a story tried to go."""
    mute_console(inner)
    _fake_history(inner)
    keep_on_page(inner, leave)
