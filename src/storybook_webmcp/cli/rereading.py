"""Asks again for the files that stories loaded, and notes which changed sources each one holds."""

import re
from typing import Final

from js_browser import Promise
from js_playwright import Browser, BrowserContext, CDPSession
from storybook_webmcp.adapter.served import INDEX_FILE, PREVIEW_FILE
from storybook_webmcp.browser.clock import own_deadline
from storybook_webmcp.browser.values import at, text_of
from storybook_webmcp.cli.files import sha_of
from storybook_webmcp.cli.opening import Storybook
from storybook_webmcp.cli.target import text_in
from storybook_webmcp.core.text import unique
from storybook_webmcp.origins.core.scanner import is_script
from storybook_webmcp.runs.core.reading import Fetched, ServedFiles

_OWN_MS: Final = 60000
_FOREIGN_MS: Final = 10000
_SOURCES = re.compile(r'"sources": ?\[([^\]]*)\]')


class Rereading:
    def __init__(self, storybook: Storybook, browser: Browser, sought: dict[str, str]) -> None:
        """`sought` has the paths of sources, from the project's folder, and their digests."""
        self._storybook = storybook
        self._browser = browser
        self._sought = sought
        self._holds: dict[str, list[str]] = {}
        # By URL. A file of `staticDirs` is served as it is, under another path.
        self._digests: dict[str, str] = {}
        self._sources: dict[str, list[str]] = {}
        self._context: BrowserContext | None = None
        self._devtools: Promise[CDPSession] | None = None
        target = storybook["target"]
        self.files = ServedFiles(
            {
                "root": target.url,
                # The preview's address may have a host's token, which is never stored.
                "paths": [
                    (target.preview_address(), target.url + PREVIEW_FILE),
                    *storybook["paths"],
                ],
                "index": INDEX_FILE,
                "storyFiles": [one.get("importPath", "") for one in storybook["index"]],
                "fetch": self._fetch,
                "sharesPackages": storybook["sharesPackages"],
                "digest": sha_of,
                "onText": self._note,
            }
        )

    async def _sources_in(self, name: str) -> list[str]:
        """Those of `sought` that a loaded file is, names, or was built from."""
        if name not in self._sources:
            url = self.files.url_of(name)
            has_a_map = (
                name.endswith(".js")
                and url.startswith(self._storybook["target"].url)
                and not self._storybook["isDev"]
            )
            source_map = (
                text_in(await self._storybook["target"].get(url + ".map", _OWN_MS, {}))
                if has_a_map
                else ""
            )
            named = name + " " + "".join(_SOURCES.findall(source_map)[:1])
            same = [file for file, own in self._sought.items() if own == self._digests.get(url)]
            # A template, or an image that was inlined, is only named in what imports it.
            imported = [
                x for x in self._sought if not is_script(x) and "/" + x.split("/")[-1] in source_map
            ]
            self._sources[name] = unique(
                [*self._named_in(named), *self._holds.get(name, []), *same, *imported]
            )
        return self._sources[name]

    async def sources_by_batch(self, names: dict[str, list[str]]) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for key, own in names.items():
            found[key] = unique(
                [x for sources in [await self._sources_in(name) for name in own] for x in sources]
            )
        return found

    async def close(self) -> None:
        if self._context is not None:
            await self._context.close()

    def _named_in(self, text: str) -> list[str]:
        return [one for one in self._sought if one.split("../")[-1] in text]

    def _note(self, name: str, text: str) -> None:
        """Under Vite's dev server each source is a file, and a module's text names its imports."""
        is_a_bundle = not self._storybook["isDev"] or "__webpack_require__" in text
        self._holds[name] = self._named_in(text) if is_a_bundle else []

    async def _fetch(self, url: str, is_a_sheet: bool) -> Fetched | None:
        target = self._storybook["target"]
        if not url.startswith("/".join(target.url.split("/")[:3]) + "/"):
            return await own_deadline(_FOREIGN_MS).within(lambda: self._fetch_foreign(url))
        address = target.preview_address() if url == target.url + PREVIEW_FILE else url
        answer = await target.get(address, _OWN_MS, {"accept": "text/css" if is_a_sheet else "*/*"})
        if answer["body"] is None:
            return None
        body = answer["body"].toString("latin1")
        self._digests.update({url: sha_of(body)} if self._sought else {})
        return {"status": answer["status"], "type": answer["type"], "body": body}

    async def _open_devtools(self) -> CDPSession:
        self._context = await self._browser.newContext(self._storybook["target"].access)
        return await self._context.newCDPSession(await self._context.newPage())

    async def _fetch_foreign(self, url: str) -> Fetched:
        """By the browser, since a font's sheet differs by who asks."""
        self._devtools = self._devtools or Promise.resolve(self._open_devtools())
        devtools = await self._devtools
        frame = at(await devtools.send("Page.getFrameTree", {}), "frameTree", "frame", "id")
        options = {"disableCache": True, "includeCredentials": True}
        loaded = await devtools.send(
            "Network.loadNetworkResource", {"frameId": frame, "url": url, "options": options}
        )
        stream, pieces = (
            at(loaded, "resource", "stream"),
            [text_of(at(loaded, "resource", "httpStatusCode"))],
        )
        while stream:
            piece = await devtools.send("IO.read", {"handle": stream})
            pieces.append(piece["data"])
            stream = None if piece["eof"] else stream
        return {"status": 200, "type": "", "body": "".join(pieces)}
