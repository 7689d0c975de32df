"""Lets a second snapshot be taken at the baseline's time and with the baseline's luck.

A clock that shows minutes, or a coin, can differ from the baseline and still agree with a second
look. Replayed, it shows the baseline again, and so is told from an edit.
"""

from math import floor
from typing import Any, Final

from js_browser import Date, Number, Proxy, Reflect, String, WeakSet, globalThis
from storybook_webmcp.core.differences.snapshot import Snapshot

# Lehmer's generator, whose products are exact in JavaScript.
_MODULUS: Final = 2147483647
_MULTIPLIER: Final = 48271
# The baseline's story read the clock a while before its snapshot was taken.
_EARLIER_MS: Final = 60000

_CLOSED_HOSTS: Final = WeakSet()


def has_closed_root(element: Any) -> bool:
    """Where no `Replay` has watched the page, any custom element without an open one may have."""
    registry = element.ownerDocument.defaultView.customElements
    is_custom = bool(registry.get(element.localName)) and not element.shadowRoot
    return _CLOSED_HOSTS.has(element) or (is_custom and not element.hasChildNodes())


def _new_seed() -> int:
    return 1 + floor(Number(globalThis.Math.random()) * (_MODULUS - 1))


def _is_the_browsers(function: object) -> bool:
    """A project that has fixed the date or seeded the numbers itself is left to it."""
    return "[native code]" in String(function)


class Replay:
    """For a preview that has started and has shown no story yet."""

    def __init__(self, inner: Any, before: Snapshot | None) -> None:
        # One seed for the import of the story's file, and one for the story.
        self._fixed = None if before is None else before.get("seeds")
        self.seeds = self._fixed or [_new_seed(), _new_seed()]
        self._state = self.seeds[0]
        if _is_the_browsers(inner.Math.random):
            inner.Math.random = self._random
        if before is not None and _is_the_browsers(inner.Date) and _is_the_browsers(inner.Date.now):
            _shift_clock(inner, before["takenAt"] - _EARLIER_MS - Date.now())
        methods = inner.Element.prototype
        methods.attachShadow = Proxy(methods.attachShadow, {"apply": _attach_shadow})

    def begin_story(self) -> None:
        self.seeds = self._fixed or [self.seeds[0], _new_seed()]
        self._state = self.seeds[1]

    def _random(self) -> float:
        self._state = self._state * _MULTIPLIER % _MODULUS
        return self._state / _MODULUS


def _attach_shadow(real: object, element: Any, args: object) -> object:
    root = Reflect.apply(real, element, args)
    if not element.shadowRoot:
        _CLOSED_HOSTS.add(element)
    return root


def _shift_clock(inner: Any, offset: float) -> None:
    def now() -> int:
        return floor(Date.now() + offset)

    def construct(real: object, args: Any, subclass: object) -> object:
        return Reflect.construct(real, args if args.length else [now()], subclass)

    inner.Date.now = now
    inner.Date = Proxy(inner.Date, {"construct": construct})
