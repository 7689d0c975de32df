"""Turns a story's elements into items, and refs back into elements."""

from typing import Final

from js_dom import Document, Element, Node
from js_elements import WeakMap
from storybook_webmcp.browser.dom import body_of, is_element, style_of
from storybook_webmcp.core.json_value import JsonObject, as_text
from storybook_webmcp.core.text import one_line
from storybook_webmcp.preview.elements import (
    ancestors_of,
    box_of,
    drawn_children,
    focused_in,
    name_of,
    role_of,
    states_of,
    top_modal,
)
from storybook_webmcp.preview.masker import Masker
from storybook_webmcp.webmcp.inspecting.core.outline import Item
from storybook_webmcp.webmcp.inspecting.core.targets import the_match

_LABELLED: Final = (
    "input, select, textarea, meter, output, progress, [aria-label], [aria-labelledby]"
)
_WORDS: Final = ["name", "text", "label", "testId"]


class Refs:
    """An element keeps its ref for life, and no ref is given twice."""

    def __init__(self) -> None:
        self._count = 0
        self._refs: WeakMap[str] = WeakMap()

    def of(self, element: Element) -> str:
        ref = self._refs.get(element)
        if ref is None:
            self._count += 1
            ref = f"e{self._count}"
            self._refs.set(element, ref)
        return ref


def _shown_nodes(element: Element) -> list[Node]:
    """A slot draws nothing itself, so what it holds counts as its parent's."""
    return [
        node
        for child in drawn_children(element)
        for node in (
            _shown_nodes(child) if is_element(child) and child.matches("slot") else [child]
        )
    ]


class Reading:
    """The story as it is at one moment."""

    def __init__(self, document: Document, refs: Refs, secrets: list[str]) -> None:
        self.document = document
        self.focused = focused_in(document)
        self.items: list[Item] = []
        self.masked = Masker(secrets).masked
        self._refs = refs
        self._found: dict[str, tuple[Element, Item]] = {}
        self._modal = top_modal(document)
        for node in _shown_nodes(body_of(document)):
            if is_element(node):
                self._visit(node, -1, self._modal is None)

    def find(self, target: JsonObject) -> Item:
        """Words are compared as they are told, which is masked."""
        words = {key: self.masked(as_text(target[key])) for key in _WORDS if key in target}
        return the_match({**target, **words}, self.items)

    def element_of(self, item: Item) -> Element:
        return self._found[item["ref"]][0]

    def own_item_of(self, element: Element | None) -> Item | None:
        found = None if element is None else self._found.get(self._refs.of(element))
        return None if found is None else found[1]

    def item_of(self, element: Element | None) -> Item | None:
        """Of the element, or else of the nearest one around it that is the story's."""
        for one in ancestors_of(element):
            item = self.own_item_of(one)
            if item is not None:
                return item
        return None

    def _visit(self, element: Element, parent: int, is_exposed: bool) -> None:
        nodes = _shown_nodes(element)
        role = role_of(element)
        is_labelled = element.matches(_LABELLED)
        is_exposed = element is self._modal or (
            is_exposed and not element.matches("[aria-hidden=true], [inert]")
        )
        text = one_line("".join([node.nodeValue or "" for node in nodes if not is_element(node)]))
        style, box = style_of(element), box_of(element)
        is_shut = box["width"] <= 1 and style.overflowX != "visible"
        is_in_a_shut_box = parent >= 0 and self.items[parent]["isOnlySpoken"]
        item: Item = {
            "ref": self._refs.of(element),
            "parent": parent,
            "tag": element.localName,
            "role": self.masked(role),
            "name": self.masked(name_of(element)) if role or is_labelled else "",
            "text": self.masked(text),
            "testId": self.masked(element.getAttribute("data-testid") or ""),
            "states": {name: self.masked(value) for name, value in states_of(element).items()},
            "box": box,
            "isLabelled": is_labelled,
            "isVisible": style.visibility == "visible",
            "isExposed": is_exposed,
            "isOnlySpoken": is_shut or (is_in_a_shut_box and style.position != "fixed"),
        }
        position = len(self.items)
        self.items.append(item)
        self._found[item["ref"]] = (element, item)
        for node in nodes:
            if is_element(node):
                self._visit(node, position, is_exposed)
