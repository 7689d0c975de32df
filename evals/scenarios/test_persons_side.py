"""The person loses nothing to the agent, and can see and reach all that it found."""

import json
import re

import pytest
from playwright.sync_api import expect

from evals.scenarios.agent import CHECK, GLOBALS, UPDATE, Agent
from evals.scenarios.person_ui import Panel, ToolbarItem

INITIAL = {"note": "none", "count": 1, "size": "small", "speed": "slow"}
EDITS = {"note": "mine", "count": 7}
SWEEP = {"storyId": "order--held", "sweep": {"args": ["size", "speed"]}}
NOTICES = ["notice--paid", "notice--saved", "notice--sent"]
MARKS = """() => Object.fromEntries(Object.values(
    __STORYBOOK_API__.experimental_getStatusStore('storybook-addon-webmcp').getAll())
    .flatMap(Object.values).map((one) => [one.storyId, one.description]))"""


@pytest.fixture
def agent(tab, host, major):
    yield Agent(tab, host("workshop", major))
    assert tab.console == []


def expect_order(tab, args):
    expect(tab.preview.story).to_have_text(json.dumps(args, separators=(",", ":")))


def expect_theme(tab, theme):
    expect(tab.preview.story.locator("[data-theme]")).to_have_attribute("data-theme", theme)


@pytest.mark.matrix
def test_edits_come_back_on_their_own_story_after_leaving_a_sweep(agent):
    tab = agent.tab
    agent.visit("notice--saved")
    tab.manager.update_args({"text": "Elsewhere"})
    tab.manager.select_story("order--held")
    tab.manager.update_args(EDITS | {"size": "large"})
    tab.preview.hold()
    mark = tab.events.mark()
    call = tab.start(CHECK, SWEEP)
    tab.events.wait_for("storyRenderPhaseChanged", mark, phase="loading")
    tab.manager.select_story("order--other", wait=False)
    result = call.result()
    assert "setGlobals" in tab.events.types(mark), "the preview did not reload"
    assert (result["sweep"]["restored"], result.get("note")) == (True, None), result
    expect_order(tab, INITIAL)
    tab.manager.select_story("order--held")
    expect_order(tab, INITIAL | EDITS | {"size": "large"})
    tab.manager.select_story("notice--saved")
    expect(tab.preview.story).to_contain_text("Elsewhere")


@pytest.mark.matrix
def test_edits_come_back_whenever_the_person_leaves(agent):
    tab = agent.tab
    agent.visit("order--held")
    tab.manager.update_args(EDITS)
    leave_at = """(api, phase) => { let seen = 0;
        const leave = ({ newPhase }) => {
          if (newPhase !== phase || ++seen < 2) return;
          api.off('storyRenderPhaseChanged', leave);
          probe.inClick(() => api.selectStory('order--other'));
        };
        api.on('storyRenderPhaseChanged', leave); }"""
    for phase in ["loading", "rendering", "afterEach", "finished"]:
        tab.manager.evaluate(leave_at, phase)
        sweep = agent.succeeds(CHECK, SWEEP)["sweep"]
        assert (sweep["restored"], sweep["stopped"]) == (True, "The person left the story."), phase
        expect_order(tab, INITIAL)
        agent.open("order--held")
        expect_order(tab, INITIAL | EDITS)


def test_a_global_on_a_docs_page_keeps_the_edits(agent):
    tab = agent.tab
    agent.visit("order--held")
    tab.manager.update_args(EDITS)
    tab.manager.select_story("badge--docs")
    docs = tab.preview.frame.locator("#storybook-docs")
    expect(docs.locator("[data-theme]")).to_have_count(4)
    # Whether Storybook reloads is a race, so here it is made to, as the global arrives.
    docs.evaluate(
        """() => __STORYBOOK_ADDONS_CHANNEL__.once('updateGlobals', () => location.reload())"""
    )
    mark = tab.events.mark()
    for theme in ["dark", "light", "dark"]:
        assert "note" not in agent.writes(GLOBALS, {"theme": theme})
        tab.events.wait_for("setGlobals", mark)
        expect(docs.locator(f"[data-theme={theme}]")).to_have_count(4)
    agent.open("order--held")
    expect_order(tab, INITIAL | EDITS)


# Older Storybooks tell of these functions, so there the control is skipped as lossy.
@pytest.mark.majors(11)
def test_a_write_keeps_the_functions_in_an_object(agent):
    story = agent.tab.preview.story
    agent.visit("order--callbacks")
    writes = [
        ({"title": "Edit", "items": [{"name": "Store"}]}, "Edit opened Store saved"),
        ({"title": "View", "items": [{"name": "New"}, {"name": "Store"}]}, "View opened New"),
        (
            {"title": "View", "items": [{"name": "Store"}, {"name": "New"}]},
            "View opened Store saved",
        ),
    ]
    for menu, text in writes:
        agent.writes(UPDATE, {"menu": menu})
        expect(story).to_have_text(text)


