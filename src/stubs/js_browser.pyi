"""The globals of JavaScript and of the browser that the addon uses."""

from collections.abc import Awaitable, Callable, Generator, Sequence
from typing import Any, Generic, Protocol, TypeVar, overload

_T = TypeVar("_T")
_U = TypeVar("_U")

class Resolvers(Protocol[_T]):
    promise: Promise[_T]
    resolve: Callable[[_T], None]

class Promise(Generic[_T]):
    def __await__(self) -> Generator[Any, None, _T]: ...
    def then(self, after: Callable[[_T], Awaitable[None] | None]) -> Promise[None]: ...
    def catch(self, handle: Callable[[Exception], None]) -> Promise[_T | None]: ...
    @overload
    @staticmethod
    def resolve(work: Awaitable[_U]) -> Promise[_U]: ...
    @overload
    @staticmethod
    def resolve(work: None) -> Promise[None]: ...
    @staticmethod
    def withResolvers() -> Resolvers[Any]: ...
    @staticmethod
    def race(work: Sequence[Awaitable[_U]]) -> Promise[_U]: ...

class EventTarget(Protocol):
    def addEventListener(self, name: str, listener: Callable[..., object]) -> None: ...
    def removeEventListener(self, name: str, listener: Callable[..., object]) -> None: ...

class AbortSignal(EventTarget, Protocol):
    aborted: bool
    def throwIfAborted(self) -> None: ...

class AbortController:
    signal: AbortSignal
    def abort(self) -> None: ...

class ModelContext(EventTarget, Protocol):
    def registerTool(self, tool: object, options: object) -> Promise[None]: ...

class Document(Protocol):
    modelContext: ModelContext | None

class Location(Protocol):
    href: str
    origin: str
    pathname: str

class SearchParams(Protocol):
    def get(self, name: str) -> str | None: ...

class URL:
    searchParams: SearchParams
    def __init__(self, href: str) -> None: ...

class Date:
    def __init__(self, time: float) -> None: ...
    def toLocaleTimeString(self) -> str: ...
    @staticmethod
    def now() -> float: ...

class TextEncoder:
    def encode(self, text: str) -> object: ...

class DataView:
    def __init__(self, buffer: object) -> None: ...
    def getUint32(self, offset: int) -> Any: ...

class Proxy:
    def __init__(self, target: object, traps: object) -> None: ...

class Subtle(Protocol):
    def digest(self, algorithm: str, data: object) -> Promise[object]: ...

class Crypto(Protocol):
    subtle: Subtle

class Clipboard(Protocol):
    def writeText(self, text: str) -> Promise[None]: ...

class Navigator(Protocol):
    clipboard: Clipboard

class Response(Protocol):
    ok: bool
    def json(self) -> Promise[Any]: ...

class Console(Protocol):
    def error(self, *parts: object) -> None: ...

class Performance(Protocol):
    def now(self) -> float: ...

class ObjectFunctions(Protocol):
    prototype: Any
    def keys(self, value: object) -> list[str]: ...
    def values(self, value: object) -> list[Any]: ...

class JsonFunctions(Protocol):
    def stringify(self, value: object, replacer: None, indent: int) -> str: ...

JSON: JsonFunctions
Object: ObjectFunctions
console: Console
crypto: Crypto
document: Document
globalThis: Any
isSecureContext: bool
location: Location
navigation: EventTarget
navigator: Navigator
performance: Performance
undefined: object

def Number(value: object) -> float: ...
def String(value: object) -> str: ...
def clearTimeout(timer: int) -> None: ...
def decodeURIComponent(text: str) -> str: ...
def encodeURIComponent(text: str) -> str: ...
def fetch(url: str) -> Promise[Response]: ...
def setTimeout(run: Callable[[], object], milliseconds: float) -> int: ...
def structuredClone(value: _T) -> _T: ...
