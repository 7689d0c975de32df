"""Gives a hidden frame IndexedDB databases of its own: real ones, under other names."""

from typing import Final, TypedDict, cast

from js_browser import Object, Promise, Reflect, String, undefined
from js_dom import IDBDatabase, IDBRequest, Window, window
from storybook_webmcp.browser.promises import Deferred
from storybook_webmcp.browser.values import argument
from storybook_webmcp.core.names import ADDON_ID
from storybook_webmcp.preview.spies import method, spy

_PREFIX: Final = ADDON_ID + "/"


class Store(TypedDict):
    name: str
    options: dict[str, object]
    # The arguments of `createIndex` for each index.
    indexes: list[tuple[str, object, dict[str, bool]]]
    keys: list[object]
    values: list[object]


class Database(TypedDict):
    name: str
    version: int
    stores: list[Store]


async def _result(request: IDBRequest) -> object:
    """None where the request fails."""
    done: Deferred[object] = Deferred()
    request.onsuccess = lambda: done.resolve(request.result)
    request.onerror = lambda: done.resolve(None)
    return await done.promise


async def _copy_store(connection: IDBDatabase, name: str) -> Store:
    store = connection.transaction(name).objectStore(name)
    indexes = [store.index(one) for one in store.indexNames]
    keys = Promise.resolve(_result(store.getAllKeys()))
    values = Promise.resolve(_result(store.getAll()))
    return {
        "name": name,
        "options": {"keyPath": store.keyPath, "autoIncrement": store.autoIncrement},
        "indexes": [
            (one.name, one.keyPath, {"unique": one.unique, "multiEntry": one.multiEntry})
            for one in indexes
        ],
        "keys": cast("list[object] | None", await keys) or [],
        "values": cast("list[object] | None", await values) or [],
    }


async def copy_databases() -> list[Database]:
    copies: list[Database] = []
    for name in [one.name for one in await window.indexedDB.databases()]:
        if name.startswith(_PREFIX):
            # A tab that was closed during a run has left it.
            window.indexedDB.deleteDatabase(name)
            continue
        connection = cast("IDBDatabase | None", await _result(window.indexedDB.open(name)))
        if connection is not None:
            stores = [await _copy_store(connection, one) for one in connection.objectStoreNames]
            copies.append({"name": name, "version": connection.version, "stores": stores})
            connection.close()
    return copies


def _fill(connection: IDBDatabase, copy: Database) -> None:
    for source in copy["stores"]:
        store = connection.createObjectStore(source["name"], source["options"])
        for name, key_path, options in source["indexes"]:
            store.createIndex(name, cast("str | list[str]", key_path), options)
        for at, value in enumerate(source["values"]):
            store.put(value, source["keys"][at] if store.keyPath is None else undefined)


class OwnDatabases:
    def __init__(self, start: list[Database], label: str) -> None:
        self._start = start
        self._prefix = _PREFIX + label + "/"
        # The names that the frame has asked for.
        self._used: set[str] = set()

    def is_used(self) -> bool:
        return bool(self._used)

    def install(self, inner: Window) -> None:
        def renamed(real: object, factory: object, args: list[object]) -> object:
            return Reflect.apply(real, factory, [self._own(String(argument(args, 0))), *args[1:]])

        async def databases() -> list[object]:
            for copy in self._start:
                self._own(copy["name"])
            return [
                {"name": one.name.removeprefix(self._prefix), "version": one.version}
                for one in await window.indexedDB.databases()
                if one.name.startswith(self._prefix)
            ]

        spy(inner.IDBFactory.prototype, "open", renamed)
        spy(inner.IDBFactory.prototype, "deleteDatabase", renamed)
        Reflect.set(inner.IDBFactory.prototype, "databases", lambda: Promise.resolve(databases()))
        real_name = Reflect.getOwnPropertyDescriptor(inner.IDBDatabase.prototype, "name").get
        name = method(lambda one, _: String(real_name.call(one)).removeprefix(self._prefix))
        Object.defineProperty(inner.IDBDatabase.prototype, "name", {"get": name})

    async def delete(self) -> None:
        for name in sorted(self._used):
            await _result(window.indexedDB.deleteDatabase(self._prefix + name))

    def _own(self, name: str) -> str:
        """Requests for one database are queued, so the story's waits for our copy to be made."""
        copy = next((one for one in self._start if one["name"] == name), None)
        if copy is not None and name not in self._used:
            self._create(copy)
        self._used.add(name)
        return self._prefix + name

    def _create(self, copy: Database) -> None:
        request = window.indexedDB.open(self._prefix + copy["name"], copy["version"])
        request.onupgradeneeded = lambda: _fill(cast("IDBDatabase", request.result), copy)
        request.onsuccess = lambda: cast("IDBDatabase", request.result).close()
