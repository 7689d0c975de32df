"""A page view loads the addon only if it has a use for it."""

import hashlib

import pytest
from playwright.sync_api import expect

from evals.harness.files import ROOT
from evals.harness.npm import newest_major
from evals.harness.server import CSP_WITHOUT_EVAL
from evals.scenarios.agent import STABLE

ADDON_FILE = "**/sb-webmcp/addon.js*"
LOADED = """performance.getEntriesByType('resource')
    .map((one) => one.name).filter((url) => url.includes('sb-webmcp'))"""
LIST_TOOLS_ON_LOAD = """if (window === top) window.listed = new Promise((resolve) =>
    addEventListener('load', () => resolve(document.modelContext.getTools())))"""


def test_without_webmcp_nothing_loads_until_the_panel_is_seen(tab_without_webmcp, host, major):
    tab = tab_without_webmcp
    url = host("starter-react", major, subpath="design/system", csp=CSP_WITHOUT_EVAL)
    tab.open(url, "example-button--primary")
    assert tab.page.evaluate(LOADED) == []
    expect(tab.person.open_panel("WebMCP")).to_contain_text("WebMCP is off")
    version = hashlib.sha256((ROOT / "dist/static/addon.js").read_bytes()).hexdigest()[:12]
    assert tab.page.evaluate(LOADED) == [f"{url}sb-webmcp/addon.js?v={version}"]


@pytest.mark.matrix
def test_the_page_has_loaded_only_when_the_tools_are_there(tab, host, major):
    held = []
    tab.page.route(ADDON_FILE, lambda route: held.append(route))
    tab.before_load(LIST_TOOLS_ON_LOAD)
    tab.open(host("starter-react", major), "example-button--primary")
    assert tab.page.evaluate("document.readyState") != "complete"
    held[0].continue_()
    assert set(tab.page.evaluate("listed.then((all) => all.map((tool) => tool.name))")) >= STABLE


@pytest.mark.parametrize(
    "answer",
    [{"status": 404}, {"content_type": "text/html", "body": "<p>The host's own start page"}],
    ids=["missing", "another-page"],
)
def test_a_failed_load_is_said_and_harms_nothing(tab, host, answer):
    tab.page.route(ADDON_FILE, lambda route: route.fulfill(**answer))
    tab.open(host("starter-react", newest_major()), "example-button--primary")
    tab.person.set_control("label", "Still here")
    expect(tab.preview.story).to_contain_text("Still here")
    expect(tab.person.open_panel("WebMCP")).to_contain_text("addon.js could not be loaded")
    assert tab.tools() == {}
