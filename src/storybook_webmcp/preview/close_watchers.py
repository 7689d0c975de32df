"""Whether a story waits for a real Escape with a CloseWatcher. The browser keeps that to itself."""

from typing import Final

from js_browser import Proxy, Reflect
from js_dom import AbortSignal, CloseWatcher, Document, Window
from js_elements import WeakMap
from storybook_webmcp.browser.values import argument, at
from storybook_webmcp.preview.spies import spy

# For each document, its active watchers.
_ACTIVE: Final[WeakMap[list[object]]] = WeakMap()


def spy_on_close_watchers(inner: Window) -> None:
    def on_construct(real: object, given: list[object], new_target: object) -> object:
        watcher: CloseWatcher = Reflect.construct(real, given, new_target)
        _ACTIVE.set(inner.document, [*(_ACTIVE.get(inner.document) or []), watcher])
        watcher.addEventListener("close", lambda: forget(watcher))
        signal: AbortSignal | None = at(argument(given, 0), "signal")
        if signal is not None:
            signal.addEventListener("abort", lambda: forget(watcher))
        return watcher

    def on_destroy(real: object, watcher: object, given: object) -> object:
        forget(watcher)
        return Reflect.apply(real, watcher, given)

    def forget(watcher: object) -> None:
        active = _ACTIVE.get(inner.document) or []
        _ACTIVE.set(inner.document, [one for one in active if one is not watcher])

    spy(inner.CloseWatcher.prototype, "destroy", on_destroy)
    Reflect.set(inner, "CloseWatcher", Proxy(inner.CloseWatcher, {"construct": on_construct}))


def has_close_watcher(document: Document) -> bool:
    return bool(_ACTIVE.get(document))
