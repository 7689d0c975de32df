"""The React that Storybook's Manager supplies."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

__origins__ = {
    "Component": "react",
    "Fragment": "react",
    "createElement": "react",
    "flushSync": "react-dom",
    "useEffect": "react",
    "useReducer": "react",
    "useRef": "react",
    "useState": "react",
    "useSyncExternalStore": "react",
}

_T = TypeVar("_T")

class Element(Protocol):
    key: str | None

Component: Any
Fragment: object

class Ref(Protocol):
    current: object

def flushSync(work: Callable[[], object]) -> None: ...
def useEffect(effect: Callable[[], Callable[[], None]], after: list[object]) -> None: ...
def useReducer(step: Callable[[int], int], initial: int) -> tuple[int, Callable[[], None]]: ...
def useRef(initial: None) -> Ref: ...
def createElement(kind: object, props: object, *children: object) -> Element: ...
def useState(initial: _T) -> tuple[_T, Callable[[_T], None]]: ...
def useSyncExternalStore(
    subscribe: Callable[[Callable[[], None]], Callable[[], None]], snapshot: Callable[[], _T]
) -> _T: ...
