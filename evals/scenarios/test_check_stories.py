"""One call checks many stories in a second preview, while the person goes on working."""

import pytest
from playwright.sync_api import expect

from evals.harness.npm import newest_major
from evals.harness.server import CSP_WITHOUT_EVAL
from evals.scenarios.agent import CHECK_MANY, UPDATE, Agent, assert_failure
from evals.scenarios.planted import BOTH_THEMES, FLAKE, HANG, HOLD, PLANTED, assert_finds_exactly

SECOND_PREVIEWS = "body > iframe"
PLACE = "() => [location.href, history.length]"
MARKS = """() => Object.fromEntries(
    Object.entries(__STORYBOOK_API__.experimental_getStatusStore('any').getAll())
        .map(([id, statuses]) => [id, statuses['storybook-addon-webmcp']?.value])
        .filter(([, value]) => value))"""


@pytest.fixture
def planted(tab, host):
    agent = Agent(tab, host("planted", newest_major()))
    agent.visit("healthy--form")
    yield agent
    assert tab.console == []


@pytest.mark.smoke
def test_a_run_finds_the_planted_faults_and_leaves_the_person_alone(tab, host, major, browser):
    agent = Agent(tab, host("planted", major, subpath="design/system", csp=CSP_WITHOUT_EVAL))
    agent.visit("stepper--default")
    agent.writes(UPDATE, {"label": "Mine"})
    tab.page.wait_for_url("**/*label:Mine*")
    tab.page.evaluate("window.flakes = [true]")
    before, mark = tab.page.evaluate(PLACE), tab.events.mark()
    result = agent.run()
    assert_finds_exactly(result, [*PLANTED, FLAKE])
    assert (result["total"], result["passed"], result["skipped"]) == (35, 22, 2)
    kinds = [finding["kind"] for finding in result["findings"]]
    assert list(dict.fromkeys(kinds)) == [
        "error",
        "play-failed",
        "a11y",
        "flaky",
        "console",
        "overflow",
    ]
    assert result["findings"][kinds.index("play-failed")]["step"] == "Check out"
    assert (tab.page.evaluate(PLACE), tab.events.types(mark)) == (before, [])
    assert len(browser.pages) == 1
    expect(tab.preview.story).to_have_text("Mine: 0")
    expect(tab.page.locator(SECOND_PREVIEWS)).to_have_count(0)
    assert tab.page.evaluate("__VUE_DEVTOOLS_CONTEXT__ === frames[0].document")

    marks = tab.page.evaluate(MARKS)
    assert marks.keys() == {story["id"] for one in result["findings"] for story in one["stories"]}
    assert (marks["faults--crashes"], marks["faults--page"]) == (
        "status-value:error",
        "status-value:warning",
    )
    again = agent.run(ids=["faults--flaky", "faults--page"])
    assert again["fixed"] == [
        {"kind": "flaky", "message": again["fixed"][0]["message"], "storyCount": 1}
    ]
    assert "isNew" not in again["findings"][0]
    assert tab.page.evaluate(MARKS).keys() == marks.keys() - {"faults--flaky"}
    assert tab.console == []


@pytest.mark.matrix
def test_a_hang_costs_one_story_and_no_call_its_answer(planted):
    planted.tab.page.evaluate(HOLD)
    first = planted.succeeds(CHECK_MANY, {"ids": ["faults--hangs", "faults--flaky"]})
    assert (first["done"], first["total"]) == (False, 2)
    assert planted.refused(CHECK_MANY, {}, "NOT_ALLOWED", first["runId"])["runId"] == first["runId"]
    planted.writes(UPDATE, {"note": "Still here"})
    expect(planted.tab.preview.story).to_contain_text("Still here")
    result = planted.run(runId=first["runId"])
    assert_finds_exactly(result, [HANG])
    assert (result["passed"], result["findings"][0]["step"]) == (1, "Wait")


def test_the_watch_waits_for_late_effects_and_for_the_work_of_their_timers(planted):
    [finding] = planted.run(ids=["faults--crashes-late"])["findings"]
    assert (finding["kind"], "reading 'length'" in finding["message"]) == ("error", True)
    planted.open("faults--crashes-late")
    assert planted.check()["render"]["message"] == finding["message"]
    expect(planted.tab.preview.error_screen).to_be_visible()


