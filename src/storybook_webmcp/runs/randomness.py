"""Gives a preview the same random numbers in every run."""

from math import floor
from typing import Any, Final

from js_browser import Reflect
from js_dom import Window
from storybook_webmcp.browser.values import at
from storybook_webmcp.core.digest import digest
from storybook_webmcp.preview.spies import spy

# Lehmer's generator, whose products are exact in JavaScript.
_MODULUS: Final = 2147483647
_MULTIPLIER: Final = 48271
_HEX: Final = "0123456789abcdef"
_UUID: Final = "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx"


class Randomness:
    """Make one before the window's scripts run. A project that seeds its own replaces it."""

    def __init__(self, window: Window, seed: int) -> None:
        self._state = 1
        self.restart(seed, "preview")

        def fill(real: object, crypto: object, args: Any) -> object:
            array = Reflect.apply(real, crypto, args)
            view = Reflect.construct(
                at(window, "Uint8Array"), [array.buffer, array.byteOffset, array.byteLength]
            )
            view.set(view.map(lambda: floor(self.next() * 256)))
            return array

        def uuid() -> str:
            return "".join([_HEX[floor(self.next() * 16)] if one == "x" else one for one in _UUID])

        Reflect.set(at(window, "Math"), "random", self.next)
        spy(window.Crypto.prototype, "getRandomValues", fill)
        if window.isSecureContext:
            spy(window.Crypto.prototype, "randomUUID", lambda _real, _this, _args: uuid())

    def restart(self, seed: int, stage: str) -> None:
        """Each stage has a sequence of its own, since libraries draw only in a first story."""
        self._state = 1 + int(digest(f"{stage} {seed} {stage}")) % (_MODULUS - 1)

    def next(self) -> float:
        self._state = self._state * _MULTIPLIER % _MODULUS
        return self._state / _MODULUS
