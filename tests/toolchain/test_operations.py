"""The runtime against CPython, on generated values."""

import math
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engines import call_in_cpython
from tests.toolchain import operations
from toolchain.builds import build_module

NUMBERS = st.integers(-9, 9) | st.integers(-(10**6), 10**6).map(lambda n: n / 100) | st.booleans()
TEXTS = st.text("aaB, \n\x1c\x85\ufeff'\"\\ßİΣ\uffff😀😁", max_size=6)
INDEXES = st.integers(-5, 5)
KEYS = st.sampled_from(["a", "__proto__", "constructor", "length", "hasOwnProperty"])
DATA = st.recursive(
    st.sampled_from([None, True, False, 0, 1, 0.5, "", "1"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=2),
    max_leaves=4,
)
ARGUMENTS = {
    "numbers": (NUMBERS, NUMBERS),
    "numerals": (st.text("0019٣_-+.e x", max_size=5),),
    "texts": (TEXTS, TEXTS.map(lambda text: text[:2]), INDEXES),
    "matches": (TEXTS,),
    "lists": (st.lists(INDEXES, max_size=4), INDEXES, INDEXES),
    "orders": (st.lists(TEXTS, max_size=5), st.booleans()),
    "data": (DATA, DATA),
}


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    path = tmp_path_factory.mktemp("operations") / "operations.mjs"
    path.write_text(build_module(Path(operations.__file__)), "utf-8")
    return path


@pytest.mark.parametrize("name", ARGUMENTS)
@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(data=st.data())
def test_node_agrees_with_cpython(name, compiled, node, data):
    args = data.draw(st.tuples(*ARGUMENTS[name]))
    assert node.call(compiled, name, *args) == call_in_cpython(getattr(operations, name), *args)


def test_awkward_values_survive_the_trip(compiled, node):
    value = {"__proto__": [math.inf, -math.inf, "NaN", "\ud83d", "\u2028", 1.2345678901234567e20]}
    assert node.call(compiled, "echo", value) == value
    assert math.isnan(node.call(compiled, "echo", math.nan))


def test_a_throw_fails_the_test_and_names_the_python_line(compiled, node):
    line = operations.fail.__code__.co_firstlineno + 1
    with pytest.raises(AssertionError, match=rf"(?s)as asked.*operations\.py:{line}:"):
        node.call(compiled, "fail")
