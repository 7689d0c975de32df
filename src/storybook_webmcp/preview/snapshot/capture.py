"""Walks what a story draws, through portals, open shadow roots and frames of the same origin."""

from typing import Any, Final

from js_browser import Date, Number, String
from js_elements import Map
from storybook_webmcp.adapter.story_page import STORYBOOKS_OWN
from storybook_webmcp.browser.dom import listed, roots_of, select_all, style_of
from storybook_webmcp.core.differences.comparison import obstacle
from storybook_webmcp.core.differences.snapshot import (
    MOST_CHARACTERS,
    MOST_NODES,
    TEXT,
    VERSION,
    Box,
    Node,
    Snapshot,
    digest,
)
from storybook_webmcp.core.text import one_line
from storybook_webmcp.preview.elements import box_of, drawn_children, is_element
from storybook_webmcp.preview.masker import Masker
from storybook_webmcp.preview.snapshot.animations import Animations
from storybook_webmcp.preview.snapshot.attributes import attributes_of
from storybook_webmcp.preview.snapshot.normalizer import Normalizer
from storybook_webmcp.preview.snapshot.pseudo import (
    leading_pseudo_elements,
    trailing_pseudo_elements,
)
from storybook_webmcp.preview.snapshot.replay import has_closed_root
from storybook_webmcp.preview.snapshot.sheet_text import SheetText, tokens_in
from storybook_webmcp.preview.snapshot.sources import add_sources
from storybook_webmcp.preview.snapshot.styles import Styles

IGNORED: Final = ['[data-webmcp="ignore"]', '[data-chromatic="ignore"]', ".chromatic-ignore"]
# These are compared where they are used, or through a name.
_NOT_DRAWN_IN_PLACE: Final = (
    "head, svg :is(defs, symbol, clipPath, mask, marker, pattern, filter, linearGradient, "
    "radialGradient, title, desc, metadata), select:not([multiple], [size]) *"
)
# What a page cannot see into, or what may have new bytes at its old address.
_UNSEEN: Final = {
    "canvas": "canvas",
    "image": "img, image, input[type=image], use:not([*|href^='#'])",
    "video": "video",
    "frame": "iframe, embed, object",
}
_IS_UNSEEN: Final = ", ".join(list(_UNSEEN.values()))


def take_snapshot(
    page: Any, secrets: list[str], ignored_selectors: list[str], before: Snapshot | None
) -> Snapshot:
    """With `before`, it also names the rules behind the styles that differ from that."""
    capture = _Capture(page, secrets, ignored_selectors)
    try:
        capture.enter(page, -1)
    finally:
        capture.animations.restore()
    snapshot = capture.snapshot()
    if before is not None and not obstacle(before) and not obstacle(snapshot):
        add_sources(before, snapshot, capture.elements, capture.normalizer)
    return snapshot


def _selected(root: Any, selector: str) -> list[Any]:
    try:
        return select_all(root, selector)
    except Exception:  # A mistyped selector leaves nothing out.
        return []


def _scrolls(element: Any, style: Any) -> list[float]:
    if String(style.overflow) in ("visible", "hidden", "clip"):
        return []
    size = [Number(element.scrollWidth), Number(element.scrollHeight)]
    return size if size != [Number(element.clientWidth), Number(element.clientHeight)] else []


