"""The stops of a range, with exact decimal arithmetic as the judge."""

from decimal import Decimal
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.core.strategies import seeded


def slider(minimum, maximum, step):
    schema = {"minimum": float(minimum), "maximum": float(maximum)}
    return {"kind": "number", "schema": schema, "enforcedStep": float(step)}


@seeded(80)
@given(
    st.decimals(-1000, 1000, places=2),
    st.decimals(Decimal("0.001"), 50, places=3),
    st.integers(0, 5000),
    st.integers(1, 9),
)
def test_a_stop_is_legal_and_a_value_between_two_gets_both(core, minimum, step, index, tenths):
    below = minimum + index * step
    shape = slider(minimum, below + step, step)
    steps = core("compilers.steps")
    assert steps.stop_count(shape, float(step)) == index + 2
    assert steps.neighbours(shape, float(below)) == []
    between = float(below + step * tenths / 10)
    assert steps.neighbours(shape, between) == [float(below), float(below + step)]


@pytest.mark.parametrize(
    ("shape", "value", "stops"),
    [
        (slider(0, 5, 0.1), 4.3, []),
        (slider(1, 9, 2), 4, [3, 5]),
        (slider(0, 10, 4), 9, [8]),
        ({"kind": "number", "schema": {}}, 0.123, []),
    ],
)
def test_neighbours(core, shape, value, stops):
    assert core("compilers.steps").neighbours(shape, value) == stops


def test_a_sweep_has_every_combination_of_stops_and_options(core):
    fields = [slider(0.1, 0.3, 0.1), {"kind": "boolean"}]
    rows = [[stop, flag] for stop in (0.1, 0.2, 0.3) for flag in (False, True)]
    sweep = core("tab.core.sweep")
    assert (
        core("compilers.steps").combinations([sweep.all_values(field) for field in fields]) == rows
    )


@pytest.mark.parametrize("sizes", [[], [1], [5], [3, 8, 2], [2, 1, 3, 3]])
def test_a_sweep_shows_each_combination_once_and_changes_one_value_a_step(core, sizes):
    sweep = core("tab.core.sweep")
    rows = core("compilers.steps").combinations([list(range(size)) for size in sizes])
    shown = [rows[position] for position in sweep.showing_order(sizes)]
    assert sorted(shown) == rows
    for before, after in pairwise(shown):
        assert sum(old != new for old, new in zip(before, after, strict=True)) == 1
