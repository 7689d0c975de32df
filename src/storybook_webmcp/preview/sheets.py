"""The one walk over a page's style sheets: their blocks of declarations, keyframes and fonts."""

from collections.abc import Callable
from typing import Any, Final, TypedDict

from js_dom import (
    CSS,
    URL,
    CSSContainerRule,
    CSSFontFaceRule,
    CSSImportRule,
    CSSKeyframesRule,
    CSSLayerBlockRule,
    CSSLayerStatementRule,
    CSSMediaRule,
    CSSPropertyRule,
    CSSRule,
    CSSScopeRule,
    CSSStyleDeclaration,
    CSSStyleRule,
    CSSStyleSheet,
    CSSSupportsRule,
)
from js_elements import WeakMap
from storybook_webmcp.browser.dom import (
    Root,
    has_readable_rules,
    is_element,
    rule_count,
    rules_of,
    sheets_of,
)
from storybook_webmcp.browser.values import tag_of
from storybook_webmcp.core.styles.focus_marks import as_written
from storybook_webmcp.core.styles.sources import nested_selector, project_path

# Keeps a copy's layers in an order of their own, whatever the page has declared.
_LAYER: Final = "@layer webmcp-"


class Nesting(TypedDict):
    """What a rule lies in."""

    # Outermost first, such as `@media print` and `.card`.
    headers: list[str]
    # With every `&` filled in.
    selector: str
    # The headers that are media or container queries.
    queries: list[str]
    # The names of its layer and of those around it.
    layer: list[str]
    scope: str
    sheet: CSSStyleSheet


class Block(Nesting):
    style: CSSStyleDeclaration
    # None for the declarations that follow a nested rule.
    rule: CSSStyleRule | None


def wrapped(headers: list[str], body: str) -> str:
    return "".join([header + "{" for header in headers]) + body + "}" * len(headers)


def _under(outer: Nesting, header: str) -> Nesting:
    return {**outer, "headers": [*outer["headers"], header]}


def _under_query(outer: Nesting, kind: str, condition: str) -> Nesting:
    query = f"{kind} {condition}"
    return {**_under(outer, query), "queries": [*outer["queries"], query]} if condition else outer


