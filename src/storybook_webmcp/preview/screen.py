"""Reads a preview's document, open shadow roots included."""

from math import isfinite
from typing import Any, Final

from js_browser import Number, String
from storybook_webmcp.browser.dom import (
    ELEMENT_NODE,
    TEXT_NODE,
    listed,
    select_all,
    select_deep,
    shown_children,
    style_of,
)
from storybook_webmcp.core.checks.observation import Screen

# More than a result shows, so that a withheld value is still whole when it is masked.
_TEXT_READ: Final = 4000
_TYPED_INTO: Final = "textarea, input:not([type=password], [type=checkbox], [type=radio])"


def is_in_motion(root: Any) -> bool:
    """A finite animation is running, or an image is on its way."""
    for animation in listed(root.getAnimations()):
        end = Number(animation.effect.getComputedTiming().endTime)
        if String(animation.playState) == "running" and isfinite(end):
            return True
    return any(not image.complete for image in select_all(root, "img:not([loading=lazy])"))


def _visible_text(document: Any) -> str:
    text = ""

    def visit(element: Any) -> None:
        nonlocal text
        style = style_of(element)
        display = String(style.display)
        # An element with `display: contents` has no box of its own, though its children have.
        if display != "contents" and not element.checkVisibility({"opacityProperty": True}):
            return
        gap = "" if display in ("inline", "contents") and not element.matches("br") else " "
        text += gap
        if element.matches(_TYPED_INTO + ", select"):
            text += String(element.value)
            return
        for child in shown_children(element):
            if len(text) > _TEXT_READ:
                return
            if Number(child.nodeType) == ELEMENT_NODE:
                visit(child)
            elif Number(child.nodeType) == TEXT_NODE and String(style.visibility) == "visible":
                text += String(child.data)
        text += gap

    visit(document.body)
    return text


def read_screen(document: Any) -> Screen:
    page = document.documentElement
    return {
        "text": _visible_text(document),
        "overflowX": Number(page.scrollWidth) - Number(page.clientWidth),
        "brokenImages": [
            String(image.getAttribute("src"))
            for image in select_deep(document, "img[src]")
            if image.complete and not image.naturalWidth and not image.naturalHeight
        ],
    }