class _Capture:
    def __init__(self, page: Any, secrets: list[str], ignored_selectors: list[str]) -> None:
        self._masker = Masker(secrets)
        self.normalizer = Normalizer(page, self._masker)
        self.animations = Animations()
        # For each node, the element that it is or belongs to.
        self.elements: list[Any] = []
        self._page = page
        # One for all texts: until a range is collected, each change of the page must update it.
        self._range = page.createRange()
        self._nodes: list[Node] = []
        self._styles = Styles(self.normalizer)
        self._selectors = [*IGNORED, *ignored_selectors]
        self._ignored: list[Any] = []
        self._is_ignored: Map[bool] = Map()
        self._sheets: Map[SheetText] = Map()
        # Those of each sheet and style attribute. Many elements share theirs.
        self._tokens: dict[str, bool] = {}
        # How far the page in hand is scrolled.
        self._scroll: list[float] = [0, 0]
        self._unseen: dict[str, bool] = {}
        self._digests: dict[str, str] = {}
        self._characters = 0

    def snapshot(self) -> Snapshot:
        view, is_whole = self._page.defaultView, not self._is_too_large()
        styles = "\n".join(self._styles.texts)
        fonts = [one for one in listed(self._page.fonts) if String(one.status) == "loaded"]
        if 'url("' in styles.replace('url("#', "").replace('url("data:', ""):
            self._unseen["image"] = True
        if any(String(font.family).strip('"') in styles for font in fonts):
            self._unseen["font"] = True
        return {
            "version": VERSION,
            "takenAt": Date.now(),
            "viewport": [Number(view.innerWidth), Number(view.innerHeight)],
            "nodes": self._nodes if is_whole else [],
            "styles": self._styles.texts if is_whole else [],
            "initial": self._styles.initial(),
            "tokens": " ".join([tokens for tokens in self._tokens if tokens]),
            "ignored": " ".join([_size_in_flow(element) for element in self._ignored]).strip(),
            "sources": {},
            "selectors": {},
            "unseen": sorted(self._unseen.keys()),
            "masked": self._masker.has_masked,
            "tooLarge": not is_whole,
        }

    def enter(self, page: Any, parent: int) -> None:
        for root in roots_of(page):
            self.animations.rewind(root)
            self._read_sheets(root)
            for element in [one for text in self._selectors for one in _selected(root, text)]:
                if not element.closest(STORYBOOKS_OWN):
                    self._ignored.append(element)
                    self._is_ignored.set(element, True)
        outer_scroll = self._scroll
        self._scroll = [Number(page.defaultView.scrollX), Number(page.defaultView.scrollY)]
        self._visit(page.documentElement, parent)
        self._scroll = outer_scroll

    def _read_sheets(self, root: Any) -> None:
        sheets = SheetText(root)
        self._sheets.set(root, sheets)
        self._tokens.update({tokens: True for tokens in sheets.tokens})

    def _box(self, element_or_range: Any) -> Box:
        box = box_of(element_or_range, self._scroll[0], self._scroll[1])
        return [box["x"], box["y"], box["width"], box["height"]]

    def _is_too_large(self) -> bool:
        return len(self._nodes) > MOST_NODES or self._characters > MOST_CHARACTERS

    def _add(self, element: Any, node: Node) -> int:
        self._nodes.append(node)
        self.elements.append(element)
        return len(self._nodes) - 1

    def _visit(self, element: Any, parent: int) -> None:
        if self._is_too_large() or self._is_ignored.get(element):
            return
        if element.matches(_NOT_DRAWN_IN_PLACE):
            return
        style = style_of(element)
        # An element that is hidden may hold an element or a pseudo-element that is not.
        is_visible = String(style.visibility) == "visible" or parent < 0
        count = len(self._nodes)
        at = self._add_element(element, style, parent) if is_visible else parent
        sheets = self._sheets.get(element.getRootNode())
        has_first_lines = sheets is not None and sheets.has_first_lines
        leading = leading_pseudo_elements(element, has_first_lines)
        self._add_pseudo_elements(element, at, leading, is_visible)
        texts: list[Any] = []
        for child in drawn_children(element):
            if is_element(child):
                self._add_text(element, texts, at)
                texts = []
                self._visit(child, at)
            elif is_visible:
                texts.append(child)
        self._add_text(element, texts, at)
        self._add_pseudo_elements(element, at, trailing_pseudo_elements(element), is_visible)
        if is_visible:
            self._look_inside(element, at)
        elif len(self._nodes) > count:
            self._add_effects(element, parent)

    def _add_effects(self, hidden: Any, parent: int) -> None:
        style = self._styles.read_effects(hidden)
        if style is not None:
            tag = "::effects of a hidden element"
            self._add(
                hidden, {"tag": tag, "parent": parent, "style": style, "box": self._box(hidden)}
            )

    def _add_element(self, element: Any, style: Any, parent: int) -> int:
        scrolls = _scrolls(element, style)
        sheets = self._sheets.get(element.getRootNode())
        parts = {} if sheets is None else sheets.parts_of(element, bool(scrolls))
        more = {
            **self.animations.style_of(element, ""),
            **{part: self.normalizer.css(element, text) for part, text in parts.items()},
        }
        node: Node = {
            "tag": String(element.localName),
            "parent": parent,
            "style": self._styles.read(element, "", more),
            "box": self._box(element),
        }
        attributes = attributes_of(element, self.normalizer, self._ignored)
        classes = String(element.getAttribute("class") or "")
        if attributes:
            node["attributes"] = attributes
        if classes and parent >= 0:
            self._digests[classes] = self._digests.get(classes) or digest(classes)
            node["classes"] = self._digests[classes]
        if scrolls:
            node["scrolls"] = scrolls
        if element.hasAttribute("style"):
            self._tokens[tokens_in(String(element.style.cssText))] = True
        return self._add(element, node)

    def _add_pseudo_elements(
        self, element: Any, at: int, names: list[str], is_visible: bool
    ) -> None:
        for name in names:
            style = self._styles.read(element, name, self.animations.style_of(element, name))
            tag = name if is_visible else f"{name} of a hidden element"
            self._add(
                element, {"tag": tag, "parent": at, "style": style, "box": self._box(element)}
            )

    def _add_text(self, element: Any, pieces: list[Any], parent: int) -> None:
        """A framework splits a text into as many nodes as it likes."""
        written = "".join([String(piece.data) for piece in pieces])
        if not written.strip():
            return
        keeps_spaces = String(style_of(element).whiteSpaceCollapse) != "collapse"
        text = self.normalizer.masked(written if keeps_spaces else one_line(written))
        self._characters += len(text)
        self._range.setStartBefore(pieces[0])
        self._range.setEndAfter(pieces[-1])
        box = self._box(self._range)
        style = self._nodes[parent]["style"]
        self._add(
            element, {"tag": TEXT, "parent": parent, "style": style, "box": box, "text": text}
        )

    def _look_inside(self, element: Any, at: int) -> None:
        if element.matches("iframe") and element.contentDocument and element.contentDocument.body:
            self.enter(element.contentDocument, at)
        elif element.matches(_IS_UNSEEN):
            self._unseen.update({kind: True for kind in _UNSEEN if element.matches(_UNSEEN[kind])})
        elif has_closed_root(element):
            self._unseen["closed shadow root"] = True


def _size_in_flow(element: Any) -> str:
    if String(style_of(element).position) in ("absolute", "fixed"):
        return ""
    box = box_of(element)
    return f"{box['width']}x{box['height']}"
