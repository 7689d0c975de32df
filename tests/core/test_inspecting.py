"""Targets, keys, effects and the text of a play function, on both engines."""

import json
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.webmcp.inspecting.core.play import literal
from storybook_webmcp.webmcp.inspecting.core.steps import steps_in
from storybook_webmcp.webmcp.inspecting.core.targets import the_match

BOX = {"x": 0, "y": 0, "width": 10, "height": 10}


def item(ref, role="", name="", **more):
    plain = {"parent": -1, "tag": "div", "text": "", "testId": "", "states": {}, "box": BOX}
    flags = {"isLabelled": False, "isVisible": True, "isExposed": True, "isOnlySpoken": False}
    return {"ref": ref, "role": role, "name": name, **plain, **flags, **more}


def refusal(function, *args):
    with pytest.raises(RefusalError) as raised:
        function(*args)
    return f"{raised.value.code}: {raised.value.text}"


def test_a_target_is_exact_and_prefers_what_is_exposed():
    items = [
        item("e1", "button", "Delete", isExposed=False),
        item("e2", "button", "Delete all"),
        item("e3", "button", "Delete"),
        item("e4", "textbox", "Delete", isLabelled=True),
    ]
    assert the_match({"role": "button", "name": " Delete "}, items)["ref"] == "e3"
    assert the_match({"label": "Delete"}, items)["ref"] == "e4"
    assert the_match({"role": "button", "name": "Delete"}, items[:2])["ref"] == "e1"
    assert "matches 2 elements" in refusal(the_match, {"role": "button", "nth": 2}, items)
    assert 'has button "Delete all" e2' in refusal(
        the_match, {"role": "button", "name": "all"}, items
    )
    assert refusal(the_match, {"ref": "e9"}, items).startswith("STALE_CONTEXT")


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ({"do": "click"}, "click needs target"),
        ({"do": "click", "target": {}}, "expected {role, name}"),
        ({"do": "click", "target": {"name": "Go"}}, "expected {role, name}"),
        ({"do": "click", "target": {"text": "Go", "ref": "e1"}}, "expected {role, name}"),
        ({"do": "click", "target": {"text": "Go", "nth": -1}}, "expected {role, name}"),
        ({"do": "click", "target": {"text": 7}}, "expected {role, name}"),
        ({"do": "press", "key": "Tab", "target": {"text": "Go"}}, "what has the focus"),
        ({"do": "press", "key": "Ctrl+a"}, "Control"),
        ({"do": "press", "key": "hello"}, "use type"),
    ],
)
def test_a_bad_step_is_refused(step, words):
    assert words in refusal(steps_in, [step])


def test_keys(core):
    keys = ["Shift+Tab", "Space", "+", "Control++", "{"]
    spelt = ["{Shift>}{Tab}{/Shift}", " ", "+", "{Control>}+{/Control}", "{{"]
    assert list(map(core("webmcp.inspecting.core.steps").pressed, keys)) == spelt


TEXTS = st.text("a'\"\\`${}\n\r\u2028</>\x00😀", max_size=8) | st.just("__proto__")


@settings(max_examples=3, deadline=None, derandomize=True)
@given(st.lists(TEXTS | st.dictionaries(TEXTS, TEXTS), min_size=60, max_size=60))
def test_any_text_stays_a_string_in_a_play_function(values):
    source = literal(values)
    program = f"console.log(JSON.stringify({source}))"
    run = subprocess.run(["node"], input=program, capture_output=True, encoding="utf-8", check=True)
    assert json.loads(run.stdout) == values
    assert not {"\n", "\u2028"} & set(source)
    assert "</" not in source


def test_effects_leave_out_what_a_second_run_would_not_show(core):
    before = [item("e1", text="Draft"), item("e2", "button", "Save"), item("e3", "switch", "Wrap")]
    after = [
        item("e4", text="Saved at 12:41"),
        item("e5", text="Key [excluded]"),
        item("e6", "button", "Save"),
        item("e3", "switch", "Wrap", states={"checked": "true"}),
        item("e7", text="Saved"),
        item("e8", "dialog"),
    ]
    effects = core("webmcp.inspecting.core.effects").effects_between(before, after)
    told = [(one["kind"], one["item"]["ref"]) for one in effects]
    assert told == [("appeared", "e8"), ("appeared", "e7"), ("gone", "e1"), ("state", "e3")]


def test_an_announcement_is_no_effect_but_the_state_of_an_unseen_field_is(core):
    def unseen(ref, words, states):
        return [
            item(ref, text=words, isOnlySpoken=True),
            item("e3", "checkbox", "Terms", states=states, isOnlySpoken=True),
        ]

    before, after = unseen("e1", "3 options", {}), unseen("e2", "Pear", {"checked": "true"})
    effects = core("webmcp.inspecting.core.effects").effects_between(before, after)
    assert [(one["kind"], one["item"]["ref"]) for one in effects] == [("state", "e3")]


def test_boxes(core):
    boxes = core("webmcp.inspecting.core.boxes")
    below, inside = BOX | {"y": 22, "width": 4}, {"x": 1, "y": 2, "width": 6, "height": 4}
    assert boxes.gap_between(below, BOX) == {"x": 0, "y": 12}
    assert boxes.aligned_edges(below, BOX) == ["left"]
    assert boxes.inset_within(inside, BOX) == {"top": 2, "right": 3, "bottom": 4, "left": 1}
    assert boxes.inset_within(below, BOX) is None


def test_a_logical_property_follows_the_writing_mode(core):
    other_names = core("styles.properties").other_names
    assert other_names("horizontal-tb", "rtl")["margin-right"] == "margin-inline-start"
    assert other_names("vertical-rl", "ltr")["inline-size"] == "height"
    assert (
        other_names("vertical-rl", "ltr")["border-start-end-radius"] == "border-bottom-right-radius"
    )
