"""What Node 20 lacks of promises."""

from collections.abc import Callable
from typing import Generic, TypeVar

from js_browser import Promise

_Value = TypeVar("_Value")


class Deferred(Generic[_Value]):
    """`Promise.withResolvers()`."""

    def __init__(self) -> None:
        resolvers: list[Callable[[_Value], None]] = []
        self.promise: Promise[_Value] = Promise(lambda resolve: resolvers.append(resolve))
        self.resolve = resolvers[0]
