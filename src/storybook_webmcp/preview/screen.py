"""Reads a preview's document, open shadow roots included."""

from math import inf, isfinite
from typing import Final, cast

from js_dom import Animation, Document, Element, HTMLImageElement, HTMLInputElement
from storybook_webmcp.browser.dom import (
    TEXT_NODE,
    Root,
    body_of,
    html_of,
    is_element,
    roots_of,
    select_all,
    shown_children,
    style_of,
)
from storybook_webmcp.core.checks.observation import Screen

ANIMATED_SVG: Final = "svg:has(animate, animateTransform, animateMotion, set)"
# More than a result shows, so that a withheld value is still whole when it is masked.
_TEXT_READ: Final = 4000
_TYPED_INTO: Final = "textarea, input:not([type=password], [type=checkbox], [type=radio])"


def images_in(root: Root, selector: str) -> list[HTMLImageElement]:
    return cast("list[HTMLImageElement]", select_all(root, "img" + selector))


def end_of(animation: Animation) -> float:
    """In milliseconds. Endless for one that follows scrolling, whose times are percentages."""
    end = None if animation.effect is None else animation.effect.getComputedTiming().endTime
    return end if isinstance(end, (int, float)) else inf


def is_loading_images(root: Root) -> bool:
    return any(not image.complete for image in images_in(root, ":not([loading=lazy])"))


def is_in_motion(root: Root) -> bool:
    """A finite animation is running, or an image is on its way."""
    running = [one for one in root.getAnimations() if one.playState == "running"]
    return any(isfinite(end_of(one)) for one in running) or is_loading_images(root)


def _visible_text(document: Document) -> str:
    text = ""

    def visit(element: Element) -> None:
        nonlocal text
        style = style_of(element)
        # An element with `display: contents` has no box of its own, though its children have.
        if style.display != "contents" and not element.checkVisibility({"opacityProperty": True}):
            return
        gap = "" if style.display in ("inline", "contents") and not element.matches("br") else " "
        text += gap
        if element.matches(_TYPED_INTO + ", select"):
            text += cast("HTMLInputElement", element).value
            return
        for child in shown_children(element):
            if len(text) > _TEXT_READ:
                return
            if is_element(child):
                visit(child)
            elif child.nodeType == TEXT_NODE and style.visibility == "visible":
                text += child.textContent or ""
        text += gap

    visit(body_of(document))
    return text


def read_screen(document: Document) -> Screen:
    page = html_of(document)
    return {
        "text": _visible_text(document),
        "overflowX": page.scrollWidth - page.clientWidth,
        "brokenImages": [
            image.getAttribute("src") or ""
            for root in roots_of(document)
            for image in images_in(root, "[src]")
            if image.complete and not image.naturalWidth and not image.naturalHeight
        ],
    }
