"""A run gives each story the findings that it gets alone, and takes nothing from the person."""

import pytest
from playwright.sync_api import expect

from evals.harness.builds import build
from evals.harness.dev import dev_server
from evals.harness.npm import newest_major
from evals.harness.server import serve
from evals.harness.tab import new_tab
from evals.scenarios.agent import CHECK, CHECK_MANY, Agent, assert_failure
from evals.scenarios.planted import assert_finds_exactly

PROFILES = {f"leaks--profile-{n}" for n in range(1, 9)}
HAZARDS = [
    ("error", "reading 'name'", PROFILES),
    ("error", "reading 'length'", {"faulty--slow-mock", "subtle--slow-body"}),
    ("error", "chart was never drawn", {"faulty--own-teardown"}),
    ("play-failed", "toHaveStyle", {"masks--needs-a-sheet"}),
    ("play-failed", "to be 2", {"masks--needs-a-patch"}),
    ("a11y", "discernible text", {"faulty--own-rule"}),
    ("a11y", "Use a card", {"faulty--own-rule"}),
    ("a11y", "contrast", {"subtle--link-here", "subtle--link-there"}),
    ("a11y", "contrast", {"subtle--buttons"}),
    ("a11y", "contrast", {"subtle--buttons"}),
    ("console", "Use the new prop", {"masks--warns-first", "masks--warns-second"}),
    ("console", "A known noise", {"subtle--ignored"}),
]
# Storybook 9 gives a viewport that is not among the options the whole canvas.
ON_9 = [("play-failed", "to be 700", {"healthy--unlisted-viewport"})]
SEED = """async () => {
    [localStorage.mine, sessionStorage.mine, document.cookie] = ['local', 'session', 'mine=cookie'];
    const opening = indexedDB.open('mine');
    opening.onupgradeneeded = () => opening.result.createObjectStore('notes').put('kept', 1);
    await new Promise((go) => (opening.onsuccess = go));
    opening.result.close();
    await (await caches.open('mine')).put('./note', new Response('cached'));
    const folder = await (await navigator.storage.getDirectory())
        .getDirectoryHandle('mine', { create: true });
    const note = await folder.getFileHandle('note', { create: true });
    await new Blob(['filed']).stream().pipeTo(await note.createWritable());
    window.heard = [];
    addEventListener('storage', ({ key }) => heard.push(key));
}"""
THE_PERSONS = """async () => {
    const result = (request) => new Promise((go) => (request.onsuccess = () => go(request.result)));
    const mine = await result(indexedDB.open('mine'));
    const notes = await result(mine.transaction('notes').objectStore('notes').getAll());
    mine.close();
    const root = await navigator.storage.getDirectory();
    const note = await (await root.getDirectoryHandle('mine')).getFileHandle('note');
    return [{ ...localStorage }, { ...sessionStorage }, document.cookie,
            await indexedDB.databases(), notes, heard,
            await caches.keys(), await (await caches.match('./note')).text(),
            await Array.fromAsync(root.keys()), await (await note.getFile()).text(),
            await navigator.storageBuckets.keys(),
            location.href, history.length, document.activeElement.id];
}"""


@pytest.fixture
def own_tab(browser):
    """Cookies, databases and service workers outlive a navigation."""
    with new_tab(browser) as tab:
        yield tab
        assert tab.console == []
    browser.clear_cookies()


def assert_the_hazards_get_their_answers(tab, url, major):
    agent = Agent(tab, url)
    agent.visit("clock--next")
    tab.page.evaluate(SEED)
    before = tab.page.evaluate(THE_PERSONS)
    result = agent.run(excludeTags=["slow", "scans", "crowded"])
    assert tab.page.evaluate(THE_PERSONS) == before
    # A boundary's fallback may log what it caught.
    findings = [x for x in result["findings"] if x["stories"] != [{"id": "healthy--fallback"}]]
    assert {x["kind"] for x in result["findings"] if x not in findings} <= {"console"}
    # A dev server tells the file that threw, and so parts the two late crashes.
    late = [one for one in findings if "reading 'length'" in one["message"]]
    late[0]["stories"] = [story for one in late for story in one["stories"]]
    findings = [one for one in findings if one not in late[1:]]
    assert_finds_exactly(result | {"findings": findings}, HAZARDS + ON_9 * (major == 9))
    named = {(one["text"], one["file"]) for one in findings if one.get("id") == "color-contrast"}
    assert named == {(text, "./src/Subtle.stories.jsx") for text in ["Terms", "Save", "Cancel"]}
    return agent


def test_each_story_gets_its_own_answer(own_tab, host, major):
    agent = assert_the_hazards_get_their_answers(own_tab, host("hazards", major), major)
    for story, status in [("faulty--slow-mock", "error"), ("faulty--own-teardown", "error")]:
        agent.open(story)
        assert agent.check()["render"]["status"] == status
    agent.open("faulty--own-rule")
    assert {one["id"] for one in agent.check()["a11y"]["violations"]} == {
        "button-name",
        "no-marquee",
    }
    expect(own_tab.preview.story.locator("marquee-card")).to_be_attached()
    agent.open("clock--frozen")
    assert agent.check()["render"] == {"status": "ok"}
    agent.open("healthy--unlisted-viewport")
    assert (own_tab.preview.story.evaluate("() => innerWidth") == 700) == (major > 9)


