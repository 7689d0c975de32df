"""What makes the command fail."""

import pytest

from storybook_webmcp.cli.core.against import renames, sound_baselines, with_before
from storybook_webmcp.cli.core.gate import Gate
from storybook_webmcp.cli.core.options import read_options
from storybook_webmcp.runs.core.news import with_news
from storybook_webmcp.runs.core.results import check_key
from tests.core.records import LINUX, compared, entry, fails, finding, gated, record, result

SNAPSHOT = {"version": 3, "tooLarge": False}


@pytest.mark.parametrize(
    ("kind", "is_strict", "flags", "should_fail"),
    [
        ("error", False, {}, True),
        ("timeout", False, {}, True),
        ("a11y", False, {}, False),
        ("a11y", True, {}, True),
        ("flaky", False, {}, False),
        ("console", False, {"failOn": ["console"]}, True),
        ("a11y", True, {"failOn": ["console"]}, True),
        ("error", False, {"failOn": ["difference"]}, True),
        ("play-failed", False, {"failOn": ["difference"]}, True),
        ("a11y", True, {"allow": ["a11y"]}, False),
    ],
)
def test_what_fails(kind, is_strict, flags, should_fail):
    checked = result("a--b", finding(kind), a11yFails=is_strict)
    assert fails(record(checked, **flags)) is should_fail


def test_against_excuses_only_what_was_there_as_often():
    old = result("a--b", finding("a11y", "same"), finding("a11y", "more"))
    found = [finding("a11y", "same"), finding("a11y", "more", 2), finding("error")]
    assert with_news(result("a--b", *found), old)["new"] == ["a11y more", "error it"]
    assert with_news(result("a--new", found[0]), None)["new"] == ["a11y same"]


@pytest.mark.parametrize(
    ("now", "pictures"),
    [
        (LINUX, ["1"]),
        ({**LINUX, "browser": "156.0.1.3"}, [None]),
        ({**LINUX, "browser": "157.0.1.2"}, []),
        ({**LINUX, "system": "darwin-arm64"}, []),
    ],
)
def test_another_browser_is_compared_only_as_far_as_is_sound(now, pictures):
    earlier = {"record": record(), "snapshots": {"a": SNAPSHOT | {"picture": "1"}}}
    baselines, notes = sound_baselines(earlier, now)
    assert ([one.get("picture") for one in baselines.values()], bool(notes)) == (
        pictures,
        now != LINUX,
    )


def test_an_earlier_releases_baseline_says_what_it_cannot_speak_for():
    earlier = {"record": record(), "snapshots": {"a": SNAPSHOT | {"version": 2}}}
    baselines, [note] = sound_baselines(earlier, LINUX)
    assert (list(baselines), "hover" in note) == (["a"], True)


def against(olds, news, index=None):
    """Each old result that is not left out has a snapshot."""
    snapshots = {check_key(x): SNAPSHOT for x in olds if x["comparison"]["status"] != "leftOut"}
    now = gated(*news) | (
        {} if index is None else {"index": index, "chosen": [x["id"] for x in index]}
    )
    earlier = {"record": record(*olds), "snapshots": snapshots}
    return Gate(
        with_before({"record": now, "snapshots": {}}, earlier, {}, read_options(["check"], {}))
    )


STEADY, OTHER = compared("a--steady"), compared("a--b")
NOISY = compared("a--b", status="unstable")


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        (OTHER, OTHER, None),
        (None, compared("a--b", status="noBaseline"), "added"),
        (OTHER, None, "removed"),
        (OTHER, compared("a--b", status="leftOut"), "leftOut"),
        (OTHER, compared("a--b", status="notCompared"), "notCompared"),
        (
            OTHER,
            NOISY | {"comparison": NOISY["comparison"] | {"isNewlyUnstable": True}},
            "unstable",
        ),
        (NOISY, NOISY, None),
        (compared("a--b", status="leftOut"), compared("a--b", status="leftOut"), None),
    ],
)
def test_a_story_that_escapes_comparing_fails_as_a_difference_does(old, new, told):
    gate = against([STEADY, *filter(None, [old])], [STEADY, *filter(None, [new])])
    assert [one["details"]["change"] for one in gate.story_changes] == list(filter(None, [told]))
    assert gate.exit_code() == (1 if told else 0)


def test_so_does_one_that_is_now_tagged_not_to_be_tested():
    gate = against([STEADY, OTHER], [STEADY], [entry("a--steady"), entry("a--b") | {"tags": []}])
    assert ([one["details"]["change"] for one in gate.story_changes], gate.exit_code()) == (
        ["skipped"],
        1,
    )


def test_comparing_nothing_is_no_pass():
    left_out = compared("a--b", status="leftOut")
    assert against([left_out], [left_out]).exit_code() == 2
    assert against([STEADY], [compared("z--z", status="noBaseline")]).exit_code() == 1
    assert against([OTHER], [compared("a--b", status="noBaseline")]).exit_code() == 2


def story(story_id, file, title="T", name="Default"):
    return {"id": story_id, "title": title, "name": name, "tags": [], "importPath": file}


@pytest.mark.parametrize(
    ("olds", "news", "renamed"),
    [
        ([story("a", "./A.js", "A")], [story("b", "./A.js", "B")], {"b": "a"}),
        ([story("a", "./x/A.js", "A")], [story("b", "./y/A.js", "B")], {"b": "a"}),
        ([story("a", "./A.js", "A")], [story("b", "./B.js", "B")], {}),
        ([story("a", "./A.js")], [story("b", "./A.js", name="Other")], {}),
        ([story("a", "./x/A.js")], [story("b", "./y/A.js"), story("c", "./z/A.js")], {}),
    ],
)
def test_only_what_is_plainly_the_same_story_is_renamed(olds, news, renamed):
    assert renames(olds, news) == renamed
