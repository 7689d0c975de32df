"""How a play function finds an element. Each query is tried with the preview's Testing Library."""

from js_dom import Document, Element
from storybook_webmcp.adapter.core.query import Query
from storybook_webmcp.adapter.story_page import OWN_SCREENS, STORYBOOKS_OWN
from storybook_webmcp.adapter.testing import query_all
from storybook_webmcp.browser.dom import Root, body_of, document_of, shadow_roots_in
from storybook_webmcp.webmcp.inspecting.core.effects import is_repeatable
from storybook_webmcp.webmcp.inspecting.core.outline import Item
from storybook_webmcp.webmcp.inspecting.core.play import Locator


def queries_for(item: Item) -> list[Query]:
    """In Testing Library's own order of preference."""
    role, name = item["role"], item["name"]
    queries: list[tuple[str, Query]] = [
        (role and name, {"by": "Role", "value": role, "options": {"name": name}}),
        (name if item["isLabelled"] else "", {"by": "LabelText", "value": name, "options": {}}),
        (item["text"], {"by": "Text", "value": item["text"], "options": {}}),
        (name, {"by": "PlaceholderText", "value": name, "options": {}}),
        (item["testId"], {"by": "TestId", "value": item["testId"], "options": {}}),
        (role, {"by": "Role", "value": role, "options": {}}),
    ]
    return [query for words, query in queries if words and is_repeatable(words)]


def matches_for(document: Document, query: Query, is_in_shadow: bool) -> list[Element]:
    body = body_of(document)
    roots: list[Root | Element] = [body, *(shadow_roots_in(body) if is_in_shadow else [])]
    return [match for root in roots for match in query_all(root, query)]


def locate(item: Item, element: Element) -> Locator | None:
    """The first query that finds it alone, or else the first that finds it among others."""
    document = document_of(element)
    is_in_shadow = element.getRootNode() is not document
    among_others: list[Locator] = []
    for query in queries_for(item):
        matches = matches_for(document, query, is_in_shadow)
        # Other runners have none of Storybook's page, so its elements must not be counted.
        if any(bool(match.closest(STORYBOOKS_OWN)) for match in matches):
            continue
        if element in matches:
            index, count = matches.index(element), len(matches)
            among_others.append(
                {"query": query, "index": index, "count": count, "isInShadow": is_in_shadow}
            )
            if count == 1:
                return among_others[-1]
    return among_others[0] if among_others else None


def locate_somehow(item: Item, element: Element) -> Locator:
    """An element with no role, text or test id is found by its place among those of its tag."""
    found = locate(item, element)
    if found is not None:
        return found
    selector = f"{element.localName}:not({OWN_SCREENS}, {OWN_SCREENS} *)"
    query: Query = {"by": "Text", "value": "", "options": {"exact": False, "selector": selector}}
    is_in_shadow = element.getRootNode() is not document_of(element)
    matches = matches_for(document_of(element), query, is_in_shadow)
    index = next((index for index, match in enumerate(matches) if match is element), 0)
    return {"query": query, "index": index, "count": len(matches), "isInShadow": is_in_shadow}
