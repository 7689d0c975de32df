"""What stands in the panel and the toolbar on every page view, until the rest has loaded."""

from collections.abc import Callable
from typing import TypedDict, cast

from js_dom import Element as DomElement
from js_dom import IntersectionObserver, IntersectionObserverEntry
from js_react import Element, createElement, useEffect, useRef, useState, useSyncExternalStore
from storybook_webmcp.panel.failure import contained


class Contents(TypedDict):
    panel: Element | None
    toolbar: Element | None


class Slots:
    def __init__(self, on_seen: Callable[[], None]) -> None:
        self._on_seen = on_seen
        self._contents: Contents = {"panel": None, "toolbar": None}
        self._listeners: list[Callable[[], None]] = []

    def fill(self, contents: Contents) -> None:
        self._contents = contents
        for listener in self._listeners:
            listener()

    def _subscribe(self, listener: Callable[[], None]) -> Callable[[], None]:
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def _use_contents(self) -> Contents:
        return useSyncExternalStore(self._subscribe, lambda: self._contents)

    def toolbar(self, _props: object) -> Element:
        return contained(self._use_contents()["toolbar"])

    def panel(self, _props: object) -> Element:
        """From Storybook 10 on a closed panel is still "active", so we look whether it is seen."""
        content = self._use_contents()["panel"]
        seen, set_seen = useState(False)
        frame = useRef(None)

        def notice(changes: list[IntersectionObserverEntry]) -> None:
            is_seen = changes[-1].isIntersecting
            set_seen(is_seen)
            if is_seen:
                self._on_seen()

        def watch() -> Callable[[], None]:
            observer = IntersectionObserver(notice)
            observer.observe(cast("DomElement", frame.current))
            return lambda: observer.disconnect()

        useEffect(watch, [])
        # Contained only while seen, so that opening the panel again tries again.
        return createElement("div", {"ref": frame}, seen and contained(content))
