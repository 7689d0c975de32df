"""Turns the text of a page into the text of a snapshot: masked, and the same in every build."""

import re
from typing import Final

from js_dom import URL, Document, Element
from js_elements import Map
from storybook_webmcp.browser.dom import folder_of, root_of, select_all, style_reader
from storybook_webmcp.browser.values import at, text_of
from storybook_webmcp.core.addresses import shortened, stable_address
from storybook_webmcp.core.digest import digest
from storybook_webmcp.preview.masker import Masker

_URL = re.compile(r'url\("((?:[^"\\]|\\[^\n])*)"\)')
# The browser quotes those of other properties itself.
_UNQUOTED_URL = re.compile(r"url\( *'?([^\"'()]+?)'? *\)")
_LOCAL_REFERENCE = re.compile(r'(?<=[("])#[^ )"]*|href=#[^ ]*')
_NOT_DRAWN = re.compile(r"id|class|style|xmlns[^ ]*|data-[^ ]*|_ng[^ ]*|aria-[^ ]*|role|tabindex")
_PAINTS: Final = ["stop-color", "stop-opacity", "flood-color", "fill", "stroke"]


def drawn_attributes(element: Element) -> dict[str, str]:
    """Those of an SVG element that decide what it draws."""
    return {x.name: x.value for x in element.attributes if _NOT_DRAWN.fullmatch(x.name) is None}


class Normalizer:
    def __init__(self, page: Document, masker: Masker) -> None:
        self.masked = masker.masked
        # By its address in the snapshot, the real one of each image and font.
        self.files: dict[str, str] = {}
        self._folder = folder_of(page)
        self._drawings: Map[str] = Map()

    def address(self, element: Element, address: str) -> str:
        """An id may be generated, so a link within the page is known by what it leads to."""
        if not address.startswith("#"):
            return stable_address(self.masked(address), self._folder)
        target = root_of(element).getElementById(address[1:])
        if not target:
            return self.masked(address)
        if target.matches("svg, svg *"):
            return "#" + self._drawing(target)
        return "#" + shortened(self.masked((target.textContent or "").strip()))

    def file(self, element: Element, address: str) -> str:
        stable = self.address(element, address)
        if address and not address.startswith("#"):
            self.files[stable] = address
        return stable

    def css(self, element: Element, value: str) -> str:
        return self.declared(element, value, "")

    def declared(self, element: Element, value: str, base: str) -> str:
        """A rule's addresses are relative to `base`."""
        if "url(" not in value:
            return self.masked(value)

        def whole(address: str) -> str:
            is_relative = base and not address.startswith("#") and URL.canParse(address, base)
            return URL(address, base).href if is_relative else address.replace('\\"', '"')

        quoted = value if 'url("' in value else _UNQUOTED_URL.sub(r'url("\1")', value)
        parts = [str(part) for part in _URL.split(quoted)]
        return "".join(
            [
                f'url("{self.file(element, whole(part))}")' if at % 2 else self.masked(part)
                for at, part in enumerate(parts)
            ]
        )

    def _drawing(self, target: Element) -> str:
        """A digest of a gradient, a symbol or the like, which is drawn only where it is used."""
        known = self._drawings.get(target)
        if known is not None:
            return known
        # A reference that leads back here finds this.
        self._drawings.set(target, "")
        parts: list[str] = []
        for element in [target, *select_all(target, "*")]:
            value_of = style_reader(element)
            parts.append(element.localName)
            parts.extend([f"{name}={value}" for name, value in drawn_attributes(element).items()])
            parts.extend([value_of(name) for name in _PAINTS])
            if element.matches("[*|href^='#']"):
                parts.append(
                    self.address(element, text_of(at(element, "href", "baseVal"))).removeprefix("#")
                )
        markup = _LOCAL_REFERENCE.sub("", " ".join(parts)) + (target.textContent or "").strip()
        self._drawings.set(target, digest(self.masked(markup)))
        return self._drawings.get(target) or ""
