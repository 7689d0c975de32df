"""storybook_interact, on plain HTML."""

import json
import re

import pytest
from playwright.sync_api import expect

from evals.harness import chromium
from evals.harness.calls import CallRejectedError
from evals.harness.npm import newest_major
from evals.harness.throttling import bare_tab
from evals.inspecting.user import choose, click, fill, press, role
from evals.scenarios.agent import INTERACT, assert_failure
from evals.scenarios.person_ui import STOPPED, Panel, ToolbarItem

AWKWARD_NAME = 'O\'Hara {Enter} [x] \\ `${y}` </script> "é"'
PASSWORD = "hunter-2-horse"
COUNTING = [click("Count")] * 30
LEAVING_A_BAD_FIELD = [fill("Email", "nobody"), fill("Name", "Ada")]
# A headless window always has the focus, so this acts as Chromium does in one that has not.
UNFOCUSED_WINDOW = """Document.prototype.hasFocus = () => false;
for (const name of ['focus', 'blur', 'focusin', 'focusout'])
    addEventListener(name, (event) => event.isTrusted && event.stopImmediatePropagation(), true);"""


def test_a_form_is_filled_in_and_becomes_a_test(user):
    tab = user.tab
    user.visit("uses--sign-up")
    first = user.does(fill("Name", AWKWARD_NAME), fill("Email", "nobody"), press("Tab"))
    assert first["steps"][2]["focus"].startswith('textbox "Password"')
    assert "That is no address" in json.dumps(first["steps"][2]["differences"])
    result = user.does(
        {"do": "type", "text": PASSWORD},
        {"do": "clear", "target": {"label": "Email"}},
        fill("Email", "a@b.example"),
        choose("Plan", "Team"),
        click("I agree", "checkbox"),
        click("Create account"),
    )
    assert tab.preview.story.get_by_role("status").inner_text() == "Welcome, " + AWKWARD_NAME
    expect(tab.preview.story.get_by_label("Password")).to_have_value(PASSWORD)
    assert "Welcome" in json.dumps(result["steps"][-1]["differences"])
    assert (result["render"], result["a11y"]["violations"]) == ({"status": "ok"}, [])
    assert result["actions"][0]["args"][0]["plan"] == "team"

    panel = Panel(tab)
    expect(panel.calls.first).to_contain_text('click button "Create account"')
    assert PASSWORD not in json.dumps([result, user.check(), panel.all.inner_text()])
    assert not re.search(r"\be\d+\b", result["play"])
    assert user.status_of("uses--sign-up", play=result["play"]) == "ok"
    assert tab.preview.story.get_by_role("status").inner_text() == "Welcome, " + AWKWARD_NAME
    assert user.status_of("uses--sign-up", play=result["play"], broken="") == "play-failed"


@pytest.mark.matrix
def test_a_step_is_done_only_if_a_person_could_do_it(user):
    user.visit("uses--obstacles")
    for step, words in [
        (click("Off"), "is disabled"),
        (click("Said to be off"), "is disabled"),
        (click("Covered"), 'is covered by div "Veil"'),
        (click("Collapsed"), "is cut off by"),
        (fill("Fixed", "x"), "is read-only"),
        (click("Cuont"), 'The story has button "Count"'),
    ]:
        [refused] = user.tries(step, click("Count"))["steps"]
        assert (refused["done"], words in refused["message"]) == (False, True), refused
    for steps, code, words in [
        ([click("Count"), {"do": "type", "target": {"text": "x"}}], "INVALID_INPUT", "needs text"),
        ([click("Count"), press("Esc")], "INVALID_VALUE", "Escape"),
        ([click("Count")] * 31, "INVALID_INPUT", "30"),
    ]:
        user.refused(INTERACT, user.steps(*steps), code, words)
    user.refused(INTERACT, {"storyId": "uses--sign-up", "steps": COUNTING}, "STALE_CONTEXT")
    expect(user.tab.preview.story).to_contain_text("Clicks: 0")

    result = user.does(click("Far below"), click("Open"), press("Escape"))
    assert "A real Escape would close" in result["steps"][2]["note"]
    assert "covered by dialog" in user.tries(click("Count"))["steps"][0]["message"]
    expect(user.tab.preview.story).to_contain_text("Clicks: 1")


def test_crashes_and_ways_out(user):
    tab = user.tab
    user.visit("uses--obstacles")
    address = tab.page.url
    result = user.does(
        click("Count"),
        click("Leave", "link"),
        click("New tab", "link"),
        click("Redirect"),
        fill("Search", "tea"),
        press("Enter"),
    )
    left_for = [step.get("leftFor", "").removeprefix(user.url) for step in result["steps"]]
    assert left_for == ["", "elsewhere", "tab", "scripted", "", "search"]
    assert (tab.page.url, len(tab.page.context.pages)) == (address, 1)
    expect(tab.preview.story).to_contain_text("Clicks: 1")
    assert "toHaveAttribute('href', '/elsewhere')" in result["play"]

    thrown = user.tries(click("Count"), click("Throw"), click("Count"))
    assert [step.get("error") for step in thrown["steps"]] == [None, "The handler broke"]
    assert thrown["render"]["status"] == "error"
    assert user.does(click("Count"))["render"] == {"status": "ok"}
    crashed = user.does(click("Crash"))
    assert "The render broke" in crashed["steps"][0]["error"]
    expect(tab.preview.error_screen).to_be_visible()
    assert user.status_of("uses--obstacles", play=result["play"]) == "ok"


