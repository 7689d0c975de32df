"""Where an element is drawn."""

from typing import TypedDict


class Box(TypedDict):
    x: float
    y: float
    width: float
    height: float


def rounded(value: float) -> float:
    return round(value * 100) / 100
