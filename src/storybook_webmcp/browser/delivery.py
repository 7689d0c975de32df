"""Keeps drawing out of the way of a tool's result, which the browser delivers on this thread."""

from collections.abc import Callable
from typing import Final

from js_dom import setTimeout

# No event tells that a result has been delivered. It takes a few milliseconds.
_DELIVERY_MS: Final = 50


def after_delivery(draw: Callable[[], object]) -> None:
    setTimeout(draw, _DELIVERY_MS)
