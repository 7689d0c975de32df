"""An outline around an element of the story. It is drawn in the Manager, over the preview's frame,
so no snapshot, scan or style of the story can meet it."""

from collections.abc import Callable
from typing import Any, Final

from js_browser import Number, clearTimeout, document, setTimeout

# Nothing tells when an element moves or goes.
_FOLLOW_MS: Final = 100
_LABEL_HEIGHT: Final = 22


def over_frame(frame: Any, layer: Any) -> float:
    """Lays it over the part of the frame that is in view. Returns Storybook's zoom."""
    box = frame.getBoundingClientRect()
    holder = frame.parentElement.getBoundingClientRect()
    clip = [
        Number(holder.top) - Number(box.top),
        Number(box.right) - Number(holder.right),
        Number(box.bottom) - Number(holder.bottom),
        Number(holder.left) - Number(box.left),
    ]
    _place(layer, Number(box.left), Number(box.top), Number(box.width), Number(box.height))
    layer.style.clipPath = f"inset({' '.join([f'{max(side, 0)}px' for side in clip])})"
    return Number(box.width) / max(Number(frame.offsetWidth), 1)


def _place(node: Any, left: float, top: float, width: float, height: float) -> None:
    sides = {"left": left, "top": top, "width": width, "height": height}
    for name, pixels in sides.items():
        node.style[name] = f"{pixels}px"


def styled_div(css: str) -> Any:
    node = document.createElement("div")
    node.style.cssText = css
    return node


class OutlineBox:
    def __init__(self, kind: str, colour: str, on_gone: Callable[[], None]) -> None:
        self.element: Any = None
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

    def show(self, element: Any, label: str) -> None:
        self.hide()
        self.element = element
        self._label.textContent = label
        self._label.hidden = not label
        document.body.append(self._layer)
        self._follow()

    def hide(self) -> None:
        clearTimeout(self._timer)
        self.element = None
        self._layer.remove()

    def _follow(self) -> None:
        element = self.element
        inner = element.ownerDocument.defaultView if element.isConnected else None
        frame = None if inner is None else inner.frameElement
        if frame is None or not element.getClientRects().length:
            self.hide()
            self._on_gone()
            return
        zoom = over_frame(frame, self._layer)
        box = element.getBoundingClientRect()
        left = (Number(box.left) + Number(frame.clientLeft)) * zoom
        top = (Number(box.top) + Number(frame.clientTop)) * zoom
        height = Number(box.height) * zoom
        _place(self._box, left, top, Number(box.width) * zoom, height)
        label_top = top - _LABEL_HEIGHT - 2 if top > _LABEL_HEIGHT + 2 else top + height + 6
        self._label.style.left = f"{max(left - 3, 0)}px"
        self._label.style.top = f"{label_top}px"
        self._timer = setTimeout(self._follow, _FOLLOW_MS)
