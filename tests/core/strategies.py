"""Arbitrary JSON, and arbitrary declarations of controls and globals, sound and unsound."""

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from tests.core.sources import row


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


ODD_NAMES = ["__proto__", "constructor", "toString", "get", "length", "a.b", "a/b~", "%", "", "7"]
CHOICES = ["select", "radio", "inline-radio", "check", "inline-check", "multi-select"]
CONTROLS = ["boolean", "text", "color", "date", "number", "range", "object", "file", *CHOICES]
FEATURES = ["viewport", "backgrounds", "outline", "themes", "vision"]

names = st.sampled_from(["a", "b", "value", "two words", "größe🙂", *ODD_NAMES])
texts = st.sampled_from(["", "1", "a", "true", "🙂"]) | st.text(max_size=6)
# Whole floats and exponents are left out: the two engines spell them differently.
numbers = st.integers(-3, 12) | st.sampled_from([0.1, 0.5, -2.5, 4.3, 2**53 - 1])
primitives = st.one_of(st.none(), st.booleans(), numbers, texts)
json_values = st.recursive(
    primitives,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(names, inner, max_size=3),
    max_leaves=6,
)


def _type(name, value):
    extras = {"required": st.booleans(), "raw": st.just("T")}
    return st.fixed_dictionaries({"name": st.just(name), "value": value}, optional=extras)


def _composite_types(inner):
    return st.one_of(
        _type("array", inner | st.lists(inner, max_size=2)),
        _type("object", st.dictionaries(names, inner, max_size=3)),
        _type("union", st.lists(inner, max_size=3)),
        _type("intersection", st.lists(inner, max_size=2)),
    )


TYPE_NAMES = ["string", "number", "boolean", "function", "symbol", "array", "object", "union"]
TYPE_TEXTS = ["null", "undefined", "ReactNode", "string[]", "'a' | 'b'", "{ a: number }", "{ a: "]
types = st.recursive(
    st.one_of(
        st.sampled_from(TYPE_NAMES[:3]).map(lambda name: {"name": name}),
        _type("enum", st.lists(primitives, max_size=3)),
        _type("literal", primitives),
        _type("other", st.sampled_from(TYPE_TEXTS)),
        st.fixed_dictionaries({"name": st.sampled_from(TYPE_NAMES), "value": json_values}),
    ),
    _composite_types,
    max_leaves=5,
)
options = st.lists(primitives, max_size=4) | st.just(list(range(51)))
bounds = numbers | json_values

rows = st.builds(
    row,
    st.sampled_from(CONTROLS) | st.just("object") | st.just("range") | json_values,
    options=options | st.none(),
    declared=types | json_values,
    description=texts | st.just("🙂 long " * 40),
    min=bounds,
    max=bounds,
    step=bounds,
)
args = st.dictionaries(names, json_values, max_size=4)


def _loosely(**parts):
    """An object with any of these parts, each of which may be any JSON instead."""
    optional = {key: st.one_of(part, part, json_values) for key, part in parts.items()}
    return st.fixed_dictionaries({}, optional=optional)


raw_rows = json_values | _loosely(
    control=st.sampled_from(CONTROLS)
    | _loosely(type=st.sampled_from(CONTROLS), min=numbers, max=st.just(float("inf")), step=texts),
    options=options | st.just([float("nan"), 1]),
    type=types,
    table=_loosely(disable=st.booleans(), readonly=st.booleans()),
    mapping=args,
    description=texts,
    **{"if": _loosely(arg=names, eq=primitives, exists=st.booleans(), **{"global": names})},
)
items = texts | _loosely(value=primitives, type=st.just("reset"), title=texts)
global_types = st.dictionaries(
    names | st.sampled_from(["theme", "viewport"]),
    st.fixed_dictionaries({"toolbar": _loosely(items=st.lists(items, max_size=4))})
    | _loosely(toolbar=json_values, description=texts),
    max_size=3,
)
parameters = _loosely(
    **dict.fromkeys(FEATURES[:4], _loosely(options=args, disable=st.booleans())),
    controls=_loosely(disable=st.booleans(), include=st.lists(names, max_size=2)),
    webmcp=_loosely(exclude=st.lists(names, max_size=2)),
)
features = st.lists(st.sampled_from(FEATURES), unique=True)