def test_focus_events_are_raised_while_the_person_is_in_another_window(user):
    user.tab.before_load(UNFOCUSED_WINDOW)
    user.visit("uses--sign-up")
    user.does(*LEAVING_A_BAD_FIELD)
    expect(user.tab.preview.story.get_by_role("alert")).to_be_visible()


@pytest.mark.matrix
def test_in_a_background_tab(playwright, inspected):
    with bare_tab(chromium.find(playwright)) as tab:
        tab.open(inspected(newest_major()) + "?path=/story/uses--sign-up&nav=false")
        tab.go_behind_another_tab()
        result = tab.call(INTERACT, {"storyId": "uses--sign-up", "steps": LEAVING_A_BAD_FIELD})
    assert result["steps"][1]["appeared"][0].startswith('alert "That is no address"'), result


def test_a_play_asserts_no_announcement_as_it_comes_or_goes(user):
    user.visit("uses--announcer")
    play = user.does(click("Load"))["play"]
    expect(user.tab.preview.story.get_by_role("log")).to_have_text("Spoken after")
    assert re.findall(r"ByText\('(.*?)'", play) == ["Three rows", "A toast", "No rows"]
    assert user.status_of("uses--announcer", play=play) == "ok"


def test_excluded_values_stay_masked(user):
    user.visit("uses--secret")
    result = user.does({"do": "click", "target": {"role": "button"}}, fill("Key", " sk-live-12345"))
    expect(user.tab.preview.story).to_contain_text("Copied sk-live-12345")
    assert "Copied [excluded]" in json.dumps(result)
    assert "sk-live" not in json.dumps(result) + Panel(user.tab).all.inner_text()
    assert user.status_of("uses--secret", play=result["play"]) == "ok"


def test_the_person_stays_in_charge(user):
    tab = user.tab
    user.visit("uses--obstacles")
    toolbar, outline = ToolbarItem(tab.page), tab.page.locator("[data-webmcp-outline=step]")

    def interrupted(interrupt):
        call = tab.start(INTERACT, user.steps(*COUNTING))
        toolbar.wait_for_progress("interaction")
        expect(outline).to_have_text('click button "Count"')
        interrupt(call)
        result = call.result()
        assert len(result["steps"]) < len(COUNTING)
        expect(outline).to_have_count(0)
        done = sum(step["done"] for step in result["steps"])
        expect(tab.preview.story).to_contain_text(f"Clicks: {done}")
        toolbar.undo.click()
        expect(tab.preview.story).to_contain_text("Clicks: 0")
        return result["stopped"]

    assert interrupted(lambda _: toolbar.stop.click()) == STOPPED
    assert "used the story" in interrupted(lambda _: tab.page.keyboard.press("x"))
    assert interrupted(lambda _: toolbar.pause.click()) == STOPPED
    assert_failure(tab.call(INTERACT, user.steps(click("Count"))), "NOT_ALLOWED", "paused")
    toolbar.resume.click()
    with pytest.raises(CallRejectedError):
        interrupted(lambda call: call.abort())
    expect(outline).to_have_count(0)


def test_undo_remounts_with_the_values_that_the_story_had(user):
    tab = user.tab
    user.visit("uses--stepper")
    user.set_state(args={"label": "Plus"})
    result = user.does(click("Plus"), click("Plus"), fill("Notes", "two\nlines"))
    assert "other args" in result["playNote"]
    expect(tab.preview.story.get_by_role("status")).to_have_text("3")
    expect(tab.preview.story.get_by_label("Notes")).to_have_value("two\nlines")
    undo = ToolbarItem(tab.page).undo
    expect(undo).to_have_accessible_name(re.compile("by remounting the story"))
    undo.click()
    expect(tab.preview.story.get_by_label("Notes")).to_have_value("")
    assert tab.manager.args() == {"value": 1, "label": "Plus"}


def test_what_a_person_or_a_simulated_event_cannot_do(user):
    user.visit("uses--obstacles")
    hover, covered = user.tries({"do": "hover", "target": role("button", "Off")}, click("Covered"))[
        "steps"
    ]
    assert ":hover" in hover["note"]
    assert (covered["done"], "Veil" in covered["message"]) == (False, True)
    expect(user.tab.preview.story).to_contain_text("Clicks: 0")
