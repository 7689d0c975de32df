"""Walks what a story draws, through portals, open shadow roots and frames of the same origin."""

import re
from typing import Final, TypedDict, cast

from js_dom import CSSStyleDeclaration, Document, Element, HTMLIFrameElement, Range, Text
from js_elements import Map
from storybook_webmcp.adapter.story_page import STORYBOOKS_OWN
from storybook_webmcp.browser.dom import (
    Root,
    html_of,
    is_element,
    roots_of,
    select_all,
    style_of,
    window_of,
)
from storybook_webmcp.core.digest import digest
from storybook_webmcp.core.text import one_line
from storybook_webmcp.differences.animations import Animations
from storybook_webmcp.differences.assets import fonts_of
from storybook_webmcp.differences.attributes import attributes_of
from storybook_webmcp.differences.closed_roots import has_closed_root
from storybook_webmcp.differences.core.snapshot import (
    MOST_CHARACTERS,
    MOST_NODES,
    PIXELS,
    TEXT,
    VERSION,
    Node,
    Snapshot,
)
from storybook_webmcp.differences.normalizer import Normalizer
from storybook_webmcp.differences.pseudo import leading_pseudo_elements, trailing_pseudo_elements
from storybook_webmcp.differences.rules import PageRules
from storybook_webmcp.differences.styles import Styles
from storybook_webmcp.origins.core.selectors import authored_classes
from storybook_webmcp.preview.elements import box_of, drawable_children, scrolled_size
from storybook_webmcp.preview.masker import Masker

IGNORED: Final = ['[data-webmcp="ignore"]', '[data-chromatic="ignore"]', ".chromatic-ignore"]
# These are compared where they are used, or through a name.
_NOT_DRAWN_IN_PLACE: Final = (
    "head, svg :is(defs, symbol, clipPath, mask, marker, pattern, filter, linearGradient, "
    "radialGradient, title, desc, metadata), select:not([multiple], [size]) *"
)
# By tag, what a page cannot see into.
_UNSEEN: Final = {
    "canvas": "canvas",
    "video": "video",
    "iframe": "frame",
    "embed": "frame",
    "object": "frame",
}
# From here on, an element has the style of its like, which saves reading hundreds of properties.
_SHARED_FROM_NODES: Final = 2000
_STYLED_BY_RULES_ALONE: Final = "div, span, p, b, i, li, tr, td, th"
# Attributes that the browser's own sheet takes no hint from.
_IS_NO_HINT = re.compile(r"id|class|style|role|title|data-|aria-")


class Wanted(TypedDict):
    secrets: list[str]
    # Selectors of the elements to leave out.
    ignored: list[str]
    # Also what is not shown now, but would be in another state or at another width.
    hasDormant: bool


