import hashlib
import json

import pytest
from hypothesis import example, given

from tests.core import strategies as some
from tests.core.strategies import seeded


def canonical(value):
    return json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False)


@seeded(80)
@given(some.json_values)
@example({"10": 1, "9": [{"b": 1, "a": "\x7f\u2028\n"}], "\uffff": 1, "🙂": 2})
def test_canonical_text_and_size_are_those_of_json(core, value):
    assert core("json_value").canonical(value) == canonical(value)
    assert core("json_value").byte_size(value) == len(canonical(value).encode())


@seeded(80)
@given(some.texts, some.args)
@example("review--default", {"type": "object"})
def test_the_hash_is_the_start_of_a_sha_256(package, story_id, schema):
    text = canonical({"schema": schema, "storyId": story_id})
    assert package.capabilityHash(story_id, schema) == hashlib.sha256(text.encode()).hexdigest()[:8]


def test_a_hash_keeps_its_leading_zeros(package):
    def digest(story_id):
        return hashlib.sha256(canonical({"schema": {}, "storyId": story_id}).encode()).hexdigest()

    story_id = next(one for one in map(str, range(9999)) if digest(one).startswith("00"))
    assert package.capabilityHash(story_id, {}) == digest(story_id)[:8]


@pytest.mark.parametrize(
    ("a", "b", "is_same"),
    [
        ({"a": 1, "b": [2]}, {"b": [2], "a": 1}, True),
        (1, 1.0, True),
        (1, True, False),
        ([0], [False], False),
        ("1", 1, False),
        ({"a": None}, {"b": None}, False),
        ([], {}, False),
        ([1, 2], [2, 1], False),
    ],
)
def test_values_compare_as_json(core, a, b, is_same):
    assert core("json_value").same(a, b) is is_same


def test_distinct_is_strictly_typed(core):
    options = [1, "1", True, "true", None, "null", "", "__proto__"]
    assert canonical(core("json_value").distinct(options * 2)) == canonical(options)
