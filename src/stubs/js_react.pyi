"""The React that Storybook's Manager supplies."""

from collections.abc import Callable
from typing import Protocol, TypeVar

__origins__ = {"createElement": "react", "useState": "react", "useSyncExternalStore": "react"}

_T = TypeVar("_T")

class Element(Protocol):
    key: str | None

def createElement(kind: object, props: object, *children: object) -> Element: ...
def useState(initial: _T) -> tuple[_T, Callable[[_T], None]]: ...
def useSyncExternalStore(
    subscribe: Callable[[Callable[[], None]], Callable[[], None]], snapshot: Callable[[], _T]
) -> _T: ...
