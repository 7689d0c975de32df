"""The Point button."""

from playwright.sync_api import expect

from evals.inspecting.user import click, fill, press


def point_button(tab):
    return tab.page.get_by_role("button", name="Point at an element")


def outline(tab):
    return tab.page.locator("[data-webmcp-outline=pointed]")


def click_on(tab, element, times=1):
    box = element.bounding_box()
    middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    tab.page.mouse.click(*middle, click_count=times)


def test_by_mouse(user):
    tab = user.tab
    assert "pointed" not in user.visit("uses--obstacles")
    before = user.check()
    button = tab.preview.story.get_by_role("button", name="Count")
    point_button(tab).click()
    click_on(tab, button)
    pointed = user.context()["pointed"]
    assert pointed["element"] == 'button "Count"'
    assert user.element({"ref": pointed["ref"]})["name"] == "Count"
    assert outline(tab).locator("div").first.bounding_box() == button.bounding_box()
    expect(tab.preview.story).to_contain_text("Clicks: 0")
    assert user.check() == before | {"compared": {"unchanged": 1}}

    tab.page.get_by_role("button", name='Unpoint button "Count"').click()
    assert "pointed" not in user.context()
    point_button(tab).click()
    click_on(tab, tab.preview.story.get_by_role("button", name="Off", exact=True))
    assert user.context()["pointed"]["element"] == 'button "Off"'
    user.open("looks--card")
    expect(outline(tab)).to_have_count(0)
    assert "pointed" not in user.context()


def test_by_keyboard_and_under_read_only(user):
    tab, keyboard = user.tab, user.tab.page.keyboard
    tab.make_read_only()
    user.visit("looks--card")
    point_button(tab).focus()
    for key in ["Enter", "ArrowDown", "Escape"]:
        keyboard.press(key)
    expect(tab.page.locator("[data-webmcp-outline]")).to_have_count(0)
    for key in ["Space", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowLeft", "ArrowRight"]:
        keyboard.press(key)
    expect(tab.page.locator("[data-webmcp-point] [aria-live]")).to_have_text('button "Keep"')
    keyboard.press("Space")
    assert user.context()["pointed"]["element"] == 'button "Keep"'
    keyboard.press("Enter")
    assert "pointed" not in user.context()
    expect(point_button(tab)).to_be_focused()


def test_a_double_click_only_picks(user):
    tab, story = user.tab, user.tab.preview.story
    user.visit("uses--obstacles")
    for kind, name in [("link", "Leave"), ("button", "Count")]:
        point_button(tab).click()
        click_on(tab, story.get_by_role(kind, name=name), 2)
        assert user.context()["pointed"]["element"] == f'{kind} "{name}"'
        expect(story).to_contain_text("Clicks: 0")
        tab.page.get_by_role("button", name="Unpoint").click()
    story.get_by_role("button", name="Count").click()
    expect(story).to_contain_text("Clicks: 1")


def test_the_agents_keys_reach_the_story_while_the_person_is_picking(user):
    tab = user.tab
    user.visit("uses--sign-up")
    point_button(tab).click()
    user.does(fill("Name", "Ada L"), press("Escape"))
    expect(tab.preview.story.get_by_label("Name")).to_have_value("Ada L")
    expect(point_button(tab)).to_have_attribute("aria-pressed", "true")


def test_an_open_menu_stays_open(user):
    tab = user.tab
    user.visit("aria--menu")
    user.does(click("Actions"))
    item = tab.preview.frame.get_by_role("menuitem", name="Archive")
    point_button(tab).click()
    tab.page.keyboard.press("Escape")
    point_button(tab).click()
    click_on(tab, item)
    assert user.context()["pointed"]["element"] == 'menuitem "Archive"'
    expect(item).to_be_visible()
