import html
import json
from urllib.parse import quote, quote_plus

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.core.strategies import seeded


def masked(core, told, withheld):
    return core("masking.mask").mask(told, core("masking.mask").secrets_in(withheld))


@pytest.mark.parametrize(
    ("withheld", "told", "expected"),
    [
        ("hunter2", "key=hunter2, hunter2!", "key=[excluded], [excluded]!"),
        ('a"b\n', 'got "a\\"b\\n"', 'got "[excluded]"'),
        ({"pin": [4711]}, [4711, 47, "pin 4711"], ["[excluded]", 47, "pin [excluded]"]),
        ("token", {"token": {"in": "a token"}}, {"[excluded]": {"in": "a [excluded]"}}),
        (["abc", "abcdef"], "abcdef", "[excluded]"),
        (["secret", "clu"], "secret", "[excluded]"),
        (1, "1 of 13", "[excluded] of 13"),
        ("a.*", "a.* but not abc", "[excluded] but not abc"),
        ("$&$&", "x $&$& y", "x [excluded] y"),
        ("é", "got é.", "got [excluded]."),
        (-1, "got -1.", "got [excluded]."),
        ("1st.key", "#\\31 st\\.key > a", "#[excluded] > a"),
        ("sk-live-abcdef", "expected 'sk-live-a…' to be", "expected '[excluded]…' to be"),
        ("a&b-long-tail", 'id="a&amp;b-lo..."', 'id="[excluded]..."'),
        ("Loaded twice", "Lo... or Loading...", "Lo... or Loading..."),
        ("a%20b", "a%20b and a%2520b", "[excluded] and [excluded]"),
        (["", None, True], ["text", True, None], ["text", True, None]),
    ],
)
def test_a_withheld_value_is_masked_wherever_it_is_repeated(core, withheld, told, expected):
    assert masked(core, told, withheld) == expected


@seeded(60)
@given(st.text("AB1-é🙂", min_size=1, max_size=6))
def test_no_secret_survives_in_a_message(core, secret):
    assert masked(core, f"the key {secret} was refused", secret) == "the key [excluded] was refused"


def css_escaped(text):
    return "".join(one if one.isalnum() else f"\\{ord(one):x} " for one in text)


def json_escaped(text):
    return json.dumps(text, ensure_ascii=False)[1:-1]


ENCODERS = [quote, quote_plus, html.escape, json_escaped, css_escaped]


@seeded(150)
@given(
    st.text("Q7 &<\"'\\/%\n\x1bé€🙂", min_size=3, max_size=8).map(lambda text: f"Q{text}Q"),
    st.sampled_from(ENCODERS),
    st.none() | st.integers(4, 8),
)
def test_no_secret_survives_escaped_or_cut_short(core, secret, encode, kept):
    is_cut = kept is not None and kept < len(secret)
    told = f"got {encode(secret[:kept])}…" if is_cut else f"got {encode(secret)}…"
    assert masked(core, told, secret) == "got [excluded]…"


def test_a_short_value_in_another_control_is_taken_for_a_coincidence(core):
    value = {"count": 3, "header": "Bearer 4711"}
    told = core("masking.mask").mask_copies(value, ["3", "4711"])
    assert told == {"count": 3, "header": "Bearer [excluded]"}


def test_only_what_looks_like_a_secret_outlasts_its_story(core):
    of_disabled_story = ["secondary", "extra-large", "Sign in, please!", "sk_live_abc", "a1"]
    withheld = core("masking.secrets").withheld(["swordfish", "pin"], of_disabled_story)
    assert withheld["secrets"] == ["swordfish", "pin", *of_disabled_story]
    assert withheld["lasting"] == ["swordfish", "sk_live_abc"]
