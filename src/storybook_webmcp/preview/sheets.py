"""The blocks of declarations in a page's style sheets, each with what it is nested in."""

from typing import Any, Final, TypedDict

from js_browser import URL, String
from js_elements import Map
from storybook_webmcp.browser.dom import has_readable_rules, listed, rules_of, sheets_of
from storybook_webmcp.browser.values import tag_of
from storybook_webmcp.core.styles.sources import nested_selector, project_path

_CONDITIONS: Final = {
    "CSSMediaRule": "@media",
    "CSSSupportsRule": "@supports",
    "CSSContainerRule": "@container",
}
# Keeps a copy's layers in an order of their own, whatever the page has declared.
_LAYER: Final = "@layer webmcp-"


class Place(TypedDict):
    # Outermost first, such as `@media print` and `.card`.
    headers: list[str]
    selector: str
    file: str


class Block(TypedDict):
    place: Place
    style: Any


def wrapped(headers: list[str], body: str) -> str:
    return "".join([header + "{" for header in headers]) + body + "}" * len(headers)


class Sheets:
    """All the sheets of one document or shadow root, in the order of the cascade."""

    def __init__(self, sheets: list[Any], number: int) -> None:
        self.number = number
        self.blocks: list[Block] = []
        # For each property, the blocks that declare it.
        self.declaring: dict[str, list[int]] = {}
        self.layers: list[str] = []
        self.is_partly_unread = False
        for sheet in sheets:
            self._read_sheet(sheet, [])

    def _read_sheet(self, sheet: Any, headers: list[str]) -> None:
        if not sheet or sheet.disabled:
            return
        if not has_readable_rules(sheet):
            self.is_partly_unread = True
            return
        media = String(sheet.media.mediaText)
        inner = [*headers, f"@media {media}"] if media else headers
        place: Place = {"headers": inner, "selector": "", "file": _file_of(sheet)}
        for rule in rules_of(sheet):
            self._read_rule(rule, place)

    def _read_rule(self, rule: Any, outer: Place) -> None:
        kind, headers, selector = tag_of(rule), outer["headers"], outer["selector"]
        if kind == "CSSStyleRule":
            headers = [*headers, String(rule.selectorText)]
            selector = nested_selector(selector, String(rule.selectorText))
        elif kind in _CONDITIONS:
            headers = [*headers, f"{_CONDITIONS[kind]} {String(rule.conditionText)}"]
        elif kind == "CSSLayerBlockRule":
            headers = self._in_layer(headers, String(rule.name))
        elif kind == "CSSScopeRule" and rule.start:
            limit = f" to ({String(rule.end)})" if rule.end else ""
            headers = [*headers, f"@scope ({String(rule.start)}){limit}"]
            selector = ""
        elif kind != "CSSNestedDeclarations":
            self._read_statement(rule, headers)
            return
        place: Place = {"headers": headers, "selector": selector, "file": outer["file"]}
        if rule.style:
            for name in listed(rule.style):
                self.declaring.setdefault(String(name), []).append(len(self.blocks))
            self.blocks.append({"place": place, "style": rule.style})
        for child in rules_of(rule):
            self._read_rule(child, place)

    def _read_statement(self, rule: Any, headers: list[str]) -> None:
        kind = tag_of(rule)
        if kind == "CSSLayerStatementRule":
            for name in listed(rule.nameList):
                self._in_layer(headers, String(name))
        elif kind == "CSSImportRule":
            if rule.supportsText:
                headers = [*headers, f"@supports ({String(rule.supportsText)})"]
            if rule.media.length:
                headers = [*headers, f"@media {String(rule.media.mediaText)}"]
            if rule.layerName is not None:
                headers = self._in_layer(headers, String(rule.layerName))
            self._read_sheet(rule.styleSheet, headers)
        elif kind == "CSSScopeRule":
            # With no start, its scope is wherever its <style> stands, which a copy cannot say.
            self.is_partly_unread = True

    def _in_layer(self, headers: list[str], name: str) -> list[str]:
        own = name.replace(".", ".webmcp-") or f"unnamed-{len(self.layers)}"
        inner = [*headers, _LAYER + own]
        self.layers.append(wrapped(inner, ""))
        return inner


class SheetsByRoot:
    """Reads each list of sheets once, since the instances of a web component share theirs."""

    def __init__(self) -> None:
        self.all: list[Sheets] = []
        self._numbers: Map[int] = Map()
        self._by_key: dict[str, Sheets] = {}

    def of(self, root: Any) -> Sheets:
        sheets = sheets_of(root)
        key = " ".join([str(self._number_of(sheet)) for sheet in sheets])
        if key not in self._by_key:
            self._by_key[key] = Sheets(sheets, len(self.all))
            self.all.append(self._by_key[key])
        return self._by_key[key]

    def _number_of(self, sheet: Any) -> int:
        number = self._numbers.get(sheet) or self._numbers.size + 1
        self._numbers.set(sheet, number)
        return number


def _file_of(sheet: Any) -> str:
    if sheet.href:
        address = URL(String(sheet.href)).href.split("?")[0]
        page = sheet.ownerNode.baseURI if sheet.ownerNode else sheet.href
        return address.removeprefix(URL(".", String(page)).href)
    vite_id = sheet.ownerNode and sheet.ownerNode.getAttribute("data-vite-dev-id")
    return project_path(String(vite_id or ""))
