"""The command's `--known` file."""

import json

import pytest

from storybook_webmcp.cli.core.gate import Gate, updated_known
from storybook_webmcp.cli.core.known import nothing_known, with_differences
from storybook_webmcp.cli.core.known_file import DamagedError, read_known, stored_known
from storybook_webmcp.runs.core.news import with_news
from tests.core import records
from tests.core.records import change, compared, entry, fails, finding, gated, record, result


def gone_of(found):
    return [(one["what"], one["label"]) for one in Gate(found).gone()]


@pytest.mark.parametrize(
    ("listed", "story_id", "theme", "count", "should_fail"),
    [
        ("a--b", "a--b", None, 2, False),
        ("a--b", "a--b", None, 3, True),
        ("a--b", "a--c", None, 1, True),
        ("a--b", "a--b", "dark", 2, False),
        ("a--b theme=dark", "a--b", "dark", 2, False),
        ("a--b theme=dark", "a--b", "light", 2, True),
    ],
)
def test_known_accepts_no_more_than_it_lists(listed, story_id, theme, count, should_fail):
    checked = result(story_id, finding("a11y", count=count), theme=theme, a11yFails=True)
    assert fails(record(checked, known=records.known({"a11y it": {listed: 2}}))) is should_fail


def test_only_a_check_that_could_have_seen_a_known_finding_drops_it():
    listed = ["a--fixed", "a--crashed", "a--unchosen", "a--deleted"]
    known = records.known({"a11y it": dict.fromkeys(listed, 1)})
    results = [result("a--fixed"), result("a--crashed", finding("error"), status="error")]
    found = record(*results, known=known, index=[entry(one) for one in listed[:3]])
    assert gone_of(found) == [("a11y it", "a--deleted"), ("a11y it", "a--fixed")]
    assert json.dumps(stored_known(updated_known(found, known))["findings"]) == json.dumps(
        [
            {"finding": "a11y it", "stories": {"a--crashed": 1, "a--unchosen": 1}},
            {"finding": "error it", "stories": {"a--crashed": 1}},
        ]
    )


def test_a_known_finding_may_be_listed_twice_and_spaced_anyhow():
    spellings = {"a--b": " error it\u00a0broke ", "a--c": "error it broke"}
    entries = [{"finding": text, "stories": {story: 1}} for story, text in spellings.items()]
    known = read_known({"findings": entries, "version": 1})
    found = record(*[result(one, finding("error", "it\nbroke")) for one in spellings], known=known)
    assert (fails(found), gone_of(found)) == (False, [])


@pytest.mark.parametrize(("listed", "found"), [("é", "e\u0301"), ("e\u0301", "é")])
def test_an_accent_is_known_however_it_is_stored(listed, found):
    entry = {"finding": f"error caf{listed}", "stories": {f"caf{listed}--b": 1}}
    known = read_known({"version": 1, "findings": [entry]})
    checked = result(f"caf{found}--b", finding("error", f"caf{found}"))
    assert not fails(record(checked, known=known))
    assert updated_known(record(checked), known) == records.known({"error café": {"café--b": 1}})


@pytest.mark.parametrize(("kind", "is_the_same"), [("error", True), ("a11y", False)])
def test_a_message_is_the_same_on_another_host(kind, is_the_same):
    then, now = (finding(kind, f"No https://{host}.example/a.js") for host in ("main", "pr-7"))
    old, checked = result("a--b", then), result("a--b", now, fixed=[then], a11yFails=True)
    told = with_news(checked, old)
    assert (told["new"] == [], told["fixed"] == []) == (is_the_same, is_the_same)
    entry = {"finding": then["identity"], "stories": {"a--b": 1}}
    known = read_known({"version": 1, "findings": [entry]})
    assert fails(record(checked, known=known)) is not is_the_same


@pytest.mark.parametrize(
    ("stored", "place"),
    [
        ([], []),
        ({"version": 3, "other": []}, ["version"]),
        ({"version": 1, "findings": [], "note": "mine"}, ["note"]),
        ({"version": 1, "findings": [{"finding": "x"}]}, ["findings", 0]),
        (
            {"version": 1, "findings": [{"finding": "x", "stories": {"a": "1"}}]},
            ["findings", 0, "stories", "a"],
        ),
    ],
)
def test_damage_to_the_known_file_is_located(stored, place):
    with pytest.raises(DamagedError) as damaged:
        read_known(stored)
    assert damaged.value.place == place


def through_the_file(known):
    return read_known(json.loads(json.dumps(stored_known(known))))


@pytest.mark.parametrize(
    ("kind", "then", "now", "should_fail"),
    [
        ("play-failed", {"calls": 5}, {"calls": 5}, False),
        ("play-failed", {"calls": 5}, {"calls": 2}, True),
        ("a11y", {"elements": [["Cart", "#a"]]}, {"elements": [["Cart", "#b"]]}, False),
        ("a11y", {"elements": [["Cart", "#a"]]}, {"elements": [["Menu", "#b"]]}, True),
    ],
    ids=["same line", "earlier line", "the element moved", "another element"],
)
def test_the_same_words_elsewhere_are_another_finding(kind, then, now, should_fail):
    old, new = (result("a--b", finding(kind, **one), a11yFails=True) for one in (then, now))
    known = through_the_file(updated_known(record(old), nothing_known()))
    assert fails(record(new, known=known)) is should_fail
    assert fails(gated(with_news(new, old))) is should_fail


ACCEPTED = through_the_file(
    with_differences(
        nothing_known(), Gate(gated(compared("a--b", change(file="a.css", line=3)))).decisions()
    )
)
WIDER = {"padding-left": ["16px", "20px"], "color": ["red", "tan"]}


@pytest.mark.parametrize(
    ("checked", "should_fail"),
    [
        (compared("a--b", change(file="a.css", line=3)), False),
        (compared("a--b", change(file="moved.css", line=40, element='button "Stop"')), False),
        (compared("a--b", change("21px")), True),
        (compared("a--b", change(), change("21px")), True),
        (compared("a--b", change(properties=WIDER)), True),
        (compared("a--b", change(when="(max-width: 400px)")), True),
        (compared("a--b", change(rule=".link")), True),
        (compared("a--c", change()), True),
        (compared("a--b", change(), theme="dark"), True),
    ],
)
def test_an_accepted_cause_excuses_those_values_in_those_stories(checked, should_fail):
    assert fails(gated(checked, known=ACCEPTED)) is should_fail


def test_an_entry_is_a_few_readable_lines_and_is_gone_once_the_baseline_has_it():
    [stored] = stored_known(ACCEPTED)["differences"]
    lines = {"changed": ["padding-left 16px → 20px"], "stories": ["a--b"]}
    assert stored == {"difference": ".button", "file": "a.css"} | lines
    merged = gated(compared("a--b"), known=ACCEPTED)
    assert (fails(merged), gone_of(merged)) == (
        False,
        [(".button: padding-left 16px → 20px", "a--b")],
    )
    assert stored_known(updated_known(merged, ACCEPTED))["differences"] == []
    assert gone_of(record(result("a--b"), known=ACCEPTED)) == []


def test_updating_takes_differences_too():
    found = gated(compared("a--b", change()), compared("a--c", change("9px")))
    assert (fails(found), fails(found | {"known": updated_known(found, nothing_known())})) == (
        True,
        False,
    )
