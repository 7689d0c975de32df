"""One spelling for the colours and shadows that a browser draws alike."""

import re
from math import floor
from typing import Final

# `color-mix()` and relative colours compute to this form.
_WITHIN_SRGB = re.compile(r"(color\(srgb(?: (?:1|0|0\.[0-9]+)){3}(?: / 0\.[0-9]+)?\))")
_NUMBER = re.compile(r"[0-9.]+")
_UNSEEN_COLOR = re.compile(r"(?:rgba\([^()]*,|[a-z]+\([^()]*/) 0\)")
_BETWEEN_SHADOWS = re.compile(r", (?![^(]*\))")
_TRANSPARENT: Final = "rgba(0, 0, 0, 0)"


def as_drawn(name: str, value: str) -> str:
    if _UNSEEN_COLOR.fullmatch(value) is not None:
        return _TRANSPARENT
    if name in ("box-shadow", "text-shadow"):
        shadows = [str(one) for one in _BETWEEN_SHADOWS.split(value)]
        value = ", ".join([one for one in shadows if _UNSEEN_COLOR.match(one) is None]) or "none"
    parts = [str(part) for part in _WITHIN_SRGB.split(value)]
    return "".join([_as_rgb(part) if at % 2 else part for at, part in enumerate(parts)])


def _as_rgb(color: str) -> str:
    numbers = _NUMBER.findall(color)
    channels = ", ".join([str(floor(float(one) * 255 + 0.5)) for one in numbers[:3]])
    return f"rgba({channels}, {numbers[3]})" if numbers[3:] else f"rgb({channels})"