def test_combinations_of_globals(planted):
    ids = ["faults--dim-at-night", "faults--wide", "faults--header"]
    phone = {"value": "mobile1"}
    result = planted.run(ids=ids, globals=BOTH_THEMES | {"viewport": [phone, {"value": None}]})
    assert (result["total"], result["passed"]) == (12, 4)
    name, contrast, overflow = result["findings"]
    assert (name["stories"], name["html"][:20]) == (
        [{"id": "faults--header"}],
        '<button class="cart"',
    )
    assert [story["globals"]["theme"] for story in contrast["stories"]] == ["night"] * 2
    assert [story["globals"]["viewport"] for story in overflow["stories"]] == [phone] * 2
    assert (contrast["storyCount"], overflow["overflowX"]) == (1, 600 + 16 - 320)

    paged = planted.succeeds(CHECK_MANY, {"runId": result["runId"], "offset": 2})
    assert paged["findings"] == [overflow]
    paged = planted.succeeds(CHECK_MANY, {"runId": result["runId"], "finding": 1, "offset": 1})
    assert paged["stories"] == contrast["stories"][1:]

    planted.set_state(globals={"theme": "night"})
    assert planted.run(ids=ids[:1])["findings"][0]["id"] == "color-contrast"


def test_choosing_stories_and_bad_input(planted):
    assert planted.run(tag="loader")["total"] == 1
    assert planted.run(query="basket")["total"] == 1
    by_file = planted.run(files=["/home/app/src/Stepper.jsx"])
    assert (by_file["total"], "left out" in by_file["selection"]) == (2, True)

    planted.tab.page.evaluate(HOLD)
    call = planted.tab.start(CHECK_MANY, {"changed": True})
    planted.tab.page.locator(SECOND_PREVIEWS).first.wait_for(state="attached")
    stopped = planted.succeeds(CHECK_MANY, {"runId": "r4", "stop": True})
    assert (stopped["done"], stopped["checked"] < stopped["total"]) == (True, True)
    assert "all stories" in stopped["selection"]
    assert call.result()["stopped"] == "The agent stopped it."
    expect(planted.tab.page.locator(SECOND_PREVIEWS)).to_have_count(0)

    many = {"theme": ["day"] * 1000, "outline": [True] * 10}
    for given, code, words in [
        ({"ids": ["faults--crashs"]}, "STORY_NOT_FOUND", "faults--crashes"),
        ({"tag": "nothing"}, "STORY_NOT_FOUND", "No story"),
        ({"globals": {"theme": ["dusk"]}}, "INVALID_VALUE", "night"),
        ({"globals": {"theme": "day"}}, "INVALID_VALUE", "array"),
        ({"globals": many}, "INVALID_INPUT", "360000"),
        ({"runId": "r99"}, "INVALID_INPUT", "r4"),
        ({"runId": "r4", "tag": "loader"}, "INVALID_INPUT", "new run"),
        ({"runId": "r4", "finding": 99}, "INVALID_INPUT", "findings"),
    ]:
        planted.refused(CHECK_MANY, given, code, words)

    def forbid(route):
        answer = route.fetch()
        route.fulfill(response=answer, headers=answer.headers | {"X-Frame-Options": "DENY"})

    planted.tab.page.route("**/iframe.html*", forbid)
    assert_failure(
        planted.tab.call(CHECK_MANY, {"tag": "loader", "fresh": True}), "NOT_ALLOWED", "forbids"
    )


# A Controls field that loses the focus even for an instant may go back to an earlier text.
@pytest.mark.parametrize(("where", "more"), [("controls", []), ("story", ["healthy--invalid"])])
def test_the_person_types_during_a_run(planted, where, more):
    tab = planted.tab
    field = (
        tab.person.control("note")
        if where == "controls"
        else tab.preview.story.get_by_label("Name")
    )
    field.click()
    call = tab.start(
        CHECK_MANY, {"ids": ["healthy--types", "healthy--types-too", "healthy--modal", *more]}
    )
    typed = ""
    while not call.done():
        typed += str(len(typed) % 10)
        tab.page.keyboard.type(typed[-1], delay=60)
    result = planted.run(runId=call.result()["runId"])
    assert (result["passed"], result["findings"]) == (3 + len(more), [])
    expect(field).to_have_value(typed)
    expect(field).to_be_focused()