def test_the_list_and_the_marks_say_what_fails_now(agent):
    tab = agent.tab
    tab.open(agent.url, "order--other")
    agent.run(query="notice", globals={"theme": ["light", "dark"]})
    agent.run(ids=["notice--saved"])
    marks = tab.page.evaluate(MARKS)
    assert sorted(marks) == NOTICES
    assert re.search(r'contrast.*theme="dark"', marks["notice--saved"])

    tab.page.reload()
    tab.page.wait_for_function(f"() => Object.keys(({MARKS})()).length === 3")
    assert not any("webmcp" in key for key in tab.page.evaluate("Object.keys(sessionStorage)"))
    # As when the Back button revives the page.
    for event, is_stored in [("pagehide", True), ("pageshow", False)]:
        tab.page.evaluate("name => dispatchEvent(new PageTransitionEvent(name))", event)
        assert ("webmcp" in tab.page.evaluate("Object.keys(sessionStorage).join()")) == is_stored
    choose = """(api) => __STORYBOOK_API__.internal_fullStatusStore.selectStatuses(
        [{ typeId: 'storybook-addon-webmcp', storyId: 'notice--saved' }])"""
    tab.manager.evaluate(choose)
    known = tab.page.locator("section:has(h3:text-is('Known failures'))")
    expect(known).to_contain_text("1 cause")
    known.get_by_text("And 2 others").click()
    for story_id in NOTICES:
        expect(known.get_by_role("button", name=f"Show {story_id}")).to_be_visible()

    show = known.get_by_role("button", name="Show notice--sent")
    place = show.bounding_box()
    show.press("Enter")
    expect(tab.preview.story).to_contain_text("Sent")
    expect_theme(tab, "dark")
    expect(show).to_be_focused()
    assert show.bounding_box() == place
    # The fault is mended, as by an edit to a style sheet.
    mend = "(root, css) => root.ownerDocument.head.insertAdjacentHTML('beforeend', css)"
    tab.preview.story.evaluate(mend, "<style>p { color: #fff !important }</style>")
    assert agent.check(rerun=True)["a11y"] == {"violations": []}
    assert sorted(tab.page.evaluate(MARKS)) == NOTICES[:2]
    expect(known).not_to_contain_text("notice--sent")

    tab.page.get_by_role("button", name="Clear the marks").click()
    expect(known).to_have_count(0)
    assert tab.page.evaluate(MARKS) == {}


def test_show_gives_the_state_that_failed_and_undo_the_persons(agent):
    tab = agent.tab
    agent.visit("notice--saved")
    panel, item = Panel(tab), ToolbarItem(tab.page)
    known = panel.section("Known failures")
    paragraph = tab.preview.story.locator("p")
    agent.check(sweep={"argValues": {"colour": ["#fefefe", "#000"]}})
    agent.check(sweep={"argValues": {"colour": ["#111"]}})
    tab.manager.update_globals({"theme": "dark"})
    agent.run(ids=["notice--saved"])
    tab.manager.update_globals({"theme": "light"})
    tab.manager.update_args({"text": "Mine", "colour": "#123456"})
    known.get_by_text("And 1 other").click()
    item.pause.click()

    states = [("#fefefe", "rgb(254, 254, 254)", "light"), ("dark", "rgb(51, 51, 51)", "dark")]
    for label, colour, theme in states:
        known.get_by_role("button", name=label).click()
        expect(tab.preview.story.locator("h1")).to_have_text("Saved")
        expect(paragraph).to_have_css("color", colour)
        expect_theme(tab, theme)
        item.undo.click()
        expect(tab.preview.story.locator("h1")).to_have_text("Mine")
        expect(paragraph).to_have_css("color", "rgb(18, 52, 86)")
        expect_theme(tab, "light")


def test_point_says_why_it_cannot_on_a_docs_page(agent):
    tab = agent.tab
    tab.page.set_viewport_size({"width": 800, "height": 700})
    tab.open(agent.url, "badge--docs")
    tab.page.get_by_role("button", name="Point at an element").click()
    refusal = tab.page.get_by_role("alert").filter(has_text="Open a story")
    expect(refusal).to_be_in_viewport(ratio=1)
    # Nothing lies over it.
    refusal.hover()


def test_the_toolbar_item_stays_put_and_in_view_and_the_log_is_plain(agent):
    tab = agent.tab
    tab.page.set_viewport_size({"width": 800, "height": 700})
    tab.open(agent.url, "order--dated")
    item = ToolbarItem(tab.page)
    agent.context()
    place = item.stop.bounding_box()
    agent.set_state(globals={"viewport": {"value": "mobile1"}})
    assert item.stop.bounding_box() == place
    point = tab.page.get_by_role("button", name="Point at an element")
    for button in [point, item.stop, item.undo, item.pause]:
        expect(button).to_be_in_viewport(ratio=1)

    agent.writes(UPDATE, {"due": 1_900_000_000_000})
    tab.manager.update_args({"due": 0})
    item.undo.click()
    expect(item.group).to_contain_text("Left alone: args.due")
    for _ in range(21):
        agent.context()
    tab.page.set_viewport_size({"width": 1440, "height": 900})
    calls = Panel(tab).section("Recent calls")
    expect(calls).to_contain_text(re.compile(r"args\.due: 1/\d/2030.* → 3/1\d/2030"))
    expect(calls).to_contain_text("2 older, no longer kept")