SCANS = {
    "mixed": {"button-name", "link-name", "list", "empty-heading", "color-contrast", "valid-lang"},
    "only-some-tags": {"empty-heading", "heading-order"},
    "rules-switched": {"target-size"},
    "only-violations": {"button-name"},
    "clashing-id": {"label"},
    "in-a-shadow-root": {"image-alt"},
    "own-scan": set(),
}


@pytest.mark.matrix
def test_a_runs_quicker_scan_reports_what_the_scan_on_screen_does(tab, host, major):
    agent = Agent(tab, host("hazards", major))
    agent.visit("clock--next")
    for name, some_rules in SCANS.items():
        agent.open("scans--" + name)
        on_screen = agent.check()["a11y"]["violations"]
        assert some_rules <= {one["id"] for one in on_screen}, name
        findings = agent.run(ids=["scans--" + name])["findings"]
        assert {one["id"] for one in findings} == {one["id"] for one in on_screen}, name
        for rule in on_screen:
            targets = {one["target"] for one in findings if one["id"] == rule["id"]}
            # Elements that fail alike are one finding, which has the first one's selector.
            assert rule["targets"][0] in targets, name
            # A check names three at most.
            assert targets <= set(rule["targets"]) or rule["count"] > 3, name


def test_loading_axe_is_no_change_that_asks_for_a_second_scan(tab, host):
    agent = Agent(tab, host("hazards", newest_major()))
    agent.visit("clock--next")
    tab.page.evaluate("window.scans = []")
    assert agent.run(ids=["scans--small"])["passed"] == 1
    assert tab.page.evaluate("scans.length") == 1


@pytest.mark.matrix
@pytest.mark.long
def test_and_under_a_dev_server(own_tab, major):
    with dev_server("hazards", major) as server:
        assert_the_hazards_get_their_answers(own_tab, server.url, major)


@pytest.mark.matrix
def test_a_long_story_and_heavy_ones_pass_and_every_call_answers(tab, host):
    agent = Agent(tab, host("hazards", newest_major()))
    agent.visit("clock--next")
    assert not agent.succeeds(CHECK_MANY, {"tag": "slow"})["done"]
    result = agent.run(runId="r1")
    assert (result["passed"], result["findings"]) == (3, [])
    tab.manager.select_story("subtle--long-play", wait=False)
    playing = agent.succeeds(CHECK, {"storyId": "subtle--long-play", "seconds": 3})
    assert (playing["render"]["status"], "Call again" in playing["note"]) == ("playing", True)


@pytest.mark.matrix
def test_a_decorator_that_breaks_every_story_costs_few_frames(tab, host):
    agent = Agent(tab, host("hazards", newest_major()))
    agent.visit("clock--next")
    tab.page.evaluate("window.breakEveryStory = true")
    loads = []
    tab.page.route("**/iframe.html", lambda one: (loads.append(one.request), one.continue_()))
    result = agent.run(query="leaks")
    assert [(one["message"], one["storyCount"]) for one in result["findings"]] == [
        ("No theme was provided", 12)
    ]
    assert len([one for one in loads if one.resource_type == "document"]) == 3 * 2 + 1


@pytest.mark.parametrize(
    ("lost", "words"),
    [("**/assets/iframe-*.js", "deployment"), ("**/axe-*.js", "axe-"), ("**/*", "does not answer")],
)
def test_a_lost_file_or_server_is_told_and_is_no_pass(tab, lost, words):
    with serve(build("hazards", newest_major())) as url:
        agent = Agent(tab, url)
        agent.visit("clock--next")
        tab.page.route(lost, lambda one: one.abort() if lost == "**/*" else one.fulfill(status=404))
        result = tab.call(CHECK_MANY, {"ids": ["clock--next"]})
        assert_failure(result, "STORYBOOK_NOT_READY", words)
        assert result["passed"] == 0


@pytest.mark.matrix
@pytest.mark.majors(11)
def test_msw_and_the_boundaries_of_react_18_under_a_dev_server(own_tab, major):
    with dev_server("react-18", major) as server:
        agent = Agent(own_tab, server.url)
        agent.visit("boundaries--caught")
        assert agent.check()["render"] == {"status": "ok"}
        expect(own_tab.preview.story).to_have_text("Try again later")
        findings = [one for one in agent.run(fresh=True)["findings"] if one["kind"] != "console"]
        assert [(one["kind"], one["stories"]) for one in findings] == [
            ("error", [{"id": "boundaries--not-caught"}]),
            ("play-failed", [{"id": "ada--unmocked"}]),
        ]
        assert agent.open("grace--mocked")["render"] == {"status": "ok"}
