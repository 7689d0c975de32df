"""The person picks an element of the story, to say "this one" to the agent.

A layer over the preview takes the mouse, and keys are taken before the story hears them. The focus
stays where it is, so that an open menu can be pointed at.
"""

from collections.abc import Callable
from typing import Final, cast

from js_dom import (
    AbortController,
    Document,
    Element,
    Event,
    EventTarget,
    KeyboardEvent,
    MouseEvent,
    WheelEvent,
    clearTimeout,
    document,
    setTimeout,
    window,
)
from storybook_webmcp.browser.dom import body_of, frame_of, style_of, window_of
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.json_value import JsonObject
from storybook_webmcp.preview.elements import ancestors_of, role_of
from storybook_webmcp.tab.core.pointing import PointState
from storybook_webmcp.tab.outline_box import OutlineBox, over_frame, styled_div
from storybook_webmcp.webmcp.inspecting.core.outline import CONTROLS, Item, title_of
from storybook_webmcp.webmcp.inspecting.core.picking import PICKING_KEYS, moved
from storybook_webmcp.webmcp.inspecting.geometry import stack_at
from storybook_webmcp.webmcp.inspecting.reader import Reading

_COLOUR: Final = "#c2185b"
_HOW: Final = "Click an element, or use the arrow keys and Enter. Escape cancels."
_CANCELLED: Final = "Pointing cancelled."
_REFUSALS: Final[dict[str, str]] = {
    "STORY_NOT_FOUND": "Open a story first. Point does not work on other pages.",
    "STORYBOOK_NOT_READY": "The story has not loaded, so there is nothing to point at.",
    "NOT_ALLOWED": "The agent cannot see into a composed story, or one that sets webmcp.disable.",
}
_REFUSAL_MS: Final = 6000
# The usual longest pause between the clicks of a double click. No API gives the person's own.
_DOUBLE_CLICK_MS: Final = 500


