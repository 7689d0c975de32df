"""What the person sees in the WebMCP panel."""

import re

import pytest
from playwright.sync_api import expect

from evals.harness.calls import CallRejectedError
from evals.harness.npm import installed
from evals.scenarios.agent import CHECK, CONTEXT, OLDEST_AND_NEWEST, SET_STATE, UPDATE, Agent
from evals.scenarios.person_ui import LONG_SWEEP, RUN, Panel, ToolbarItem
from storybook_webmcp.panel.core.connecting import STARTING_COMMAND

AXE = """async () => (await axe.run('#storybook-addon-webmcp, [aria-label="Browser agent"]'))
    .violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)"""


def visit(agent, story_id):
    agent.tab.open(agent.url, story_id, query="nav=false")
    return Panel(agent.tab)


def expect_outcome(call, outcome, *words):
    expect(call.get_by_text(outcome, exact=True)).to_be_visible()
    for word in words:
        expect(call).to_contain_text(word)


def expect_highlight_on(tab, element):
    size = "w{width:.0f}h{height:.0f}".format(**element.bounding_box())
    expect(tab.preview.frame.locator(f"[data-highlight-dimensions={size}]")).to_be_visible()


def test_the_story_its_tools_and_what_to_copy(agent, browser):
    tab = agent.tab
    panel = visit(agent, "sweep--default")
    for text in ["WebMCP is on", "Sweep / Default", "3 editable, 0 skipped"]:
        expect(panel.all).to_contain_text(text)
    tools = panel.section("Tools")
    agent.context()
    expect(tools).to_contain_text(re.compile(rf"^Tools{len(tab.tools())} offered since \d"))
    assert sorted(tools.locator("summary").all_inner_texts()) == sorted(tab.tools())
    schema = tools.locator("details", has_text=UPDATE).get_by_text('"minProperties": 1')
    expect(schema).to_be_hidden()
    tools.get_by_text(tab.wait_for_tool(UPDATE)).click()
    expect(schema).to_be_visible()
    expect(panel.section("Try asking")).to_contain_text('with another "variant"')

    names = panel.all.locator("button").evaluate_all("all => all.map((one) => one.ariaLabel)")
    assert len(set(names)) == len(names) > 5
    browser.grant_permissions(["clipboard-read", "clipboard-write"])
    copy = panel.all.get_by_role("button", name="the MCP command")
    copy.click()
    expect(copy).to_have_accessible_name("Copied the MCP command")
    assert tab.page.evaluate("navigator.clipboard.readText()") == STARTING_COMMAND

    markup = '<img src="data:," onerror="window.injected = true">'
    agent.open("hostile--markup")
    agent.writes(UPDATE, {"pick": markup})
    expect(panel.all).to_contain_text(f"Hostile / {markup}")
    expect(panel.all.locator("img, b")).to_have_count(0)
    assert tab.page.evaluate("window.injected") is None
    expect(copy).to_have_text("Copy")


def test_every_change_is_listed_with_its_story_and_stays(one_agent):
    agent = one_agent
    tab = agent.tab
    panel = visit(agent, "trouble--held-loader")
    latest = panel.calls.first
    tab.preview.hold()
    mark = tab.events.mark()
    call = tab.start(UPDATE, {"n": 2})
    tab.events.wait_for("updateStoryArgs", mark)
    call.abort()
    with pytest.raises(CallRejectedError):
        call.result()
    expect_outcome(latest, "cancelled")
    tab.preview.release()
    expect_outcome(latest, "cancelled", "in trouble--held-loader", "args.n: 1 → 2")

    tab.call(SET_STATE, {"storyId": "kinds--long-values", "open": True, "args": {"essay": 1}})
    expect_outcome(latest, "INVALID_VALUE", "story: trouble--held-loader → kinds--long-values")

    essay = tab.preview.shown()["args"]["essay"]
    agent.writes(UPDATE, {"essay": essay + "The end.", "rows": [*range(499), -1]})
    for part in ['word " → …', 'word The end."', "498,499] → …", "498,-1]"]:
        expect(latest.locator("summary", has_text=part)).to_be_visible()
    whole = latest.get_by_text(f'"{essay}"', exact=True)
    expect(whole).to_be_hidden()
    latest.get_by_text("args.essay:").click()

    for _ in range(21):
        tab.call(CONTEXT)
    expect(panel.calls).to_have_count(23)
    expect(panel.calls.last).to_contain_text("args.n: 1 → 2")
    expect(panel.calls.get_by_text(f'"{essay}"', exact=True)).to_be_visible()


