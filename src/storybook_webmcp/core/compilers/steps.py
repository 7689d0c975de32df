"""The values that a range control can stop at."""

from math import floor

from storybook_webmcp.core.compilers.field import Shape
from storybook_webmcp.core.json_value import Json, is_number

# As a fraction of a step. In floating point, 43 steps of 0.1 are not exactly 4.3.
_TOLERANCE = 1e-7
_SIGNIFICANT = 1e12


def _bound(shape: Shape, name: str) -> float:
    value = shape["schema"].get(name)
    return value if is_number(value) else 0


def stop_count(shape: Shape, step: float) -> int:
    return floor((_bound(shape, "maximum") - _bound(shape, "minimum")) / step + _TOLERANCE) + 1


def stop_at(shape: Shape, step: float, index: int) -> float:
    """The stop as a person would write it: 0.3, not 0.30000000000000004."""
    exact = _bound(shape, "minimum") + index * step
    scale = 1.0
    while max(abs(exact), step) * scale < _SIGNIFICANT:
        scale *= 10
    return floor(exact * scale + 0.5) / scale


def neighbours(shape: Shape, value: float) -> list[float]:
    """The stops on each side of a value within the bounds, or none where it is on a stop."""
    step = shape.get("enforcedStep")
    if step is None:
        return []
    steps = (value - _bound(shape, "minimum")) / step
    if abs(steps - floor(steps + 0.5)) <= _TOLERANCE + steps * 1e-15:
        return []
    around = [floor(steps), floor(steps) + 1]
    return [stop_at(shape, step, index) for index in around if index < stop_count(shape, step)]


def combinations(choices: list[list[Json]]) -> list[list[Json]]:
    """One value from each list, with the last turning fastest."""
    rows: list[list[Json]] = [[]]
    for values in choices:
        rows = [[*row, value] for row in rows for value in values]
    return rows
