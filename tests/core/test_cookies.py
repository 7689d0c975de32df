"""A hidden frame's own cookies."""

import pytest

from storybook_webmcp.core.cookies import with_cookie


@pytest.mark.parametrize(
    ("written", "left"),
    [
        ("b=2=3; path=/; Secure", {"a": "1", "b": "2=3"}),
        ("a=; Max-Age=0", {}),
        ("a=2; max-age=60", {"a": "2"}),
        ("a=; expires=past", {}),
    ],
)
def test_a_write_sets_or_removes_one(written, left):
    assert with_cookie({"a": "1"}, written, lambda date: date == "past") == left
