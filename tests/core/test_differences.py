"""Comparing, on snapshots that `python -m evals.differences.pages` records from Chromium."""

import copy
import gzip
import json
import random

import pytest

from evals.differences.cases import CASES, EDITS
from evals.differences.pages import RECORDING
from storybook_webmcp.core.differences.changes import changes_between
from storybook_webmcp.core.differences.comparison import compare, needs_confirming
from storybook_webmcp.core.differences.summary import in_words, summarize

RECORDED = json.loads(gzip.decompress(RECORDING.read_bytes()))
# What the capture of that version made of some of the same pages. It cannot be recorded again.
VERSION_1 = json.loads(gzip.decompress(RECORDING.with_name("snapshots-1.json.gz").read_bytes()))
BASE = RECORDED["nothing"][0]


def with_text(snapshot, **replaced):
    changed = copy.deepcopy(snapshot)
    for node in changed["nodes"]:
        if node.get("text") in replaced:
            node["text"] = replaced[node["text"]]
    return changed


def details(changes):
    return [change["details"] for change in changes]


def check(story_id, name, **given):
    before, after = RECORDED[name]
    return {"storyId": story_id, "globals": given, "comparison": compare(before, after, after)}


@pytest.mark.parametrize("name", CASES)
def test_an_edit_gives_its_differences_and_a_refactor_none(name):
    found = details(changes_between(*RECORDED[name]))
    assert CASES[name].is_met_by(found), found


@pytest.mark.parametrize("name", EDITS)
def test_undoing_an_edit_is_a_difference_too(name):
    before, after = RECORDED[name]
    assert changes_between(after | {"sources": {}}, before)


def random_page(rng, size):
    """Few tags and texts, so that much is ambiguous."""
    nodes = [{"tag": "html", "parent": -1, "style": 0, "box": [0, 0, 9, 9]}]
    path = [0]
    for _ in range(size):
        del path[rng.randint(1, len(path)) :]
        node = {"tag": "#text", "parent": path[-1], "style": 0, "box": [0, 0, 9, 9]}
        if rng.random() < 0.5:
            node["text"] = rng.choice(["a", "b", "c"])
        else:
            node["tag"] = rng.choice(["div", "li"])
            if node["tag"] == "li":
                node["attributes"] = {"role": "listitem"}
            path.append(len(nodes))
        nodes.append(node)
    return BASE | {"nodes": nodes}


def test_pages_that_read_differently_always_differ():
    def read(page):
        roles = [node for node in page["nodes"] if "attributes" in node]
        return "".join(node.get("text", "") for node in page["nodes"]), len(roles)

    rng = random.Random(1)
    for _ in range(1500):
        one, other = (random_page(rng, rng.randint(0, 9)) for _ in range(2))
        assert read(one) == read(other) or changes_between(one, other), (one, other)


def test_a_wrapper_around_any_subtree_takes_nothing_out_of_its_group():
    rng = random.Random(2)
    for _ in range(1500):
        page = random_page(rng, rng.randint(1, 9))
        at = rng.randrange(1, len(page["nodes"]))
        head, (top, *rest) = page["nodes"][:at], page["nodes"][at:]
        wrapper = {"tag": "div", "parent": top["parent"], "style": 0, "box": top["box"]}
        shifted = [one | {"parent": one["parent"] + (one["parent"] >= at)} for one in rest]
        wrapped = page | {"nodes": [*head, wrapper, top | {"parent": at}, *shifted]}
        found = details(changes_between(page, wrapped))
        assert not any("within" in one.get("properties", {}) for one in found), page["nodes"]


def test_a_change_counts_only_if_a_second_snapshot_agrees():
    first = with_text(BASE, Pear="10:01")
    assert needs_confirming(BASE, first)
    assert compare(BASE, first, first)["status"] == "changed"
    for second in (BASE, with_text(BASE, Pear="10:02")):
        result = compare(BASE, first, second)
        assert (result["status"], result["changes"]) == ("unstable", [])
        assert result["unstable"] == ['listitem "10:01"']


def test_an_unstable_element_hides_no_steady_change():
    first, second = (with_text(BASE, Pear=time, Fig="Date") for time in ("10:01", "10:02"))
    result = compare(BASE, first, second)
    assert [(one["before"], one["after"]) for one in details(result["changes"])] == [
        ("Fig", "Date")
    ]
    assert (result["status"], result["unstable"]) == ("changed", ['listitem "10:01"'])


@pytest.mark.parametrize(
    ("before", "first", "second", "status"),
    [
        (BASE, BASE, None, "unchanged"),
        (None, BASE, None, "noBaseline"),
        (BASE, None, None, "notCompared"),
        (None, None, None, "notCompared"),
        (BASE, BASE | {"tooLarge": True}, None, "notCompared"),
        (BASE | {"version": 0}, BASE, None, "notCompared"),
        (BASE, with_text(BASE, Fig="Date"), None, "notCompared"),
    ],
)
def test_unchanged_is_never_a_default(before, first, second, status):
    result = compare(before, first, second)
    assert result["status"] == status
    assert bool(result["reason"]) == (status == "notCompared")


@pytest.mark.parametrize("name", VERSION_1)
def test_a_baseline_of_version_1_gives_no_alarm_and_misses_nothing_that_it_recorded(name):
    before, after = RECORDED[name]
    old_before, old_after = VERSION_1[name]
    assert compare(old_before, before, before)["status"] == "unchanged"
    if changes_between(old_before, old_after | {"sources": {}}):
        assert compare(old_before, after, after)["status"] == "changed"


def test_a_picture_speaks_only_where_nothing_else_does():
    before, after = RECORDED["heading"]
    old, new = {"picture": "a"}, {"picture": "b"}
    assert details(changes_between(before | old, before | new)) == [{"kind": "pixels"}]
    assert [one["kind"] for one in details(changes_between(before | old, after | new))] == ["text"]


def test_one_cause_is_one_difference_across_stories():
    checks = [
        check("b", "padding", theme="dark"),
        check("b", "nothing", theme="light"),
        check("a", "padding", theme="dark"),
        check("a", "padding", theme="light"),
        check("c", "heading", theme="dark"),
    ]
    summary = summarize(checks, 1, 0)
    assert summary == summarize(checks[::-1], 1, 0)
    assert summary["compared"] == {"unchanged": 1, "changed": 4, "added": 1}
    padding, heading = summary["differences"]
    assert padding["storyCount"] == 2
    assert padding["stories"] == [{"id": "a"}, {"id": "b", "globals": {"theme": "dark"}}]
    assert in_words(padding) == 'button "Order": padding-left, padding-right 16px → 20px'
    assert in_words(heading) == 'heading: "Cart" → "Your cart"'


def test_what_a_page_cannot_see_is_said():
    summary = summarize([check("a", "a file's hash")], 0, 0)
    assert summary["compared"] == {"unchanged": 1, "unseen": {"image": 1}}
    assert "image" in summary["note"]


def test_a_long_text_is_given_where_it_differs():
    before, after = (with_text(BASE, Fig="word " * 500 + end) for end in ("old", "new"))
    [found] = details(changes_between(before, after))
    assert (found["before"][-8:], found["after"][-8:]) == ("word old", "word new")


def test_so_is_one_without_spaces():
    before, after = (with_text(BASE, Fig="字" * 500 + end) for end in "旧新")
    [found] = details(changes_between(before, after))
    assert (found["before"][-2:], found["after"][-2:]) == ("字旧", "字新")


def test_the_compiled_code_agrees(core):
    for before, after in RECORDED.values():
        found = core("differences.changes").changes_between(before, after)
        assert details(found) == details(changes_between(before, after))
