"""The contrast of an element's text, where plain colours lie behind it."""

from math import floor
from typing import Any, Final

from js_browser import Number, String, document
from js_elements import contrastWCAG21, sRGB
from storybook_webmcp.browser.dom import listed, style_of
from storybook_webmcp.preview.elements import ancestors_of, is_within
from storybook_webmcp.preview.inspecting.geometry import stacks_over

_OPAQUE: Final = 255
# With any other value, the colours on screen are not those in the styles.
_PLAIN: Final = {"opacity": "1", "filter": "none", "mixBlendMode": "normal"}
_PICTURES: Final = "img, svg, canvas, video, iframe"


def _painted(colours: list[str]) -> list[float]:
    """Red, green, blue and alpha of the colours laid over one another, in any colour space."""
    context = document.createElement("canvas").getContext("2d", {"willReadFrequently": True})
    for colour in colours:
        context.fillStyle = colour
        context.fillRect(0, 0, 1, 1)
    return [Number(part) for part in listed(context.getImageData(0, 0, 1, 1).data)]


def _colour(layers: list[str]) -> object:
    return {"space": sRGB, "coords": [part / _OPAQUE for part in _painted(layers)[:3]], "alpha": 1}


def _behind(element: Any) -> list[Any]:
    """Itself, and what is drawn under it, uppermost first."""
    for stack in stacks_over(element)[:1]:
        for position, one in enumerate(stack):
            if one is element and not all(is_within(one, below) for below in stack[position:]):
                return [*stack[position:], element.ownerDocument.body]
    return ancestors_of(element)


def _background(element: Any) -> list[str] | None:
    layers: list[str] = []
    for one in _behind(element):
        style = style_of(one)
        if String(style.backgroundImage) != "none" or one.matches(_PICTURES):
            return None
        layers.insert(0, String(style.backgroundColor))
        if _painted(layers[:1])[3] == _OPAQUE:
            return layers
    is_dark = "dark" in String(style_of(element.ownerDocument.documentElement).colorScheme)
    return None if is_dark else ["white", *layers]


def contrast_of(element: Any) -> float | None:
    """WCAG 2's ratio, rounded down so that a near miss never reads as a pass."""
    background = _background(element)
    styles = [style_of(one) for one in ancestors_of(element)]
    is_plain = all(String(style[name]) == _PLAIN[name] for style in styles for name in _PLAIN)
    if background is None or not is_plain:
        return None
    ink = String(styles[0].webkitTextFillColor)
    ratio = contrastWCAG21(_colour([*background, ink]), _colour(background))
    return floor(ratio * 100 + 0.000001) / 100
