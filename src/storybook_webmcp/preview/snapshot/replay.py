"""Lets a second snapshot be taken at the baseline's time and with the baseline's luck.

A clock that shows minutes, or a coin, can differ from the baseline and still agree with a second
look. Replayed, it shows the baseline again, and so is told from an edit.
"""

import re
from math import floor
from typing import Any, Final

from js_browser import Date, Number, Proxy, Reflect, String, WeakSet, globalThis
from storybook_webmcp.core.differences.addresses import without_build_hash
from storybook_webmcp.core.differences.snapshot import Snapshot, digest
from storybook_webmcp.preview.spies import spy

# Lehmer's generator, whose products are exact in JavaScript.
_MODULUS: Final = 2147483647
_MULTIPLIER: Final = 48271
# The baseline's story read the clock a while before its snapshot was taken.
_EARLIER_MS: Final = 60000

# Reading a stack is slow, so a story that draws more numbers stays with its last script.
_MOST_TRACED: Final = 500
_SCRIPT_IN_STACK = re.compile(r"([^/ ()?\n]+)(?:\?[^ ()\n]*)?:[0-9]+:[0-9]+")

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


def _calling_script() -> str:
    scripts = [String(one) for one in _SCRIPT_IN_STACK.findall(String(globalThis.Error().stack))]
    return without_build_hash(next((one for one in scripts if one != scripts[0]), ""))


class _Numbers:
    """A sequence for each script, since React draws some in a preview's first story only."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._states: dict[str, int] = {}
        self._script = ""
        self._drawn = 0

    def next(self) -> float:
        self._drawn += 1
        if self._drawn <= _MOST_TRACED:
            self._script = _calling_script()
        state = self._states.get(self._script)
        if state is None:
            state = 1 + (self._seed + int(digest(self._script))) % (_MODULUS - 1)
        self._states[self._script] = state * _MULTIPLIER % _MODULUS
        return self._states[self._script] / _MODULUS


class Replay:
    """For a preview that has started and has shown no story yet."""

    def __init__(self, inner: Any, before: Snapshot | None) -> None:
        # One seed for the import of the story's file, and one for the story.
        self._fixed = None if before is None else before.get("seeds")
        self.seeds = self._fixed or [_new_seed(), _new_seed()]
        self._numbers = _Numbers(self.seeds[0])
        if _is_the_browsers(inner.Math.random):
            inner.Math.random = lambda: self._numbers.next()
        if before is not None and _is_the_browsers(inner.Date) and _is_the_browsers(inner.Date.now):
            _shift_clock(inner, before["takenAt"] - _EARLIER_MS - Date.now())
        spy(inner.Element.prototype, "attachShadow", _attach_shadow)

    def begin_story(self) -> None:
        self.seeds = self._fixed or [self.seeds[0], _new_seed()]
        self._numbers = _Numbers(self.seeds[1])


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
