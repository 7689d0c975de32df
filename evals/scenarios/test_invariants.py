"""The invariants of docs/architecture.md, by their numbers."""

import json
import re
import sys

from playwright.sync_api import expect

from evals.harness.files import ROOT
from evals.harness.npm import run
from evals.scenarios.agent import (
    GLOBALS,
    OPEN,
    RESET,
    STABLE,
    UPDATE,
    WATCH_REGISTRATIONS,
    assert_failure,
    skipped,
)

WATCH_READS_OF_MODEL_CONTEXT = """if (window === top && document.modelContext) {
  window.used = new Set();
  const native = document.modelContext;
  const watched = new Proxy(native, { get(_, key) {
    if (new Error().stack.includes('sb-webmcp/')) used.add(key);
    return native[key].bind(native);
  } });
  Object.defineProperty(document, 'modelContext', { value: watched });
}"""
HOLD_DIGESTS = """() => {
  const digest = crypto.subtle.digest.bind(crypto.subtle);
  window.digests = [];
  crypto.subtle.digest = (...given) =>
    new Promise((resolve) => digests.push(async () => resolve(await digest(...given))));
  window.releaseDigestsLastFirst = async () => {
    crypto.subtle.digest = digest;
    for (const release of digests.reverse()) await release();
  };
}"""


def test_1_the_manager_only(one_agent):
    tab = one_agent.tab
    tab.before_load(WATCH_READS_OF_MODEL_CONTEXT)
    one_agent.visit("kinds--conditional")
    one_agent.writes(UPDATE, {"advanced": True})
    assert sorted(tab.page.evaluate("[...used]")) == ["addEventListener", "registerTool"]
    exports = json.loads((ROOT / "package.json").read_text())["exports"]
    assert set(exports) == {".", "./manager", "./preset", "./package.json"}
    tab.page.goto(one_agent.url + "iframe.html?id=kinds--conditional")
    expect(tab.page.locator("[data-readout]")).to_be_visible()
    assert tab.tools() == {}


def test_2_the_live_tab_only(one_agent):
    tab = one_agent.tab
    one_agent.visit("kinds--conditional")
    inputs = {key for name in STABLE for key in tab.tools()[name]["inputSchema"]["properties"]}
    assert inputs == {
        *("control", "query", "tag", "limit", "offset", "storyId", "open", "args", "unset"),
        *("globals", "unsetGlobals", "controlsSchema", "rerun", "sweep", "seconds", "id"),
        *("ids", "files", "changed", "fresh", "runId", "finding", "stop", "reset", "keepOthers"),
        *("target", "to", "properties", "tabOrder", "steps", "difference", "accept", "excludeTags"),
    }
    for story_id in ["/settings/about", "javascript:alert(1)", "kinds--all&args=count:9"]:
        one_agent.refused(OPEN, {"storyId": story_id}, "STORY_NOT_FOUND")
    one_agent.writes(UPDATE, {"label": "Edited"})
    assert one_agent.visit("kinds--conditional")["controls"]["values"]["label"] == "Plain"


def test_3_the_service_needs_no_panel_and_the_panel_only_observes(one_agent):
    agent = one_agent
    tab = agent.tab
    tab.open(agent.url, "kinds--conditional", query="panel=false")
    agent.writes(UPDATE, {"label": "Unseen"})
    expect(tab.page.locator("#storybook-addon-webmcp")).to_have_count(0)
    changes = tab.tool_changes()
    tab.manager.evaluate("api => api.togglePanel(true)")
    expect(tab.person.open_panel("WebMCP")).to_contain_text('"Plain" → "Unseen"')
    assert tab.tool_changes() == changes


def test_4_one_state_and_5_detached_reads(one_agent):
    agent = one_agent
    tab = agent.tab
    agent.visit("kinds--all")
    # With no event, so that only a reading of Storybook's own state can see it.
    tab.manager.evaluate("api => { api.getCurrentStoryData().args.count = 8; }")
    assert agent.context()["controls"]["values"]["count"] == 8

    tab.manager.evaluate("""api => {
        const story = api.getCurrentStoryData();
        const args = (story.args = { ...story.args });
        args.box = {};
        args.box.self = args.box;
        args.list = ['a', 'b', 10n, new Date(0)];
    }""")
    context = agent.context()
    assert context["controls"]["values"]["list"] == ["a", "b", "[10n]", "1970-01-01T00:00:00.000Z"]
    assert context["controls"]["values"]["box"]["self"] == "[cycle]"
    assert context["truncated"] == ["controls.values.list", "controls.values.box"]

    agent.visit("kinds--all")
    tab.person.open_panel("WebMCP")
    tab.manager.evaluate("api => { delete api.resetStoryArgs; }")
    agent.writes(UPDATE, {"count": 4})
    assert_failure(tab.call(RESET), "INTERNAL_ERROR", "console")
    expect(tab.page.locator("#storybook-addon-webmcp")).to_contain_text("INTERNAL_ERROR")
    frames = re.findall(r"http\S+:\d+:\d+", tab.console.pop())
    for frame, code in zip(frames, ["api.resetStoryArgs(", "storybook.reset_args("], strict=False):
        file, line = run(sys.executable, "compile.py", "--locate", frame, cwd=ROOT).split(":")
        assert code in (ROOT / file).read_text().splitlines()[int(line) - 1]
    assert len(frames) > 2


