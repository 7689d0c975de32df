"""The author's own files, as far as a server gives them out: in source maps, or under Vite."""

import re
from collections.abc import Callable
from typing import Final

from js_browser import JSON, Promise
from js_dom import URL, Document, Response, window
from js_elements import TraceMap
from storybook_webmcp.browser.patching import bound
from storybook_webmcp.browser.values import text_of
from storybook_webmcp.core.styles.sources import project_path
from storybook_webmcp.origins.core.scanner import is_sheet

_FETCH: Final[Callable[[str], Promise[Response]]] = bound(window, "fetch")
_MAP_COMMENT = re.compile(r"[#@] sourceMappingURL=([^ \n*]+)")
_BUNDLER_PREFIX = re.compile(r"^webpack://[^/]*/|^(?:\.\.?/)+|\?[^\n]*")
_IMPORT = re.compile(r"@(?:use|forward|import) +[\"']([^\"':]+)[\"']")
_NOT_THE_AUTHORS = re.compile(r"node_modules|/@vite|/@id/|/@react|/sb-|^webpack/")
_MOST_IMPORTS: Final = 40


async def text_at(url: str) -> str:
    """Empty where it cannot be had. A dev server answers for a missing file with its own page."""
    try:
        response = await _FETCH(url)
        is_page = "html" in (response.headers.get("content-type") or "")
        return await response.text() if response.ok and not is_page else ""
    except Exception:
        return ""


def is_the_authors(path: str) -> bool:
    return _NOT_THE_AUTHORS.search(path) is None


class SourceMap:
    def __init__(self, text: str, address: str) -> None:
        self.trace = TraceMap(text)
        self._address = address

    def path_of(self, source: str) -> str:
        """From the project's root. Vite's dev server names a source by its last part alone."""
        if source.startswith(("/", "file:")):
            return project_path(source)
        if "/" not in source and "/assets/" not in self._address:
            return project_path(URL(source, self._address).pathname).lstrip("/")
        return _BUNDLER_PREFIX.sub("", _BUNDLER_PREFIX.sub("", source))

    def sources(self) -> dict[str, str]:
        contents = self.trace.sourcesContent or []
        return {
            self.path_of(source): contents[at] or ""
            for at, source in enumerate(self.trace.sources)
            if source and at < len(contents)
        }


async def map_of(text: str, address: str) -> SourceMap | None:
    """`address` is that of the text, or of its page."""
    links: list[str] = _MAP_COMMENT.findall(text)
    try:
        return SourceMap(await text_at(URL(links[-1], address).href), address) if links else None
    except Exception:
        return None


async def _raw(page: Document, path: str) -> str:
    """Vite gives any file's text, as a module that exports it."""
    module = await text_at(URL(f"/@fs/{path.lstrip('/')}?raw&webmcp", page.baseURI).href)
    literal = module.removeprefix("export default ").split("\n")[0].rstrip(";")
    return text_of(JSON.parse(literal)) if literal.startswith('"') else ""


async def vite_sources(page: Document, path: str) -> dict[str, str]:
    """The file at this path on the server's disk, and the sheets that it imports."""
    sources: dict[str, str] = {}
    wanted = [[path]]
    for spellings in wanted:
        for one in [one for one in spellings if project_path(one) not in sources]:
            if text := await _raw(page, one):
                sources[project_path(one)] = text
                room = max(_MOST_IMPORTS - len(wanted), 0)
                wanted.extend([_spellings(one, x) for x in _IMPORT.findall(text)[:room]])
                break
    return sources


def _spellings(importer: str, name: str) -> list[str]:
    """Those that Sass tries."""
    path = URL(name, "file:///" + importer.lstrip("/")).pathname
    folder, last = path[: path.rfind("/")], path[path.rfind("/") + 1 :]
    partials = [f"{folder}/_{last}.scss", path + ".scss", path + "/_index.scss"]
    return [path] if is_sheet(path) else partials