class Pointing:
    def __init__(self, read: Callable[[], Reading]) -> None:
        """`read` refuses where there is no story to point at."""
        self.listeners: list[Callable[[], None]] = []
        self._read = read
        self._said = ""
        self._refusal = ""
        self._refusal_timer = 0
        self._pointed = OutlineBox("pointed", _COLOUR, self.clear)
        self._title = ""
        self._candidate = OutlineBox("candidate", _COLOUR, lambda: None)
        self._picking: AbortController | None = None
        self._shield = styled_div("position:fixed;z-index:3;cursor:crosshair")
        hint = styled_div(
            "position:absolute;bottom:8px;left:50%;translate:-50%;padding:4px 10px;max-width:90%;"
            f"width:max-content;border-radius:4px;background:{_COLOUR};color:#fff;"
            "font:12px sans-serif;pointer-events:none"
        )
        hint.textContent = _HOW
        self._shield.append(hint)

    def state(self) -> PointState:
        return {
            "isPicking": self._picking is not None,
            "pointed": self._title,
            "said": self._said,
            "refusal": self._refusal,
        }

    def for_the_agent(self) -> JsonObject | None:
        element = self._pointed.element
        reading = None if element is None else self._reading()
        item = None if reading is None else reading.own_item_of(element)
        return None if item is None else {"ref": item["ref"], "element": title_of(item)}

    def clear(self) -> None:
        self._pointed.hide()
        self._title = ""
        self._say("Nothing is pointed at.")

    def toggle(self) -> None:
        if self._picking is not None:
            self._end(_CANCELLED)
            return
        self._refuse("")
        try:
            self._begin(self._read().document)
        except RefusalError as refusal:
            self._refuse(_REFUSALS[refusal.code])

    def _refuse(self, why: str) -> None:
        clearTimeout(self._refusal_timer)
        self._refusal = why
        if why:
            self._refusal_timer = setTimeout(lambda: self._refuse(""), _REFUSAL_MS)
        self._say(self._said)

    def _say(self, sentence: str) -> None:
        self._said = sentence
        for listener in self.listeners:
            listener()

    def _begin(self, page: Document) -> None:
        inner, frame = window_of(page), frame_of(page)
        assert frame is not None
        picking = AbortController()
        self._picking = picking
        shield = self._shield

        def at_pointer(event: MouseEvent) -> Element | None:
            zoom = over_frame(frame, shield)
            x = event.offsetX / zoom - frame.clientLeft
            y = event.offsetY / zoom - frame.clientTop
            return _meant(stack_at(page, x, y))

        def on_press(event: Event) -> None:
            if event.target is shield:
                event.preventDefault()
            elif not cast("Element", event.target).closest("[data-webmcp-point]"):
                self._end(_CANCELLED)

        def on_click(event: MouseEvent) -> None:
            self._choose(at_pointer(event))
            if self._picking is None:
                _absorb_further_clicks(event)

        listeners: list[tuple[EventTarget, str, Callable[..., None]]] = [
            (shield, "mousemove", lambda event: self._propose(at_pointer(event))),
            (shield, "click", on_click),
            (shield, "wheel", lambda event: _scroll(at_pointer(event), event)),
            (window, "mousedown", on_press),
            (window, "keydown", self._on_key),
            (inner, "keydown", self._on_key),
            (inner, "pagehide", lambda _event: self._end(_CANCELLED)),
        ]
        for target, name, hear in listeners:
            target.addEventListener(name, hear, {"capture": True, "signal": picking.signal})
        over_frame(frame, shield)
        body_of(document).append(shield)
        self._say(_HOW)

    def _end(self, sentence: str) -> None:
        if self._picking is not None:
            self._picking.abort()
        self._picking = None
        self._shield.remove()
        self._candidate.hide()
        self._say(sentence)

    def _reading(self) -> Reading | None:
        try:
            return self._read()
        except RefusalError:
            if self._picking is not None:
                self._end(_CANCELLED)
            return None

    def _outline(self, box: OutlineBox, element: Element | None) -> Item | None:
        reading = None if element is None else self._reading()
        item = None if reading is None else reading.item_of(element)
        if reading is not None and item is not None:
            # A label that stayed would hide the element's neighbours.
            box.show(reading.element_of(item), "" if box is self._pointed else title_of(item))
        return item

    def _propose(self, element: Element | None) -> None:
        if element is not self._candidate.element:
            self._candidate.hide()
            item = self._outline(self._candidate, element)
            self._say("" if item is None else title_of(item))

    def _choose(self, element: Element | None) -> None:
        item = self._outline(self._pointed, element)
        if item is not None:
            self._title = title_of(item)
            self._end(f"Pointed at {self._title}.")

    def _on_key(self, event: KeyboardEvent) -> None:
        # The agent's keys are for the story.
        if not event.isTrusted:
            return
        key = ("Shift+" if event.shiftKey else "") + event.key
        event.stopImmediatePropagation()
        if not (event.ctrlKey or event.metaKey):
            event.preventDefault()
        (event.currentTarget or window).addEventListener(
            "keyup", _swallow, {"capture": True, "once": True}
        )
        current = self._candidate.element
        reading = self._reading() if key in PICKING_KEYS else None
        if key == "Escape":
            self._end(_CANCELLED)
        elif key in ("Enter", " "):
            self._choose(current)
        elif reading is not None:
            item = moved(reading.items, None if current is None else reading.item_of(current), key)
            if item is not None:
                reading.element_of(item).scrollIntoView({"block": "nearest", "behavior": "instant"})
                self._propose(reading.element_of(item))


def _swallow(event: Event) -> None:
    if event.isTrusted:
        event.preventDefault()
        event.stopImmediatePropagation()


def _absorb_further_clicks(first: MouseEvent) -> None:
    """The rest of a double or triple click lands on a patch under the pointer, not on the story."""
    patch = styled_div(
        f"position:fixed;z-index:3;left:{first.clientX}px;top:{first.clientY}px;"
        "width:16px;height:16px;translate:-50% -50%"
    )
    timer = 0

    def linger(event: Event) -> None:
        nonlocal timer
        event.preventDefault()
        clearTimeout(timer)
        timer = setTimeout(lambda: patch.remove(), _DOUBLE_CLICK_MS)

    patch.addEventListener("mousedown", linger)
    body_of(document).append(patch)
    linger(first)


def _meant(stack: list[Element]) -> Element | None:
    """Whoever points at a button's icon means the button."""
    around = ancestors_of(stack[0]) if stack else []
    wholes = [one for one in around if role_of(one) in CONTROLS]
    pictures = [one for one in around if one.matches("svg")]
    return next((one for one in [*wholes, *pictures, *around]), None)


def _scroll(element: Element | None, event: WheelEvent) -> None:
    for one in ancestors_of(element):
        has_more = one.scrollHeight > one.clientHeight
        if one.matches(":root") or (has_more and style_of(one).overflowY in ("auto", "scroll")):
            one.scrollBy({"left": event.deltaX, "top": event.deltaY, "behavior": "instant"})
            return
