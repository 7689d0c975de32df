"""Comparing, on snapshots that `python -m evals.differences.pages` records from Chromium."""

import copy
import gzip
import json
import random

import pytest

from evals.differences.catalog import CASES, EDITS
from evals.differences.pages import EARLIER, RECORDING
from storybook_webmcp.cli.core.pixels import with_picture
from storybook_webmcp.differences.core import changes, comparison
from storybook_webmcp.differences.core.summary import (
    comparing_notes,
    describe_compared,
    describe_difference,
    details_of,
    differences_in,
)
from storybook_webmcp.differences.core.wording import in_words
from tests.core.recorded_browser import RecordedBrowser

_RECORDING = json.loads(gzip.decompress(RECORDING.read_bytes()))
RECORDED, BROWSER = _RECORDING["pairs"], RecordedBrowser(_RECORDING["answers"])
BASE = RECORDED["nothing"][0]
OLD_CASES = [(version, name) for version, pairs in EARLIER.items() for name in pairs]


def changes_between(before, after):
    return changes.changes_between(before, after, BROWSER)


def compare(before, after):
    return comparison.compare(before, after, BROWSER)


def with_text(snapshot, **replaced):
    changed = copy.deepcopy(snapshot)
    for node in changed["nodes"]:
        if node.get("text") in replaced:
            node["text"] = replaced[node["text"]]
    return changed


def check(story_id, name, **given):
    before, after = RECORDED[name]
    return {"storyId": story_id, "globals": given, "comparison": compare(before, after)}


@pytest.mark.parametrize("name", CASES)
def test_an_edit_gives_its_differences_and_a_refactor_none(name):
    found = details_of(changes_between(*RECORDED[name]))
    assert CASES[name].is_met_by(found), found


@pytest.mark.parametrize("name", EDITS)
def test_undoing_an_edit_is_a_difference_too(name):
    before, after = RECORDED[name]
    assert changes_between(after, before)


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
        found = details_of(changes_between(page, wrapped))
        assert not any("within" in one.get("properties", {}) for one in found), page["nodes"]


def test_a_field_that_swaps_places_with_its_label_and_changes_too_is_the_same_field():
    def page(*nodes):
        top = {"tag": "html", "parent": -1}
        return BASE | {"nodes": [{"style": 0, "box": [0, 0, 9, 9]} | x for x in [top, *nodes]]}

    def field(**more):
        return {
            "tag": "input",
            "parent": 0,
            "attributes": {"role": "textbox", "name": "Mail"} | more,
        }

    def label(at):
        return {"tag": "label", "parent": 0}, {"tag": "#text", "parent": at, "text": "Mail"}

    before, after = page(field(), *label(2)), page(*label(1), field(autocomplete="off"))
    found = details_of(changes_between(before, after))
    assert {one["kind"]: one.get("properties") for one in found} == {
        "attribute": {"autocomplete": ["", "off"]},
        "layout": {"order": ["1", "2"]},
    }


def twice(first, second):
    return comparison.agreed(compare(BASE, first), compare(BASE, second))


def test_a_change_counts_only_if_a_second_snapshot_agrees():
    first = with_text(BASE, Pear="10:01")
    assert twice(first, first)["status"] == "changed"
    for second in (BASE, with_text(BASE, Pear="10:02")):
        result = twice(first, second)
        assert (result["status"], result["changes"]) == ("unstable", [])
        assert '"10:01"' in result["unstable"][-1]


def test_an_unstable_element_hides_no_steady_change():
    first, second = (with_text(BASE, Pear=time, Fig="Date") for time in ("10:01", "10:02"))
    result = twice(first, second)
    assert [(one["before"], one["after"]) for one in details_of(result["changes"])] == [
        ("Fig", "Date")
    ]
    assert (result["status"], result["unstable"][-1]) == ("changed", 'listitem "10:01"')


@pytest.mark.parametrize(
    ("before", "after", "status"),
    [
        (BASE, BASE, "unchanged"),
        (None, BASE, "noBaseline"),
        (BASE, BASE | {"tooLarge": True}, "notCompared"),
        (BASE | {"tooLarge": True}, BASE, "notCompared"),
        (BASE | {"version": 99}, BASE, "notCompared"),
        (BASE, BASE | {"masked": True}, "notCompared"),
    ],
)
def test_unchanged_is_never_a_default(before, after, status):
    result = compare(before, after)
    assert result["status"] == status
    assert bool(result["reason"]) == (status == "notCompared")


