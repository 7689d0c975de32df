"""The command's `--known` file."""

import json

import pytest

from storybook_webmcp.core.command.against import with_all_new
from storybook_webmcp.core.command.known import (
    DamagedError,
    read_known,
    stored_known,
    updated_known,
)
from storybook_webmcp.core.command.verdict import fails, gone_of
from storybook_webmcp.core.runs.results import check_key
from tests.core.records import entry, finding, record, result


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
    assert fails(record(checked, known={"a11y it": {listed: 2}})) is should_fail


def test_only_a_check_that_could_have_seen_a_known_finding_drops_it():
    known = {"a11y it": dict.fromkeys(["a--fixed", "a--crashed", "a--unchosen", "a--deleted"], 1)}
    results = [result("a--fixed"), result("a--crashed", finding("error"), status="error")]
    ids = ["a--fixed", "a--crashed", "a--unchosen"]
    gone = gone_of(record(*results, known=known, index=[entry(one) for one in ids]))
    assert gone == [("a11y it", "a--deleted"), ("a11y it", "a--fixed")]
    assert json.dumps(stored_known(updated_known(known, results, ids))["findings"]) == json.dumps(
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
    assert updated_known(known, [checked], [checked["storyId"]]) == {"error café": {"café--b": 1}}


@pytest.mark.parametrize(("kind", "is_the_same"), [("error", True), ("a11y", False)])
def test_a_message_is_the_same_on_another_host(kind, is_the_same):
    then, now = (finding(kind, f"No https://{host}.example/a.js") for host in ("main", "pr-7"))
    old, checked = result("a--b", then), result("a--b", now, fixed=[then], a11yFails=True)
    compared = with_all_new(checked, {check_key(old): old})
    assert (compared["new"] == [], compared["fixed"] == []) == (is_the_same, is_the_same)
    entry = {"finding": then["identity"], "stories": {"a--b": 1}}
    known = read_known({"version": 1, "findings": [entry]})
    assert fails(record(checked, known=known)) is not is_the_same


@pytest.mark.parametrize(
    ("stored", "place"),
    [
        ([], []),
        ({"version": 2, "other": []}, ["version"]),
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