class SheetContents:
    """Of one sheet and those that it imports, in the order of the cascade."""

    def __init__(self, sheet: CSSStyleSheet) -> None:
        self.blocks: list[Block] = []
        self.layers: list[Nesting] = []
        self.media: list[CSSMediaRule] = []
        self.keyframes: dict[str, tuple[CSSKeyframesRule, CSSStyleSheet]] = {}
        self.fonts: list[tuple[CSSFontFaceRule, CSSStyleSheet]] = []
        # The custom properties that `@property` keeps from being inherited.
        self.uninherited: list[str] = []
        self.is_partly_unread = False
        self._state = _state_of(sheet)
        self._readers: dict[str, Callable[[Any, Nesting], Nesting | None]] = {
            "CSSStyleRule": self._style_rule,
            "CSSNestedDeclarations": self._nested_declarations,
            "CSSMediaRule": self._media_rule,
            "CSSContainerRule": self._container_rule,
            "CSSSupportsRule": self._supports_rule,
            "CSSStartingStyleRule": self._starting_style_rule,
            "CSSLayerBlockRule": self._layer_rule,
            "CSSLayerStatementRule": self._layer_statement,
            "CSSScopeRule": self._scope_rule,
            "CSSImportRule": self._import_rule,
            "CSSKeyframesRule": self._keyframes_rule,
            "CSSFontFaceRule": self._font_rule,
            "CSSPropertyRule": self._property_rule,
        }
        top: Nesting = {
            "headers": [],
            "selector": "",
            "queries": [],
            "layer": [],
            "scope": "",
            "sheet": sheet,
        }
        self._read_sheet(sheet, top)

    def is_current(self, sheet: CSSStyleSheet) -> bool:
        """CSS-in-JS adds rules to a sheet as it goes, and an import may have been on its way."""
        now = _state_of(sheet)
        return not self.is_partly_unread and all(
            one is now[at] for at, one in enumerate(self._state)
        )

    def _read_sheet(self, sheet: CSSStyleSheet | None, outer: Nesting) -> None:
        if sheet is None or not has_readable_rules(sheet):
            self.is_partly_unread = True
        elif not sheet.disabled:
            self._read_rules(
                sheet, {**_under_query(outer, "@media", sheet.media.mediaText), "sheet": sheet}
            )

    def _read_rules(self, owner: CSSStyleSheet | CSSRule, outer: Nesting) -> None:
        """Each reader gives the nesting of the rules inside, if there can be any."""
        for rule in rules_of(owner):
            read = self._readers.get(tag_of(rule))
            inner = None if read is None else read(rule, outer)
            if inner is not None:
                self._read_rules(rule, inner)

    def _style_rule(self, rule: CSSStyleRule, outer: Nesting) -> Nesting:
        own = as_written(rule.selectorText)
        inner: Nesting = {**_under(outer, own), "selector": nested_selector(outer["selector"], own)}
        self.blocks.append({**inner, "style": rule.style, "rule": rule})
        return inner

    def _nested_declarations(self, rule: CSSStyleRule, outer: Nesting) -> None:
        self.blocks.append({**outer, "style": rule.style, "rule": None})

    def _media_rule(self, rule: CSSMediaRule, outer: Nesting) -> Nesting:
        self.media.append(rule)
        return _under_query(outer, "@media", rule.conditionText)

    def _container_rule(self, rule: CSSContainerRule, outer: Nesting) -> Nesting:
        return _under_query(outer, "@container", rule.conditionText)

    def _supports_rule(self, rule: CSSSupportsRule, outer: Nesting) -> Nesting | None:
        return outer if CSS.supports(rule.conditionText) else None

    def _starting_style_rule(self, _rule: CSSRule, outer: Nesting) -> Nesting:
        queries = [*outer["queries"], "@media (starting-style)"]
        return {**_under(outer, "@starting-style"), "queries": queries}

    def _layer_rule(self, rule: CSSLayerBlockRule, outer: Nesting) -> Nesting:
        return self._in_layer(outer, rule.name)

    def _layer_statement(self, rule: CSSLayerStatementRule, outer: Nesting) -> None:
        for name in rule.nameList:
            self._in_layer(outer, name)

    def _scope_rule(self, rule: CSSScopeRule, outer: Nesting) -> Nesting | None:
        # With no start, its scope is wherever its <style> stands, which a copy cannot say.
        self.is_partly_unread = self.is_partly_unread or not rule.start
        header = f"@scope ({rule.start})" + (f" to ({rule.end})" if rule.end else "")
        return (
            {**_under(outer, header), "selector": "", "scope": rule.start} if rule.start else None
        )

    def _import_rule(self, rule: CSSImportRule, outer: Nesting) -> None:
        if not rule.supportsText or CSS.supports(f"({rule.supportsText})"):
            inner = _under_query(outer, "@media", rule.media.mediaText)
            self._read_sheet(
                rule.styleSheet,
                inner if rule.layerName is None else self._in_layer(inner, rule.layerName),
            )

    def _keyframes_rule(self, rule: CSSKeyframesRule, outer: Nesting) -> None:
        self.keyframes[rule.name] = (rule, outer["sheet"])

    def _font_rule(self, rule: CSSFontFaceRule, outer: Nesting) -> None:
        self.fonts.append((rule, outer["sheet"]))

    def _property_rule(self, rule: CSSPropertyRule, _outer: Nesting) -> None:
        self.uninherited.extend([] if rule.inherits else [rule.name])

    def _in_layer(self, outer: Nesting, name: str) -> Nesting:
        own = name or f"unnamed-{len(_UNNAMED)}"
        _UNNAMED.extend([] if name else [own])
        header = _LAYER + own.replace(".", ".webmcp-")
        self.layers.append({**_under(outer, header), "layer": [*outer["layer"], *own.split(".")]})
        return self.layers[-1]


def _state_of(sheet: CSSStyleSheet) -> list[object]:
    first = sheet.cssRules.item(0) if has_readable_rules(sheet) else None
    return [rule_count(sheet), first, sheet.disabled, sheet.media.mediaText]


_READ: Final[WeakMap[SheetContents]] = WeakMap()
_UNNAMED: Final[list[str]] = []


def contents_of(root: Root) -> list[SheetContents]:
    """Of each of its sheets. One that has not changed is read once."""

    def read(sheet: CSSStyleSheet) -> SheetContents:
        known = _READ.get(sheet)
        contents = known if known is not None and known.is_current(sheet) else SheetContents(sheet)
        _READ.set(sheet, contents)
        return contents

    return [read(sheet) for sheet in sheets_of(root)]


def owner_attribute(sheet: CSSStyleSheet, name: str) -> str | None:
    owner = sheet.ownerNode
    return owner.getAttribute(name) if owner is not None and is_element(owner) else None


def file_of(sheet: CSSStyleSheet) -> str:
    """Its source under Vite's dev server, its address where it has one, or ""."""
    if sheet.href:
        top = sheet.parentStyleSheet or sheet
        page = top.ownerNode.baseURI if top.ownerNode else sheet.href
        return sheet.href.split("?")[0].removeprefix(URL(".", page).href)
    return project_path(owner_attribute(sheet, "data-vite-dev-id") or "")
