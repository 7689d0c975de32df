"""The person and the agent use one story."""

from playwright.sync_api import expect

from evals.inspecting.user import choose, click, fill
from evals.scenarios.agent import INTERACT
from evals.scenarios.person_ui import STOPPED, Panel, ToolbarItem

PASSWORD = "hunter-2-horse"


def test_undo_gives_the_fields_back_as_the_person_had_them(user):
    tab, story = user.tab, user.tab.preview.story
    user.visit("uses--sign-up")
    name, email, plan, terms = map(story.get_by_label, ["Name", "Email", "Plan", "I agree"])
    undo = ToolbarItem(tab.page).undo
    name.press_sequentially("mine")
    terms.check()
    user.does(choose("Plan", "Team"))
    user.does(fill("Name", " and more"), click("I agree", "checkbox"), click("Create account"))
    email.fill("later@b.example")

    undo.click()
    expect(name).to_have_value("mine")
    expect(email).to_have_value("later@b.example")
    expect(plan).to_have_value("team")
    expect(terms).to_be_checked()
    expect(story.get_by_role("status")).to_be_empty()
    undo.click()
    expect(plan).to_have_value("free")
    expect(terms).to_be_checked()
    expect(name).to_have_value("mine")


def test_undo_tells_the_story_of_each_field_and_the_person_of_a_lost_one(user):
    tab, story = user.tab, user.tab.preview.story
    user.visit("uses--gift")
    item = ToolbarItem(tab.page)
    story.get_by_label("It is a gift").check()
    story.get_by_label("Greeting").fill("mine")
    story.get_by_role("button", name="Add a coupon").click()
    story.get_by_label("Coupon").fill("HALF")
    user.does(fill("Greeting", " and more"))
    item.undo.click()
    expect(story.get_by_role("status")).to_have_text("The card says: mine")
    expect(item.group).to_contain_text("Not restored: Coupon")


def test_a_stopped_call_after_an_undo_tells_of_neither(user):
    tab = user.tab
    user.visit("uses--sign-up")
    item = ToolbarItem(tab.page)
    assert user.does(fill("Name", "Ada"), click("Create account"))["actions"]
    item.undo.click()
    call = tab.start(INTERACT, user.steps(*[click("I agree", "checkbox")] * 30))
    item.wait_for_progress("interaction")
    item.stop.click()
    result = call.result()
    expect(tab.preview.story.get_by_label("Name")).to_have_value("")
    assert (result["stopped"], result["actions"]) == (STOPPED, [])
    assert result["render"] == {"status": "ok"}
    assert (result["a11y"], "stopped" in result["a11ySkipped"]) == (None, True)


def test_the_panel_lists_each_step_as_it_is_taken(user):
    tab = user.tab
    user.visit("uses--sign-up")
    entry = Panel(tab).calls.first
    steps = [fill("Name", "<b>Ada</b>"), fill("Password", PASSWORD), choose("Plan", "Team")]
    call = tab.start(INTERACT, user.steps(*steps, *[click("I agree", "checkbox")] * 27))
    lines = [
        'type "<b>Ada</b>" into textbox "Name"',
        'type "[password]" into textbox "Password"',
        'select "Team" in combobox "Plan"',
    ]
    expect(entry.filter(has_text="running")).to_contain_text("".join(lines))
    ToolbarItem(tab.page).stop.click()
    assert call.result()["stopped"] == STOPPED
    expect(entry.filter(has_text="stopped")).to_contain_text("".join(lines))
