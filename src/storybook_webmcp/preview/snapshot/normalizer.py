"""Turns the text of a page into the text of a snapshot: masked, and the same in every build."""

import re
from typing import Any, Final

from js_browser import URL, String
from js_elements import Map
from storybook_webmcp.browser.dom import listed, select_all, style_reader
from storybook_webmcp.core.differences.addresses import shortened, stable_address
from storybook_webmcp.core.differences.snapshot import digest
from storybook_webmcp.preview.masker import Masker

_URL = re.compile(r'url\("((?:[^"\\]|\\[^\n])*)"\)')
_LOCAL_REFERENCE = re.compile(r'(?<=[("])#[^ )"]*|href=#[^ ]*')
_NOT_DRAWN = re.compile(r"id|class|style|xmlns[^ ]*|data-[^ ]*|_ng[^ ]*|aria-[^ ]*|role|tabindex")
_PAINTS: Final = ["stop-color", "stop-opacity", "flood-color", "fill", "stroke"]


def drawn_attributes(element: Any) -> dict[str, str]:
    """Those of an SVG element that decide what it draws."""
    return {
        String(one.name): String(one.value)
        for one in listed(element.attributes)
        if _NOT_DRAWN.fullmatch(String(one.name)) is None
    }


class Normalizer:
    def __init__(self, page: Any, masker: Masker) -> None:
        self.masked = masker.masked
        self._folder = URL(".", String(page.baseURI)).href if page.location.host else "about:"
        self._drawings: Map[str] = Map()

    def address(self, element: Any, address: str) -> str:
        """An id may be generated, so a link within the page is known by what it leads to."""
        if not address.startswith("#"):
            return stable_address(self.masked(address), self._folder)
        root = element.getRootNode()
        target = root.getElementById(address[1:])
        if not target:
            return self.masked(address)
        if target.matches("svg, svg *"):
            return "#" + self._drawing(target)
        return "#" + shortened(self.masked(String(target.textContent).strip()))

    def css(self, element: Any, value: str) -> str:
        if "url(" not in value:
            return self.masked(value)
        parts = [String(part) for part in _URL.split(value)]
        return "".join(
            [
                f'url("{self.address(element, part)}")' if at % 2 else self.masked(part)
                for at, part in enumerate(parts)
            ]
        )

    def _drawing(self, target: Any) -> str:
        """A digest of a gradient, a symbol or the like, which is drawn only where it is used."""
        known = self._drawings.get(target)
        if known is not None:
            return known
        # A reference that leads back here finds this.
        self._drawings.set(target, "")
        parts: list[str] = []
        for element in [target, *select_all(target, "*")]:
            value_of = style_reader(element)
            parts.append(String(element.localName))
            parts.extend([f"{name}={value}" for name, value in drawn_attributes(element).items()])
            parts.extend([value_of(name) for name in _PAINTS])
            if element.matches("[*|href^='#']"):
                parts.append(self.address(element, String(element.href.baseVal)).removeprefix("#"))
        markup = _LOCAL_REFERENCE.sub("", " ".join(parts)) + String(target.textContent).strip()
        self._drawings.set(target, digest(self.masked(markup)))
        return self._drawings.get(target) or ""
