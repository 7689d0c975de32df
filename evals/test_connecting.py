"""The ways to connect that need no launch line, run as the docs give them."""

import json
import shlex

import pytest
from playwright.sync_api import expect

from evals.harness import chromium
from evals.harness.npm import run
from evals.harness.tab import Tab
from evals.hosts import documented, job
from evals.hosts.agents import DevtoolsAgent, PlaywrightAgent
from evals.hosts.server import started
from storybook_webmcp.panel.core.connecting import EVERYDAY_COMMAND, FLAG_PAGE, UNTHROTTLED

RATE = {"storyId": job.FIRST_STORY, "open": True, "args": {"rating": 1}}
# Storybook has started its addons by the time that it shows this.
IN_THE_SIDEBAR = "Checkout"
SCORE = """() => document.getElementById('storybook-preview-iframe')
    .contentDocument.querySelector('.score').textContent"""
# For a browser that a host starts on a test machine.
CONFINED = [*chromium.FLAGS, chromium.LOOPBACK_ONLY, *["--no-sandbox"] * chromium.is_root()]


def assert_unthrottled(server):
    """The host gives these flags itself, so the docs' entries need not."""
    processes = run("ps", "-A", "-ww", "-o", "args=", cwd=server.home).splitlines()
    browser = [one for one in processes if f"--user-data-dir={server.home}" in one]
    assert any(all(flag in one for flag in UNTHROTTLED.split()) for one in browser), browser


def test_the_readmes_entry_starts_a_browser_and_changes_a_story(playwright, demo):
    headless = ["--headless", f"--executablePath={chromium.find(playwright)}"]
    added = [*headless, *(f"--chromeArg={flag}" for flag in CONFINED)]
    with started(f"{documented.entry_in(documented.README)} {shlex.join(added)}") as server:
        agent = DevtoolsAgent(server)
        server.call("new_page", {"url": demo})
        agent.attach()
        assert not agent.on_page("wait_for", text=[IN_THE_SIDEBAR], timeout=30_000).is_error
        assert "storybook_set_state" in agent.attach().text
        assert agent.call("storybook_set_state", RATE)["verified"] is True
        assert '"1.0"' in agent.on_page("evaluate_script", function=SCORE).text
        assert_unthrottled(server)


@pytest.mark.matrix
def test_playwrights_host_starts_one_from_its_config(playwright, demo):
    [text] = [one for one in documented.blocks(documented.MANUAL, "json") if "launchOptions" in one]
    config = json.loads(text)
    config["browser"]["launchOptions"]["args"] += CONFINED
    files = {documented.PLAYWRIGHT_CONFIG: json.dumps(config).encode()}
    added = ["--headless", f"--executable-path={chromium.find(playwright)}"]
    with started(f"{documented.PLAYWRIGHT_STARTING_COMMAND} {shlex.join(added)}", files) as server:
        agent = PlaywrightAgent(server)
        server.call("browser_navigate", {"url": demo})
        assert not server.call("browser_wait_for", {"text": IN_THE_SIDEBAR}).is_error
        assert "storybook_set_state" in agent.attach().text
        assert agent.call("storybook_set_state", RATE)["verified"] is True
        assert '"1.0"' in server.call("browser_evaluate", {"function": SCORE}).text
        assert_unthrottled(server)


@pytest.mark.matrix
def test_the_flags_page_alone_turns_webmcp_on_in_an_everyday_chrome(playwright, demo, tmp_path):
    with chromium.launch_with(playwright, [], profile=tmp_path) as browser:
        page = browser.pages[0]
        page.goto(demo)
        assert page.evaluate("document.modelContext") is None
        page.goto(FLAG_PAGE)
        page.locator("#" + FLAG_PAGE.split("#")[1]).get_by_role("combobox").select_option("Enabled")
        expect(page.get_by_role("button", name="Relaunch")).to_be_enabled()

    # Like the switch at chrome://inspect, this leaves a port in the profile. It asks no consent.
    debugging = ["--remote-debugging-port=0"]
    with chromium.launch_with(playwright, debugging, profile=tmp_path) as browser:
        tab = Tab(browser.pages[0])
        tab.open(demo, job.FIRST_STORY)
        with started(f"{EVERYDAY_COMMAND} {shlex.quote(f'--userDataDir={tmp_path}')}") as server:
            agent = DevtoolsAgent(server)
            agent.attach()
            assert agent.call("storybook_set_state", RATE)["verified"] is True
        job.expect_rated(tab.preview)
