import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.core.strategies import seeded

OK = {"ok": True, "render": {"status": "ok"}}
UNNAMED = {"id": "button-name", "impact": "critical", "help": "Buttons need text"}
SWEPT = {"tried": 9, "failures": [], "restored": True}


@pytest.mark.parametrize(
    ("fields", "outcome", "lines"),
    [
        ({"a11y": {"violations": []}, "sweep": SWEPT}, "ok", []),
        ({"console": [{"level": "warning", "message": "Old API"}]}, "ok", []),
        ({"done": True, "findings": []}, "ok", []),
        ({"error": {"code": "NOT_ALLOWED", "message": "No"}}, "NOT_ALLOWED", ["No"]),
        ({"render": {"status": "error", "message": "Boom"}}, "crashed", ["Boom"]),
        ({"render": {"status": "play-failed", "message": "No Pay"}}, "play failed", ["No Pay"]),
        ({"render": {"status": "pending", "note": "Not drawn"}}, "unfinished", ["Not drawn"]),
        ({"render": {"status": "playing"}}, "unfinished", []),
        ({"verified": False, "note": "Clamped"}, "unverified", ["Clamped"]),
        ({"a11y": {"violations": [UNNAMED]}}, "problems found", ["Buttons need text (critical)"]),
        ({"a11y": None, "a11ySkipped": "It is off"}, "not scanned", ["It is off"]),
        ({"console": [{"level": "error", "message": "404"}]}, "problems found", ["404"]),
        ({"screen": {"overflowX": 9}}, "problems found", ["The story is wider than the viewport."]),
        ({"screen": {"brokenImages": ["a.png"]}}, "problems found", ['Images failed: ["a.png"]']),
        ({"sweep": SWEPT | {"failures": [{}]}}, "problems found", ["1 of 9 combinations failed."]),
        ({"sweep": SWEPT | {"failureCount": 7}}, "problems found", ["7 of 9 combinations failed."]),
        ({"sweep": SWEPT | {"stopped": "It hung."}}, "stopped", ["It hung."]),
        ({"sweep": SWEPT | {"nextOffset": 9}}, "unfinished", []),
        ({"sweep": SWEPT | {"unscanned": 9}}, "not scanned", []),
        ({"done": False, "findings": []}, "unfinished", []),
        ({"done": True, "stopped": "Enough."}, "stopped", ["Enough."]),
        ({"findings": [{"message": "x"}] * 9}, "problems found", [*"xxxxx", "And 4 more."]),
    ],
)
def test_only_a_clean_result_is_green(core, fields, outcome, lines):
    summary = core("webmcp.core.call_summary").summarise(OK | fields)
    assert (summary["outcome"], summary["lines"]) == (outcome, lines)
    assert (summary["tone"] == "positive") == (outcome == "ok")


@seeded(60)
@given(st.integers(0, 200), st.sampled_from("a🙂"), st.integers(0, 200))
def test_a_line_shows_where_two_values_part(core, shared, filler, rest):
    before, after = (filler * shared + mark + filler * rest for mark in "XY")
    difference = {"path": "p", "before": before, "after": after}
    line = core("tab.core.value_changes").change_line(difference)
    shown_before, shown_after = line.split(" → ")
    assert "X" in shown_before
    assert "Y" in shown_after
    assert len(line) < 130
    assert set(line) <= set(f"p: →…XY{filler}")


@pytest.mark.parametrize(
    ("parts", "line"),
    [
        (("click", "", 'button "Pay"'), 'click button "Pay"'),
        (("type", "a\nb", "textbox"), 'type "a\\nb" into textbox'),
        (("press", "Escape", ""), 'press "Escape"'),
        (("type", "", ""), "type"),
    ],
)
def test_a_step_reads_as_one_line(core, parts, line):
    assert core("webmcp.inspecting.core.step_line").step_line(*parts) == line


def test_a_stop_is_worded_for_each_reader(core):
    stops = core("tab.core.stops")
    left, failed = {"code": "person-left", "error": ""}, {"code": "failed", "error": "The person?"}
    assert stops.for_the_agent(left) == "The person left the story."
    assert stops.for_the_person(left) == "You left the story."
    assert stops.for_the_person(failed) == stops.for_the_agent(failed) == "The person?"


def test_an_undo_keeps_what_was_entered_before_the_call_and_since(core):
    forms = core("tab.core.form_state")
    before = {"Name": "mine", "Terms": True, "Plan": ["free"], "Note": ""}
    after = {"Name": "mine too", "Terms": False, "Plan": ["team"], "Revealed": "theirs"}
    wanted = forms.after_undo(before, after, after | {"Plan": ["pro"], "Late": "mine"})
    assert wanted == before | {"Plan": ["pro"], "Late": "mine"}
    assert forms.not_restored(wanted, {"Name": "mine", "Terms": False, "Plan": ["pro"]}) == [
        "Terms",
        "Late",
    ]
