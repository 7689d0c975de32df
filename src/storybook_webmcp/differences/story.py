"""Takes a snapshot of the story on screen, and compares it with an earlier one."""

import re
from typing import Final

from js_dom import Document, Element
from storybook_webmcp.adapter.comparing import comparing_parameters
from storybook_webmcp.adapter.story_page import STORY_ROOT, STORYBOOKS_OWN
from storybook_webmcp.browser.css_values import CssValues
from storybook_webmcp.browser.dom import frame_of, host_of, root_of, window_of
from storybook_webmcp.browser.internal_errors import note_end
from storybook_webmcp.core.text import unique
from storybook_webmcp.differences.assets import digests_of
from storybook_webmcp.differences.capture import Capture, Wanted
from storybook_webmcp.differences.core.changes import Change
from storybook_webmcp.differences.core.comparison import Comparison, compare, comparison_of
from storybook_webmcp.differences.core.placing import is_unplaced, place
from storybook_webmcp.differences.core.snapshot import Snapshot
from storybook_webmcp.differences.sheet_text import fetch_texts
from storybook_webmcp.origins.components import component_name
from storybook_webmcp.origins.locating import find_origins, script_sources

_TASK: Final = "Taking a snapshot"
_MOST_SELECTORS: Final = 20
_FONT_FILE = re.compile(r"\.(?:woff2?|[ot]tf)|data:font")


async def captured(page: Document, wanted: Wanted) -> Capture:
    capture = Capture(page, wanted)
    if capture.rules.wanted:
        await fetch_texts(capture.rules.wanted)
        capture = Capture(page, wanted)
    snapshot, files = capture.snapshot, capture.normalizer.files
    assets = await digests_of(page, files)
    snapshot["assets"] = assets
    unread = ["image" if _FONT_FILE.search(x) is None else "font" for x in files if x not in assets]
    snapshot["unseen"] = sorted({*snapshot["unseen"], *unread})
    return capture


def compared(before: Snapshot | None, capture: Capture) -> Comparison:
    values = CssValues(capture.page)
    try:
        comparison = compare(before, capture.snapshot, values)
    finally:
        values.close()
    for change in comparison["changes"]:
        elements = [capture.elements[at] for at in change["shownAt"][:_MOST_SELECTORS]]
        change["selectors"] = unique([_selector_of(one, capture.page) for one in elements])
        change["shownAt"] = change["shownAt"][:1]
        if name := elements and capture.masker.masked(component_name(elements[0])):
            change["details"]["component"] = name
    return comparison


async def look_at(
    page: Document, secrets: list[str], before: Snapshot | None, time: float
) -> tuple[Capture | None, Comparison]:
    """Where capturing throws, it is not compared."""
    ignored = comparing_parameters(window_of(page))["ignored"]
    try:
        capture = await captured(page, {"secrets": secrets, "ignored": ignored, "hasDormant": True})
        comparison = compared(before, capture)
        await _place(page, comparison["changes"])
    except Exception as error:
        note_end(_TASK, error)
        return None, comparison_of("notCompared", "not-drawn")
    note_end(_TASK, None)
    capture.snapshot["takenAt"] = time
    return capture, comparison


def _selector_of(element: Element, page: Document) -> str:
    """By position, which holds in another preview. A host stands for what is in its root."""
    while outer := root_of(element) is not page and (
        host_of(root_of(element)) or frame_of(element)
    ):
        element = outer
    steps: list[str] = []
    while (
        parent := not element.matches(f"html, body, body > *, {STORY_ROOT}")
        and element.parentElement
    ):
        steps.insert(0, f":nth-child({list(parent.children).index(element) + 1})")
        element = parent
    if element.matches(STORY_ROOT):
        return " > ".join([STORY_ROOT, *steps])
    portal = f"body > {element.localName}:not({STORY_ROOT}, {STORYBOOKS_OWN}, [hidden])"
    return "body" if element.matches("html, body") else " > ".join([portal, *steps])


async def _place(page: Document, changes: list[Change]) -> None:
    await find_origins(page, [one for change in changes for one in change.get("origins", [])])
    sources = await script_sources(page) if any(is_unplaced(one) for one in changes) else {}
    for change in changes:
        place(change, sources)
