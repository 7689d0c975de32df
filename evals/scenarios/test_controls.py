"""Each kind of control, each way of locking one, and the limits on input."""

import hashlib
import json

import pytest
from jsonschema import Draft202012Validator

from evals.scenarios.agent import (
    CONTEXT,
    DOCS,
    FIND,
    GLOBALS,
    INSPECT,
    OLDEST_AND_NEWEST,
    OPEN,
    RESET,
    SET_STATE,
    STABLE,
    UPDATE,
    WATCH_REGISTRATIONS,
    assert_failure,
    editable,
    skipped,
)

pytestmark = OLDEST_AND_NEWEST

EVERY_KIND = {
    "flag": ("boolean", False),
    "text": ("string", "Great, thanks! 🙂"),
    "color": ("color", "rgba(1, 2, 3, 0.5)"),
    "count": ("number", 7.5),
    "rating": ("number", 0.3),
    "day": ("date", 86400000),
    "select": ("enum", "green"),
    "radio": ("enum", "blue"),
    "inlineRadio": ("enum", "green"),
    "check": ("multi-enum", ["blue", "green"]),
    "inlineCheck": ("multi-enum", []),
    "multiSelect": ("multi-enum", ["green"]),
    "list": ("array", ["x"]),
    "box": ("object", {"width": 2, "depth": [1, None]}),
}
ILLEGAL = [
    ({"rating": 9}, "rating: 9 is above the maximum, 5."),
    ({"rating": 4.35}, "Use 4.3 or 4.4."),
    ({"count": -1}, "below the minimum, 0"),
    ({"count": "3"}, 'expected number, got "3"'),
    ({"flag": 1}, "expected boolean"),
    ({"text": None}, "expected string"),
    ({"text": "x" * 2001}, "2000"),
    ({"text": "_undefined_"}, "decode"),
    ({"list": ["_NaN_"]}, "decode"),
    ({"color": "x" * 129}, "128"),
    ({"day": "2030-01-02"}, "expected number"),
    ({"select": "pink"}, '"red", "green", "blue"'),
    ({"check": ["red", "red"]}, "repeats"),
    ({"check": ["red", "pink"]}, "check[1]"),
    ({"box": {"width": "wide"}}, "box.width"),
    ({"count": 4, "ratng": 1}, "rating"),
    ({"count": "3", "flag": 1}, 'got "3". flag: expected'),
    ({"theme": "night"}, "global"),
    ({}, "Nothing to change"),
]


def test_every_kind_is_written_and_reset(agent):
    context = agent.visit("kinds--all")
    initial = agent.tab.preview.shown()["args"]
    assert context["controls"]["values"] == initial
    kinds = {name: entry["kind"] for name, entry in editable(context).items()}
    assert kinds == {name: kind for name, (kind, _) in EVERY_KIND.items()}

    patch = {name: value for name, (_, value) in EVERY_KIND.items()}
    result = agent.writes(UPDATE, patch)
    assert agent.tab.preview.shown()["args"] == patch
    assert result == {
        "ok": True,
        "action": "update_controls",
        "storyId": "kinds--all",
        "changes": [
            {"path": f"args.{name}", "before": initial[name], "after": value}
            for name, value in patch.items()
        ],
        "verified": True,
        "render": {"status": "ok"},
    }

    mark = agent.tab.events.mark()
    assert agent.writes(UPDATE, patch)["changes"] == []
    assert "updateStoryArgs" not in agent.tab.events.types(mark)

    agent.writes(RESET, {"controls": ["count"]})
    assert agent.tab.preview.shown()["args"] == patch | {"count": 3}
    agent.writes(RESET, {})
    assert agent.tab.preview.shown()["args"] == initial

    agent.open("kinds--unset")
    assert agent.writes(UPDATE, {"count": 0})["changes"] == [{"path": "args.count", "after": 0}]
    assert agent.writes(RESET, {})["changes"] == [{"path": "args.count", "before": 0}]
    assert agent.tab.preview.shown()["args"] == {}


