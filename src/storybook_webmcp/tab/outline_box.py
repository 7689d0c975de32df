"""An outline around an element of the story. It is drawn in the Manager, over the preview's frame,
so no snapshot, scan or style of the story can meet it."""

from collections.abc import Callable
from typing import Final

from js_dom import Element, HTMLElement, clearTimeout, document, setTimeout
from storybook_webmcp.browser.dom import body_of, frame_of

# Nothing tells when an element moves or goes.
_FOLLOW_MS: Final = 100
_LABEL_HEIGHT: Final = 22


def over_frame(frame: HTMLElement, layer: HTMLElement) -> float:
    """Lays it over the part of the frame that is in view. Returns Storybook's zoom."""
    box = frame.getBoundingClientRect()
    holder = (frame.parentElement or frame).getBoundingClientRect()
    clip = [
        holder.top - box.top,
        box.right - holder.right,
        box.bottom - holder.bottom,
        holder.left - box.left,
    ]
    _place(layer, box.left, box.top, box.width, box.height)
    layer.style.clipPath = f"inset({' '.join([f'{max(side, 0)}px' for side in clip])})"
    return box.width / max(frame.offsetWidth, 1)


def _place(node: HTMLElement, left: float, top: float, width: float, height: float) -> None:
    sides = {"left": left, "top": top, "width": width, "height": height}
    for name, pixels in sides.items():
        node.style.setProperty(name, f"{pixels}px")


def styled_div(css: str) -> HTMLElement:
    node = document.createElement("div")
    node.style.cssText = css
    return node


class OutlineBox:
    def __init__(self, kind: str, colour: str, on_gone: Callable[[], None]) -> None:
        self.element: Element | None = None
        self._on_gone = on_gone
        self._timer = 0
        self._layer = styled_div("position:fixed;z-index:3;pointer-events:none")
        self._layer.setAttribute("data-webmcp-outline", kind)
        self._layer.setAttribute("aria-hidden", "true")
        # The white ring keeps it visible on a story of its own colour.
        self._box = styled_div(
            f"position:absolute;border-radius:2px;box-shadow:0 0 0 1px #fff,0 0 0 3px {colour},"
            "0 0 0 4px #fff"
        )
        self._label = styled_div(
            "position:absolute;max-width:320px;padding:0 6px;border-radius:3px;color:#fff;"
            f"background:{colour};font:600 11px/18px sans-serif;white-space:nowrap;"
            "overflow:hidden;text-overflow:ellipsis"
        )
        self._layer.append(self._box, self._label)

    def show(self, element: Element, label: str) -> None:
        self.hide()
        self.element = element
        self._label.textContent = label
        self._label.hidden = not label
        body_of(document).append(self._layer)
        self._follow()

    def hide(self) -> None:
        clearTimeout(self._timer)
        self.element = None
        self._layer.remove()

    def _follow(self) -> None:
        element = self.element
        frame = frame_of(element) if element is not None and element.isConnected else None
        if element is None or frame is None or not element.getClientRects().length:
            self.hide()
            self._on_gone()
            return
        zoom = over_frame(frame, self._layer)
        box = element.getBoundingClientRect()
        left = (box.left + frame.clientLeft) * zoom
        top = (box.top + frame.clientTop) * zoom
        height = box.height * zoom
        _place(self._box, left, top, box.width * zoom, height)
        label_top = top - _LABEL_HEIGHT - 2 if top > _LABEL_HEIGHT + 2 else top + height + 6
        self._label.style.left = f"{max(left - 3, 0)}px"
        self._label.style.top = f"{label_top}px"
        self._timer = setTimeout(self._follow, _FOLLOW_MS)