class Capture:
    def __init__(self, page: Document, wanted: Wanted) -> None:
        self.page = page
        self.masker = Masker(wanted["secrets"])
        self.normalizer = Normalizer(page, self.masker)
        self.rules = PageRules(page, self.normalizer)
        # For each node, the element that it is or belongs to.
        self.elements: list[Element] = []
        self._wanted = wanted
        self._animations = Animations()
        # One for all texts: until a range is collected, each change of the page must update it.
        self._range = page.createRange()
        self._nodes: list[Node] = []
        self._styles = Styles(self.normalizer)
        self._shared: dict[str, int] = {}
        # For each element, the same short text where it and its ancestors have the same rules.
        self._lineages: list[str] = []
        self._short: dict[str, str] = {}
        self._ignored: list[Element] = []
        self._is_ignored: Map[bool] = Map()
        # How far the page in hand is scrolled.
        self._scroll: list[float] = [0, 0]
        self._is_dormant = False
        self._characters = 0
        try:
            self._enter(page, -1)
        finally:
            self._animations.restore()
        self.snapshot = self._snapshot()

    def _snapshot(self) -> Snapshot:
        view, is_whole = window_of(self.page), not self._is_too_large()
        drawn: Snapshot = {
            "version": VERSION,
            "takenAt": 0,
            "viewport": [view.innerWidth, view.innerHeight],
            "nodes": self._nodes if is_whole else [],
            "styles": self._styles.texts if is_whole else [],
            "initial": self._styles.initial(),
            "ignored": " ".join([_size_in_flow(element) for element in self._ignored]).strip(),
            "unseen": sorted({one["unseen"] for one in self._nodes if "unseen" in one}),
            "masked": False,
            "tooLarge": not is_whole,
        }
        if is_whole:
            drawn["cascading"] = self.rules.cascading()
            drawn["fonts"] = fonts_of(self.page, self.normalizer)
        return {**drawn, "masked": self.masker.has_masked}

    def _enter(self, page: Document, parent: int) -> None:
        for root in roots_of(page):
            self._animations.rewind(root)
            self.rules.read(root)
            for selector in [*IGNORED, *self._wanted["ignored"]]:
                for element in [
                    x for x in _selected(root, selector) if not x.closest(STORYBOOKS_OWN)
                ]:
                    self._ignored.append(element)
                    self._is_ignored.set(element, True)
        outer_scroll = self._scroll
        self._scroll = [window_of(page).scrollX, window_of(page).scrollY]
        self._visit(html_of(page), parent)
        self._scroll = outer_scroll

    def _is_too_large(self) -> bool:
        return len(self._nodes) > MOST_NODES or self._characters > MOST_CHARACTERS

    def _add(
        self, element: Element, tag: str, parent: int, style: int, drawn: Element | Range
    ) -> Node:
        box = box_of(drawn, self._scroll[0], self._scroll[1])
        node: Node = {
            "tag": tag,
            "parent": parent,
            "style": style,
            "box": [box["x"], box["y"], box["width"], box["height"]],
        }
        if self._is_dormant:
            node["dormant"], node["box"] = True, [0, 0, 0, 0]
        self._nodes.append(node)
        self._lineages.append("")
        self.elements.append(element)
        return node

    def _may_wake(self, element: Element, name: str) -> bool:
        return self._wanted["hasDormant"] and self.rules.may_switch(element, name)

    def _is_left_out(self, element: Element, style: CSSStyleDeclaration) -> bool:
        if (
            self._is_too_large()
            or self._is_ignored.get(element)
            or element.matches(_NOT_DRAWN_IN_PLACE)
        ):
            return True
        return (
            style.display == "none"
            and element.localName != "html"
            and not self._may_wake(element, "display")
        )

    def _visit(self, element: Element, parent: int) -> None:
        style, was_dormant = style_of(element), self._is_dormant
        is_hidden = style.visibility != "visible" and parent >= 0
        self._is_dormant = (
            was_dormant
            or style.display == "none"
            or (is_hidden and self._may_wake(element, "visibility"))
        )
        # An element that is hidden may hold an element or a pseudo-element that is not.
        is_shown = self._is_dormant or not is_hidden
        count = len(self._nodes)
        at = self._add_element(element, style, parent) if is_shown else parent
        leading = leading_pseudo_elements(element, self.rules.styles_first_lines(element))
        self._add_pseudo_elements(element, at, leading, is_shown)
        texts: list[Text] = []
        for child in drawable_children(element):
            if not is_element(child):
                texts.extend([cast("Text", child)] if is_shown else [])
            elif not self._is_left_out(child, style_of(child)):
                self._add_text(element, texts, at)
                texts = []
                self._visit(child, at)
        self._add_text(element, texts, at)
        self._add_pseudo_elements(element, at, trailing_pseudo_elements(element), is_shown)
        if is_shown:
            self._look_inside(element, at)
        elif len(self._nodes) > count:
            self._add_effects(element, parent)
        self._is_dormant = was_dormant

    def _add_effects(self, hidden: Element, parent: int) -> None:
        style = self._styles.read_effects(hidden)
        if style is not None:
            self._add(hidden, "::effects of a hidden element", parent, style, hidden)

    def _style_of(self, element: Element, parent: int, rules: int) -> int:
        """Plain elements have one style where their rules, attributes and parents' styles agree."""
        is_plain = len(self._nodes) > _SHARED_FROM_NODES and not self.rules.is_partly_unread
        if (
            not is_plain
            or self._animations.holds(element)
            or not element.matches(_STYLED_BY_RULES_ALONE)
        ):
            return self._styles.read(element, "", self._animations.name_for(element, ""))
        told = [
            f"{x.name}={x.value}" for x in element.attributes if _IS_NO_HINT.match(x.name) is None
        ]
        key = f"{self._lineages[parent]} {element.localName} {rules} {' '.join(told)}"
        if key not in self._shared:
            self._shared[key] = self._styles.read(element, "", "")
        return self._shared[key]

    def _add_element(self, element: Element, style: CSSStyleDeclaration, parent: int) -> int:
        rules = self.rules.position_for(element)
        node = self._add(
            element, element.localName, parent, self._style_of(element, parent, rules), element
        )
        node["rules"] = rules
        lineage = f"{self._lineages[parent] if parent >= 0 else ''} {rules} {node['style']}"
        self._lineages[-1] = self._short.setdefault(lineage, str(len(self._nodes)))
        if attributes := attributes_of(element, self.normalizer, self._ignored):
            node["attributes"] = attributes
        if parent >= 0 and element.getAttribute("class"):
            node["classes"] = digest(element.getAttribute("class") or "")
        if names := " ".join(authored_classes(list(element.classList))):
            node["names"] = self.normalizer.masked(names)
        if scrolls := scrolled_size(element, style):
            node["scrolls"] = scrolls
        return len(self._nodes) - 1

    def _add_pseudo_elements(
        self, element: Element, at: int, names: list[str], is_shown: bool
    ) -> None:
        for name in names:
            style = self._styles.read(element, name, self._animations.name_for(element, name))
            self._add(
                element, name if is_shown else f"{name} of a hidden element", at, style, element
            )

    def _add_text(self, element: Element, pieces: list[Text], parent: int) -> None:
        """A framework splits a text into as many nodes as it likes."""
        written = "".join([piece.data for piece in pieces])
        if not written.strip():
            return
        keeps_spaces = style_of(element).whiteSpaceCollapse != "collapse"
        text = self.normalizer.masked(written if keeps_spaces else one_line(written))
        self._characters += len(text)
        self._range.setStartBefore(pieces[0])
        self._range.setEndAfter(pieces[-1])
        self._add(element, TEXT, parent, self._nodes[parent]["style"], self._range)["text"] = text

    def _look_inside(self, element: Element, at: int) -> None:
        node = self._nodes[at]
        inner = (
            cast("HTMLIFrameElement", element).contentDocument if node["tag"] == "iframe" else None
        )
        if inner is not None and inner.body:
            self._enter(inner, at)
        elif node["tag"] in _UNSEEN and PIXELS not in node.get("attributes", {}):
            node["unseen"] = _UNSEEN[node["tag"]]
        elif has_closed_root(element):
            node["unseen"] = "closed shadow root"


def _selected(root: Root, selector: str) -> list[Element]:
    try:
        return select_all(root, selector)
    except Exception:  # A mistyped selector leaves nothing out.
        return []


def _size_in_flow(element: Element) -> str:
    if style_of(element).position in ("absolute", "fixed"):
        return ""
    box = box_of(element)
    return f"{box['width']}x{box['height']}"
