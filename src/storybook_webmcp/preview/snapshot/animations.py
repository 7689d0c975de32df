"""Puts endless animations at their start for a snapshot, and back before the next frame."""

from collections.abc import Callable
from math import inf
from typing import Any

from js_browser import Number, String
from js_elements import Map
from storybook_webmcp.browser.dom import listed, select_all
from storybook_webmcp.core.differences.snapshot import digest
from storybook_webmcp.core.json_value import to_text


class Animations:
    def __init__(self) -> None:
        self._undo: list[Callable[[], object]] = []
        self._keyframes: Map[dict[str, str]] = Map()

    def rewind(self, root: Any) -> None:
        for animation in listed(root.getAnimations()):
            effect = animation.effect
            if Number(effect.getComputedTiming().endTime) == inf:
                self._note(effect)
                self._rewind_animation(animation)
        for svg in select_all(root, "svg:has(animate, animateTransform, animateMotion)"):
            self._rewind_svg(svg)

    def restore(self) -> None:
        for undo in self._undo:
            undo()

    def style_of(self, element: Any, pseudo: str) -> dict[str, str]:
        """A build may generate the name of an animation, so its keyframes stand for it."""
        keyframes = (self._keyframes.get(element) or {}).get("of " + pseudo, "")
        return {"animation-name": keyframes}

    def _note(self, effect: Any) -> None:
        known = self._keyframes.get(effect.target) or {}
        key = "of " + String(effect.pseudoElement or "")
        frames = to_text([effect.getKeyframes(), effect.getTiming()])
        known[key] = "keyframes " + digest(known.get(key, "") + frames)
        self._keyframes.set(effect.target, known)

    def _rewind_animation(self, animation: Any) -> None:
        time = animation.currentTime

        def seek(to: object) -> None:
            animation.currentTime = to

        if String(animation.playState) == "running":
            seek(0)
            self._undo.append(lambda: seek(time))

    def _rewind_svg(self, svg: Any) -> None:
        time = svg.getCurrentTime()
        svg.setCurrentTime(0)
        self._undo.append(lambda: svg.setCurrentTime(time))
