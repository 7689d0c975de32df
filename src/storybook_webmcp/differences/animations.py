"""Puts endless animations at their start for a snapshot, and back before the next frame."""

from collections.abc import Callable
from math import inf
from typing import cast

from js_dom import Animation, Element, KeyframeEffect, SVGSVGElement
from js_elements import Map
from storybook_webmcp.browser.dom import Root, select_all
from storybook_webmcp.browser.values import at
from storybook_webmcp.core.digest import digest
from storybook_webmcp.core.json_value import to_text


class Animations:
    def __init__(self) -> None:
        self._undo: list[Callable[[], object]] = []
        self._keyframes: Map[dict[str, str]] = Map()

    def rewind(self, root: Root) -> None:
        for animation in root.getAnimations():
            effect = cast("KeyframeEffect", animation.effect)
            self._keyframes.set(effect.target, self._keyframes.get(effect.target) or {})
            if at(effect.getComputedTiming(), "endTime") == inf:
                self._note(effect)
                self._rewind_animation(animation)
        for svg in select_all(root, "svg:has(animate, animateTransform, animateMotion)"):
            self._rewind_svg(cast("SVGSVGElement", svg))

    def restore(self) -> None:
        for undo in self._undo:
            undo()

    def holds(self, element: Element) -> bool:
        return self._keyframes.get(element) is not None

    def name_for(self, element: Element, pseudo: str) -> str:
        """A build may generate the name of an animation, so its keyframes stand for it."""
        return (self._keyframes.get(element) or {}).get("of " + pseudo, "")

    def _note(self, effect: KeyframeEffect) -> None:
        known = self._keyframes.get(effect.target) or {}
        key = "of " + (effect.pseudoElement or "")
        frames = to_text([effect.getKeyframes(), effect.getTiming()])
        known[key] = "keyframes " + digest(known.get(key, "") + frames)
        self._keyframes.set(effect.target, known)

    def _rewind_animation(self, animation: Animation) -> None:
        time = animation.currentTime

        def go_back() -> None:
            animation.currentTime = time

        if animation.playState == "running":
            animation.currentTime = 0
            self._undo.append(go_back)

    def _rewind_svg(self, svg: SVGSVGElement) -> None:
        time = svg.getCurrentTime()
        svg.setCurrentTime(0)
        self._undo.append(lambda: svg.setCurrentTime(time))
