"""The contrast of an element's text, where plain colours lie behind it."""

from math import floor
from typing import Final, cast

from js_browser import Object
from js_dom import CanvasRenderingContext2D, Element, document
from js_elements import contrastWCAG21, sRGB
from storybook_webmcp.browser.dom import body_of, document_of, html_of, style_of
from storybook_webmcp.preview.elements import ancestors_of, is_within
from storybook_webmcp.webmcp.inspecting.geometry import top_stack

_OPAQUE: Final = 255
# With any other value, the colours on screen are not those in the styles.
_PLAIN: Final = {"opacity": "1", "filter": "none", "mix-blend-mode": "normal"}
_PICTURES: Final = "img, svg, canvas, video, iframe"


def _painted(colours: list[str]) -> list[float]:
    """Red, green, blue and alpha of the colours laid over one another, in any colour space."""
    canvas = document.createElement("canvas")
    context = cast(
        "CanvasRenderingContext2D", canvas.getContext("2d", {"willReadFrequently": True})
    )
    for colour in colours:
        context.fillStyle = colour
        context.fillRect(0, 0, 1, 1)
    return Object.values(context.getImageData(0, 0, 1, 1).data)


def _colour(layers: list[str]) -> object:
    return {"space": sRGB, "coords": [part / _OPAQUE for part in _painted(layers)[:3]], "alpha": 1}


def _behind(element: Element) -> list[Element]:
    """Itself, and what is drawn under it, uppermost first."""
    stack = top_stack(element)
    under = stack[stack.index(element) :] if element in stack else []
    if all(is_within(element, one) for one in under):
        return ancestors_of(element)
    return [*under, body_of(document_of(element))]


def _background(element: Element) -> list[str] | None:
    layers: list[str] = []
    for one in _behind(element):
        style = style_of(one)
        if style.backgroundImage != "none" or one.matches(_PICTURES):
            return None
        layers.insert(0, style.backgroundColor)
        if _painted(layers[:1])[3] == _OPAQUE:
            return layers
    is_dark = "dark" in style_of(html_of(document_of(element))).colorScheme
    return None if is_dark else ["white", *layers]


def contrast_of(element: Element) -> float | None:
    """WCAG 2's ratio, rounded down so that a near miss never reads as a pass."""
    background = _background(element)
    styles = [style_of(one) for one in ancestors_of(element)]
    is_plain = all(
        style.getPropertyValue(name) == _PLAIN[name] for style in styles for name in _PLAIN
    )
    if background is None or not is_plain:
        return None
    ink = styles[0].webkitTextFillColor
    ratio = contrastWCAG21(_colour([*background, ink]), _colour(background))
    return floor(ratio * 100 + 0.000001) / 100
