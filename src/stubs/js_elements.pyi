"""The libraries that read a page: names, Tab's order, contrast, specificity and source maps."""

from typing import Generic, TypeVar

from js_dom import Element

__origins__ = {
    "computeAccessibleName": "dom-accessibility-api",
    "getRole": "dom-accessibility-api",
    "specificity": "parsel-js",
    "TraceMap": "@jridgewell/trace-mapping",
    "originalPositionFor": "@jridgewell/trace-mapping",
    "tabbable": "tabbable",
    "contrastWCAG21": "colorjs.io/fn",
    "sRGB": "colorjs.io/fn",
}

_V = TypeVar("_V")

class Map(Generic[_V]):
    """Keyed by identity, as a dict cannot be."""

    size: int
    def __init__(self) -> None: ...
    def get(self, key: object) -> _V | None: ...
    def set(self, key: object, value: _V) -> None: ...

class WeakMap(Generic[_V]):
    def __init__(self) -> None: ...
    def get(self, key: object) -> _V | None: ...
    def set(self, key: object, value: _V) -> None: ...

sRGB: object

def computeAccessibleName(element: Element, options: object) -> str: ...
def contrastWCAG21(one: object, other: object) -> float: ...
def getRole(element: Element) -> str | None: ...
def tabbable(container: Element, options: object) -> list[Element]: ...

class TraceMap:
    sources: list[str | None]
    sourcesContent: list[str | None] | None
    def __init__(self, text: str) -> None: ...

class OriginalPosition:
    source: str | None
    line: int | None

def originalPositionFor(trace: TraceMap, position: object) -> OriginalPosition: ...
def specificity(selector: str) -> list[int]: ...
