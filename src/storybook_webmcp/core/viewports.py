"""The size that Storybook's Manager would give a preview, for a frame that has no Manager."""

import re
from typing import Final, TypedDict

from storybook_webmcp.core.json_value import Json, JsonObject, as_object, as_text, to_text

DEFAULT_SIZE: Final = ["1200px", "900px"]

_CUSTOM = re.compile(r"[0-9]{1,4}[a-z]{0,4}-[0-9]{1,4}[a-z]{0,4}")
_PIXELS = re.compile(r"[0-9]+(?:px)?")
_SMALLEST_PX: Final = 40
# Storybook's own, for a story that names no options.
BUILT_IN: Final[JsonObject] = {
    "mobile1": {"styles": {"width": "320px", "height": "568px"}},
    "mobile2": {"styles": {"width": "414px", "height": "896px"}},
    "tablet": {"styles": {"width": "834px", "height": "1112px"}},
    "desktop": {"styles": {"width": "1280px", "height": "1024px"}},
}


class ViewportSource(TypedDict):
    # The story's `parameters.viewport`.
    parameter: JsonObject
    # The value of the global that the story pins, or None; and the person's.
    pinned: Json
    chosen: Json
    # From Storybook 10.2 on, a viewport can have any size, and is chosen by other rules.
    takesAnySize: bool


def _parts(viewport: Json) -> JsonObject:
    return {"value": viewport} if isinstance(viewport, str) else as_object(viewport)


def _side(text: str) -> str:
    if _PIXELS.fullmatch(text) is None:
        return text.replace("pct", "%")
    return f"{max(int(text.removesuffix('px')), _SMALLEST_PX)}px"


def _turned(size: list[str], viewport: JsonObject) -> list[str]:
    return [size[1], size[0]] if viewport.get("isRotated") else size


def _of_option(option: Json, viewport: JsonObject) -> list[str]:
    styles = as_object(as_object(option).get("styles"))
    size = [as_text(styles.get("width")), as_text(styles.get("height"))]
    return _turned(size, viewport) if styles else DEFAULT_SIZE


def size_of(source: ViewportSource) -> list[str]:
    """The width and the height, as CSS."""
    parameter = source["parameter"]
    options = as_object(parameter.get("options", BUILT_IN))
    pinned = source["pinned"]
    chosen = as_text(_parts(source["chosen"]).get("value"))
    # Storybook's Manager ignores these older keys, but addon-vitest sizes its tests by them.
    legacy = {**BUILT_IN, **as_object(parameter.get("viewports")), **options}
    default = legacy.get(as_text(parameter.get("defaultViewport")))
    is_off = parameter.get("disable") or parameter.get("disabled")
    if default is not None and not (chosen or _parts(pinned).get("value") or is_off):
        return _of_option(default, {})
    if not source["takesAnySize"] and _CUSTOM.fullmatch(chosen) is None:
        viewport = _parts(source["chosen"] if pinned is None else pinned)
        option = None if parameter.get("disable") else options.get(as_text(viewport.get("value")))
        return _of_option(option, viewport)
    # What the story leaves unsaid comes from the person.
    said = {key: part for key, part in _parts(pinned).items() if part is not None}
    viewport = {**_parts(source["chosen"]), **said}
    value = as_text(viewport.get("value"))
    if _CUSTOM.fullmatch(value) is not None:
        return _turned([_side(side) for side in value.split("-")], viewport)
    # An unknown name gives the first option. Where it is the person's, Storybook then resets it.
    is_reset = value not in options and pinned is None and bool(parameter)
    if not value or not options or is_reset:
        return DEFAULT_SIZE
    return _of_option(options.get(value) or next((one for one in options.values()), None), viewport)


def mode_globals(mode: JsonObject) -> JsonObject:
    """In a mode for Chromatic, a viewport may be a width, or a width and a height."""
    viewport = mode.get("viewport")
    size = as_object(viewport) or {"width": viewport}
    width, height = [as_text(size.get(x)) or to_text(size.get(x)) for x in ["width", "height"]]
    if _PIXELS.fullmatch(width) is None:
        return {**mode, "viewport": {"value": viewport}} if isinstance(viewport, str) else mode
    height = DEFAULT_SIZE[1] if _PIXELS.fullmatch(height) is None else height
    return {**mode, "viewport": {"value": f"{width}-{height}"}}
