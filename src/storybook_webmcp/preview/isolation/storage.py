"""Gives a hidden frame storage of its own, which starts as a copy of the person's.

Same-origin frames share all storage, and the browser's ways to part them break service workers,
and so MSW. So the frame's storage objects are replaced before its scripts run.
"""

from collections.abc import Callable
from typing import Any, TypedDict

from js_browser import Date, Object, Promise, Proxy, Reflect, String, undefined, window
from storybook_webmcp.browser.values import at, tag_of, text_of
from storybook_webmcp.core.cookies import cookie_text, cookies_in, with_cookie
from storybook_webmcp.preview.isolation.databases import Database, OwnDatabases, copy_databases
from storybook_webmcp.preview.spies import method


class StorageCopy(TypedDict):
    # By name, the items of "localStorage", "sessionStorage" and "cookies".
    items: dict[str, dict[str, str]]
    databases: list[Database]


def _items_of(storage: Any) -> dict[str, str]:
    keys = [String(storage.key(at)) for at in range(int(String(storage.length)))]
    return {key: String(storage.getItem(key)) for key in keys}


async def copy_storage() -> StorageCopy:
    items = {name: _items_of(window[name]) for name in ["localStorage", "sessionStorage"]}
    items["cookies"] = cookies_in(String(window.document.cookie))
    return {"items": items, "databases": await copy_databases()}


def _copied(items: dict[str, dict[str, str]]) -> dict[str, dict[str, str]]:
    return {name: dict(one) for name, one in items.items()}


class OwnStorage:
    def __init__(self, start: StorageCopy) -> None:
        self._items = _copied(start["items"])
        self._label = String(window.Math.random())[2:]
        self._databases = OwnDatabases(start["databases"], self._label)
        self._deleting: Promise[None] = Promise.resolve(None)

    def install(self, inner: Any) -> None:
        def ignore_the_persons(event: Any) -> None:
            if event.isTrusted:
                event.stopImmediatePropagation()

        def on_channel(real: object, args: Any, target: object) -> object:
            channel = Reflect.construct(real, [self._label + String(args[0])], target)
            return Object.defineProperty(channel, "name", {"value": String(args[0])})

        self._replace_web_storage(inner)
        self._replace_cookies(inner)
        self._databases.install(inner)
        inner.addEventListener("storage", ignore_the_persons, True)
        inner.BroadcastChannel = Proxy(inner.BroadcastChannel, {"construct": on_channel})

    def checkpoint(self) -> Callable[[], bool]:
        """Returns the way back to this state, which says whether that was possible."""
        items = _copied(self._items)

        def restore() -> bool:
            self._items = items
            return not self._databases.is_used()

        return restore

    def discard(self) -> None:
        self._deleting = Promise.resolve(self._databases.delete())

    async def discarded(self) -> None:
        await self._deleting

    def _storage(self, inner: Any, name: str) -> object:
        """Like the browser's, it has each item as a property too, unless a method has the name."""

        def is_item(target: object, key: Any) -> bool:
            return (
                tag_of(key) == "String"
                and key in self._items[name]
                and not Reflect.has(target, key)
            )

        def read(target: object, key: Any, receiver: object) -> object:
            if is_item(target, key):
                return self._items[name][key]
            return Reflect.get(target, key, receiver)

        def write(_target: object, key: object, value: object) -> bool:
            self._items[name][String(key)] = String(value)
            return True

        def remove(target: object, key: object) -> object:
            self._items[name].pop(String(key), None)
            return Reflect.deleteProperty(target, key)

        def describe(target: object, key: Any) -> object:
            if not is_item(target, key):
                return Reflect.getOwnPropertyDescriptor(target, key)
            return {"value": self._items[name][key], "enumerable": True, "configurable": True}

        traps = {
            "get": read,
            "set": write,
            "deleteProperty": remove,
            "getOwnPropertyDescriptor": describe,
            "has": lambda target, key: is_item(target, key) or Reflect.has(target, key),
            "ownKeys": lambda _target: list(self._items[name].keys()),
        }
        storage = Proxy(Object.create(inner.Storage.prototype), traps)
        Object.defineProperty(inner, name, {"get": lambda: storage})
        return storage

    def _replace_web_storage(self, inner: Any) -> None:
        """The methods go on the prototype, where stories spy on them."""
        session = self._storage(inner, "sessionStorage")
        self._storage(inner, "localStorage")

        def items(storage: object) -> dict[str, str]:
            return self._items["sessionStorage" if storage is session else "localStorage"]

        def set_item(storage: object, args: Any) -> object:
            items(storage)[String(args[0])] = String(args[1])
            return undefined

        def remove_item(storage: object, args: Any) -> object:
            items(storage).pop(String(args[0]), None)
            return undefined

        def clear(storage: object, _args: object) -> object:
            items(storage).clear()
            return undefined

        def key(storage: object, args: Any) -> object:
            return at(list(items(storage).keys()), String(args[0])) or None

        methods = inner.Storage.prototype
        methods.getItem = method(lambda storage, args: items(storage).get(String(args[0])))
        methods.setItem = method(set_item)
        methods.removeItem = method(remove_item)
        methods.clear = method(clear)
        methods.key = method(key)
        Object.defineProperty(methods, "length", {"get": method(lambda one, _: len(items(one)))})

    def _replace_cookies(self, inner: Any) -> None:
        def is_past(date: str) -> bool:
            return Date.parse(date) <= Date.now()

        def write(text: str) -> object:
            self._items["cookies"] = with_cookie(self._items["cookies"], text, is_past)
            return undefined

        def name_in(args: Any) -> str:
            return text_of(args[0] if tag_of(args[0]) == "String" else at(args[0], "name"))

        def found(args: Any) -> list[object]:
            cookies = self._items["cookies"]
            names = [name for name in cookies if name_in(args) in ("", name)]
            return [{"name": name, "value": cookies[name]} for name in names]

        def promising(answer: Callable[[Any], object]) -> object:
            return method(lambda _store, args: inner.Promise.resolve(answer(args)))

        accessors = {
            "get": lambda: cookie_text(self._items["cookies"]),
            "set": lambda text: write(String(text)),
        }
        Object.defineProperty(inner.Document.prototype, "cookie", accessors)
        # An insecure origin has none.
        store: Any = at(inner.CookieStore, "prototype") or {}
        store.get = promising(lambda args: next((one for one in found(args)), None))
        store.getAll = promising(found)
        store.set = promising(
            lambda args: write(name_in(args) + "=" + text_of(at(args[0], "value") or args[1]))
        )
        store.delete = promising(lambda args: write(name_in(args) + "=; max-age=0"))
