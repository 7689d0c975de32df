"""Which edits are sent, what counts as changed, and how it is taken back."""

from functools import partial
from pathlib import Path

import pytest

from storybook_webmcp.core.compilers.view import compile_view
from tests.core import edit_drivers
from tests.core.sources import controls_source, globals_source, readings, row
from tests.engines import Functions, bundle_each, call_in_cpython, pure_modules
from toolchain.analysis import Module
from toolchain.paths import SOURCES
from toolchain.program import translate

ROWS = {
    "count": row("number"),
    "size": row("radio", options=["s", "l"]),
    "text": row("text") | {"label": "Main  Text"},
    "box": row("object"),
    "day": row("date"),
    "unseen": row(None),
}
INITIAL = {"count": 1, "size": "s", "text": "Hi", "box": {"a": 1}, "unseen": 0}
INITIAL_GLOBALS = {"units": "metric", "internal": 1}
UNITS = {"units": {"toolbar": {"items": ["metric", "imperial"]}}}
ELEMENT = {"json": "[element]", "inexact": True}


def view_of(args=None, switched=None, *, initial=None, raw=None, pinned=(), secrets=()):
    initial = INITIAL | (initial or {})
    controls = controls_source(ROWS, initial, initial | (args or {}), secrets=list(secrets))
    controls["args"] |= raw or {}
    held = readings(INITIAL_GLOBALS | (switched or {}))
    source = globals_source(globalTypes=UNITS, globals=held, pinned=list(pinned))
    source["initialGlobals"] = INITIAL_GLOBALS
    return compile_view({"id": "a--b", "ref": ""}, controls, source)


def values(view):
    return {"args": view["controlsSource"]["args"], "globals": view["globalsSource"]["globals"]}


def place(name):
    group = "globals" if name in INITIAL_GLOBALS else "args"
    fields = view_of()["controls"]["editable"] + view_of()["globals"]["editable"]
    withheld = {"name": name, "kind": "withheld", "schema": {}, "description": ""}
    return {"group": group, "field": next((one for one in fields if one["name"] == name), withheld)}


def names(places):
    return [one["field"]["name"] for one in places]


@pytest.fixture(scope="module", params=["cpython", "node"])
def driven(request, tmp_path_factory):
    """The functions of edit_drivers.py, on each engine in turn."""
    if request.param == "cpython":
        return Functions(lambda name, *args: call_in_cpython(getattr(edit_drivers, name), *args))
    directory = tmp_path_factory.mktemp("edit_drivers")
    entry = Module("edit_drivers", Path(edit_drivers.__file__), "edit_drivers.py")
    modules = [*pure_modules(), entry]
    bundle_each([entry], translate(modules, [SOURCES]), directory)
    return Functions(partial(request.getfixturevalue("node").call, directory / "edit_drivers.js"))


@pytest.fixture
def plan(core):
    return core("tab.core.plan")


def setting(plan, **given):
    return [plan.set_value(place(name), one, view_of()) for name, one in given.items()]


def resetting(plan, *wanted):
    return [plan.reset(place(name), view_of()) for name in wanted]


def test_only_what_may_differ_is_sent(plan):
    now = values(view_of())
    edits = setting(plan, count=1, size="l") + resetting(plan, "text", "box")
    assert names(plan.worth_sending(edits, now, False)) == ["size", "box"]
    assert names(plan.worth_sending(edits, now, True)) == ["count", "size", "text", "box"]


def test_a_stand_in_is_not_the_text_that_spells_it(plan):
    now = values(view_of(raw={"text": ELEMENT}))
    assert names(plan.unmet(setting(plan, text="[element]"), now)) == ["text"]


def test_resets_and_new_args_never_share_a_batch(plan):
    units = [plan.set_value(place("units"), "imperial", view_of())]
    resets, sets = resetting(plan, "text"), setting(plan, count=2)
    assert plan.batches(sets + resets + units) == [resets, sets + units]
    assert plan.batches(resets + units) == [resets + units]
    assert plan.batches([]) == []


def test_an_overridden_edit_is_repeated_only_if_another_landed(plan):
    edits = setting(plan, size="l", text="Atlas")
    now = values(view_of({"size": "l", "text": ""}))
    assert names(plan.worth_repeating(edits, edits, now)) == ["text"]
    assert plan.worth_repeating(edits[1:], edits[1:], now) == []


@pytest.mark.parametrize(
    ("known", "expected"),
    [
        (["args.size"], ["text", "unseen", "units"]),
        (["args.size", "globals.units"], ["text", "unseen"]),
        (["args.*"], ["units"]),
    ],
)
def test_side_effects_are_the_changes_without_a_known_cause(driven, known, expected):
    after = view_of({"size": "l", "text": "", "unseen": 1}, {"units": "imperial"})
    assert names(driven.side_effects_between(view_of(), after, known)) == expected


