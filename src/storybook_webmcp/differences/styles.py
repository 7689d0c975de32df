"""Reads computed styles, and keeps each distinct one once."""

from typing import Final, TypedDict

from js_dom import Element, document
from storybook_webmcp.browser.dom import body_of, style_of, style_reader
from storybook_webmcp.browser.values import text_of
from storybook_webmcp.differences.core.properties import (
    is_of_contents,
    is_read,
    is_resolved_by_layout,
    is_svg_only,
    switch_of,
)
from storybook_webmcp.differences.normalizer import Normalizer


class _Property(TypedDict):
    name: str
    initial: str
    # It must be read from `computedStyleMap()`, which is slower.
    isTyped: bool
    # Those that are read only where this one is not initial.
    turnsOn: list["_Property"]


# What is read of an HTML element, and of an SVG element.
_PLANS: Final[list[list[_Property]]] = []


def _plans() -> list[list[_Property]]:
    """From the browser's own list, so that a property newer than this code is compared too."""
    if not _PLANS:
        pristine = document.createElement("div")
        pristine.style.cssText = "all: initial !important; direction: ltr; unicode-bidi: isolate"
        body_of(document).append(pristine)
        computed, typed = style_of(pristine), pristine.computedStyleMap()
        by_name: dict[str, _Property] = {}
        for name in [one for one in computed if is_read(one)]:
            is_typed = is_resolved_by_layout(name)
            initial = text_of(typed.get(name) if is_typed else computed.getPropertyValue(name))
            by_name[name] = {"name": name, "initial": initial, "isTyped": is_typed, "turnsOn": []}
        pristine.remove()
        plan: list[_Property] = []
        for name, one in by_name.items():
            switch = by_name.get(switch_of(name))
            (plan if switch is None else switch["turnsOn"]).append(one)
        _PLANS.extend([[one for one in plan if not is_svg_only(one["name"])], plan])
    return _PLANS


class Styles:
    def __init__(self, normalizer: Normalizer) -> None:
        self.texts: list[str] = []
        self._normalizer = normalizer
        self._positions: dict[str, int] = {}
        self._initial: dict[str, str] = {}

    def initial(self) -> str:
        return "\n".join([f"{name}: {value}" for name, value in self._initial.items()])

    def read(self, element: Element, pseudo: str, animation: str) -> int:
        """The position of its style. `animation` takes the place of its `animation-name`."""
        plan = _plans()[1 if element.matches("svg, svg *") else 0]
        return self._position_of(self._text(element, pseudo, animation, plan))

    def read_effects(self, element: Element) -> int | None:
        """Of a hidden element, on what is visible in it. None where it has none."""
        plan = [one for one in _plans()[0] if is_of_contents(one["name"])]
        text = self._text(element, "", "", plan)
        return self._position_of(text) if text else None

    def _text(self, element: Element, pseudo: str, animation: str, whole: list[_Property]) -> str:
        value_of = style_reader(element, pseudo)
        typed = element.computedStyleMap()
        lines: list[str] = []

        def read_each(plan: list[_Property]) -> None:
            for one in plan:
                name = one["name"]
                is_typed = one["isTyped"] and not pseudo
                value = text_of(typed.get(name)) if is_typed else value_of(name)
                if value != one["initial"]:
                    self._initial[name] = one["initial"]
                    if name != "animation-name":
                        lines.append(f"{name}: {self._normalizer.css(element, value)}")
                    read_each(one["turnsOn"])

        read_each(whole)
        lines.extend([f"animation-name: {animation}"] if animation else [])
        return "\n".join(lines)

    def _position_of(self, text: str) -> int:
        if text not in self._positions:
            self._positions[text] = len(self.texts)
            self.texts.append(text)
        return self._positions[text]
