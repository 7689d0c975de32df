"""What only the text of the style sheets tells: the values of tokens, and rare pseudo-elements."""

import re
from typing import Any, Final, TypedDict

from js_browser import String
from js_elements import WeakMap
from storybook_webmcp.browser.dom import rule_count, rules_of, sheets_of, style_reader
from storybook_webmcp.core.differences.snapshot import digest
from storybook_webmcp.core.styles.sources import substituted
from storybook_webmcp.core.text import one_line

_TOKEN = re.compile(r"(?<![A-Za-z0-9_-])(--[^ :;(){},]+): ([^;]*);")
# The parts of a field, a scrollbar or a `<details>`, which no node of a snapshot stands for.
_PART_RULE = re.compile(
    r"(?<![^{},\n]) *([^{},\n]*)(::-webkit-[a-z-]+|::details-content)(?=(?:,[^{}]*)? \{([^{}]*)\})"
)
_FIELDS: Final = "input, progress, meter"
_HAS_FIRST = re.compile(r"::first-l(?:etter|ine)")


class _Sheet(TypedDict):
    # CSS-in-JS adds rules to a sheet as it goes.
    ruleCount: float
    tokens: str
    # The element's selector, the part and the declarations.
    parts: list[list[str]]
    hasFirst: bool


_READ: Final[WeakMap[_Sheet]] = WeakMap()


def tokens_in(css: str) -> str:
    """In the form of a snapshot's `tokens`."""
    return " ".join([f"{name}:{digest(value)}" for name, value in _TOKEN.findall(css)])


def _text_of(sheet: Any) -> str:
    texts = [
        _text_of(rule.styleSheet) if rule.styleSheet else String(rule.cssText)
        for rule in rules_of(sheet)
    ]
    return "\n".join(texts)


def _read(sheet: Any) -> _Sheet:
    known, count = _READ.get(sheet), rule_count(sheet)
    if known is not None and known["ruleCount"] == count:
        return known
    css = _text_of(sheet)
    parts = _PART_RULE.findall(css) if "::-webkit-" in css or "::details-" in css else []
    read: _Sheet = {
        "ruleCount": count,
        "tokens": tokens_in(css),
        "parts": [[selector, part, block] for selector, part, block in parts],
        "hasFirst": _HAS_FIRST.search(css) is not None,
    }
    _READ.set(sheet, read)
    return read


class SheetText:
    """Those of a document or a shadow root."""

    def __init__(self, root: Any) -> None:
        sheets = [_read(sheet) for sheet in sheets_of(root)]
        self.tokens = [sheet["tokens"] for sheet in sheets]
        self.has_first_lines = any(sheet["hasFirst"] for sheet in sheets)
        self._parts = [part for sheet in sheets for part in sheet["parts"]]

    def parts_of(self, element: Any, scrolls: bool) -> dict[str, str]:
        """The declarations for each part of it, such as `::-webkit-slider-thumb`."""
        found: dict[str, str] = {}
        may_have_parts = self._parts and (scrolls or element.matches(f"{_FIELDS}, details"))
        for selector, part, block in self._parts if may_have_parts else []:
            if _has_part(element, part, scrolls) and _matches(element, selector):
                declared = substituted(block, style_reader(element))
                found[part] = one_line(found.get(part, "") + declared)
        return found


def _has_part(element: Any, part: str, scrolls: bool) -> bool:
    owners = "details" if part == "::details-content" else _FIELDS
    return scrolls if "scrollbar" in part else bool(element.matches(owners))


def _matches(element: Any, selector: str) -> bool:
    """The selector was cut out of a rule's text. Where that has spoilt it, it is taken to match."""
    try:
        end = "*" if not selector or selector.endswith(" ") else ""
        return bool(element.matches(selector.replace("&", "*") + end))
    except Exception:
        return True