def test_changes_give_no_value_that_is_withheld(core):
    after = view_of({"text": "key hunter2", "unseen": 7, "size": "l"})
    places = [place(name) for name in ["text", "unseen", "size", "count"]]
    changes = core("tab.core.changes").changes_between(
        places, values(view_of()), values(after), ["hunter2", "l"]
    )
    assert {change["path"]: change["after"]["value"] for change in changes} == {
        "args.text": "key [excluded]",
        "args.unseen": "[withheld]",
        "args.size": "l",
    }


@pytest.mark.parametrize(
    ("written", "before", "undo", "omitted"),
    [
        (["count", "size"], view_of(), {"args": {"count": 1, "size": "s"}}, ""),
        (["day"], view_of(), {"unset": ["day"]}, ""),
        (["count", "text", "box"], view_of(), {"reset": ["count", "text", "box"]}, ""),
        (["count", "size"], view_of(initial={"count": None}), {"reset": ["count", "size"]}, ""),
        (
            ["text", "box"],
            view_of({"text": "Mine"}),
            {"args": {"text": "Mine"}, "reset": ["box"]},
            "",
        ),
        (["units"], view_of(), {"unsetGlobals": ["units"]}, ""),
        (["units"], view_of({}, {"units": "imperial"}), {"globals": {"units": "imperial"}}, ""),
        (["count", "size"], view_of({"count": None}), {"args": {"size": "s"}}, "args.count cannot"),
        (["count", "unseen"], view_of(), {"args": {"count": 1}}, "args.unseen cannot"),
        (["internal"], view_of(), None, "globals.internal cannot"),
        (["text"], view_of(raw={"text": ELEMENT}), None, "args.text cannot"),
        (["day"], view_of(raw={"day": {"json": "1970", "time": 0}}), None, "args.day cannot"),
        (["text"], view_of({"text": "a hunter2"}, secrets=["hunter2"]), None, "args.text cannot"),
        (["box", "count"], view_of({"box": {"a": "x" * 13000}}), {"args": {"count": 1}}, "large"),
    ],
)
def test_an_undo_puts_back_all_that_it_can_and_names_the_rest(
    driven, written, before, undo, omitted
):
    result = driven.undo_refusing_nulls([place(name) for name in written], before)
    assert result.get("undo") == (undo and {"storyId": "a--b", "keepOthers": True} | undo)
    assert omitted in result["undoOmitted"] if omitted else "undoOmitted" not in result


def test_a_sweep_puts_back_whatever_was_disturbed_and_nothing_else(core, plan):
    found = view_of({"text": "Mine"}, raw={"count": {"json": "[NaN]", "inexact": True}})
    edits = core("tab.core.restoring").restoring_edits(found, ["args.size"], values(found))
    assert plan.unmet(edits, values(found)) == []
    assert names(plan.worth_sending(edits, values(found), True)) == ["size"]

    after = view_of({"size": "l", "text": "", "unseen": 1, "count": 2}, {"internal": 2})
    sent = {one["field"]["name"]: one for one in plan.worth_sending(edits, values(after), False)}
    assert {name: "reset" if one["reset"] else one["send"] for name, one in sent.items()} == {
        "size": "reset",
        "text": {"value": "Mine"},
        "unseen": "reset",
        "internal": None,
    }
    assert "count" in names(plan.unmet(edits, values(after)))


def test_a_sweep_clears_an_arg_that_the_story_made_up(core, plan):
    now = values(view_of({"touched": True, "day": 5}))
    edits = core("tab.core.restoring").restoring_edits(view_of(), [], now)
    assert [(one["field"]["name"], one["reset"]) for one in plan.unmet(edits, now)] == [
        ("day", True),
        ("touched", True),
    ]


def test_an_undo_keeps_only_what_is_on_offer_and_not_named(core, plan):
    named, *kept = core("tab.core.restoring").keeping_others(view_of(), setting(plan, count=2))
    assert named["send"] == {"value": 2}
    assert names(kept) == ["size", "text", "box", "day", "units"]
    assert plan.worth_sending(kept, values(view_of()), True) == []


def test_a_sweep_leaves_a_pinned_global_alone(core):
    found = view_of(pinned=["units"])
    edits = core("tab.core.restoring").restoring_edits(found, [], values(found))
    assert "units" not in names(edits)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("main text", "main text is the label of text."),
        ("units", "units is a global"),
        ("unseen", "Give argTypes.unseen a control"),
        ("nope", "no such control. Editable: count, size"),
    ],
)
def test_a_wrong_name_is_told_the_right_one(core, name, words):
    assert words in core("webmcp.core.naming").why_no_control(view_of(), name)


def test_a_pinned_global_is_told_what_pins_it(core):
    why = core("webmcp.core.naming").why_no_global(view_of(pinned=["units"]), "units")
    assert "pins it with globals.units" in why
