"""Run, edit, run: what changed, for the agent and for the person."""

import json
import shutil
from collections.abc import Iterator

import pytest
from playwright.sync_api import expect

from evals.differences.served import edit_served_files
from evals.harness import chromium
from evals.harness.builds import build
from evals.harness.command import Command
from evals.harness.dev import DevServer, dev_server
from evals.harness.npm import newest_major
from evals.harness.projects import ADDON, FRAMEWORK_MAJORS, project_files
from evals.harness.server import serve
from evals.scenarios.agent import CHECK_MANY, Agent
from evals.scenarios.person_ui import Panel

BUTTONS = ["restless--clock", "shop--order", "shop--portal", "shop--secret"]
STATUS = "[data-testid=tree-status-button]"
# Every frame's clock runs `top.ahead` ms ahead, and still looks like the browser's own.
CLOCK_AHEAD = """{
  const real = Date.now, now = () => real() + (top.ahead ?? 0);
  Date.now = new Proxy(real, { apply: now });
  window.Date = new Proxy(Date, {
    construct: (target, args, sub) => Reflect.construct(target, args.length ? args : [now()], sub),
  });
}"""


@pytest.fixture
def server(major: int, tab) -> Iterator[DevServer]:
    tab.wait_for_stores()
    with dev_server("changing", major) as started:
        yield started


def with_the_addon(name):
    project, main = project_files(name, newest_major()), ".storybook/main.js"
    return project | {main: project[main].replace(b"addons: [", f"addons: ['{ADDON}', ".encode())}


@pytest.fixture
def unruly() -> Iterator[str]:
    with serve(build("unruly-with-addon", newest_major(), with_the_addon("unruly"))) as url:
        yield url


def ids(stories):
    return [story["id"] for story in stories]


# On a busy machine, the status store of Storybook 9's dev server can fail to start.
@pytest.mark.majors(10, 11)
def test_an_edit_is_told_by_its_cause_shown_and_accepted(tab, server):
    agent = Agent(tab, server.url)
    tab.open(server.url, "shop--heading")
    chosen = {"ids": [*BUTTONS, "shop--heading"]}
    first = agent.run(**chosen)
    assert first["compared"] == {"noBaseline": 5}
    assert "edit, then run again" in first["note"]

    server.edit("src/Button.css", "8px 16px", "8px 20px")
    server.edit("src/Shop.stories.jsx", ">Cart<", ">Your cart<")
    result = agent.run(**chosen)
    padding, heading = result["differences"]
    assert padding == {
        "id": "25561",
        "kind": "style",
        "component": "Button",
        "line": 3,
        "element": 'button "Refresh"',
        "properties": {"padding-left": ["16px", "20px"], "padding-right": ["16px", "20px"]},
        "rule": ".button",
        "file": "src/Button.css",
        "storyCount": 4,
        "stories": [{"id": one} for one in BUTTONS],
    }
    assert heading | {"id": ""} == {
        "id": "",
        "file": "src/Shop.stories.jsx",
        "line": 8,
        "kind": "text",
        "element": "heading",
        "before": "Cart",
        "after": "Your cart",
        "storyCount": 1,
        "stories": [{"id": "shop--heading"}],
    }
    assert (result["compared"]["changed"], result["findings"]) == (5, [])
    assert ids(result["compared"]["unstableStories"]) == ["restless--clock"]
    assert "sk_live" not in json.dumps(result)
    of_run = {"runId": result["runId"]}
    page = agent.succeeds(CHECK_MANY, of_run | {"difference": 0, "offset": 3})
    assert (page["difference"]["rule"], ids(page["stories"])) == (".button", BUTTONS[3:])
    assert agent.succeeds(CHECK_MANY, of_run | {"offset": 1})["differences"] == [heading]
    agent.refused(CHECK_MANY, of_run | {"difference": 2}, "INVALID_INPUT", "2 differences")

    section = Panel(tab).section("Differences")
    expect(section).to_contain_text("src/Button.css:3 .button: padding-inline 16px → 20px")
    mark = tab.page.locator("[data-item-id=shop--order]").locator(STATUS)
    expect(mark).to_be_visible()
    section.get_by_text("In 4 stories").click()
    section.get_by_role("button", name="Show shop--order").click()
    button = tab.preview.frame.get_by_role("button", name="Order")
    expect(button).to_have_css("padding-left", "20px")
    highlight = tab.preview.frame.locator("#storybook-highlights-root [data-highlight-dimensions]")
    expect(highlight).to_have_count(1)
    assert highlight.bounding_box() == pytest.approx(button.bounding_box(), abs=3)
    section.get_by_role("button", name="Show shop--portal").click()
    outline = tab.page.locator("[data-webmcp-outline=highlight] > :first-child")
    expect(outline).to_be_visible()
    in_portal = tab.preview.frame.get_by_role("button", name="Close")
    assert outline.bounding_box() == pytest.approx(in_portal.bounding_box(), abs=3)

    tab.page.get_by_role("button", name="Clear the marks").click()
    expect(section).to_have_count(0)
    expect(mark).to_have_count(0)
    agent.run(ids=["shop--heading"])
    expect(tab.page.locator("[data-item-id=shop--heading]").locator(STATUS)).to_be_visible()
    expect(mark).to_have_count(0)

    of_run = {"runId": agent.run(**chosen)["runId"]}
    expect(mark).to_be_visible()
    assert agent.succeeds(CHECK_MANY, of_run | {"accept": True})["accepted"] == 5
    expect(section).to_have_count(0)
    expect(mark).to_have_count(0)
    clean = agent.run(query="Shop")
    assert (clean["compared"], "differences" in clean) == ({"unchanged": 4}, False)


