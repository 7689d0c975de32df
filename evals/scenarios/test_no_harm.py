"""Whatever goes wrong in the addon, Storybook goes on and the panel says what happened."""

import pytest
from playwright.sync_api import expect

from evals.harness.npm import newest_major
from evals.harness.server import serve
from evals.scenarios.agent import OLDEST_AND_NEWEST, UPDATE, Agent
from evals.scenarios.person_ui import Panel

OLD_REGISTER_TOOL = """if (window === top && document.modelContext) {
  const context = document.modelContext, register = context.registerTool.bind(context);
  context.registerTool = (tool, options) => {
    if (window.taken && tool.name.includes(taken)) throw new Error('Duplicate tool name');
    register(tool, options).catch(() => {});
  };
}"""
# Makes a method throw for the addon alone, until `window.broken` no longer names it.
BREAK = """(owner, name) => {
  const method = owner[name];
  window.broken = name;
  owner[name] = function (...given) {
    const caller = new Error().stack.split('\\n')[2];
    if (window.broken === name && caller.includes('sb-webmcp/'))
      throw new Error(`${name} is gone`);
    return method.apply(this, given);
  };
}"""


def storybook_works(tab, label):
    tab.person.set_control("label", label)
    tab.preview.expect(args={"label": label})


def test_a_register_tool_that_returns_nothing_or_throws(one_agent):
    tab = one_agent.tab
    tab.before_load(OLD_REGISTER_TOOL)
    one_agent.visit("kinds--conditional")
    one_agent.writes(UPDATE, {"label": "Old Chrome"})
    tab.preview.expect(args={"label": "Old Chrome"})

    panel = Panel(tab)
    tab.page.evaluate("window.taken = 'update_controls'")
    one_agent.open("kinds--all")
    expect(panel.all).to_contain_text("Problem Duplicate tool name")
    expect(panel.all).to_contain_text("WebMCP is on")
    expect(panel.section("Tools")).not_to_contain_text(UPDATE + ".")
    tab.page.evaluate("window.taken = ''")
    one_agent.open("kinds--conditional")
    expect(panel.all).not_to_contain_text("Problem")


@OLDEST_AND_NEWEST
def test_a_throw_in_the_set_up_a_listener_or_the_panel(tab, lab):
    with tab.page.add_init_script(f"({BREAK})(navigation, 'addEventListener')"):
        tab.open(lab, "kinds--conditional", query="nav=false")
    storybook_works(tab, "No set-up")
    expect(tab.person.open_panel("WebMCP")).to_contain_text("Starting failed: addEventListener is")

    agent = Agent(tab, lab)
    agent.visit("kinds--conditional")
    tab.page.evaluate(f"({BREAK})(probe.api, 'getData')")
    storybook_works(tab, "No listener")
    panel = Panel(tab)
    expect(panel.all).to_contain_text("Following updateStoryArgs failed: getData is gone")
    tab.page.evaluate("window.broken = ''")
    tab.manager.update_args({"label": "Mended"})
    expect(panel.all).not_to_contain_text("Problem")

    tab.page.evaluate(f"({BREAK})(Date.prototype, 'toLocaleTimeString')")
    agent.writes(UPDATE, {"label": "No panel"})
    expect(tab.person.open_panel("WebMCP")).to_contain_text("toLocaleTimeString is gone")
    storybook_works(tab, "Still here")
    tab.page.evaluate("window.broken = ''")
    expect(Panel(tab).calls.first).to_contain_text("No panel")


@pytest.mark.parametrize(("allow", "is_on"), [("", False), ("tools", True)])
def test_in_a_cross_origin_iframe(tab, host, tmp_path, allow, is_on):
    story = host("lab", newest_major()) + "?path=/story/kinds--conditional&nav=false"
    frame = f'<iframe src="{story}" allow="{allow}" width="1300" height="800"></iframe>'
    (tmp_path / "index.html").write_text(frame)
    with serve(tmp_path) as url:
        tab.page.goto(url)
        manager = tab.page.frame_locator("iframe")
        manager.get_by_role("tab", name="WebMCP").click()
        panel = manager.locator("#storybook-addon-webmcp")
        expect(panel).to_contain_text("2 editable")
        expect(panel).to_contain_text("WebMCP is on" if is_on else "WebMCP is off")
        expect(panel.get_by_text('allow="tools"')).to_have_count(0 if is_on else 1)
        expect(panel.get_by_text(UPDATE + ".")).to_have_count(1 if is_on else 0)
    assert tab.console == []


def test_without_webmcp_what_to_do_needs_no_scrolling(tab_without_webmcp, host):
    tab = tab_without_webmcp
    tab.page.set_viewport_size({"width": 1280, "height": 800})
    tab.open(host("lab", newest_major()), "kinds--all")
    panel = Panel(tab)
    for position in ["bottom", "right"]:
        tab.manager.evaluate("(api, position) => api.togglePanelPosition(position)", position)
        expect(panel.all.get_by_role("button", name="the MCP command")).to_be_in_viewport(ratio=1)
