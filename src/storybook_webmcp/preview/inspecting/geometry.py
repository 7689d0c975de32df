"""What cuts an element off, and what lies over it."""

from typing import Any, Final

from js_browser import Number, String
from storybook_webmcp.browser.dom import listed, style_of
from storybook_webmcp.preview.elements import ancestors_of, is_within

# Sizes are rounded to whole pixels in places.
_SLACK: Final = 1
_AXES: Final = [("overflowX", "left", "right"), ("overflowY", "top", "bottom")]
# As parts of its width and height: the middle, and then towards each corner.
_POINTS: Final = [(0.5, 0.5), (0.15, 0.15), (0.85, 0.15), (0.15, 0.85), (0.85, 0.85)]


def _holds(ancestor: Any, position: str) -> bool:
    """Whether its overflow applies to a descendant that is positioned in this way."""
    style = style_of(ancestor)
    is_a_frame = any(
        String(style[name]) != "none"
        for name in ["transform", "translate", "scale", "rotate", "filter", "contain"]
    )
    if position == "absolute":
        return is_a_frame or String(style.position) != "static"
    return is_a_frame or position != "fixed"


def _containers(element: Any) -> list[Any]:
    found: list[Any] = []
    inner = element
    for ancestor in ancestors_of(element)[1:]:
        # The body's overflow is the viewport's.
        if inner.matches(":modal, :popover-open") or ancestor.matches("body"):
            break
        has_box = String(style_of(ancestor).display) not in ("contents", "inline")
        if has_box and _holds(ancestor, String(style_of(inner).position)):
            found.append(ancestor)
            inner = ancestor
    return found


def clipper_of(element: Any, wholly: bool) -> Any:
    """The ancestor that cuts it off where no person can scroll, or None."""
    box = element.getBoundingClientRect()
    for overflow, start, end in _AXES:
        for ancestor in _containers(element):
            kind = String(style_of(ancestor)[overflow])
            if kind in ("auto", "scroll"):
                break
            frame = ancestor.getBoundingClientRect()
            before = Number(frame[start]) - Number(box[end if wholly else start])
            after = Number(box[start if wholly else end]) - Number(frame[end])
            is_outside = max(before, after) >= (0 if wholly else _SLACK)
            if kind != "visible" and is_outside:
                return ancestor
    return None


def cuts_its_content(element: Any) -> bool:
    style = style_of(element)
    beyond = {
        "overflowX": Number(element.scrollWidth) - Number(element.clientWidth),
        "overflowY": Number(element.scrollHeight) - Number(element.clientHeight),
    }
    return any(
        String(style[overflow]) in ("hidden", "clip") and pixels > _SLACK
        for overflow, pixels in beyond.items()
    )


def stack_at(document: Any, x: float, y: float) -> list[Any]:
    """What a pointer meets there, uppermost first, inside shadow roots too."""
    root = document
    stack = listed(root.elementsFromPoint(x, y))
    while stack and stack[0].shadowRoot and stack[0].shadowRoot is not root:
        root = stack[0].shadowRoot
        inner = listed(root.elementsFromPoint(x, y))
        # For slotted text the browser names the host first, and then what the text is drawn in.
        is_slotted = len(inner) > 1 and inner[0] is root.host and inner[1].getRootNode() is root
        stack = inner[1:] if is_slotted else inner
    return stack


def stacks_over(element: Any) -> list[list[Any]]:
    """For some points of the element that are in view, what a pointer meets there."""
    document = element.ownerDocument
    window = document.defaultView
    stacks: list[list[Any]] = []
    for box in listed(element.getClientRects())[:3]:
        left, top = max(Number(box.left), 0), max(Number(box.top), 0)
        width = min(Number(box.right), Number(window.innerWidth)) - left
        height = min(Number(box.bottom), Number(window.innerHeight)) - top
        for across, down in _POINTS if width > 0 and height > 0 else []:
            stacks.append(stack_at(document, left + width * across, top + height * down))
    return [stack for stack in stacks if stack]


def cover_of(element: Any) -> Any:
    """What lies over its middle, or None. What the pointer passes through cannot be told."""
    for stack in stacks_over(element)[:1]:
        top = stack[0]
        is_below = any(one is element for one in stack)
        is_related = is_within(top, element) or is_within(element, top)
        # An overlay is over whatever it has made deaf to the pointer.
        is_overlay = String(style_of(top).position) == "fixed"
        if not is_related and (is_below or is_overlay):
            return top
    return None
