"""What the channel does not tell: uncaught errors, late crashes, the console and the screen."""

import json

import pytest
from playwright.sync_api import expect

from evals.harness.builds import build
from evals.harness.npm import newest_major
from evals.harness.server import serve
from evals.scenarios.agent import (
    CHECK,
    OLDEST_AND_NEWEST,
    OPEN,
    SET_STATE,
    UPDATE,
    Agent,
    assert_failure,
)

OK = {"status": "ok"}
BAD = {"args": ["bad"]}


def blamed(sweep):
    assert (sweep["restored"], "stopped" in sweep) == (True, False), sweep
    return [failure["args"] | failure["globals"] for failure in sweep["failures"]]


def rules(result):
    return [violation["id"] for violation in result["a11y"]["violations"]]


def test_an_uncaught_error_is_a_crash(agent):
    preview = agent.tab.preview
    agent.visit("verdicts--uncaught")
    crash = {"status": "error", "message": "gauge broke", "uncaught": True}
    assert agent.writes(UPDATE, {"bad": True})["render"] == crash
    expect(preview.error_screen).to_be_hidden()
    checked = agent.check()
    assert checked["render"] == crash
    assert checked["console"] == [{"level": "error", "message": "gauge broke", "count": 1}]
    # The gauge does not throw again for another arg, and is as broken as it was.
    assert agent.writes(UPDATE, {"wide": True})["render"] == crash
    agent.tab.manager.update_globals({"theme": "night"})
    assert agent.check()["render"]["status"] == "error"
    agent.writes(UPDATE, {"bad": False})
    agent.tab.manager.update_args({"bad": True})
    assert agent.check()["render"] == crash
    agent.tab.manager.update_args({"bad": False})
    checked = agent.check()
    assert checked["render"] == OK
    assert checked["screen"]["text"].startswith("Gauge is good")

    sweep = agent.check(sweep={"args": ["bad", "wide"]})["sweep"]
    assert blamed(sweep) == [{"bad": True, "wide": False}, {"bad": True, "wide": True}]
    expect(preview.story.locator("lab-gauge")).to_have_js_property(
        "root.textContent", "Gauge is good"
    )


@OLDEST_AND_NEWEST
def test_a_sweep_waits_for_a_late_crash(agent):
    tab = agent.tab
    agent.visit("verdicts--after-timer")
    for story, shown in [("after-timer", "1 items"), ("after-changes", "0 left")]:
        agent.open(f"verdicts--{story}")
        result = agent.check(sweep=BAD)
        assert (blamed(result["sweep"]), result["render"]) == ([{"bad": True}], OK)
        assert tab.preview.story.get_by_text(shown).is_visible()

    agent.open("verdicts--after-request")
    held = []
    tab.page.route("**/project.json?bad=true", lambda route: held.append(route))
    with tab.page.expect_request("**/project.json?bad=true"):
        assert agent.writes(UPDATE, {"bad": True})["render"] == OK
    checking = tab.start(CHECK, {"storyId": "verdicts--after-request"})
    # Storybook's own scan on request takes longer than a watch's least time, five times over.
    for _ in range(5):
        scan_as_the_person(tab)
    assert not checking.done()
    held[0].continue_()
    assert checking.result()["render"]["status"] == "error"
    expect(tab.preview.error_screen).to_be_visible()


def scan_as_the_person(tab):
    tab.manager.evaluate("""api => new Promise((resolve) => {
        api.once('storybook/a11y/result', () => resolve());
        api.emit('storybook/a11y/manual', api.getCurrentStoryData().id);
    })""")


@OLDEST_AND_NEWEST
def test_the_console_and_the_actions(agent):
    tab = agent.tab
    agent.visit("verdicts--handler")
    tab.preview.story.get_by_role("button", name="Break").click()
    checked = agent.check()
    assert checked["render"] == OK
    assert checked["console"] == [{"level": "error", "message": "click broke", "count": 1}]
    for name in ["Save", "Native"]:
        tab.preview.story.get_by_role("button", name=name).click()
    assert agent.check()["actions"] == [
        {"name": "saved", "args": "[click event on button#save]"},
        {"name": "native", "args": "[click event on button]"},
    ]

    with tab.page.expect_console_message(lambda one: one.text == "warning 0") as logged:
        agent.open("verdicts--logs")
    assert "Verdicts" in logged.value.location["url"], "the console still names the story's file"
    checked = agent.check()
    assert checked["render"] == OK
    assert checked["console"] == [
        {"level": "error", "message": 'key is missing {"n":1}', "count": 3},
        *({"level": "warn", "message": f"warning {n}", "count": 1} for n in range(9)),
    ]
    agent.open("verdicts--long-name")
    assert "console" not in agent.check()


def test_watching_leaves_the_story_as_it_was(one_agent):
    story = one_agent.tab.preview.story
    one_agent.visit("verdicts--noisy-play")
    one_agent.check()
    foreign = "() => [...document.querySelectorAll('*')].filter((one) => !(one instanceof Node))"
    assert story.evaluate(foreign) == []
    assert story.evaluate("() => console.error('quiet') === undefined")
    ignored_failure = """() => new Promise((resolve) => {
        addEventListener('unhandledrejection', ({ reason }) => resolve(reason.name));
        fetch('./project.json', { signal: AbortSignal.abort() });
    })"""
    assert story.evaluate(ignored_failure) == "AbortError"


