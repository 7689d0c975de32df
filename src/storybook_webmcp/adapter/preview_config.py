"""Tells whether the preview's configuration has been edited, which change detection does not.

It follows only what stories import. So we read `preview.js` as Vite's dev server gives it.
"""

import re
from typing import Final

from js_browser import String, globalThis
from js_dom import fetch
from storybook_webmcp.adapter.manager import Storybook, is_dev

_ANNOTATIONS: Final = "./@id/__x00__virtual:/@storybook/builder-vite/project-annotations.js"
_PREVIEW_FILE = re.compile(r'from "(/[^"?]*/preview\.[cm]?[jt]sx?)["?]')
# Vite stamps the import of a file once that, or anything that it imports, has been saved.
_STAMPED_IMPORT = re.compile(r'(?:from|import) "[^"]*[?&]t=[0-9]+')
# These change whenever Vite finds another package to bundle.
_PACKAGE_VERSION = re.compile(r"[?&]v=[0-9a-f]+")


async def _text_of(url: str) -> str:
    response = await fetch(url).catch(lambda _error: None)
    return await response.text() if response is not None and response.ok else ""


async def read_preview_config(storybook: Storybook) -> str:
    """Empty where there is none, or no change detection to go with it."""
    if (
        not is_dev()
        or storybook.version[0] < 10
        or "vite" not in String(globalThis.STORYBOOK_BUILDER)
    ):
        return ""
    paths: list[str] = _PREVIEW_FILE.findall(await _text_of(_ANNOTATIONS))
    own = [path for path in paths if "/node_modules/" not in path]
    text = await _text_of(own[-1]) if own else ""
    return _PACKAGE_VERSION.sub("", text.split("//# sourceMappingURL")[0])


def is_edited(config: str, at_first: str) -> bool:
    return config != at_first or _STAMPED_IMPORT.search(config) is not None