def test_6_no_churn(agent):
    tab = agent.tab
    tab.page.route("**/UserFlows.stories*", lambda _route: None)
    agent.visit("kinds--all")
    tools, changes = set(tab.tools()), tab.tool_changes()
    tab.person.drag_slider("rating", 1)
    tab.manager.update_globals({"theme": "night"})
    assert agent.check()["render"] == {"status": "ok"}
    assert (set(tab.tools()), tab.tool_changes()) == (tools, changes)

    agent.open("kinds--conditional")
    toolbar = tab.wait_for_tool(GLOBALS)
    tab.manager.update_args({"advanced": True})
    agent.context()
    assert toolbar in tab.tools()

    tab.manager.select_story("userflows-app--not-in-sidebar", wait=False)
    tab.wait_for_no_tool(GLOBALS)
    assert agent.tool_names() == STABLE
    tab.page.unroute("**/UserFlows.stories*")
    assert list(agent.schema(UPDATE)["properties"]) == ["n"]


def test_7_a_tool_lingers_only_for_its_call_and_8_stale_calls_write_nothing(agent):
    tab = agent.tab
    tab.before_load(WATCH_REGISTRATIONS)
    agent.visit("trouble--held-loader")
    update, reset = tab.wait_for_tool(UPDATE), tab.wait_for_tool(RESET)
    tab.page.evaluate("name => { window.first = registered[name]; }", update)

    # A call waits its turn behind one whose digest we hold, so that both outlive their story.
    tab.page.evaluate(HOLD_DIGESTS)
    given = {"storyId": "trouble--held-loader", "args": {"n": 2}, "controlsSchema": update[-8:]}
    ahead = tab.start("storybook_set_state", given)
    behind = tab.start(update, {"n": 3})
    tab.page.wait_for_function("digests.length > 0")
    for story in ["trouble--actions", "trouble--clamp"]:
        tab.manager.select_story(story)
    tab.wait_for_no_tool(reset)
    assert set(tab.tools()) == STABLE | {update}
    assert tab.page.evaluate("name => registered[name].signal.aborted", reset)

    mark = tab.events.mark()
    tab.page.evaluate("releaseDigestsLastFirst()")
    assert_failure(ahead.result(), "STALE_CONTEXT")
    assert_failure(behind.result(), "STALE_CONTEXT", "trouble--clamp")
    tab.wait_for_no_tool(update)
    assert tab.page.evaluate("first.signal.aborted")
    assert "updateStoryArgs" not in tab.events.types(mark)
    assert tab.preview.shown()["args"] == {"n": 1}
    # The digests of the story in between came last, and named nothing.
    hashes = agent.context()["capabilities"].values()
    assert {name.split(".")[1] for name in tab.tools() if "." in name} == set(hashes)


def test_7_a_lingering_tool_is_reused_and_8_a_changed_schema_is_stale(one_agent):
    agent = one_agent
    tab = agent.tab
    tab.before_load(WATCH_REGISTRATIONS)
    agent.visit("kinds--conditional")
    update = tab.wait_for_tool(UPDATE)
    tab.page.evaluate("name => { window.first = registered[name]; }", update)
    calls = [
        tab.start(update, {"advanced": True}),
        tab.start(update, {"label": "Stale"}),
        tab.start(
            "storybook_set_state", {"storyId": "kinds--conditional", "args": {"advanced": False}}
        ),
        tab.start(update, {"label": "Fresh"}),
    ]
    results = [call.result() for call in calls]
    assert_failure(results.pop(1), "STALE_CONTEXT", "have changed")
    assert [result["verified"] for result in results] == [True] * 3
    assert tab.preview.shown()["args"] == {"advanced": False, "label": "Fresh"}
    assert tab.page.evaluate("name => registered[name] === first && !first.signal.aborted", update)


def test_9_an_event_ends_the_wait_but_only_the_state_verifies(one_agent):
    agent = one_agent
    agent.visit("trouble--actions")
    # Storybook answers with all the usual events, having been sent another value.
    agent.tab.manager.evaluate("""api => {
        const update = api.updateStoryArgs;
        api.updateStoryArgs = (story) => update(story, { n: 1 });
    }""")
    result = agent.succeeds(UPDATE, {"n": 2})
    assert (result["verified"], result["changes"]) == (False, [])
    assert "args.n is 1" in result["note"]
    assert agent.tab.preview.shown()["args"] == {"n": 1}


def test_10_a_condition_that_throws_hides_its_control(agent):
    tab = agent.tab
    assert skipped(agent.visit("kinds--conditional")) == {"margin": "condition"}
    # The preview cannot prepare a story that has one, so it is planted in the Manager's copy.
    tab.manager.evaluate("""api => {
        const story = api.getCurrentStoryData();
        const label = { ...story.argTypes.label, if: { arg: 'advanced', eq: 1, exists: true } };
        return api.updateStory(story.id, { argTypes: { ...story.argTypes, label } });
    }""")
    assert skipped(agent.context())["label"] == "malformed-condition"
    expect(tab.person.control("advanced")).to_have_count(1)
    expect(tab.person.control("label")).to_have_count(0)


def test_11_nothing_breaks_without_webmcp(tab_without_webmcp, lab):
    tab = tab_without_webmcp
    tab.open(lab, "kinds--conditional")
    assert tab.page.evaluate("document.modelContext") is None
    panel = tab.person.open_panel("WebMCP")
    expect(panel).to_contain_text("WebMCP is off")
    expect(panel).to_contain_text("chrome://flags/#enable-webmcp-testing")
    expect(panel).to_contain_text("2 editable, 1 skipped")
    tab.manager.update_args({"advanced": True})
    expect(panel).to_contain_text("3 editable, 0 skipped")

    # Any name but localhost is an insecure origin. The route answers for it, from loopback.
    insecure = "http://storybook.test/"
    tab.page.route(
        insecure + "**",
        lambda route: route.fulfill(
            response=route.fetch(url=route.request.url.replace(insecure, lab))
        ),
    )
    tab.open(insecure, "kinds--conditional")
    expect(tab.person.open_panel("WebMCP")).to_contain_text("secure origin")
    assert tab.console == []
