"""Whether a person could do a step, and which element their pointer would meet."""

from typing import Final, cast

from js_dom import Element, HTMLInputElement
from storybook_webmcp.browser.dom import style_of
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.preview.elements import (
    ancestors_of,
    control_of,
    is_within,
    labels_of,
    role_of,
)
from storybook_webmcp.webmcp.inspecting.core.outline import CONTROLS, Item, mention
from storybook_webmcp.webmcp.inspecting.geometry import clipper_of, stacks_over
from storybook_webmcp.webmcp.inspecting.reader import Reading

_FIELDS: Final = "input, textarea, select"
_TAKES_TEXT: Final = ":read-write"


def cannot(item: Item, why: str) -> RefusalError:
    return RefusalError("INVALID_VALUE", f"{mention(item)} {why}.")


def _is_control(element: Element) -> bool:
    return role_of(element) in CONTROLS or element.matches(_FIELDS)


def _receiver(element: Element) -> Element | None:
    """None where the pointer cannot get at it as it is now."""
    for stack in stacks_over(element):
        if is_within(stack[0], element):
            inside = [one for one in ancestors_of(stack[0]) if is_within(one, element)]
            # A click on a wrapper or a web component lands on the control in it.
            controls = [] if _is_control(element) else [one for one in inside if _is_control(one)]
            return controls[0] if controls else element
    takes_pointer = style_of(element).pointerEvents != "none"
    # A checkbox that is drawn by its label, and the text of a button that lets the pointer through.
    around = [] if takes_pointer else [one for one in ancestors_of(element) if _is_control(one)]
    for other in [*labels_of(element), *around[:1]]:
        is_free = any(is_within(stack[0], other) for stack in stacks_over(other))
        if is_free and (element.matches("[type=checkbox], [type=radio]") or not takes_pointer):
            return element if takes_pointer else other
    return None


def _obstacle(reading: Reading, element: Element) -> str:
    stacks = stacks_over(element)
    top = stacks[0][0] if stacks else None
    cover = None if top is None or is_within(element, top) else reading.item_of(top)
    if cover is not None:
        return "is covered by " + mention(cover)
    if stacks:
        return "does not take the pointer: it is inert, clipped, or has pointer-events: none"
    return "has no size, or lies where no scrolling reaches"


def pointer_on(reading: Reading, item: Item) -> Element:
    """Scrolls to it if need be, as a person would."""
    element = reading.element_of(item)
    if not item["isVisible"]:
        raise cannot(item, "is not visible")
    receiver = _receiver(element)
    clipper = None if receiver is not None else clipper_of(element, True)
    hider = None if clipper is None else reading.item_of(clipper)
    if hider is not None and not labels_of(element):
        raise cannot(item, "is cut off by " + mention(hider))
    for place in ["nearest", "center"]:
        if receiver is None and hider is None:
            element.scrollIntoView({"block": place, "inline": place, "behavior": "instant"})
            receiver = _receiver(element)
    if receiver is None:
        raise cannot(item, _obstacle(reading, element))
    return receiver


def require_enabled(item: Item, element: Element) -> None:
    off = ":disabled:not(fieldset), [aria-disabled=true]"
    if any(one.matches(off) for one in ancestors_of(control_of(element))):
        raise cannot(item, "is disabled")


def require_editable(item: Item, element: Element) -> None:
    field = cast("HTMLInputElement", control_of(element))
    if not field.matches(_TAKES_TEXT):
        raise cannot(
            item, "is read-only" if field.readOnly else "takes no text. For a key, use press"
        )