@pytest.mark.smoke
def test_a_failed_play_function_says_where(agent):
    agent.visit("verdicts--noisy-play")
    checked = agent.check()
    assert checked["render"] == {
        "status": "play-failed",
        "message": "expected 'Total 5' to be 'Total 7' // Object.is equality",
        "step": "Pay > Sum",
        "call": 'expect("Total 5").toBe("Total 7")',
        "expected": "Total 7",
        "actual": "Total 5",
    }
    assert "unrelated noise" in [one["message"] for one in checked["console"]]
    assert agent.open("verdicts--missing-label")["render"] == {
        "status": "play-failed",
        "message": "Unable to find a label with the text of: Pay",
        "step": "Check out",
        "call": 'findByLabelText("Pay", {}, {timeout: 50})',
    }

    agent.tab.preview.hold()
    mark = agent.tab.events.mark()
    agent.tab.manager.select_story("verdicts--held-step", wait=False)
    agent.tab.events.wait_for("storyRenderPhaseChanged", mark, phase="playing")
    assert agent.check(seconds=1)["render"] == {"status": "playing", "step": "Outer > Inner"}
    agent.tab.preview.release()
    assert agent.check()["render"] == OK
    assert "play function has not run" in agent.writes(UPDATE, {"bad": True})["render"]["note"]


@OLDEST_AND_NEWEST
def test_a_preview_that_is_lost_and_brought_back(agent):
    tab = agent.tab
    story = {"storyId": "verdicts--link-away"}
    agent.visit("verdicts--link-away")
    tab.preview.story.get_by_role("link").click()
    tab.wait_for_no_tool(UPDATE)
    expect(tab.preview.story).to_have_count(0)
    tab.page.frames[1].wait_for_load_state()
    agent.refused(CHECK, story, "STORY_LOAD_FAILED", "project.json")
    assert agent.context()["render"]["status"] == "error"
    opened = agent.open("verdicts--clean-up")
    assert (opened["render"], "reloaded" in opened["note"]) == (OK, True)
    tab.preview.expect("verdicts--clean-up")

    given = story | {"open": True, "args": {"bad": True}}
    refusal = agent.refused(SET_STATE, given, "STORY_LOAD_FAILED", "clean-up broke", "no arg")
    assert refusal["opened"] is True
    agent.refused(CHECK, story, "STORY_LOAD_FAILED", "clean-up broke")
    assert agent.open("verdicts--link-away")["render"] == OK
    tab.preview.expect("verdicts--link-away", args={"bad": False})


def test_a_preparation_that_throws_in_the_first_story_is_told(agent):
    agent.tab.open(agent.url, "odd--broken-condition", query="nav=false", wait=False)
    agent.refused(CHECK, {"storyId": "odd--broken-condition"}, "STORY_LOAD_FAILED", "conditional")


@pytest.mark.matrix
def test_leaving_an_endless_loader_tells_of_the_reload(one_agent):
    agent = one_agent
    agent.visit("trouble--actions")
    agent.tab.preview.hold()
    mark = agent.tab.events.mark()
    agent.tab.manager.select_story("trouble--held-loader", wait=False)
    agent.tab.events.wait_for("storyRenderPhaseChanged", mark, phase="loading")
    opened = agent.open("trouble--clamp")
    assert (opened["render"], "reloaded" in opened["note"]) == (OK, True)
    agent.tab.preview.expect("trouble--clamp")


@pytest.mark.matrix
def test_a_slow_file_is_not_called_broken(one_agent):
    agent = one_agent
    held = []
    agent.tab.page.route("**/Sweep.stories*", lambda route: held.append(route))
    agent.visit("kinds--all")
    refusal = agent.tab.call(OPEN, {"storyId": "sweep--default"})
    assert_failure(refusal, "STORYBOOK_NOT_READY", "nothing has failed", "no arg")
    held[0].continue_()
    assert agent.open("sweep--default")["render"] == OK
    agent.refused(OPEN, {"storyId": "odd--broken-condition"}, "STORY_LOAD_FAILED", "conditional")


@OLDEST_AND_NEWEST
def test_contrast_is_judged_at_rest(agent):
    agent.visit("verdicts--fading-theme")
    sweep = agent.check(sweep={"globalValues": {"theme": ["night", "day", "night", "day"]}})[
        "sweep"
    ]
    assert blamed(sweep) == [{"theme": "night"}] * 2
    for failure in sweep["failures"]:
        [violation] = failure["a11y"]["violations"]
        assert violation["html"] == '<p class="note">Some words</p>'
        assert all(fact in violation["why"] for fact in ["#444444", "#222222", "1.63"])

    agent.open("verdicts--invisible")
    sweep = agent.check(sweep=BAD)["sweep"]
    assert blamed(sweep) == [{"bad": True}]
    assert "#ffffff" in sweep["failures"][0]["a11y"]["violations"][0]["why"]
    agent.open("verdicts--undecided")
    a11y = agent.check()["a11y"]
    assert a11y["violations"] == []
    assert "gradient" in a11y["incomplete"][0]["why"]