@OLDEST_AND_NEWEST
def test_what_a_check_or_a_sweep_found_is_said_and_can_be_shown(agent):
    tab = agent.tab
    panel = visit(agent, "sweep--default")
    latest = panel.calls.first
    sweep = panel.section("Sweep")
    agent.check()
    expect_outcome(latest, "ok")
    agent.check(sweep={"args": ["variant", "size"]})
    expect_outcome(latest, "problems found", "2 of 9 combinations failed")
    expect(sweep).to_contain_text("finished: 9 of 9 tried, 2 failures")

    tab.manager.select_story("kinds--all")
    known = panel.section("Known failures")
    known.get_by_text("Buttons must have discernible text").click()
    tab.preview.expect("sweep--default", args={"variant": "ghost", "size": "small"})
    expect_highlight_on(tab, tab.preview.story.locator("button"))
    agent.check()
    expect_outcome(latest, "problems found", "Buttons must have discernible text (critical)")
    expect(panel.all).not_to_contain_text("button-name")

    known.get_by_role("button", name="No large danger button").press("Enter")
    expect(tab.preview.error_screen).to_contain_text("No large danger button")
    agent.check()
    expect_outcome(latest, "crashed", "No large danger button")


def test_a_sweep_that_ends_early_says_why_and_a_reload_keeps_the_persons_values(one_agent):
    agent = one_agent
    tab = agent.tab
    panel = visit(agent, "sweep--default")
    item = ToolbarItem(tab.page)
    call = tab.start(CHECK, LONG_SWEEP)
    item.wait_for_progress("sweep")
    tab.manager.update_args({"label": "Mine", "variant": "ghost"}, wait=False)
    call.result()
    expect_outcome(panel.calls.first, "stopped")
    expect(panel.section("Sweep")).to_contain_text(
        re.compile("stopped: .*You edited the story.* Your state is back")
    )
    expect(item.undo).to_be_disabled()

    tab.page.wait_for_url(re.compile("label:Mine"))
    as_found = tab.preview.shown()
    tab.start(CHECK, LONG_SWEEP)
    expect(item.group).to_contain_text(re.compile(r"sweep [3-9]/"))
    tab.page.reload()
    tab.events.wait_for_render()
    assert tab.preview.shown() == as_found


@pytest.mark.matrix
def test_a_story_that_hangs_is_not_ok(one_agent):
    tab = one_agent.tab
    panel = visit(one_agent, "trouble--held-loader")
    tab.preview.hold()
    one_agent.check(sweep={"globals": ["units"]})
    expect_outcome(panel.calls.first, "problems found", "did not finish")
    expect(panel.section("Sweep")).to_contain_text(re.compile("stopped: .*did not finish"))


def test_a_runs_finding_shows_its_story_with_its_globals(tab, demo):
    agent = Agent(tab, demo)
    panel = visit(agent, "review--default")
    agent.succeeds(RUN, {"ids": ["price--default"], "globals": {"theme": ["light", "dark"]}})
    expect_outcome(panel.calls.first, "problems found", "minimum color contrast")
    run = panel.section("Run")
    expect(run).to_contain_text("finished: 2 of 2 checked, 1 finding")
    panel.section("Known failures").get_by_role("button", name="minimum color contrast").click()
    expect(tab.preview.frame.locator("html")).to_have_css("color-scheme", "dark")
    expect_highlight_on(tab, tab.preview.story.locator(".price"))
    ToolbarItem(tab.page).undo.click()
    expect(tab.preview.story.locator(".score")).to_have_text("3.5")


def test_what_cannot_be_edited_says_what_to_change(one_agent):
    tab = one_agent.tab
    panel = visit(one_agent, "locks--by-arg-type")
    controls = panel.section("Controls")
    expect(controls).to_contain_text("while the arg open is -1")
    expect(controls).to_contain_text('"dial". Set argTypes.unknownType.control to one of')
    tab.manager.select_story("odd--no-options")
    expect(controls).to_contain_text("Move argTypes.crew.control.options to argTypes.crew.options")
    tab.manager.select_story("globals--pinned-theme")
    expect(panel.section("Globals")).to_contain_text(re.compile("1 skipped.*globals.theme"))

    tab.make_read_only()
    panel = visit(one_agent, "kinds--conditional")
    expect(panel.all).to_contain_text("webmcp.readOnly is set in .storybook/manager.js")
    expect(panel.all).not_to_contain_text("editable")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_in_the_panel_or_the_toolbar_item(agent, major, scheme):
    tab = agent.tab
    tab.page.emulate_media(color_scheme=scheme)
    panel = visit(agent, "sweep--default")
    tab.page.add_script_tag(path=installed(major) / "node_modules/axe-core/axe.min.js")
    expect(panel.all).to_contain_text("No agent has called a tool yet")
    assert tab.page.evaluate(AXE) == []

    agent.writes(UPDATE, {"size": "large", "label": "Long " * 20})
    agent.check(sweep={"args": ["variant"]})
    tab.call(UPDATE, {"size": 1})
    agent.open("trouble--clamp")
    tab.call(UPDATE, {"n": 99})
    tab.start(CONTEXT, aborted=True)
    ToolbarItem(tab.page).pause.click()
    panel.all.locator("details").evaluate_all("all => all.forEach((one) => (one.open = true))")
    expect(panel.all).to_contain_text("unverified")
    for position in ["bottom", "right"]:
        tab.manager.evaluate("(api, position) => api.togglePanelPosition(position)", position)
        assert tab.page.evaluate(AXE) == []
        assert panel.all.evaluate("panel => panel.scrollWidth <= panel.clientWidth")
