"""Has the browser take a declaration apart, and say what its value comes to."""

import re
from typing import Final

from js_dom import CSSStyleDeclaration, Document, document
from storybook_webmcp.browser.dom import folder_of, html_of
from storybook_webmcp.browser.values import text_of

# Making one of the others would run code or open a frame.
_PLAIN_TAG = re.compile(r"(?!iframe|object|embed)[a-z0-9]+")
_LONGHANDS: Final[dict[str, list[str]]] = {}
# A width computes to nothing while its line has no style.
_LINES: Final = "border-style:solid;outline-style:solid;column-rule-style:solid"


def parsed_style(name: str, value: str) -> CSSStyleDeclaration:
    style = document.createElement("div").style
    style.setProperty(name, value)
    return style


def longhands_of(name: str) -> list[str]:
    """The property itself unless it is a shorthand, and nothing if there is no such property."""
    if name not in _LONGHANDS:
        _LONGHANDS[name] = list(parsed_style(name, "initial"))
    return _LONGHANDS[name]


class CssValues:
    """The `Resolver` of a comparison. Always `close` it."""

    def __init__(self, page: Document) -> None:
        self._page = page
        self._host = page.createElement("div")
        # Out of reach of the page's rules, and never laid out.
        self._root = self._host.attachShadow({"mode": "open"})
        self._known: dict[str, str] = {}

    def longhands(self, name: str) -> list[str]:
        return longhands_of(name)

    def computed(self, longhand: str, declaration: str, tag: str, inherited: str) -> str:
        key = "\n".join([longhand, declaration, tag, inherited])
        if key not in self._known:
            probe = self._page.createElement(
                tag if _PLAIN_TAG.fullmatch(tag) is not None else "span"
            )
            lines = _LINES if longhand.endswith("-width") else ""
            probe.style.cssText = f"{declaration};{lines}"
            self._host.style.cssText = f"all:initial;display:none!important;{inherited}"
            self._root.replaceChildren(probe)
            if not self._host.isConnected:
                html_of(self._page).append(self._host)
            values = [text_of(one) for one in probe.computedStyleMap().getAll(longhand)]
            self._known[key] = ", ".join(values).replace(folder_of(self._page), "")
        return self._known[key]

    def close(self) -> None:
        self._host.remove()
