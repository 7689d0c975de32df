"""The `Reader` of a Storybook's files, on whatever can fetch them."""

from collections.abc import Awaitable, Callable
from typing import Final, TypedDict

from storybook_webmcp.adapter.core.server_marks import without_server_marks
from storybook_webmcp.runs.core.fingerprints import Parts, parts_of, texts_of
from storybook_webmcp.runs.core.inputs import TRUSTED

# Vite's own client names the server's port. Reading a source map or a source changes no result.
_DECIDES_NOTHING: Final = ("@vite/client", "favicon.ico", "favicon.svg", ".map", "?raw&webmcp")
# What stands for the root of a repository.
ROOT: Final = "/<root>"
_CODE: Final = ["javascript", "css", "html"]


class Fetched(TypedDict):
    status: int
    type: str
    # With a character for each byte.
    body: str


class Files(TypedDict):
    # Ends in a slash.
    root: str
    # Each folder that differs from one checkout to another, with what stands for it.
    paths: list[tuple[str, str]]
    # The list of all stories, which the caller compares for each by itself; and their files.
    index: str
    storyFiles: list[str]
    # Takes a URL, and whether it is asked for as a sheet. None where the bytes cannot be had.
    fetch: Callable[[str, bool], Awaitable[Fetched | None]]
    # Both sides have the very same installed packages. Vite bundles them anew for each server.
    sharesPackages: bool
    digest: Callable[[str], str]
    # Is given each file's name and the text that all stories share of it.
    onText: Callable[[str, str], None]


class ServedFiles:
    def __init__(self, files: Files) -> None:
        self._files = files
        self._story_files = set(files["storyFiles"])
        self._origin = "/".join(files["root"].split("/")[:3])
        self._urls: dict[str, str] = {}
        self._read: dict[str, Parts | None] = {}

    def name_of(self, url: str) -> str:
        kind, address = url.split(" ", 1)
        own = without_server_marks(address, self._files["paths"])
        own = own.removeprefix(self._files["root"]).removeprefix(self._origin)
        if own.endswith(_DECIDES_NOTHING) or own.split("?")[0] == self._files["index"]:
            return ""
        self._urls[f"{kind} {own}"] = address
        return f"{kind} {own}"

    async def read(self, name: str) -> Parts | None:
        if name not in self._read:
            self._read[name] = await self._parts(name)
        return self._read[name]

    def forget(self) -> None:
        self._read = {}

    def url_of(self, name: str) -> str:
        own = name.split(" ", 1)[1]
        own = own.replace(
            ROOT, next((x for x, common in self._files["paths"] if common == ROOT), ROOT)
        )
        base = (
            ""
            if own.startswith("http")
            else self._origin
            if own.startswith("/")
            else self._files["root"]
        )
        return self._urls.get(name, base + own)

    async def _parts(self, name: str) -> Parts | None:
        files = self._files
        if files["sharesPackages"] and "node_modules/" in name:
            return {"": {"digest": TRUSTED, "hashes": []}}
        fetched = await files["fetch"](self.url_of(name), name.startswith("sheet "))
        if fetched is None:
            return None
        if fetched["status"] != 200 or not any(kind in fetched["type"] for kind in _CODE):
            body = fetched["body"] if fetched["status"] == 200 else ""
            return {"": {"digest": files["digest"](f"{fetched['status']} {body}"), "hashes": []}}
        texts = texts_of(
            without_server_marks(fetched["body"], files["paths"]).replace(self._origin, ""),
            self._story_files,
        )
        files["onText"](name, texts[""])
        return parts_of(texts, files["digest"])
