"""A run's rules of sharing previews, trying again, saving and comparing, on a virtual clock."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.differences.core.comparison import comparison_of
from storybook_webmcp.runs.core.report import (
    causes_of,
    checks_by_story,
    describe_cause,
    describe_counts,
    describe_fixed,
    stories_of,
)
from tests.preview.fake_site import CART, CLEAN, CRASH, Site, in_turn, kinds, seen


def test_healthy_stories_share_a_preview_with_their_own_file_alone():
    site = Site(dict.fromkeys(["a/1", "a/2", "b/1"], CLEAN))
    site.run()
    assert sorted(one.shown for one in site.previews) == [["a/2", "a/1"], ["b/1"]]


ALONE = {"clean": CLEAN, "cart": CART, "crash": CRASH, "logs": seen(console=[("error", "Old")])}


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(st.tuples(st.sampled_from("abc"), *[st.sampled_from(list(ALONE))] * 2), max_size=10),
    st.integers(1, 4),
)
def test_no_other_file_and_no_earlier_story_changes_a_result(stories, workers):
    def story(file, place, alone, disturbed):
        def render(preview):
            others = [x for x in preview.shown if x[0] != file or int(x[2:]) < place]
            return ALONE[disturbed if others else alone]

        return render

    leaky = {f"{one[0]}/{at}": story(one[0], at, *one[1:]) for at, one in enumerate(stories)}
    apart = {}
    for name, render in leaky.items():
        apart |= kinds(Site({name: render}).run())
    assert kinds(Site(leaky).run(workers=workers)) == apart


@pytest.mark.parametrize("leak", [CART, CRASH, ALONE["logs"]], ids=["a11y", "crash", "console"])
def test_a_finding_that_a_later_story_causes_is_dropped(leak):
    run = Site({"a/1": lambda one: leak if "a/2" in one.shown else CLEAN, "a/2": CLEAN}).run()
    assert kinds(run) == {"a/1": [], "a/2": []}


def test_a_warning_that_a_library_logs_once_is_found_for_each_story():
    stories = dict.fromkeys(["a/1", "a/2"], lambda one: CLEAN if one.shown else ALONE["logs"])
    assert kinds(Site(stories).run()) == {"a/1": ["console"], "a/2": ["console"]}


@pytest.mark.parametrize(
    ("tries", "found"),
    [
        ([CRASH, CRASH, CRASH], ["error"]),
        ([CRASH, CLEAN, CLEAN], ["flaky"]),
        ([CRASH, CLEAN, CRASH, CRASH], ["flaky"]),
        ([CRASH, CRASH, CLEAN, CLEAN], []),
    ],
)
def test_a_failure_is_another_storys_work_only_after_two_new_previews(tries, found):
    assert kinds(Site({"a/1": in_turn(*tries), "a/2": CLEAN}).run())["a/1"] == found


FAILED = seen("play-failed", "Not found")
# Its play function gave up, and then the story went on drawing.
STARVED = FAILED | {"wasOutrun": True}


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(
        st.tuples(
            st.sampled_from("abcd"),
            st.sampled_from([(CLEAN, CLEAN), (CLEAN, STARVED), (FAILED, STARVED)]),
        ),
        max_size=12,
    ),
    st.integers(2, 4),
)
def test_the_number_of_workers_changes_no_result(stories, workers):
    def story(undisturbed, in_company):
        return lambda preview: in_company if preview.had_company else undisturbed

    site = {f"{file}/{at}": story(*faces) for at, (file, faces) in enumerate(stories)}
    assert kinds(Site(site).run(workers=workers)) == kinds(Site(site).run(workers=1))


@pytest.mark.parametrize(
    ("tries", "found"),
    [
        ([STARVED, CLEAN, CLEAN], []),
        ([STARVED, STARVED], ["play-failed"]),
        ([STARVED, CLEAN, FAILED, FAILED], ["flaky"]),
        ([FAILED, CLEAN], ["flaky"]),
        ([FAILED, FAILED], ["play-failed"]),
    ],
)
def test_a_failure_is_blamed_on_a_busy_run_only_where_it_was_outrun_and_then_passes_twice_alone(
    tries, found
):
    assert kinds(Site({"a/1": in_turn(*tries)}).run())["a/1"] == found


def test_a_story_that_opted_out_is_not_tried_again_for_its_crash():
    opted_out = CRASH | {"observation": CRASH["observation"] | {"disabled": True}}
    run = Site({"a/1": in_turn(opted_out)}).run()
    assert (run.results, run.disabled) == ([], {"a/1"})


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.lists(st.sampled_from([*ALONE.values(), seen("play-failed"), seen("timeout")]), min_size=1)
)
def test_the_retries_end_whatever_a_story_does(turns):
    run = Site({"a/1": in_turn(*(turns * 8)[:8]), "a/2": CLEAN}).run()
    assert len(run.results) == 2


def test_a_failure_is_tried_again_only_when_all_else_is_done():
    site = Site({"a/1": FAILED, "b/1": CLEAN, "c/1": CLEAN, "d/1": CLEAN})
    site.run()
    assert (site.previews[-1].shown, site.previews[-1].had_company) == (["a/1"], False)


def test_a_crash_that_every_story_has_is_not_tried_again_for_each():
    site = Site({f"a/{n}": CRASH for n in range(50)})
    run = site.run()
    renders = sum(len(one.shown) for one in site.previews)
    assert (run.common_crash(), len(run.results), renders < 60) == ("error Boom", 50, True)


def test_a_story_is_checked_anew_for_as_long_as_an_editor_saves():
    def half_saved(preview):
        preview.site.save()
        return CRASH

    tries = iter([half_saved] * 20 + [lambda _preview: CLEAN])
    run = Site({"a/1": lambda preview: next(tries)(preview)}).run()
    assert (kinds(run), run.code_changed) == ({"a/1": []}, True)
    with pytest.raises(RefusalError):
        Site({"a/1": half_saved}).run()


@pytest.mark.parametrize("before", [[], [STARVED]], ids=["beside others", "with the run to itself"])
def test_a_fault_that_is_no_storys_ends_the_run(before):
    tries = list(before)

    def lost(_preview):
        if tries:
            return tries.pop()
        raise RefusalError("STORYBOOK_NOT_READY", "Gone")

    with pytest.raises(RefusalError):
        Site({"a/1": lost, "b/1": CLEAN, "b/2": STARVED}).run()


def test_one_cause_is_one_finding_worst_first():
    both = seen(nameless=["button.menu", "button.cart"])
    stories = {f"p/{n}": CART for n in range(3)}
    stories |= {"n/1": lambda one: both if one.theme == "night" else CLEAN, "b/1": CRASH}
    results = Site(stories).run(["day", "night"]).results
    causes = causes_of(results)
    described = [describe_cause(one) for one in causes]
    assert [(one["kind"], one["storyCount"], one["file"]) for one in described] == [
        ("error", 1, "b"),
        ("a11y", 4, "p"),
        ("a11y", 1, "n"),
    ]
    night = {"id": "n/1", "globals": {"theme": "night"}}
    assert stories_of(causes[1], checks_by_story(results)) == [
        {"id": "p/0"},
        {"id": "p/1"},
        {"id": "p/2"},
        night,
    ]


def test_the_console_counts_errors_that_are_no_other_finding():
    logged = [("error", "Error: No label"), ("warn", "Old"), ("error", "Row 1"), ("error", "Row 2")]
    [result] = Site({"a/1": seen("play-failed", "No label", console=logged)}).run().results
    assert [one["message"] for one in result["findings"]] == ["No label", "Row 1"]


def test_a_scan_that_failed_is_no_pass():
    run = Site({"a/1": seen(scan_error="No elements")}).run()
    assert describe_counts(run.results) == {"checked": 1, "passed": 0, "unscanned": 1}


EARLY, LATE = seen("play-failed", "Early", calls=1), seen("play-failed", "Late", calls=5)


@pytest.mark.parametrize(
    ("before", "after", "is_fixed", "is_new"),
    [
        (CART, CLEAN, True, False),
        (CLEAN, CART, False, True),
        (CART, CART, False, False),
        (CART, CRASH, False, True),
        (CRASH, CART, True, False),
        (CRASH, seen("error", "Bang"), False, True),
        (CART, seen(nameless=None), False, False),
        (CART, EARLY, False, True),
        (LATE, EARLY, False, True),
        (EARLY, LATE, True, False),
        (LATE, CLEAN, True, False),
    ],
)
def test_only_a_check_that_got_that_far_calls_it_fixed_or_new(before, after, is_fixed, is_new):
    history = {}
    Site({"a/1": before}, history).run()
    # Neither another story nor another theme comes between a check and its last result.
    Site({"b/1": CLEAN}, history).run()
    Site({"a/1": CLEAN}, history).run(["night"])
    results = Site({"a/1": after}, history).run().results
    new = any(describe_cause(one).get("isNew") for one in causes_of(results))
    assert (bool(describe_fixed(results)), new) == (is_fixed, is_new)


def look(*texts):
    """A snapshot with a change for each of these, against whatever it was compared with."""
    changes = [{"signature": x, "element": x, "nodes": [1], "nodesBefore": [1]} for x in texts]
    comparison = comparison_of("changed" if texts else "unchanged", "") | {"changes": changes}
    return CLEAN | {"snapshot": {"version": 3}, "comparison": comparison}


def compared(baseline, *looks):
    comparing = {"baseline": lambda _check: baseline, "time": 0, "testsBaselines": True}
    comparing |= {"posesChanges": False, "listings": {}}
    [result] = Site({"a/1": in_turn(*looks)}).run(comparing=comparing).results
    return result


@pytest.mark.parametrize(
    ("looks", "status", "found"),
    [
        ([look()], "unchanged", []),
        ([look("a"), look("a")], "changed", []),
        ([look("a"), look(), look(), look()], "unchanged", []),
        ([look("a"), look("b"), look("c"), look("d")], "unstable", []),
        ([look("a"), FAILED, FAILED, FAILED], "notCompared", ["play-failed"]),
        ([look("a"), FAILED, look("a")], "changed", ["flaky"]),
    ],
)
def test_a_change_needs_a_second_look_and_a_failure_in_that_is_retried(looks, status, found):
    result = compared({"version": 3, "takenAt": 0}, *looks)
    assert (result["comparison"]["status"], [x["kind"] for x in result["findings"]]) == (
        status,
        found,
    )


def test_what_a_script_animates_is_compared_as_a_new_preview_draws_it():
    def spinner(preview):
        return (look("a later frame") if preview.shown else look()) | {"isMoving": True}

    comparing = {"baseline": lambda _check: None, "time": 0, "testsBaselines": True}
    comparing |= {"posesChanges": False, "listings": {}}
    run = Site({"a/1": spinner, "a/2": look()}).run(comparing=comparing)
    assert [one["comparison"]["changes"] for one in run.results] == [[], []]


def test_a_baseline_that_may_vary_learns_what_is_unstable():
    first = look() | {"mayVary": True, "comparison": comparison_of("noBaseline", "")}
    comparison = compared(None, first, *[look(one) for one in "abc"])["comparison"]
    assert (comparison["status"], comparison["unstable"]) == ("noBaseline", ["c"])
