"""Gives a hidden frame storage of its own, which starts as a copy of the person's.

Same-origin frames share all storage, and the browser's ways to partition it break service workers,
and so MSW. So the frame's storage objects are replaced before its scripts run.
"""

from collections.abc import Callable
from typing import TypedDict

from js_browser import Date, Object, Promise, Proxy, Reflect, String, globalThis, undefined
from js_dom import Event, Storage, Window, isSecureContext, window
from storybook_webmcp.browser.values import argument, at, tag_of, text_of
from storybook_webmcp.core.cookies import cookie_text, cookies_in, with_cookie
from storybook_webmcp.preview.isolation.bucket import OwnBucket
from storybook_webmcp.preview.isolation.databases import Database, OwnDatabases, copy_databases
from storybook_webmcp.preview.spies import method


class StorageCopy(TypedDict):
    # By name, the items of "localStorage", "sessionStorage" and "cookies".
    items: dict[str, dict[str, str]]
    databases: list[Database]


def _items_of(storage: Storage) -> dict[str, str]:
    keys = [storage.key(position) or "" for position in range(storage.length)]
    return {key: storage.getItem(key) or "" for key in keys}


def stored_items() -> dict[str, dict[str, str]]:
    return {
        "localStorage": _items_of(window.localStorage),
        "sessionStorage": _items_of(window.sessionStorage),
        "cookies": cookies_in(window.document.cookie),
    }


async def copy_storage() -> StorageCopy:
    return {"items": stored_items(), "databases": await copy_databases()}


def _copied(items: dict[str, dict[str, str]]) -> dict[str, dict[str, str]]:
    return {name: dict(one) for name, one in items.items()}


class OwnStorage:
    def __init__(self, start: StorageCopy) -> None:
        self._items = _copied(start["items"])
        self._label = String(globalThis.Math.random())[2:]
        self._databases = OwnDatabases(start["databases"], self._label)
        self._bucket = OwnBucket(self._label)
        self._deleting: Promise[None] = Promise.resolve(None)

    def install(self, inner: Window) -> None:
        def hide_real_event(event: Event) -> None:
            if event.isTrusted:
                event.stopImmediatePropagation()

        def on_channel(real: object, args: list[object], target: object) -> object:
            channel = Reflect.construct(real, [self._label + String(argument(args, 0))], target)
            return Object.defineProperty(channel, "name", {"value": String(argument(args, 0))})

        self._replace_web_storage(inner)
        self._replace_cookies(inner)
        self._databases.install(inner)
        self._bucket.install(inner)
        inner.addEventListener("storage", hide_real_event, True)
        Reflect.set(
            inner, "BroadcastChannel", Proxy(inner.BroadcastChannel, {"construct": on_channel})
        )

    def checkpoint(self) -> Callable[[], bool]:
        """Returns a function that restores this state, and says whether it could."""
        items = _copied(self._items)

        def restore() -> bool:
            self._items = items
            return not (self._databases.is_used() or self._bucket.is_used())

        return restore

    def discard(self) -> None:
        self._deleting = Promise.resolve(self._delete())

    async def discarded(self) -> None:
        await self._deleting

    async def _delete(self) -> None:
        await self._databases.delete()
        await self._bucket.delete()

    def _storage(self, inner: Window, name: str) -> object:
        """Like the browser's, it has each item as a property too, unless a method has the name."""

        def is_item(target: object, key: str) -> bool:
            return (
                tag_of(key) == "String"
                and key in self._items[name]
                and not Reflect.has(target, key)
            )

        def read(target: object, key: str, receiver: object) -> object:
            if is_item(target, key):
                return self._items[name][key]
            return Reflect.get(target, key, receiver)

        def write(_target: object, key: object, value: object) -> bool:
            self._items[name][String(key)] = String(value)
            return True

        def remove(target: object, key: object) -> object:
            self._items[name].pop(String(key), None)
            return Reflect.deleteProperty(target, key)

        def describe(target: object, key: str) -> object:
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

    def _replace_web_storage(self, inner: Window) -> None:
        """The methods go on the prototype, where stories spy on them."""
        session = self._storage(inner, "sessionStorage")
        self._storage(inner, "localStorage")

        def items(storage: object) -> dict[str, str]:
            return self._items["sessionStorage" if storage is session else "localStorage"]

        def set_item(storage: object, args: list[object]) -> object:
            items(storage)[String(argument(args, 0))] = String(argument(args, 1))
            return undefined

        def remove_item(storage: object, args: list[object]) -> object:
            items(storage).pop(String(argument(args, 0)), None)
            return undefined

        def clear(storage: object, _args: object) -> object:
            items(storage).clear()
            return undefined

        def key(storage: object, args: list[object]) -> object:
            return at(list(items(storage).keys()), String(argument(args, 0))) or None

        methods = {
            "getItem": method(lambda storage, args: items(storage).get(String(argument(args, 0)))),
            "setItem": method(set_item),
            "removeItem": method(remove_item),
            "clear": method(clear),
            "key": method(key),
        }
        prototype = inner.Storage.prototype
        for name, replacement in methods.items():
            Reflect.set(prototype, name, replacement)
        Object.defineProperty(prototype, "length", {"get": method(lambda one, _: len(items(one)))})

    def _replace_cookies(self, inner: Window) -> None:
        def is_past(date: str) -> bool:
            return Date.parse(date) <= Date.now()

        def write(text: str) -> object:
            self._items["cookies"] = with_cookie(self._items["cookies"], text, is_past)
            return undefined

        def name_in(args: list[object]) -> str:
            first = argument(args, 0)
            return first if isinstance(first, str) else text_of(at(first, "name"))

        def value_in(args: list[object]) -> str:
            return text_of(at(argument(args, 0), "value") or argument(args, 1))

        def found(args: list[object]) -> list[object]:
            cookies = self._items["cookies"]
            names = [name for name in cookies if name_in(args) in ("", name)]
            return [{"name": name, "value": cookies[name]} for name in names]

        def promising(answer: Callable[[list[object]], object]) -> object:
            return method(lambda _store, args: at(inner, "Promise").resolve(answer(args)))

        accessors = {
            "get": lambda: cookie_text(self._items["cookies"]),
            "set": lambda text: write(String(text)),
        }
        Object.defineProperty(inner.Document.prototype, "cookie", accessors)
        answers: dict[str, Callable[[list[object]], object]] = {
            "get": lambda args: next((one for one in found(args)), None),
            "getAll": found,
            "set": lambda args: write(name_in(args) + "=" + value_in(args)),
            "delete": lambda args: write(name_in(args) + "=; max-age=0"),
        }
        # An insecure origin has no cookie store.
        if isSecureContext:
            for name, answer in answers.items():
                Reflect.set(inner.CookieStore.prototype, name, promising(answer))
