"""Turns a rendered docs page into Markdown.

Storybook's blocks are styled `div`s, so the layout is taken from the computed style, not from tags.
"""

import re
from collections.abc import Callable
from typing import Final, cast

from js_dom import Element, HTMLCollection, HTMLElement, HTMLOListElement, HTMLTableElement, Node
from storybook_webmcp.browser.dom import (
    TEXT_NODE,
    is_element,
    shown_children,
    style_of,
)
from storybook_webmcp.core.text import one_line

# Embedded stories with their toolbars, the table of contents, and what only a pointer can use.
_LEFT_OUT: Final = (
    ".sb-story,.sbdocs-preview>:not(:has(.docblock-source)),.sbdocs-toc--custom,.toc-wrapper,"
    ".sbdocs-preview-actions,.sb-sr-only,svg,button:not(.sbdocs-expandable,[role=tab]),"
    ".docblock-argstable>*>tr>:nth-child(4)"
)
_READ_AS: Final = "data-webmcp-markdown"
_STRUCTURE: Final = "h1,h2,h3,h4,h5,h6,p,pre,table,ul,ol,[role=tablist]"
_SPACES = re.compile(r"[ \t\r\n]+")
# The edge of a block, until the end. The blank lines of a code block must not be taken for it.
_EDGE: Final = "\x01"
_EDGES = re.compile(r"[ \n]*\x01[ \n\x01]*")
_TICKS = re.compile(r"`+")


def _joined(text: str, gap: str) -> str:
    return gap.join([block for block in _EDGES.split(text) if block.strip()]).strip()


def _parts(node: Element) -> list[str]:
    return [_convert(child) for child in shown_children(node)]


def _inner(node: Element) -> str:
    return "".join(_parts(node))


def _line(node: Element, gap: str = " ") -> str:
    return one_line(_joined(_inner(node), gap))


def _around(before: str, node: Element, after: str) -> str:
    text = _inner(node)
    words = _joined(text, " ")
    return text.replace(words, before + words + after) if words else ""


def _ticks(code: str, least: int) -> str:
    return "`" * max([least, *[len(run) + 1 for run in _TICKS.findall(code)]])


def _inline_code(node: Element) -> str:
    code = node.textContent or ""
    return _ticks(code, 1) + one_line(code) + _ticks(code, 1)


def _code_block(node: Element) -> str:
    # MDX wraps Storybook's block, which has a `pre` of its own and a Copy button.
    shown = cast("HTMLElement", node.querySelector("pre") or node)
    code = shown.innerText.rstrip()
    marked = shown.querySelector("[class*=language-]")
    classes = [] if marked is None else marked.className.split("language-")
    fence = _ticks(code, 3)
    language = classes[1].split(" ")[0] if len(classes) > 1 else ""
    return fence + language + "\n" + code + "\n" + fence


def _list(node: Element) -> str:
    items: list[str] = []
    for item in node.children:
        first = cast("HTMLOListElement", node).start or 1
        marker = f"{first + len(items)}. " if node.localName == "ol" else "- "
        text = _joined(_convert(item), "\n")
        if text:
            items.append(marker + text.replace("\n", "\n" + " " * len(marker)))
    return "\n".join(items)


def _table(rows: HTMLCollection) -> str:
    lines: list[str] = []
    for row in rows:
        cells = [_line(cell, "<br>") for cell in row.children if _shows(cell)]
        if _shows(row) and any(cells):
            lines.append("| " + " | ".join([cell.replace("|", "\\|") for cell in cells]) + " |")
            if len(lines) == 1:
                lines.append("|" + "---|" * len(cells))
    return "\n".join(lines)


def _link(node: Element) -> str:
    return _around("[", node, f"]({node.getAttribute('href')})")


# The first selector that an element matches decides.
_RULES: Final[dict[str, Callable[[Element], str]]] = {
    f"[{_READ_AS}]": lambda node: node.getAttribute(_READ_AS) or "",
    "h1,h2,h3,h4,h5,h6": lambda node: "#" * int(node.localName[1]) + " " + _line(node),
    "pre": _code_block,
    "code": _inline_code,
    "ul,ol": _list,
    "table:not(td *)": lambda node: _table(cast("HTMLTableElement", node).rows),
    ".docblock-colorpalette": lambda node: _table(node.children),
    "blockquote": lambda node: "> " + _joined(_inner(node), "\n\n").replace("\n", "\n> "),
    "a[href]": _link,
    "strong,b": lambda node: _around("**", node, "**"),
    "em,i": lambda node: _around("_", node, "_"),
    "del,s": lambda node: _around("~~", node, "~~"),
    "img[alt]": lambda node: f"![{node.getAttribute('alt')}]",
    "[role=tab]": lambda node: f"[{_line(node)}] ",
    "br": lambda _node: "\n",
}


def _shows(node: Element) -> bool:
    style = style_of(node)
    return not node.matches(_LEFT_OUT) and style.display != "none" and style.visibility != "hidden"


def _convert(node: Node) -> str:
    if node.nodeType == TEXT_NODE:
        return _SPACES.sub(" ", node.nodeValue or "")
    if not is_element(node) or not _shows(node):
        return ""
    style = style_of(node)
    display = style.display
    rule = next((selector for selector in _RULES if node.matches(selector)), None)
    if rule is not None:
        text = _RULES[rule](node)
    elif "flex" in display and style.flexDirection == "row" and not node.querySelector(_STRUCTURE):
        # Things side by side, such as a swatch's labels or the members of a union, share a line.
        parts = [_joined(part, " ") for part in _parts(node)]
        text = ", ".join([part for part in parts if part])
    else:
        text = _inner(node)
    return text if display.startswith("inline") or display == "contents" else _EDGE + text + _EDGE


def read_as(element: Element, markdown: str) -> None:
    """Makes this stand for the element and all that is in it."""
    element.setAttribute(_READ_AS, markdown)


def to_markdown(root: Element) -> str:
    return _joined(_inner(root), "\n\n")
