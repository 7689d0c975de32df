"""The combinations that a sweep shows."""

from storybook_webmcp.core.compilers.field import Field
from storybook_webmcp.core.compilers.steps import stop_at, stop_count
from storybook_webmcp.core.json_value import Json
from storybook_webmcp.tab.core.plan import Setting


class Axis(Setting):
    values: list[Json]


def _listed(field: Field) -> list[Json]:
    if field["kind"] == "boolean":
        return [False, True]
    options = [] if field["kind"] == "multi-enum" else field.get("options", [])
    if field["kind"] == "object":
        return [{"value": option} for option in options if option is not None]
    return options


def value_count(field: Field) -> int:
    """Zero for a field whose values are not a finite list."""
    step = field.get("enforcedStep")
    return len(_listed(field)) if step is None else stop_count(field, step)


def all_values(field: Field) -> list[Json]:
    step = field.get("enforcedStep")
    if step is None:
        return _listed(field)
    return [stop_at(field, step, index) for index in range(stop_count(field, step))]


def showing_order(sizes: list[int]) -> list[int]:
    """Positions in `combinations`, ordered so that each differs from the last in one value.

    Storybook renders once for new args and once more for new globals, so this saves renders.
    """
    order = [0]
    for size in sizes:
        order = [
            earlier * size + (size - 1 - step if turn % 2 else step)
            for turn, earlier in enumerate(order)
            for step in range(size)
        ]
    return order
