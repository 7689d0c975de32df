"""Has the browser say which declaration wins the cascade.

No API tells. So we adopt a copy of the page's rules in which each declaration of a property is
replaced by a custom property that holds its block's number, and read that from the element. Layers,
queries, scopes, specificity and shadow roots are then the browser's own work. The copy draws
nothing, and is gone again before any script of the story runs.
"""

from typing import Final, TypedDict

from js_dom import CSSStyleDeclaration, CSSStyleSheet, Document, Element
from js_elements import Map
from storybook_webmcp.browser.dom import (
    Root,
    depth_of,
    inline_style,
    root_of,
    roots_of,
    style_reader,
    window_of,
)
from storybook_webmcp.preview.sheets import Block, SheetContents, contents_of, wrapped

_MARK: Final = "--webmcp-mark-"


class Winning(TypedDict):
    style: CSSStyleDeclaration
    # None for the style attribute.
    block: Block | None
    name: str


def _last_of(style: CSSStyleDeclaration, names: list[str]) -> str:
    """Which of a property's names counts within one block, or "" if it has none."""
    own = [name for name in style if name in names]
    important = [name for name in own if style.getPropertyPriority(name)]
    return (important or own or [""])[-1]


class Winners:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._roots = [(root, contents_of(root)) for root in roots_of(document)]
        self._blocks: list[Block] = []
        self._marks: dict[str, str] = {}
        self._adopted: list[Root] = []
        self.is_partly_unread = any(x.is_partly_unread for _, sheets in self._roots for x in sheets)

    def prepare(self, properties: list[list[str]]) -> None:
        """Each is given by all its names. One call costs one recalculation of the page's styles."""
        fresh: dict[str, list[str]] = {}
        for names in properties:
            if " ".join(names) not in self._marks:
                mark = f"{_MARK}{len(self._marks)}"
                self._marks[" ".join(names)] = mark
                fresh[mark] = names
        if not fresh:
            return
        registered = [f'@property {mark}{{syntax:"*";inherits:false}}' for mark in fresh]
        self.adopt(self._document, self.sheet_of("".join(registered)))
        # The instances of a web component share their sheets, and so their copies.
        copies: Map[dict[str, CSSStyleSheet]] = Map()
        for root, sheets in self._roots:
            for contents in sheets:
                depth, known = str(depth_of(root)), copies.get(contents) or {}
                known[depth] = known.get(depth) or self.sheet_of(
                    self._copy_of(contents, fresh, depth)
                )
                copies.set(contents, known)
                self.adopt(root, known[depth])

    def sheet_of(self, text: str) -> CSSStyleSheet:
        sheet = window_of(self._document).CSSStyleSheet()
        sheet.replaceSync(text)
        return sheet

    def adopt(self, root: Root, sheet: CSSStyleSheet) -> None:
        """Until `close`."""
        root.adoptedStyleSheets.append(sheet)
        self._adopted.append(root)

    def close(self) -> None:
        for root in self._adopted:
            root.adoptedStyleSheets.pop()

    def winner(self, element: Element, pseudo: str, names: list[str]) -> Winning | None:
        self.prepare([names])
        mark = style_reader(element, pseudo)(self._marks[" ".join(names)])
        inline = None if pseudo else _inline(element, names)
        if not mark:
            return inline
        depth, index = [int(part) for part in mark.split(" ")]
        block = self._blocks[index]
        ruled: Winning = {
            "style": block["style"],
            "block": block,
            "name": _last_of(block["style"], names),
        }
        if inline is None:
            return ruled
        if _is_important(inline) != _is_important(ruled):
            return inline if _is_important(inline) else ruled
        # Between shadow roots the outer one wins, or the inner one if both are important.
        deeper = depth - depth_of(root_of(element))
        return ruled if (deeper > 0 if _is_important(ruled) else deeper < 0) else inline

    def _copy_of(self, contents: SheetContents, marks: dict[str, list[str]], depth: str) -> str:
        rules = [wrapped(layer["headers"], "") for layer in contents.layers]
        for block in contents.blocks:
            style, body = block["style"], ""
            declared = {str(name) for name in style}
            for mark, names in marks.items():
                if any(name in declared for name in names):
                    is_important = any(bool(style.getPropertyPriority(name)) for name in names)
                    body += (
                        f"{mark}:{depth} {len(self._blocks)}{'!important' if is_important else ''};"
                    )
            if body:
                rules.append(wrapped(block["headers"], body))
                self._blocks.append(block)
        return "".join(rules)


def _is_important(winning: Winning) -> bool:
    return bool(winning["style"].getPropertyPriority(winning["name"]))


def _inline(element: Element, names: list[str]) -> Winning | None:
    style = inline_style(element)
    name = _last_of(style, names) if style else ""
    return {"style": style, "block": None, "name": name} if name else None