@pytest.mark.matrix
@pytest.mark.majors(11)
def test_a_token_in_one_theme_and_stories_that_come_and_go(tab, server):
    agent = Agent(tab, server.url)
    agent.visit("shop--order")
    chosen = {"query": "Shop", "globals": {"theme": ["day", "night"]}}
    agent.run(**chosen)
    assert "compared" not in agent.check()

    tab.preview.reload()
    server.edit("src/Button.css", "#8cf", "#fc8")
    server.edit("src/Shop.stories.jsx", "const Heading", "const Title")
    result = agent.run(**chosen)
    [token] = result["differences"]
    assert (token["token"], token["rule"], token["file"]) == (
        "--accent",
        ".night",
        "src/Button.css",
    )
    assert token["stories"] == [
        {"id": one, "globals": {"theme": "night"}} for one in ("shop--order", "shop--secret")
    ]
    expected = {"unchanged": 4, "changed": 2, "noBaseline": 2, "added": 1, "removed": 1}
    assert result["compared"] == expected

    assert agent.check()["compared"] == {"unchanged": 1}
    server.edit("src/Button.css", "#036", "#063")
    [on_screen] = agent.check()["differences"]
    assert on_screen["properties"] == {"color": ["rgb(0, 51, 102)", "rgb(0, 102, 51)"]}
    agent.set_state(args={"label": "Buy"})
    assert "compared" not in agent.check()


@pytest.mark.matrix
def test_with_no_edit_nothing_differs(tab, host):
    tab.before_load(CLOCK_AHEAD)
    agent = Agent(tab, host("changing", newest_major()))
    agent.visit("shop--heading")
    first = agent.run()["compared"]
    assert ids(first.pop("leftOutStories")) == ["restless--left-out", "restless--no-snapshot"]
    assert first == {"noBaseline": 10, "leftOut": 2}
    for run in range(10):
        tab.page.evaluate("(minutes) => { window.ahead = minutes * 60000 }", 3 * (run + 1))
        result = agent.run(fresh=True)
        compared = result["compared"]
        assert result.get("differences") is None
        unstable = {one["id"]: one["elements"] for one in compared["unstableStories"]}
        assert set(unstable) == {"restless--clock"}
        assert unstable["restless--clock"][0].startswith('paragraph "')
        assert (compared["unchanged"], compared["unstable"], "unseen" in compared) == (9, 1, False)


@pytest.mark.matrix
@pytest.mark.parametrize("project", ["starter-vue", "lit", "svelte", "angular"])
def test_one_edit_is_one_difference_in_any_framework(tab, host, project):
    agent = Agent(tab, host(project, FRAMEWORK_MAJORS.get(project, newest_major())))
    agent.visit("example-button--primary")
    chosen = {"ids": ["example-button--large", "example-button--small", "example-page--logged-in"]}
    assert agent.run(**chosen)["compared"] == {"noBaseline": 3}
    edit_served_files(tab.page, r"border-radius: ?3em", "border-radius:4px", "css|js")
    [difference] = agent.run(**chosen)["differences"]
    assert difference["rule"].startswith(".storybook-button")
    assert difference["properties"]["border-top-left-radius"] == ["48px", "4px"]
    assert (len(difference["properties"]), difference["storyCount"]) == (4, 3)


