"""The sheets that a run lists are the same whether it makes a check or reuses it."""

from hypothesis import given, settings
from hypothesis import strategies as st

from storybook_webmcp.differences.core.uncovered import (
    add_listings,
    changed_rules,
    seen_in,
    with_later,
)


def listed(sheets):
    """`sheets` has each story file's version of a sheet with no name, as in a static build."""
    listings = {}
    for file, version in sheets.items():
        sheet = {"sheet": "", "rules": {".busy": version}, "seenIn": [file]}
        add_listings(listings, {version: sheet})
    return listings


def listed_with_reuse(earlier, were, sheets):
    reused = {file for file, version in sheets.items() if were.get(file) == version}
    listings = listed({file: x for file, x in sheets.items() if file not in reused})
    add_listings(listings, seen_in(earlier, reused))
    return listings


def test_a_rule_that_returns_to_an_older_commits_value_has_changed():
    first, second = {"a": "1", "b": "0"}, {"a": "2", "b": "0"}
    baseline = listed_with_reuse(listed(first), first, second)
    now = listed_with_reuse(baseline, second, first)
    assert changed_rules(baseline, now) == [{"file": "", "rule": ".busy"}]


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.dictionaries(st.sampled_from("abc"), st.sampled_from("123")), max_size=6))
def test_reuse_lists_what_a_whole_run_does(commits):
    def plain(listings):
        return {key: sorted(one["seenIn"]) for key, one in listings.items()}

    listings, were = {}, {}
    for sheets in commits:
        listings, were = listed_with_reuse(listings, were, sheets), sheets
        assert plain(listings) == plain(listed(sheets))


def test_a_rule_that_is_edited_and_put_back_in_the_tab_has_not_changed():
    first = listed({"a": "1", "b": "0"})
    edited = with_later(first, listed({"a": "2"}), {"a"})
    assert changed_rules(first, edited) == [{"file": "", "rule": ".busy"}]
    assert with_later(edited, listed({"a": "1"}), {"a"}) == first