# A part of a field was a property of it, and is now compared by rules, which those did not keep.
OF_A_PART = ["slider thumb", "the content of details"]


@pytest.mark.parametrize(("version", "name"), OLD_CASES)
def test_an_earlier_releases_baseline_gives_no_alarm_and_misses_nothing_that_it_had(version, name):
    before, after = RECORDED[name]
    old_before, old_after = EARLIER[version][name]
    assert compare(old_before, before)["status"] == "unchanged"
    if changes_between(old_before, old_after) and name not in OF_A_PART:
        assert compare(old_before, after)["status"] == "changed"


def pictured(before, after, area):
    screenshot = {"digest": "b", "size": [600, 400], "origin": [0, 0]}
    seen = {"snapshot": {**after}, "comparison": compare(before, after), "screenshot": screenshot}
    return with_picture(seen, before | {"picture": "a"}, lambda *_: area)["comparison"]


@pytest.mark.parametrize(
    ("name", "kinds"),
    [("nothing", ["pixels"]), ("heading", ["text"]), ("hover", ["style", "pixels"])],
)
def test_a_picture_speaks_only_where_nothing_else_shows(name, kinds):
    found = details_of(pictured(*RECORDED[name], [60, 20, 9, 9])["changes"])
    assert [one["kind"] for one in found] == kinds
    assert all(one["element"] != "html" for one in found)


@pytest.mark.parametrize(("top", "unseen"), [(20, []), (30000, ["video"])])
def test_what_lies_outside_the_picture_is_said(top, unseen):
    video = {"tag": "video", "parent": 1, "style": 0, "box": [8, top, 9, 9], "unseen": "video"}
    page = BASE | {"nodes": [*BASE["nodes"], video], "unseen": ["video"]}
    assert pictured(page, page, [])["unseen"] == unseen


def test_one_cause_is_one_difference_across_stories():
    checks = [
        check("b", "padding", theme="dark"),
        check("b", "nothing", theme="light"),
        check("a", "padding", theme="dark"),
        check("a", "padding", theme="light"),
        check("c", "heading", theme="dark"),
    ]
    assert differences_in(checks) == differences_in(checks[::-1])
    assert describe_compared(checks) == {"unchanged": 1, "changed": 4}
    totals = {"a": 2, "b": 2, "c": 1}
    padding, heading = (describe_difference(one, totals) for one in differences_in(checks))
    assert padding["storyCount"] == 2
    assert padding["stories"] == [{"id": "a"}, {"id": "b", "globals": {"theme": "dark"}}]
    assert in_words(padding) == ".button: padding-inline 16px → 20px"
    assert in_words(heading) == 'heading: "Cart" → "Your cart"'


def test_what_a_page_cannot_see_is_said():
    page = BASE | {"unseen": ["video"]}
    checks = [{"storyId": "a", "globals": {}, "comparison": compare(page, page)}]
    assert describe_compared(checks) == {"unchanged": 1, "unseen": {"video": 1}}
    assert "video" in comparing_notes(checks, "")[0]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("a focus ring goes", ".a:focus-visible: outline 2px solid #0000ff → none"),
        ("a token swapped on hover", ".a:hover: background-color --a → --b"),
        ("a token that hover uses", "--c :hover: #ff0000 → #d2b48c, in color"),
        ("hidden on phones", ".a (max-width: 400px): display block → none"),
        ("keyframes", "@keyframes a: rotate at 100% 360deg → 720deg"),
        ("another hover utility", ".hover:b:hover: class hover:a → hover:b; opacity 0.8 → 0.5"),
        (
            "a row of badges",
            'span: added span "A", span "B", span "C", span "D", span "E", span "F" and 1 more',
        ),
    ],
)
def test_a_difference_is_told_in_its_authors_words(name, words):
    assert [in_words(one) for one in details_of(changes_between(*RECORDED[name]))] == [words]


def test_a_long_text_is_given_where_it_differs():
    before, after = (with_text(BASE, Fig="word " * 500 + end) for end in ("old", "new"))
    [found] = details_of(changes_between(before, after))
    assert (found["before"][-8:], found["after"][-8:]) == ("word old", "word new")


def test_so_is_one_without_spaces():
    before, after = (with_text(BASE, Fig="字" * 500 + end) for end in "旧新")
    [found] = details_of(changes_between(before, after))
    assert (found["before"][-2:], found["after"][-2:]) == ("字旧", "字新")
