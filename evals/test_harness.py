"""The harness and the lab do what the other evals take for granted."""

import pytest
from playwright.sync_api import Error

from evals.harness.npm import newest_major
from evals.harness.server import CSP_WITHOUT_EVAL
from evals.harness.tab import borrowed_tab


@pytest.mark.matrix
def test_the_person_reaches_sidebar_controls_and_toolbar(tab, host):
    tab.open(host("lab", newest_major()), "odd--toolbar")
    tab.person.click_story("userflows-app--check-out")
    assert tab.preview.shown()["id"] == "userflows-app--check-out"

    tab.person.click_story("kinds--all")
    edits = {"text": "Typed", "count": 6, "flag": False, "select": "blue"}
    for key, value in edits.items():
        tab.person.set_control(key, value)
    tab.person.drag_slider("rating", 1.7)
    tab.person.choose_in_toolbar("Units", "imperial")
    tab.preview.expect("kinds--all", args=edits | {"rating": 1.7}, globals_={"units": "imperial"})

    tab.person.reset_controls()
    tab.preview.expect(args={"text": "Hello", "rating": 4.3})


def test_the_server_applies_a_subpath_and_a_policy(tab, host):
    url = host("lab", newest_major(), subpath="design/system", csp=CSP_WITHOUT_EVAL)
    tab.open(url, "kinds--all")
    tab.person.drag_slider("rating", 2)
    tab.preview.expect(args={"rating": 2})
    # Playwright's own call may use eval; a later task may not.
    later = "new Promise(go => setTimeout(go)).then(() => eval('1')).catch(error => error.name)"
    assert tab.page.evaluate(later) == "EvalError"
    assert tab.page.request.get(url.replace("design/system/", "index.json")).status == 404


def test_a_borrowed_page_keeps_nothing_for_the_next_test(browser, demo):
    state = "[localStorage['lab-read-only'], sessionStorage.left, window.early]"
    with borrowed_tab(browser.pages[0]) as first:
        first.make_read_only()
        first.before_load("window.early = 1")
        first.open(demo, "review--default")
        first.page.evaluate("sessionStorage.left = 'behind'")
        first.open(demo, "icon--default")
        assert first.page.evaluate(state) == ["true", "behind", 1]
    with borrowed_tab(browser.pages[0]) as second:
        second.open(demo, "review--default")
        assert second.page.evaluate(state) == [None, None, None]


def test_the_browser_reaches_only_the_listed_hosts(browser, demo):
    # Chromium would itself resolve this name to loopback, so a failure here sends nothing out.
    unlisted = demo.replace("127.0.0.1", "unlisted.localhost")
    with browser.new_page() as page, pytest.raises(Error, match="ERR_NAME_NOT_RESOLVED"):
        page.goto(unlisted)


def test_a_manager_error_is_collected(tab, demo):
    tab.open(demo, "review--default")
    tab.page.add_script_tag(content="Promise.reject(new Error('planted'))")
    tab.page.wait_for_function("probe.errors.length")
    assert "planted" in tab.errors()[0]
    tab.page.evaluate("probe.errors.length = 0")
