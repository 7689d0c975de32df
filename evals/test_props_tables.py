"""`props` are the rows of the table that Storybook renders, for every component of every project.

The table is that of the component's generated docs page, or else the expanded Controls panel.
"""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from evals.harness.projects import FRAMEWORK_MAJORS
from evals.scenarios.agent import DOCS, FIND, Agent

READ_ROWS = (Path(__file__).parent / "parity/props_rows.js").read_text()
EXPAND_CONTROLS = """async api => {
    const { id, parameters, argTypes, args, initialArgs } = api.getCurrentStoryData();
    const controls = { ...parameters.controls, expanded: true };
    const story = { id, parameters: { ...parameters, controls }, argTypes, args, initialArgs };
    await api.updateStory(id, story);
    // The panel reads its parameters only on this event, as the preview sends it.
    const source = document.getElementById('storybook-preview-iframe').src;
    api.getChannel().handleEvent({ type: 'storyPrepared', args: [story], source });
    api.togglePanel(true);
    api.setSelectedPanel('addon-controls');
    await probe.painted();
}"""
UNLOADABLE = {"trouble-unloadable"}
CRASHING_PAGES = {"odd--docs"}


def bare(text):
    """The table renders Markdown, draws a union without its bars, and has a dash for nothing."""
    return re.sub(r"[\s|*`]|</?b>|^-$", "", text)


def comparable(row):
    texts = ("name", "type", "default", "description", "deprecated", "category")
    return {key: bare(str(row.get(key, ""))) for key in texts} | {"required": "required" in row}


def assert_same(props, table):
    expect(table.locator(".docblock-argstable-body > tr > td:nth-child(3)")).to_have_count(
        len(props)
    )
    for ours, shown in zip(props, table.evaluate(READ_ROWS), strict=True):
        shown = {key: value for key, value in shown.items() if value}
        if shown.get("type") == "union":
            assert "|" in ours["type"]
            shown["type"] = ours["type"]
        if shown.get("default") == "'gate-0815'":
            shown["default"] = "'[excluded]'"
        assert comparable(ours) == comparable(shown)


def read_whole(agent, component):
    page = docs = agent.succeeds(DOCS, {"id": component})
    while "nextOffset" in page:
        page = agent.succeeds(DOCS, {"id": component, "offset": page["nextOffset"]})
        docs["props"] += page["props"]
    return docs


def compare_all(tab, url):
    """Returns each component's docs."""
    agent = Agent(tab, url)
    tab.open(url + "?globals=a11y.manual:!true&nav=false")
    pages = {page["id"] for page in agent.succeeds(FIND, {"tag": "autodocs"}).get("docs", [])}
    listed = [one["id"] for one in agent.succeeds(FIND, {})["components"]]
    local = [one for one in listed if not one.startswith("remote_") and one not in UNLOADABLE]
    components = {one: read_whole(agent, one) for one in local}
    for component, docs in components.items():
        if f"{component}--docs" in pages - CRASHING_PAGES:
            tab.manager.select_story(f"{component}--docs")
            table = tab.preview.frame.locator("#storybook-docs")
        else:
            tab.manager.select_story(docs["storyId"])
            tab.manager.evaluate(EXPAND_CONTROLS)
            table = tab.page.locator("#storybook-panel-root")
            assert read_whole(agent, component)["props"] == docs["props"]
        assert_same(docs["props"], table)
        for subcomponent in docs.get("subcomponents", []):
            table.get_by_role("tab", name=subcomponent["name"]).click()
            assert_same(subcomponent["props"], table)
    return components


def named(props):
    return {prop["name"]: prop for prop in props}


def assert_documented(button, project, major):
    assert {"label", "primary"} <= set(named(button["props"]))
    assert "Button" in button["code"]
    # Storybook 11 makes no snippet for the Lit starter, and its Code panel gives this reason.
    has_no_snippet = major > 10 and project in ("starter-web-components", "lit")
    assert ("codeIsSource" in button) == has_no_snippet
    assert ("`meta.component` is not set" in button.get("note", "")) == has_no_snippet


def test_the_lab(tab, lab, major):
    components = compare_all(tab, lab)
    assert len(components["manual-ledger"]["props"]) == 251
    ticket = components["manual-ticket"]
    props = named(ticket["props"])
    assert props["holder"]["required"] is True
    assert props["cabin"]["default"] == "'second'"
    assert props["onPunch"]["deprecated"] == "Nobody punches."
    # Storybook 11's docgen drops the tag, and its table does not show it either.
    assert props["premium"].get("deprecated") == ("Use cabin." if major < 11 else None)
    assert "internal" not in props
    [stub] = ticket["subcomponents"]
    assert (stub["name"], list(named(stub["props"]))) == ("Stub", ["serial", "torn"])


@pytest.mark.parametrize("project", ["starter-react", "starter-vue", "starter-web-components"])
@pytest.mark.matrix
def test_the_starters(tab, host, major, project):
    components = compare_all(tab, host(project, major))
    button = components["example-button"]
    assert_documented(button, project, major)
    if project == "starter-vue":
        categories = {one["name"]: one["category"] for one in components["drawer"]["props"]}
        assert {
            "open": "props",
            "toggle": "events",
            "header": "slots",
        }.items() <= categories.items()


@pytest.mark.majors(*set(FRAMEWORK_MAJORS.values()))
@pytest.mark.parametrize("project", FRAMEWORK_MAJORS)
@pytest.mark.matrix
def test_the_other_frameworks(tab, host, major, project):
    button = compare_all(tab, host(project, major))["example-button"]
    assert_documented(button, project, major)