def test_illegal_values_are_refused_with_the_way_out(one_agent):
    agent = one_agent
    agent.visit("kinds--all")
    before = agent.tab.preview.shown()
    for patch, words in ILLEGAL:
        agent.refused(UPDATE, patch, "INVALID_VALUE", words)
    agent.refused(RESET, {"controls": []}, "INVALID_VALUE")
    agent.refused(RESET, {"controls": ["count", "nope"]}, "INVALID_VALUE", "nope")
    for tool, given in [
        (OPEN, {}),
        (OPEN, {"storyId": 4}),
        (FIND, {"limit": 21}),
        (FIND, {"limit": 1.5}),
        (CONTEXT, {"selector": "body"}),
        (CONTEXT, {"query": "red"}),
        (SET_STATE, {"args": {"count": 1}}),
        (RESET, {"controls": "count"}),
    ]:
        agent.refused(tool, given, "INVALID_INPUT")
    assert agent.tab.preview.shown() == before


def test_input_past_a_limit_is_refused(one_agent):
    agent = one_agent
    agent.tab.before_load(WATCH_REGISTRATIONS)
    agent.visit("kinds--all")
    agent.refused(UPDATE, {"text": "x" * 5_000_000}, "INVALID_INPUT", "64 KB")
    agent.refused(FIND, {"query": "x" * 5_000_000}, "INVALID_INPUT", "64 KB")
    agent.refused(UPDATE, {"list": ["x"] * 1001}, "INVALID_INPUT", "1000")
    agent.refused(UPDATE, {"box": dict.fromkeys(map(str, range(201)), 1)}, "INVALID_INPUT", "200")
    agent.refused(UPDATE, {"box": json.loads("[" * 12 + "]" * 12)}, "INVALID_INPUT", "12 levels")
    # The browser cannot serialise this for `executeTool`, so it goes straight to our `execute`.
    deep = """name => registered[name].execute(
        { box: JSON.parse('['.repeat(10000) + ']'.repeat(10000)) }, new AbortController())"""
    result = agent.tab.page.evaluate(deep, agent.tab.wait_for_tool(UPDATE))
    assert_failure(result, "INVALID_INPUT", "12 levels")
    agent.writes(UPDATE, {"list": ["x"] * 1000})
    assert len(agent.tab.preview.shown()["args"]["list"]) == 1000


