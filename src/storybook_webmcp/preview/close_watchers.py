"""Whether a story waits for a real Escape with a CloseWatcher. The browser keeps that to itself."""

from typing import Any, Final

from js_browser import Proxy, Reflect
from js_elements import WeakMap
from storybook_webmcp.preview.spies import spy

# For each document, its watchers that still wait.
_WAITING: Final[WeakMap[list[object]]] = WeakMap()


def spy_on_close_watchers(window: Any) -> None:
    def on_construct(real: object, given: Any, new_target: object) -> object:
        watcher = Reflect.construct(real, given, new_target)
        _WAITING.set(window.document, [*(_WAITING.get(window.document) or []), watcher])
        watcher.addEventListener("close", lambda: forget(watcher))
        if given[0] and given[0].signal:
            given[0].signal.addEventListener("abort", lambda: forget(watcher))
        return watcher

    def on_destroy(real: object, watcher: object, given: object) -> object:
        forget(watcher)
        return Reflect.apply(real, watcher, given)

    def forget(watcher: object) -> None:
        waiting = _WAITING.get(window.document) or []
        _WAITING.set(window.document, [one for one in waiting if one is not watcher])

    spy(window.CloseWatcher.prototype, "destroy", on_destroy)
    window.CloseWatcher = Proxy(window.CloseWatcher, {"construct": on_construct})


def has_close_watcher(document: object) -> bool:
    return bool(_WAITING.get(document))
