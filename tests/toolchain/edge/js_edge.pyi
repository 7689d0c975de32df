from collections.abc import Awaitable, Callable, Generator
from typing import Any, Generic, Protocol, TypeVar

_T = TypeVar("_T")

__origins__ = {"basename": "node:path", "os": "* node:os"}

class Store(Protocol):
    def get(self, key: str) -> str: ...
    def update(self, value: object) -> str: ...
    def clear(self) -> str: ...

class Map:
    def set(self, key: str, value: int) -> None: ...
    def get(self, key: str) -> int | None: ...
    def keys(self) -> Any: ...

class Bag:
    def __getitem__(self, key: str) -> int | None: ...

class Promise(Generic[_T]):
    def __init__(self, start: Callable[[Callable[[_T], None]], object]) -> None: ...
    def __await__(self) -> Generator[Any, None, _T]: ...
    @staticmethod
    def resolve(value: Awaitable[_T]) -> Promise[_T]: ...
    @staticmethod
    def race(values: list[Awaitable[_T]]) -> Promise[_T]: ...

class AbortSignal:
    aborted: bool

class AbortController:
    signal: AbortSignal

class _Fixtures(Protocol):
    undef: str | None
    word: str
    nullproto: dict[str, int]
    parsed: dict[str, int]
    otherFrame: object  # noqa: N815
    form: Bag
    err: Exception
    obj: Store
    def boom(self) -> None: ...
    def Arrow(self) -> int: ...  # noqa: N802
    def call(self, callback: Callable[[int], int]) -> int: ...

js: _Fixtures
anything: Any
undefined: Any
os: Any

def basename(path: str) -> str: ...
