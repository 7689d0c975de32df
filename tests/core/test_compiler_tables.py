"""What each kind of control and global becomes."""

import json

import pytest
from jsonschema import Draft202012Validator

from tests.core.sources import controls_source, globals_source, row

MIXED = [1, "1", None, ""]


def compiled(core, declaration, **more):
    return core("compilers.controls").compile_controls(controls_source({"x": declaration}, **more))


@pytest.mark.parametrize(
    ("declaration", "kind", "keywords"),
    [
        (row("boolean"), "boolean", {"type": "boolean"}),
        (row("text"), "string", {"type": "string", "maxLength": 2000}),
        (row("color"), "color", {"type": "string", "maxLength": 128}),
        (row("number", min=0, step=2), "number", {"type": "number", "minimum": 0}),
        (row("number", min=9, max=5), "number", {"type": "number", "minimum": 5, "maximum": 5}),
        (row("range"), "number", {"type": "number", "minimum": 0, "maximum": 100}),
        (row("range", max=5, step=0.1), "number", {"type": "number", "minimum": 0, "maximum": 5}),
        (row("radio", options=MIXED), "enum", {"enum": MIXED}),
        (
            row("check", options=["a", "b"]),
            "multi-enum",
            {"type": "array", "items": {"enum": ["a", "b"]}, "uniqueItems": True},
        ),
    ],
)
def test_a_control_becomes_its_schema(core, declaration, kind, keywords):
    [field] = compiled(core, declaration)["editable"]
    field["schema"].pop("description", None)
    assert (field["kind"], field["schema"]) == (kind, keywords)


@pytest.mark.parametrize(
    ("declaration", "more", "reason"),
    [
        (row(None), {}, "no-control"),
        (row("text", disable=True), {}, "disabled"),
        (row("text", table={"readonly": True}), {}, "read-only"),
        (row("text", table={"disable": True}), {}, "hidden"),
        (row("text"), {"hidden": {"x": "condition"}}, "condition"),
        (row("text"), {"hidden": {"x": "malformed"}}, "malformed-condition"),
        (row("text"), {"panelDisabled": True}, "controls-disabled"),
        (row("text"), {"excluded": ["x"]}, "excluded"),
        (row("object", declared={"name": "other", "value": "bigint"}), {}, "lossy"),
        (row("file"), {}, "file"),
        (row("dial"), {}, "unknown-control"),
        (row("select", options=[]), {}, "no-options"),
        (row("object", declared={"name": "function"}), {}, "function"),
        (row("object"), {"initialArgs": {"x": {"json": "[element]", "opaque": True}}}, "lossy"),
    ],
)
def test_a_skipped_control_has_its_reason(core, declaration, more, reason):
    controls = compiled(core, declaration, **more)
    [skipped] = controls["skipped"]
    assert (controls["editable"], controls["schema"]) == ([], None)
    assert (skipped["name"], skipped["reason"]) == ("x", reason)
    assert skipped["advice"].endswith(".")
    assert "ROW" not in skipped["advice"]


def conditional(**condition):
    return row("text") | {"condition": condition}


@pytest.mark.parametrize(
    ("declaration", "excluded", "words"),
    [
        (row("select", hasOptions=True), [], "Move argTypes.x.control.options to argTypes.x.opt"),
        (row("dial"), [], 'type "dial". Set argTypes.x.control to one of boolean, text'),
        (conditional(arg="mode", eq="ROW"), [], 'while the arg mode is "ROW".'),
        (conditional(arg="mode", neq=1), [], "while the arg mode is not 1."),
        (conditional(arg="mode", exists=False), [], "while the arg mode is unset."),
        (conditional(arg="mode", truthy=False), [], "while the arg mode is falsy."),
        (conditional(**{"global": "units"}), [], "while the global units is truthy."),
        (conditional(arg="pin", eq="4711"), ["pin"], "while the arg pin has the right value."),
    ],
)
def test_advice_names_what_to_change(core, declaration, excluded, words):
    hidden = {"x": "condition"} if declaration["condition"] else {}
    [skipped] = compiled(core, declaration, hidden=hidden, excluded=excluded)["skipped"]
    assert words in skipped["advice"]


def test_an_unknown_type_takes_the_kind_of_the_initial_value(core):
    declaration = row("object", declared={"name": "other", "value": "ReactNode"})
    [field] = compiled(core, declaration, initial={"x": "Save"}, current={"x": [1]})["editable"]
    assert (field["kind"], field["schema"]["type"]) == ("string", "string")


@pytest.mark.parametrize(("count", "is_listed"), [(50, True), (51, False)])
def test_over_fifty_options_are_not_published(core, count, is_listed):
    schema = compiled(core, row("select", options=list(range(count))))["schema"]
    assert len(schema["properties"]["x"]["enum"]) == count
    assert (
        "enum" in core("compilers.field").published_schema(schema)["properties"]["x"]
    ) is is_listed


def test_toolbar_items_become_options_and_a_pinned_global_is_locked(core):
    items = ["a", {"value": False, "title": "No"}, {"type": "reset"}]
    declared = {"free": {"toolbar": {"items": items}}, "pinned": {"toolbar": {"items": ["a"]}}}
    source = globals_source(globalTypes=declared | {"no toolbar": {}}, pinned=["pinned"])
    result = core("compilers.globals").compile_globals(source)
    assert result["schema"]["properties"] == {"free": {"enum": ["a", False]}}
    assert [field["name"] for field in result["locked"]] == ["pinned"]
    assert "globals.pinned" in result["locked"][0]["advice"]


def test_a_viewport_keeps_an_omitted_field_and_takes_null_for_none(core):
    source = globals_source(
        features=["viewport", "backgrounds"], parameters={"backgrounds": {"disable": True}}
    )
    [viewport] = core("compilers.globals").compile_globals(source)["editable"]
    stored = {"viewport": {"value": "tablet", "isRotated": True}}
    assert viewport["options"] == ["mobile1", "tablet", None]
    assert core("compilers.globals").as_stored(viewport, {"value": None}, stored) == {
        "value": {"isRotated": True}
    }


def test_a_repeated_option_is_offered_once(package):
    row = {"control": {"type": "select"}, "options": [1, "1", None, 1, "1", True]}
    [field] = package.compileControls({"argTypes": {"lanes": row}})["editable"]
    assert json.dumps(field["options"]) == '[1, "1", null, true]'


@pytest.mark.parametrize(
    ("major", "minor", "takes_a_size"),
    [(9, 1, False), (10, 1, False), (10, 2, True), (11, 0, True)],
)
def test_a_viewport_takes_a_size_where_storybook_shows_one(core, major, minor, takes_a_size):
    source = globals_source(features=["viewport"], version=[major, minor])
    validator = Draft202012Validator(core("compilers.globals").compile_globals(source)["schema"])
    for size in ["375-667", "100pct-600"]:
        assert validator.is_valid({"viewport": {"value": size}}) is takes_a_size
    assert not validator.is_valid({"viewport": {"value": "375-667oops"}})
