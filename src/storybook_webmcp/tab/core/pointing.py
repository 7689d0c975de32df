"""What the Point button is told, and what it can do."""

from typing import Protocol, TypedDict


class PointState(TypedDict):
    isPicking: bool
    # The element that the person has pointed at, in words, or "".
    pointed: str
    # For a screen reader.
    said: str
    # Why the last press did nothing, or "".
    refusal: str


class PointActions(Protocol):
    def toggle(self) -> None: ...
    def clear(self) -> None: ...
