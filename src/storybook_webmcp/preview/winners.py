"""Has the browser say which declaration wins the cascade.

No API tells. So we adopt a copy of the page's rules in which each declaration of a property is
replaced by a custom property that holds its block's number, and read that from the element. Layers,
queries, scopes, specificity and shadow roots are then the browser's own work. The copy draws
nothing, and is gone again before any script of the story runs.
"""

from typing import Any, Final, TypedDict

from js_browser import Reflect, String
from storybook_webmcp.browser.dom import listed, roots_of, style_reader
from storybook_webmcp.preview.sheets import Block, Sheets, SheetsByRoot, wrapped

INLINE: Final = "style attribute"
_MARK: Final = "--webmcp-mark-"


class Declaration(TypedDict):
    block: Block
    name: str


def _last_of(style: Any, names: list[str]) -> str:
    """Which of a property's names counts within one block, or "" if it has none."""
    own = [String(name) for name in listed(style) if String(name) in names]
    important = [name for name in own if style.getPropertyPriority(name)]
    return (important or own or [""])[-1]


def _depth_of(root: Any) -> int:
    return _depth_of(root.host.getRootNode()) + 1 if root.ownerDocument else 0


class Winners:
    def __init__(self, document: Any) -> None:
        self._document = document
        self._sheets = SheetsByRoot()
        self._roots = [(root, self._sheets.of(root)) for root in roots_of(document)]
        self._marks: dict[str, str] = {}
        self._adopted: list[tuple[Any, Any]] = []
        self.is_partly_unread = any(sheets.is_partly_unread for sheets in self._sheets.all)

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
        copies: dict[str, Any] = {}
        for root, sheets in self._roots:
            origin = f"{_depth_of(root)} {sheets.number}"
            if origin not in copies:
                text = _copy_of(sheets, fresh, origin)
                copies[origin] = self.sheet_of(text) if text else None
            if copies[origin] is not None:
                self.adopt(root, copies[origin])

    def sheet_of(self, text: str) -> Any:
        sheet = Reflect.construct(self._document.defaultView.CSSStyleSheet, [])
        sheet.replaceSync(text)
        return sheet

    def adopt(self, root: Any, sheet: Any) -> None:
        """Until `close`."""
        root.adoptedStyleSheets.push(sheet)
        self._adopted.append((root, sheet))

    def close(self) -> None:
        for root, _ in self._adopted:
            root.adoptedStyleSheets.pop()

    def winner(self, element: Any, pseudo: str, names: list[str]) -> Declaration | None:
        self.prepare([names])
        mark = style_reader(element, pseudo)(self._marks[" ".join(names)])
        inline = None if pseudo else _inline(element, names)
        if not mark:
            return inline
        depth, sheets, index = [int(part) for part in mark.split(" ")]
        block = self._sheets.all[sheets].blocks[index]
        ruled: Declaration = {"block": block, "name": _last_of(block["style"], names)}
        if inline is None:
            return ruled
        if _is_important(inline) != _is_important(ruled):
            return inline if _is_important(inline) else ruled
        # Between shadow roots the outer one wins, or the inner one if both are important.
        deeper = depth - _depth_of(element.getRootNode())
        return ruled if (deeper > 0 if _is_important(ruled) else deeper < 0) else inline


def _is_important(declaration: Declaration) -> bool:
    return bool(declaration["block"]["style"].getPropertyPriority(declaration["name"]))


def _inline(element: Any, names: list[str]) -> Declaration | None:
    name = _last_of(element.style, names) if element.style else ""
    if not name:
        return None
    return {
        "block": {"place": {"headers": [], "selector": INLINE, "file": ""}, "style": element.style},
        "name": name,
    }


def _copy_of(sheets: Sheets, marks: dict[str, list[str]], origin: str) -> str:
    bodies: dict[str, str] = {}
    for mark, names in marks.items():
        for index in [index for name in names for index in sheets.declaring.get(name, [])]:
            style = sheets.blocks[index]["style"]
            is_important = any(bool(style.getPropertyPriority(name)) for name in names)
            declaration = f"{mark}:{origin} {index}{'!important' if is_important else ''};"
            bodies[str(index)] = bodies.get(str(index), "") + declaration
    rules = [
        wrapped(sheets.blocks[index]["place"]["headers"], bodies[str(index)])
        for index in sorted([int(key) for key in bodies])
    ]
    return "".join([*sheets.layers, *rules]) if rules else ""