@OLDEST_AND_NEWEST
def test_a_report_is_of_what_is_on_screen_or_says_why_not(agent):
    tab = agent.tab
    agent.visit("verdicts--rescan")
    assert rules(agent.check()) == []
    tab.preview.story.get_by_role("button").click()
    assert rules(agent.check()) == ["button-name"]

    tab.preview.hold()
    agent.open("verdicts--lazy")
    assert rules(agent.check()) == []
    tab.preview.release()
    expect(tab.preview.story.get_by_role("button")).to_be_visible()
    assert rules(agent.check()) == ["button-name"]

    for story, cause in [("off", "off"), ("fails", "No elements found"), ("manual", "manual")]:
        agent.open(f"verdicts--scan-{story}")
        result = agent.check(sweep=BAD)
        assert (result["a11y"], result["sweep"]["unscanned"]) == (None, 2)
        assert cause in result["a11ySkipped"]
    scan_as_the_person(tab)
    assert rules(agent.check()) == ["button-name"]


def test_the_screen_and_sweeps_over_given_values(one_agent):
    agent = one_agent
    story = {"storyId": "verdicts--long-name"}
    agent.visit("verdicts--long-name")
    agent.set_state(globals={"viewport": {"value": "mobile1"}})
    screen = agent.check()["screen"]
    assert (screen["text"].startswith("Ada {"), list(screen)) == (True, ["text"])
    long = "Wolfeschlegelsteinhausenbergerdorff"
    sweep = agent.check(sweep={"argValues": {"name": ["Bo", long]}})["sweep"]
    assert blamed(sweep) == [{"name": long}]
    agent.set_state(args={"name": long, "photo": True})
    screen = agent.check()["screen"]
    wider = "root => (root = root.ownerDocument.documentElement).scrollWidth - root.clientWidth"
    assert screen["overflowX"] == agent.tab.preview.story.evaluate(wider) > 0
    assert screen["brokenImages"] == ["./no-such-photo.png"]
    assert blamed(agent.check(sweep=BAD)["sweep"]) == [], "it overflowed as it was found"

    for wrong, code, words in [
        ({"argValues": {"name": ["Bo", 1]}}, "INVALID_VALUE", "expected string"),
        ({"argValues": {"name": "Bo"}}, "INVALID_VALUE", "array"),
        ({"globalValues": {"theme": ["dusk"]}}, "INVALID_VALUE", "night"),
        ({"argValues": {"name": [str(n) for n in range(49)]}}, "INVALID_INPUT", "49"),
        (BAD | {"offset": 2}, "INVALID_INPUT", "offset"),
    ]:
        agent.refused(CHECK, story | {"sweep": wrong}, code, words)


def test_a_sweep_in_parts(one_agent):
    agent = one_agent
    agent.visit("verdicts--long-name")
    names = {"argValues": {"name": [f"n{n}" for n in range(20)]}}
    # Each takes 400 ms at the least, so they cannot all fit.
    first = agent.check(sweep=names, seconds=4)["sweep"]
    assert (first["nextOffset"], first["restored"]) == (first["tried"], True)
    assert "seconds" in first["stopped"]
    agent.tab.preview.expect(args={"name": "Ada"})
    rest = agent.check(sweep=names | {"offset": 18})["sweep"]
    assert rest == {"tried": 2, "failures": [], "restored": True}


@pytest.mark.parametrize("story", ["secret", "secret-and-disabled"])
def test_withheld_values_are_in_no_new_field(one_agent, story):
    context = one_agent.visit(f"verdicts--{story}")
    checked = one_agent.check()
    expect(one_agent.tab.preview.story).to_contain_text("Key swordfish-4711")
    assert (checked["render"]["status"], rules(checked)) == ("play-failed", ["button-name"])
    assert "swordfish" not in json.dumps([context, checked])
    assert ("screen" in checked, "console" in checked) == (story == "secret",) * 2


@pytest.mark.matrix
def test_a_composed_storybook_without_story_finished(tab, host):
    with serve(build("lab", newest_major()), remote=host("old", 8)) as url:
        agent = Agent(tab, url)
        agent.visit("kinds--all")
        # It would be "pending", had the wait for that event run out.
        for result in [
            agent.open("remote_old--default"),
            agent.writes(UPDATE, {"n": 2}),
            agent.check(),
        ]:
            assert result["render"]["status"] == "ok"
            assert "composed" in result["render"]["note"]
        expect(tab.preview.story).to_have_text("n is 2")
        assert agent.writes(UPDATE, {"n": 13})["render"]["message"] == "13 is unlucky"
        assert agent.writes(UPDATE, {"n": 3})["render"]["status"] == "ok"
        expect(tab.preview.story).to_have_text("n is 3")
