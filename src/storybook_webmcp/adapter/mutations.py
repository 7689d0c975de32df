"""Tells what a batch of DOM mutations has changed: the story, the page around it, or neither."""

from typing import Final

from js_dom import Document, MutationRecord, Node
from storybook_webmcp.adapter.story_page import OWN_SCREENS, STORY_ROOT, STORYBOOKS_OWN
from storybook_webmcp.browser.dom import body_of, host_of, is_element
from storybook_webmcp.core.preview.events import Event, new_event

_NO_CHANGE: Final = f"#storybook-highlights-root, {OWN_SCREENS}"
# A bundler adds one for each lazy import, such as that of axe in the middle of a scan.
_CODE: Final = "script, link[rel=modulepreload]"


def _is_within(node: Node, selector: str) -> bool:
    element = node if is_element(node) else node.parentElement
    return bool(element and element.closest(selector))


def _is_content(page: Document, node: Node) -> bool:
    is_the_page = node is page.documentElement or node is page.body
    return not (is_the_page or _is_within(node, f"head, {STORYBOOKS_OWN}"))


def _touched(page: Document, record: MutationRecord) -> list[Node]:
    """The head and the body are shared, so there we look at the children that came or went."""
    is_shared = record.target is page.head or record.target is page.body
    children = [*record.addedNodes, *record.removedNodes] if is_shared else []
    return children or [record.target]


def _is_in_the_story(page: Document, node: Node) -> bool:
    root = page.querySelector(STORY_ROOT)
    if root is None or not root.hasChildNodes() or not body_of(page).matches(".sb-show-main"):
        return False
    return root.contains(node) or host_of(node.getRootNode()) is not None


def event_of(page: Document, records: list[MutationRecord], time: float) -> Event | None:
    counted = [one for one in records if not _is_within(one.target, _NO_CHANGE)]
    nodes = [node for one in counted for node in _touched(page, one)]
    if all(_is_within(node, _CODE) for node in nodes):
        return new_event("code-requested", time) if nodes else None
    return {
        **new_event("dom-changed", time),
        "inStory": any(_is_in_the_story(page, node) for node in nodes),
        "inContent": any(_is_content(page, node) for node in nodes),
    }
