"""Makes a page ready for its screenshot."""

from collections.abc import Awaitable, Callable
from math import ceil, floor, inf
from typing import Final, cast

from js_dom import CSSStyleSheet, DOMRect, Element, HTMLMediaElement, document, window
from storybook_webmcp.adapter.unseen import show_own_screens
from storybook_webmcp.browser.clock import own_deadline
from storybook_webmcp.browser.dom import (
    TEXT_NODE,
    html_of,
    roots_of,
    select_deep,
    style_of,
)
from storybook_webmcp.cli.core.page_calls import LARGEST_PICTURE_PX
from storybook_webmcp.differences.core.snapshot import Box

_SEEK_MS: Final = 1000
# Room for a shadow or a focus ring.
_MARGIN: Final = 32
_DRAWN_BY_BROWSER: Final = "svg, canvas, video, iframe, button, select, textarea, progress, meter"


def _draws_a_box(element: Element) -> bool:
    style = style_of(element)
    has_no_line = style.borderStyle == "none" or style.borderWidth == "0px"
    has_no_fill = style.backgroundColor == "rgba(0, 0, 0, 0)" and style.backgroundImage == "none"
    has_more = any(style_of(element, one).content != "none" for one in ["::before", "::after"])
    return has_more or not (has_no_line and has_no_fill and style.boxShadow == "none")


def _drawn_boxes(ignored: str) -> list[DOMRect]:
    """A paragraph is as wide as the page, so it is measured by its text."""
    contents = document.createRange()
    boxes: list[DOMRect] = []
    for element in select_deep(
        document, f":not(html, body, head *, svg *, :is({ignored}), :is({ignored}) *)"
    ):
        if (
            not element.hasChildNodes()
            or element.matches(_DRAWN_BY_BROWSER)
            or _draws_a_box(element)
        ):
            boxes.append(element.getBoundingClientRect())
        for text in [one for one in element.childNodes if one.nodeType == TEXT_NODE]:
            contents.selectNodeContents(text)
            boxes.append(contents.getBoundingClientRect())
    return [one for one in boxes if one.width and one.height]


def _drawn_area(ignored: str, whole: list[int]) -> Box:
    area = [inf, inf, -inf, -inf]
    for box in _drawn_boxes(ignored):
        own = [
            box.left + window.scrollX,
            box.top + window.scrollY,
            box.right + window.scrollX,
            box.bottom + window.scrollY,
        ]
        # A text for screen readers may stand far off the page.
        if min(own[2:]) > 0:
            area = [min(x, own[at]) if at < 2 else max(x, own[at]) for at, x in enumerate(area)]
    starts = [
        0 if area[0] == inf else max(0, floor(min(area[at], whole[at])) - _MARGIN)
        for at in range(2)
    ]
    ends = [min(ceil(max(area[at + 2], 0)) + _MARGIN, whole[at]) for at in range(2)]
    return [*starts, *[min(max(ends[at] - starts[at], 1), LARGEST_PICTURE_PX) for at in range(2)]]


async def _rewind_videos() -> None:
    videos = cast("list[HTMLMediaElement]", select_deep(document, "video"))
    for video in videos:
        video.pause()
        video.currentTime = 0
    patience = own_deadline(_SEEK_MS)
    while any(one.seeking for one in videos) and not patience.is_over():
        await patience.pause(_SEEK_MS / 100, [])


async def posed(ignored: list[str], take: Callable[[Box], Awaitable[None]]) -> None:
    """`take` gets the area that the story fills. A caret blinks, so it is hidden."""
    sheet = CSSStyleSheet()
    sheet.replaceSync(
        ":focus { caret-color: transparent !important }"
        f":is({', '.join(ignored)}) {{ opacity: 0 !important; transition: none !important }}"
    )
    await _rewind_videos()
    roots = roots_of(document)
    for root in roots:
        root.adoptedStyleSheets.append(sheet)
    show_own_screens(document, True)
    whole = [html_of(document).scrollWidth, html_of(document).scrollHeight]
    try:
        await take(_drawn_area(", ".join(ignored), whole))
    finally:
        show_own_screens(document, False)
        for root in roots:
            root.adoptedStyleSheets.pop()