def test_definitions_and_hashes_are_as_documented(one_agent):
    context = one_agent.visit("kinds--all")
    tools = one_agent.tab.tools()
    hashes = context["capabilities"]
    controls, globals_ = hashes["controlsSchema"], hashes["globalsSchema"]
    hashed = {f"{UPDATE}.{controls}", f"{RESET}.{controls}", f"{GLOBALS}.{globals_}"}
    assert set(tools) == STABLE | hashed
    for name, tool in tools.items():
        Draft202012Validator.check_schema(tool["inputSchema"])
        assert tool["title"]
        assert 0 < len(tool["description"]) <= 500
        assert tool["annotations"]["readOnlyHint"] == (name in (CONTEXT, FIND, DOCS, INSPECT))
        assert tool["annotations"]["untrustedContentHint"] is True
    for name, digest in [(UPDATE, controls), (GLOBALS, globals_)]:
        schema = tools[f"{name}.{digest}"]["inputSchema"]
        assert (schema["minProperties"], schema["additionalProperties"]) == (1, False)
        assert "required" not in schema
        identity = {"schema": schema, "storyId": "kinds--all"}
        text = json.dumps(identity, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
        assert hashlib.sha256(text.encode()).hexdigest()[:8] == digest


def test_typed_props_become_schemas(agent):
    context = agent.visit("typed--full")
    assert editable(context)["speed"] == {
        "name": "speed",
        "kind": "enum",
        "description": "How fast it travels",
        "options": ["economy", "standard", "express"],
    }
    assert skipped(context) == {"onSend": "function"}
    patch = {
        "priority": 3,
        "reference": 7,
        "contents": [{"name": "Map", "quantity": 2}],
        "size": {"width": 1, "height": 2},
        "cover": {"insured": False, "amount": 0},
        "address": {"anything": [1]},
        "children": "Ship",
    }
    agent.writes(UPDATE, patch)
    agent.tab.preview.expect(args=patch | {"onSend": "[function]"})
    for illegal, words in [
        ({"priority": "3"}, "1, 2, 3"),
        ({"reference": True}, "string or number"),
        ({"contents": [{"name": 1, "quantity": 2}]}, "contents[0].name"),
        ({"cover": {"insured": "yes", "amount": 0}}, "cover.insured"),
        ({"children": {"a": 1}}, "expected string"),
    ]:
        agent.refused(UPDATE, illegal, "INVALID_VALUE", words)

    agent.open("typed--minimal")
    agent.writes(UPDATE, {"address": [1, "any JSON"], "children": "Go"})
    agent.tab.preview.expect(args={"address": [1, "any JSON"], "children": "Go"})

    agent.open("kinds--declared-types")
    agent.refused(UPDATE, {"owner": {"role": "admin"}}, "INVALID_VALUE", "name is required")
    agent.refused(UPDATE, {"owner": {"name": "a", "rle": 1}}, "INVALID_VALUE", "unknown key rle")
    agent.writes(UPDATE, {"owner": {"name": "a", "role": "guest"}, "width": "50%"})
    agent.tab.preview.expect(args={"width": "50%"})


def test_locked_controls_are_skipped_refused_and_not_reset(agent):
    context = agent.visit("locks--by-arg-type")
    assert list(editable(context)) == ["open"]
    assert context["controls"]["values"] == {"open": 1}
    assert skipped(context) == {
        "controlFalse": "disabled",
        "controlDisabled": "disabled",
        "nullType": "no-control",
        "readOnly": "read-only",
        "noRow": "hidden",
        "unmet": "condition",
        "noControl": "no-control",
        "unknownType": "unknown-control",
    }
    for name in skipped(context):
        agent.refused(UPDATE, {name: 2}, "INVALID_VALUE", name, "not editable")
    agent.tab.manager.update_args({"open": 5, "readOnly": 5})
    agent.writes(RESET, {})
    agent.tab.preview.expect(args={"open": 1, "readOnly": 5})

    reasons = skipped(agent.open("locks--by-kind"))
    assert reasons.items() >= {"token": "symbol", "instance": "lossy", "upload": "file"}.items()
    for story in ["include-list", "include-pattern", "exclude-list", "exclude-pattern"]:
        opened = agent.open(f"locks--{story}")
        assert list(editable(opened)) == ["open"]
        assert skipped(opened) == {"shut": "filtered", "shutToo": "filtered"}

    opened = agent.open("locks--panel-disabled")
    assert opened["controls"]["editable"] == []
    assert opened["capabilities"]["controlsSchema"] is None
    assert agent.tool_names() == STABLE | {GLOBALS}
    given = {"storyId": "locks--panel-disabled", "args": {"open": 2}}
    agent.refused(SET_STATE, given, "INVALID_VALUE", "parameters.controls.disable")


@pytest.mark.parametrize("tool", [UPDATE, SET_STATE])
def test_names_are_data(one_agent, tool):
    agent = one_agent
    agent.visit("hostile--prototype-names")
    patch = {"constructor": "1", "toString": "2", "hasOwnProperty": "3"}

    def given(args):
        return args if tool == UPDATE else {"storyId": "hostile--prototype-names", "args": args}

    agent.writes(tool, given(patch))
    agent.tab.preview.expect(args=patch)
    agent.refused(tool, given({"__proto__": {"polluted": 1}}), "INVALID_VALUE", "__proto__")
    assert agent.tab.page.evaluate("({}).polluted") is None
