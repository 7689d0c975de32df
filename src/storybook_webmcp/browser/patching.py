"""Replacing the methods and accessors of a story's window."""

from collections.abc import Callable
from typing import Any

from js_browser import Proxy, Reflect, undefined


def bound(owner: object, name: str) -> Any:
    """The method as it is now, whatever replaces it later. None where there is none."""
    real = Reflect.get(owner, name)
    return real and real.bind(owner)


def adjust_accessor(
    owner: object, name: str, read: Callable[[Any], object], write: Callable[[Any], object]
) -> None:
    """`read` turns the browser's value into the story's, and `write` does the reverse."""
    real = Reflect.getOwnPropertyDescriptor(owner, name)
    getter = Proxy(real.get, {"apply": lambda get, this: read(get.call(this))})
    setter = real.set and Proxy(
        real.set, {"apply": lambda put, this, args: put.call(this, write(args[0]))}
    )
    Reflect.defineProperty(owner, name, {"get": getter, "set": setter or undefined})
