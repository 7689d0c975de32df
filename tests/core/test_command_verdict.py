"""What makes the command fail."""

import pytest

from storybook_webmcp.core.command.against import sound_baselines, with_all_new
from storybook_webmcp.core.command.verdict import fails, why_unchecked
from storybook_webmcp.core.differences.comparison import comparison_of
from storybook_webmcp.core.runs.results import check_key
from tests.core.records import LINUX, finding, record, result


@pytest.mark.parametrize(
    ("kind", "is_strict", "fail_on", "should_fail"),
    [
        ("error", False, [], True),
        ("timeout", False, [], True),
        ("a11y", False, [], False),
        ("a11y", True, [], True),
        ("flaky", False, [], False),
        ("console", False, ["console"], True),
        ("a11y", True, ["error"], False),
    ],
)
def test_what_fails(kind, is_strict, fail_on, should_fail):
    checked = result("a--b", finding(kind), a11yFails=is_strict)
    assert fails(record(checked, failOn=fail_on)) is should_fail


def test_against_excuses_only_what_was_there_as_often():
    old = result("a--b", finding("a11y", "same"), finding("a11y", "more"))
    found = [finding("a11y", "same"), finding("a11y", "more", 2), finding("error")]
    earlier = {check_key(old): old}
    assert with_all_new(result("a--b", *found), earlier)["new"] == ["a11y more", "error it"]
    assert with_all_new(result("a--new", found[0]), earlier)["new"] == ["a11y same"]


@pytest.mark.parametrize(
    ("now", "kept"),
    [
        (LINUX, {"a": {"nodes": [], "picture": "1"}}),
        ({**LINUX, "browser": "156.0.1.3"}, {"a": {"nodes": []}}),
        ({**LINUX, "browser": "157.0.1.2"}, {}),
        ({**LINUX, "system": "darwin-arm64"}, {}),
    ],
)
def test_another_browser_is_compared_only_as_far_as_is_sound(now, kept):
    earlier = {"environment": LINUX, "snapshots": {"a": {"nodes": [], "picture": "1"}}}
    baselines, notes = sound_baselines(earlier, now)
    assert (baselines, bool(notes)) == (kept, now != LINUX)


@pytest.mark.parametrize(
    ("status", "new", "added", "is_unchecked"),
    [
        ("unchanged", [], [], False),
        ("noBaseline", [], [], True),
        ("noBaseline", [], ["a--b"], False),
        ("notCompared", ["error it"], [], True),
        ("notCompared", [], [], False),
    ],
)
def test_failing_on_differences_needs_every_old_story_compared(status, new, added, is_unchecked):
    checked = result("a--b", comparison=comparison_of(status, ""), new=new)
    before = {"screenshots": {}, "added": added, "removed": []}
    found = record(checked, before=before, failOn=["difference"])
    assert bool(why_unchecked(found)) is is_unchecked
