"""`disable`, `exclude` and `readOnly` hold for every tool, and for the panel."""

import json

from playwright.sync_api import expect

from evals.scenarios.agent import (
    CHECK,
    CONTEXT,
    DOCS,
    FIND,
    INSPECT,
    OLDEST_AND_NEWEST,
    RESET,
    SET_STATE,
    STABLE,
    UPDATE,
)

pytestmark = OLDEST_AND_NEWEST

SECRET = "swordfish"


def test_disable(agent):
    context = agent.visit("settings--disabled")
    assert context["controls"] == {"values": {}, "editable": [], "skipped": []}
    assert context["globals"]["values"] == {}
    assert agent.tool_names() == STABLE
    story = {"storyId": "settings--disabled"}
    for tool, given in [
        (SET_STATE, story | {"args": {"label": "x"}}),
        (SET_STATE, story | {"globals": {"theme": "night"}}),
        (CHECK, story | {"rerun": True}),
        (CHECK, story | {"sweep": {"globals": ["theme"]}}),
        (CONTEXT, {"control": "label"}),
    ]:
        agent.refused(tool, given, "NOT_ALLOWED", "webmcp.disable")
    agent.tab.manager.update_args({"label": "Typed"})
    assert "Typed" not in json.dumps([agent.context(), agent.check()])
    agent.open("kinds--all")
    agent.tab.preview.expect("kinds--all")


def test_exclude(agent):
    tab = agent.tab
    story = {"storyId": "settings--excluded"}
    seen = [agent.visit("settings--excluded")]
    for tool, given in [
        (UPDATE, {"secret": "x"}),
        (RESET, {"controls": ["secret"]}),
        (SET_STATE, story | {"unset": ["secret"]}),
        (CHECK, story | {"sweep": {"args": ["secret"]}}),
        (CONTEXT, {"control": "secret"}),
    ]:
        seen.append(agent.refused(tool, given, "INVALID_VALUE", "webmcp.exclude"))
    tab.preview.story.get_by_role("button").click()
    tab.manager.update_args({"secret": 'second "swordfish"'})
    tab.preview.story.get_by_role("button").click()
    tab.manager.update_args({"secret": "swordfish the third"})
    checked = agent.check()
    masked = {"name": "submit", "args": {"label": "Sign in", "secret": "[excluded]"}}
    assert checked["actions"] == [masked, masked]
    crashed = agent.writes(UPDATE, {"crash": True})
    assert crashed["render"]["message"] == "The key [excluded] was refused"
    context = agent.context()
    assert context["urlOmits"] == ["args.secret"]
    seen += [checked, crashed, context, agent.check(sweep={"args": ["crash"]}), tab.tools()]
    seen.append(agent.writes(RESET, {}))
    tab.preview.expect(args={"secret": "swordfish the third", "crash": False})
    assert SECRET not in json.dumps(seen)

    tab.person.open_panel("WebMCP")
    panel = tab.page.locator("#storybook-addon-webmcp")
    expect(panel).to_contain_text("The key [excluded] was refused")
    assert SECRET not in panel.inner_html()

    agent.open("settings--excluded-until-gone")
    agent.open("trouble--actions")
    assert SECRET not in json.dumps(agent.check())


def test_read_only(agent):
    agent.tab.make_read_only()
    context = agent.visit("kinds--all")
    assert context["readOnly"] is True
    assert context["capabilities"] == {"controlsSchema": None, "globalsSchema": None}
    assert context["controls"]["values"] == agent.tab.preview.shown()["args"]
    agent.tab.manager.select_story("kinds--conditional")
    assert agent.context()["story"]["id"] == "kinds--conditional"
    assert set(agent.tab.tools()) == {CONTEXT, FIND, DOCS, INSPECT}
    assert agent.tab.tool_changes() == 4
