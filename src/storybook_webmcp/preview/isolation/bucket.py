"""Gives a hidden frame a Cache API and a private file system of its own, in a storage bucket.

No script of the person's sees into a bucket, and one call deletes it. Each of the two is copied
from the person's when a story first asks for it, so a story that asks for neither costs nothing.
"""

from collections.abc import Awaitable, Callable
from typing import Final, Literal, TypeAlias, cast

from js_browser import Array, Date, Promise, Reflect
from js_dom import (
    FileSystemDirectoryHandle,
    FileSystemFileHandle,
    FileSystemHandle,
    StorageBucket,
    Window,
    isSecureContext,
    window,
)
from storybook_webmcp.browser.values import at
from storybook_webmcp.core.names import ADDON_ID
from storybook_webmcp.preview.spies import spy

_Part: TypeAlias = Literal["caches", "files"]

_CACHE_METHODS: Final = ["open", "has", "keys", "match", "delete"]
# After this, the browser deletes the bucket of a tab that was closed during a run.
_LIFETIME_MS: Final = 3600000


async def _copy_caches(bucket: StorageBucket) -> None:
    for name in await window.caches.keys():
        source = await window.caches.open(name)
        copy = await bucket.caches.open(name)
        for request in await source.keys():
            if response := await source.match(request):
                await copy.put(request, response)


async def _copy_file(source: FileSystemFileHandle, folder: FileSystemDirectoryHandle) -> None:
    copy = await folder.getFileHandle(source.name, {"create": True})
    stream = await copy.createWritable()
    await stream.write(await source.getFile())
    await stream.close()


async def _copy_folder(source: FileSystemDirectoryHandle, copy: FileSystemDirectoryHandle) -> None:
    entries: list[tuple[str, FileSystemHandle]] = await Array.fromAsync(source)
    for name, entry in entries:
        if entry.kind == "file":
            await _copy_file(cast("FileSystemFileHandle", entry), copy)
        else:
            inner = await copy.getDirectoryHandle(name, {"create": True})
            await _copy_folder(cast("FileSystemDirectoryHandle", entry), inner)


async def _copy_files(bucket: StorageBucket) -> None:
    await _copy_folder(await window.navigator.storage.getDirectory(), await bucket.getDirectory())


_COPIERS: Final[dict[_Part, Callable[[StorageBucket], Awaitable[None]]]] = {
    "caches": _copy_caches,
    "files": _copy_files,
}


class OwnBucket:
    def __init__(self, label: str) -> None:
        self._name = f"{ADDON_ID}-{label}"
        self._copies: dict[_Part, Promise[None]] = {}

    def is_used(self) -> bool:
        return bool(self._copies)

    def install(self, inner: Window) -> None:
        # An insecure origin has neither API.
        if not isSecureContext:
            return
        buckets = inner.navigator.storageBuckets

        async def opened(part: _Part) -> StorageBucket:
            """By the frame itself, so that what the story gets is of the frame's own classes."""
            if part not in self._copies:
                self._copies[part] = Promise.resolve(self._copy(part))
            await self._copies[part]
            return await buckets.open(self._name, _options())

        async def in_own_caches(real: object, args: object) -> object:
            return await Reflect.apply(real, (await opened("caches")).caches, args)

        async def own_directory() -> object:
            return await (await opened("files")).getDirectory()

        def adopted(work: Promise[object]) -> object:
            """A rejection that the story ignores must be the frame's, and not the Manager's."""
            return at(inner, "Promise").resolve(work)

        def on_cache_call(real: object, this: object, args: object) -> object:
            if this is not inner.caches:
                return Reflect.apply(real, this, args)
            return adopted(Promise.resolve(in_own_caches(real, args)))

        for name in _CACHE_METHODS:
            spy(inner.CacheStorage.prototype, name, on_cache_call)
        spy(
            inner.StorageManager.prototype,
            "getDirectory",
            lambda _real, _this, _args: adopted(Promise.resolve(own_directory())),
        )

    async def delete(self) -> None:
        # A copy that is still under way would create the bucket again.
        for copying in list(self._copies.values()):
            await copying
        if self.is_used():
            await window.navigator.storageBuckets.delete(self._name)

    async def _copy(self, part: _Part) -> None:
        """An entry that the person's story changes meanwhile ends the copy, and fails no story."""
        bucket = window.navigator.storageBuckets.open(self._name, _options())
        await bucket.then(_COPIERS[part]).catch(lambda _error: None)


def _options() -> dict[str, float]:
    return {"expires": Date.now() + _LIFETIME_MS}
