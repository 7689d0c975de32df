"""Takes a page's real storage back to how a story found it, or says that only a new page can."""

from collections.abc import Callable
from typing import Final

from js_browser import Reflect
from js_dom import Storage, window
from storybook_webmcp.browser.values import at
from storybook_webmcp.preview.spies import spy

# A story that has called one of these may have stored anything.
_STORING: Final = {
    "IDBFactory": ["open", "deleteDatabase"],
    "IDBDatabase": ["transaction"],
    "CacheStorage": ["open", "delete"],
    "Cache": ["add", "addAll", "put", "delete"],
    "StorageManager": ["getDirectory"],
    "FileSystemDirectoryHandle": ["getFileHandle", "getDirectoryHandle", "removeEntry"],
}


def _items(storage: Storage) -> dict[str, str]:
    keys = [storage.key(at) or "" for at in range(storage.length)]
    return {key: storage.getItem(key) or "" for key in keys}


class RealStorage:
    """Make one before the page's scripts run."""

    def __init__(self) -> None:
        # These belong to the tab and not to the origin, so the command's clearing misses them.
        window.sessionStorage.clear()
        window.name = ""
        self._uses = 0
        for name, methods in _STORING.items():
            # An insecure origin lacks some.
            for one in methods if at(window, name) else []:
                spy(at(window, name, "prototype"), one, self._on_use)

    def checkpoint(self) -> Callable[[], bool]:
        kept = [(one, _items(one)) for one in [window.localStorage, window.sessionStorage]]
        start = self._beyond_restoring()

        def restore() -> bool:
            for storage, items in [(one, items) for one, items in kept if _items(one) != items]:
                storage.clear()
                for key, value in items.items():
                    storage.setItem(key, value)
            return self._beyond_restoring() == start

        return restore

    def _beyond_restoring(self) -> list[object]:
        place = window.location
        return [self._uses, window.history.length, place.pathname, place.hash, window.name]

    def _on_use(self, real: object, this: object, args: object) -> object:
        self._uses += 1
        return Reflect.apply(real, this, args)
