import pytest

LIMIT = 64 * 1024


def nested(levels):
    value = 1
    for level in range(levels):
        value = [value] if level % 2 else {"a": value}
    return value


def sized(size, character):
    """An input whose JSON has exactly this many bytes."""
    count, rest = divmod(size - len('{"a":""}'), len(character.encode()))
    return {"a": character * count + "x" * rest}


@pytest.mark.parametrize(
    ("make", "limit", "told"),
    [
        (nested, 12, "12 levels"),
        (lambda count: {"a": [0] * count}, 1000, "1000"),
        (lambda count: {"a": dict.fromkeys(map(str, range(count)))}, 200, "200"),
        (lambda size: sized(size, "x"), LIMIT, "64 KB"),
        (lambda size: sized(size, "é"), LIMIT, "64 KB"),
        (lambda size: sized(size, "🙂"), LIMIT, "64 KB"),
        (lambda size: {"k" * (size - len('{"":1}')): 1}, LIMIT, "64 KB"),
    ],
    ids=["levels", "items", "keys", "ascii", "accents", "emoji", "key"],
)
def test_the_limit_passes_and_one_more_does_not(core, make, limit, told):
    assert core("tab.core.input_limits").input_problem(make(limit)) is None
    assert told in core("tab.core.input_limits").input_problem(make(limit + 1))


def test_half_a_character_is_no_key(core):
    assert core("tab.core.input_limits").input_problem({"🙂": 1}) is None
    assert "surrogate" in core("tab.core.input_limits").input_problem({"\ud83d": 1})
