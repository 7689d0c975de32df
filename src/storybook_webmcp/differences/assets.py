"""The bytes behind a story's images, fonts and canvases, each as a digest."""

import re
from collections.abc import Callable
from typing import Final, cast

from js_browser import Promise
from js_dom import (
    URL,
    Document,
    Element,
    FontFace,
    HTMLCanvasElement,
    Response,
    TextDecoder,
    window,
)
from js_elements import WeakMap
from storybook_webmcp.browser.clock import own_deadline
from storybook_webmcp.browser.dom import folder_of, html_of
from storybook_webmcp.browser.patching import bound
from storybook_webmcp.core.digest import digest
from storybook_webmcp.differences.core.snapshot import Font
from storybook_webmcp.differences.normalizer import Normalizer
from storybook_webmcp.origins.locating import sheet_name
from storybook_webmcp.preview.sheets import contents_of

_FETCH: Final[Callable[[str], Promise[Response]]] = bound(window, "fetch")
_PATIENCE_MS: Final = 5000
_FONT_FILE = re.compile(r'url\("(?![^"]*\.eot)([^"]*)"\)')
# What Vite changes as it turns an SVG file into a `data:` address.
_RESPELT = re.compile(r"[ \t\r\n\"']")
# For each page, by address.
_DIGESTS: Final[WeakMap[dict[str, str]]] = WeakMap()


async def _digest_at(address: str) -> str:
    try:
        response = await _FETCH(address)
        if "svg" in (response.headers.get("content-type") or ""):
            return digest(_RESPELT.sub("", await response.text()))
        return (
            digest(TextDecoder("latin1").decode(await response.arrayBuffer()))
            if response.ok
            else ""
        )
    except Exception:
        return ""


async def digests_of(page: Document, files: dict[str, str]) -> dict[str, str]:
    """Of those that are the Storybook's own. A fragment chooses a part of a file."""
    known = _DIGESTS.get(page) or {}
    _DIGESTS.set(page, known)
    origin = "/".join(folder_of(page).split("/")[:3]) + "/"
    own = {name: x for name, x in files.items() if x.startswith((origin, "data:"))}

    async def read(address: str) -> None:
        fragment = (
            address[address.find("#") :]
            if "#" in address and not address.startswith("data:")
            else ""
        )
        found = await own_deadline(_PATIENCE_MS).within(lambda: _digest_at(address))
        known[address] = found + fragment if found else ""

    await Promise.all([read(one) for one in own.values() if one not in known])
    return {name: known[address] for name, address in own.items() if known[address]}


def fonts_of(page: Document, normalizer: Normalizer) -> dict[str, Font]:
    def named(family: str, others: list[str]) -> str:
        said = [x for x in others if x not in ("", "normal", "400", "U+0-10FFFF")]
        return normalizer.masked(" ".join([family.strip('"'), *said]).replace("bold", "700"))

    faces = cast("list[FontFace]", list(page.fonts))
    loaded = {
        named(x.family, [x.weight, x.style, x.unicodeRange]) for x in faces if x.status == "loaded"
    }
    fonts: dict[str, Font] = {}
    for rule, sheet in (
        [font for contents in contents_of(page) for font in contents.fonts] if loaded else []
    ):
        family, weight, style, letters, source = [
            rule.style.getPropertyValue(x)
            for x in ["font-family", "font-weight", "font-style", "unicode-range", "src"]
        ]
        name, files = named(family, [weight, style, letters]), _FONT_FILE.findall(source)
        if name in loaded and files:
            address = URL(files[0], sheet.href or page.baseURI).href
            fonts[name] = {
                "address": normalizer.file(html_of(page), address),
                "sheet": sheet_name(sheet),
            }
    return fonts


def pixels_of(element: Element) -> str:
    """Empty where a canvas is blank, as WebGL's reads between frames, or holds a foreign image."""
    canvas = cast("HTMLCanvasElement", element)
    blank = cast("HTMLCanvasElement", canvas.cloneNode())
    try:
        drawn = canvas.toDataURL()
    except Exception:
        return ""
    return "" if drawn == blank.toDataURL() else digest(drawn)
