"""What cuts an element off, and what lies over it."""

from typing import Final, cast

from js_dom import Document, Element
from storybook_webmcp.browser.dom import Root, document_of, style_of, window_of
from storybook_webmcp.preview.elements import ancestors_of, is_within

# Sizes are rounded to whole pixels in places.
_SLACK: Final = 1
_AXES: Final = [("overflow-x", "left", "right"), ("overflow-y", "top", "bottom")]
# As parts of its width and height: the middle, and then towards each corner.
_POINTS: Final = [(0.5, 0.5), (0.15, 0.15), (0.85, 0.15), (0.15, 0.85), (0.85, 0.85)]


def _holds(ancestor: Element, position: str) -> bool:
    """Whether its overflow applies to a descendant that is positioned in this way."""
    style = style_of(ancestor)
    is_a_frame = any(
        style.getPropertyValue(name) != "none"
        for name in ["transform", "translate", "scale", "rotate", "filter", "contain"]
    )
    if position == "absolute":
        return is_a_frame or style.position != "static"
    return is_a_frame or position != "fixed"


def _containers(element: Element) -> list[Element]:
    found: list[Element] = []
    inner = element
    for ancestor in ancestors_of(element)[1:]:
        # The body's overflow is the viewport's.
        if inner.matches(":modal, :popover-open") or ancestor.matches("body"):
            break
        has_box = style_of(ancestor).display not in ("contents", "inline")
        if has_box and _holds(ancestor, style_of(inner).position):
            found.append(ancestor)
            inner = ancestor
    return found


def _edges(element: Element) -> dict[str, float]:
    box = element.getBoundingClientRect()
    return {"left": box.left, "right": box.right, "top": box.top, "bottom": box.bottom}


def clipper_of(element: Element, wholly: bool) -> Element | None:
    """The ancestor that cuts it off where no person can scroll, or None."""
    box = _edges(element)
    for overflow, start, end in _AXES:
        for ancestor in _containers(element):
            kind = style_of(ancestor).getPropertyValue(overflow)
            if kind in ("auto", "scroll"):
                break
            frame = _edges(ancestor)
            before = frame[start] - box[end if wholly else start]
            after = box[start if wholly else end] - frame[end]
            is_outside = max(before, after) >= (0 if wholly else _SLACK)
            if kind != "visible" and is_outside:
                return ancestor
    return None


def cuts_its_content(element: Element) -> bool:
    style = style_of(element)
    beyond = {
        "overflow-x": element.scrollWidth - element.clientWidth,
        "overflow-y": element.scrollHeight - element.clientHeight,
    }
    return any(
        style.getPropertyValue(overflow) in ("hidden", "clip") and pixels > _SLACK
        for overflow, pixels in beyond.items()
    )


def stack_at(document: Document, x: float, y: float) -> list[Element]:
    """What a pointer meets there, uppermost first, inside shadow roots too."""
    root: Root = document
    stack = document.elementsFromPoint(x, y)
    while stack and stack[0].shadowRoot and stack[0].shadowRoot is not root:
        root = stack[0].shadowRoot
        # Browsers give a shadow root this method too, though no specification does.
        inner = cast("Document", root).elementsFromPoint(x, y)
        # For slotted text the browser names the host first, and then what the text is drawn in.
        is_slotted = len(inner) > 1 and inner[0] is root.host and inner[1].getRootNode() is root
        stack = inner[1:] if is_slotted else inner
    return stack


def stacks_over(element: Element) -> list[list[Element]]:
    """For some points of the element that are in view, what a pointer meets there."""
    document, window = document_of(element), window_of(element)
    stacks: list[list[Element]] = []
    for box in list(element.getClientRects())[:3]:
        left, top = max(box.left, 0), max(box.top, 0)
        width = min(box.right, window.innerWidth) - left
        height = min(box.bottom, window.innerHeight) - top
        for across, down in _POINTS if width > 0 and height > 0 else []:
            stacks.append(stack_at(document, left + width * across, top + height * down))
    return [stack for stack in stacks if stack]


def top_stack(element: Element) -> list[Element]:
    """At its middle, or else at the first corner that is in view."""
    stacks = stacks_over(element)
    return stacks[0] if stacks else []


def cover_of(element: Element) -> Element | None:
    """What lies over its middle. What the pointer passes through cannot be told."""
    stack = top_stack(element)
    if not stack or is_within(stack[0], element) or is_within(element, stack[0]):
        return None
    # An overlay covers whatever it has made inert, which the stack leaves out.
    is_overlay = style_of(stack[0]).position == "fixed"
    return stack[0] if element in stack or is_overlay else None