@pytest.mark.matrix
def test_the_command_agrees_with_the_tab_and_makes_no_noise(tab, host, playwright, tmp_path):
    old, new = "8px 16px", "8px 20px"
    agent = Agent(tab, host("changing", newest_major()))
    agent.visit("shop--heading")
    agent.run()
    edit_served_files(tab.page, old, new)
    in_tab = agent.run()["differences"]

    site, edited = build("changing", newest_major()), tmp_path / "edited"
    shutil.copytree(site, edited)
    for sheet in edited.glob("assets/*.css"):
        sheet.write_text(sheet.read_text().replace(old, new))
    command = Command(tmp_path, chromium.find(playwright))
    assert command("check", site, "--out", "before").code == 0
    against = ("--against", "before", "--json")
    assert command("check", edited, *against).json["differences"] == in_tab
    assert [one["storyCount"] for one in in_tab] == [len(BUTTONS)]
    for _ in range(10):
        result = command("check", site, *against, "--no-cache").json
        assert (result["differences"], result["compared"]["unchanged"]) == ([], 10)


def test_other_states_are_compared_shown_and_accepted_one_by_one(tab, unruly):
    tab.before_load("window.EDITED = top.EDITED")
    agent = Agent(tab, unruly)
    tab.open(agent.url, "gate--crashes-late")
    chosen = {"ids": ["gate--hover"], "fresh": True}
    agent.run(**chosen)
    tab.page.evaluate("window.EDITED = true")
    tab.preview.reload()
    result = agent.run(**chosen)
    [hover] = result["differences"]
    assert (hover["when"], hover["rule"]) == (":hover", ".tip:hover")

    Panel(tab).section("Differences").get_by_role("button", name="Show gate--hover").click()
    expect(tab.preview.frame.get_by_text("Tip")).to_have_css("background-color", "rgb(0, 0, 255)")
    taking = {"runId": result["runId"], "accept": True, "difference": 0}
    assert agent.succeeds(CHECK_MANY, taking)["accepted"] == 1
    assert agent.run(**chosen)["compared"] == {"unchanged": 1}


def test_a_later_run_checks_only_what_an_edit_reached(tab):
    with dev_server("asked", newest_major(), with_the_addon("asked")) as server:
        agent = Agent(tab, server.url)
        agent.visit("shop--logo")
        agent.run()
        assert (agent.run()["reused"], "reused" in agent.run(fresh=True)) == (5, False)

        server.edit("public/prices.json", "3", "4")
        result = agent.run()
        [price] = result["differences"]
        assert (price["after"], result["reused"]) == ("Tea costs 4", 4)
        assert price["suspects"] == ["prices.json"]

        sheet = "src/Button.module.css"
        server.edit(sheet, "#1e40af;\n}", "#000000;\n}\n.button.busy { opacity: 0.5 }")
        result = agent.run()
        [hover] = [one for one in result["differences"] if one["kind"] == "style"]
        assert (hover["file"], hover["line"], hover["rule"]) == (sheet, 8, ".button:hover")
        assert (result["reused"], result["uncovered"]) == (
            2,
            [{"file": sheet, "rule": ".button.busy"}],
        )

        of_run = {"runId": result["runId"], "accept": True}
        agent.succeeds(CHECK_MANY, of_run | {"difference": result["differences"].index(hover)})
        assert agent.run()["differences"] == [price]
        again = agent.run()
        assert (again["reused"], again["uncovered"]) == (4, result["uncovered"])


@pytest.mark.matrix
def test_what_moves_or_reads_the_time_is_unchanged(tab, unruly):
    agent = Agent(tab, unruly)
    agent.visit("gate--hover")
    chosen = {"files": ["Steady.stories.jsx"], "fresh": True}
    agent.run(**chosen)
    compared = agent.run(**chosen)["compared"]
    assert compared | {"unseen": {}} == {"unchanged": 13, "unseen": {}}
