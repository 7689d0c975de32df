"""A run's verdicts are a check's, in any framework, and an agent can act on them through a host."""

import json
import random
import re

import pytest

from evals.harness import chromium
from evals.harness.builds import build
from evals.harness.dev import committed, dev_server
from evals.harness.npm import newest_major
from evals.harness.ports import free_port
from evals.harness.projects import FRAMEWORK_MAJORS, project_files
from evals.harness.tab import new_tab
from evals.hosts.agents import AGENTS
from evals.hosts.server import started
from evals.scenarios.agent import CHECK, CHECK_MANY, CONTEXT, Agent
from evals.scenarios.planted import assert_finds_exactly

pytestmark = pytest.mark.matrix

# Without the sidebar and the panel, the person's preview is then as wide as a run's.
WINDOW = {"width": 1200, "height": 940}
# On screen these would navigate the tab itself, so alone means in a run of their own.
TAKE_THE_TAB = {"healthy--interrupts", "faults--follows-a-link", "faults--reloads"}


def cause(kind, words):
    """A console finding is of a first line, numbers aside."""
    return kind, re.sub(r"\d+", "0", words.split("\n")[0]) if kind == "console" else words


def found_by_run(agent, stories):
    result = agent.run(ids=stories, fresh=True)
    found = {story: set() for story in stories}
    offset = 0
    while offset is not None:
        page = agent.succeeds(CHECK_MANY, {"runId": result["runId"], "offset": offset})
        for index, finding in enumerate(page["findings"], offset):
            whole = agent.succeeds(CHECK_MANY, {"runId": result["runId"], "finding": index})
            words = "" if finding["kind"] == "overflow" else finding.get("id", finding["message"])
            for one in whole["stories"]:
                found[one["id"]].add(cause(finding["kind"], words))
        offset = page.get("nextOffset")
    return found


def found_alone(agent, story):
    """By a check of the story on screen, in a page that has shown no other."""
    tab = agent.tab
    if story in TAKE_THE_TAB:
        return found_by_run(agent, [story])[story]
    tab.open(agent.url, story, query="nav=false&panel=false", wait=False)
    checked = tab.call(CHECK, {"storyId": story})
    render = checked["render"]
    if tab.call(CONTEXT).get("disabled"):
        return set()
    if render["status"] == "error":
        return {cause("error", render["message"])}
    failure = render.get("message", "")
    logged = [one["message"] for one in checked.get("console", []) if one["level"] == "error"]
    violations = (checked["a11y"] or {}).get("violations", [])
    has_failed_scan = checked.get("a11ySkipped", "").startswith("The scan failed")
    return {
        *[cause("play-failed", failure)] * bool(failure),
        *[cause("a11y", one["id"]) for one in violations],
        *[cause("a11y", "scan-failed")] * has_failed_scan,
        *[cause("console", one) for one in logged if not (failure and failure in one)],
        *[cause("overflow", "")] * ("overflowX" in checked["screen"]),
    }


@pytest.mark.parametrize("project", ["planted", "lab"])
@pytest.mark.long
def test_a_story_has_the_same_findings_in_any_selection_as_alone(tab, host, major, project):
    """The three majors share out each project's files, so that every story is checked once."""
    agent = Agent(tab, host(project, major))
    files = {}
    for entry in json.loads((build(project, major) / "index.json").read_text())["entries"].values():
        if entry["type"] == "story" and "test" in entry["tags"]:
            files.setdefault(entry["importPath"], []).append(entry["id"])
    share = [files[name] for name in sorted(files)[major % 3 :: 3]]
    stories = [story for file in share for story in file]
    tab.page.set_viewport_size(WINDOW)
    tab.open(agent.url, wait=False)
    shuffle = random.Random(major)
    shuffled = shuffle.sample(stories, len(stories))
    # The stories of one file take one frame at a time, and those of several files several.
    selections = [shuffled[::2], shuffled[1::2], max(share, key=len)]
    by_runs = [found_by_run(agent, selection) for selection in selections]

    alone = {story: found_alone(agent, story) for story in stories}
    # A run also unmounts each story, which a check does not.
    if "verdicts--clean-up" in alone:
        alone["verdicts--clean-up"].add(
            cause("console", "The clean-up of the last story shown threw: clean-up broke")
        )
    for found in by_runs:
        assert found == {story: alone[story] for story in found}


@pytest.mark.majors(*{FRAMEWORK_MAJORS["angular"], FRAMEWORK_MAJORS["svelte"]})
@pytest.mark.parametrize("framework", ["angular", "svelte"])
def test_planted_faults_in(tab, host, major, framework):
    agent = Agent(tab, host(framework, major))
    agent.visit("crash--default")
    ids = ["crash--default", "faults--throws", "faults--play-fails", "faults--unnamed-button"]
    assert_finds_exactly(
        agent.run(ids=[*ids, "example-page--logged-in"]),
        [
            ("error", "it always breaks", {"faults--throws"}),
            ("play-failed", "Pay", {"faults--play-fails"}),
            ("a11y", "discernible text", {"faults--unnamed-button"}),
        ],
    )


@pytest.mark.matrix
def test_an_edit_breaks_another_components_story_and_is_mended(playwright, tmp_path):
    port = free_port()
    project = committed(project_files("planted", newest_major()), tmp_path)
    with (
        dev_server("planted", newest_major(), project) as server,
        chromium.launch(playwright, debugging_port=port) as browser,
        new_tab(browser) as tab,
    ):
        browser.pages[0].close()
        tab.open(server.url, "healthy--form", query="nav=false")
        for kind, choice in zip(
            AGENTS, [{"files": ["src/Stepper.jsx"]}, {"changed": True}], strict=True
        ):
            with started(kind.command(port)) as host:
                agent = kind(host)
                agent.attach()

                def to_the_end(given, agent=agent):
                    result = agent.call(CHECK_MANY, given)
                    assert result["ok"], result
                    while not result["done"]:
                        result = agent.call(CHECK_MANY, {"runId": result["runId"]})
                    return result

                server.edit("src/Stepper.jsx", "count + 1", "count + 2")
                broken = to_the_end(choice)
                steps = {one["stories"][0]["id"]: one.get("step") for one in broken["findings"]}
                assert steps["basket--filled"] == "Add an apple", broken
                assert ("selection" in broken, broken["total"]) == ("changed" in choice, 3)
                # The file still differs from the commit, so that its importers are still marked.
                server.edit("src/Stepper.jsx", "count + 2", "1 + count")
                mended = to_the_end(choice)
                assert mended["findings"] == []
                assert [one["kind"] for one in mended["fixed"]] == ["play-failed"] * 2
                server.edit("src/Stepper.jsx", "1 + count", "count + 1")
