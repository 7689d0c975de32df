"""In `storybook dev`, a verdict is of the code as last saved."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from evals.harness.dev import dev_server
from evals.harness.projects import project_files
from evals.saving.rounds import PROJECTS, faults_of, play_rounds, verdict_on
from evals.scenarios.agent import CHECK, CHECK_MANY, OPEN, UPDATE, Agent, assert_failure
from evals.scenarios.planted import HOLD, PLANTED, assert_finds_exactly

VITE, WEBPACK = PROJECTS["vite"], PROJECTS["webpack"]
BAD_IMPORT = "import './nowhere';\nexport default"

pytestmark = pytest.mark.usefixtures("slow_dev_server")


def wait_for_the_hang(tab):
    tab.page.wait_for_function("""() => [...document.querySelectorAll('body > iframe')].some(
        (wrapper) => wrapper.contentWindow[0]?.document.body?.innerText.trim() === 'Waiting')""")


def assert_a_stopped_server_is_told(agent, server):
    server.stop()
    for result in [agent.check(), agent.writes(UPDATE, {"label": "Taps"})]:
        assert result["render"]["status"] == "pending"
        assert "dev server is gone" in result["render"]["note"]
    expect(agent.tab.preview.story).to_contain_text("Taps")


@pytest.mark.majors(11)
@pytest.mark.matrix
def test_saving_faults_on_webpack(tab, major):
    with dev_server(WEBPACK.name, major) as server:
        agent = Agent(tab, server.url)
        agent.visit(WEBPACK.story)
        assert list(play_rounds(tab, server, WEBPACK, 4, major)) == []
        assert_a_stopped_server_is_told(agent, server)


def test_saving_faults_on_vite_and_a_run_there(tab, major):
    with dev_server(VITE.name, major) as server:
        agent = Agent(tab, server.url)
        agent.visit(VITE.story)
        assert list(play_rounds(tab, server, VITE, 4, major)) == []
        mark = tab.events.mark()
        assert_finds_exactly(agent.run(), PLANTED)
        assert tab.events.types(mark) == [], "nothing leaks back through the server"
        assert_a_stopped_server_is_told(agent, server)


def folder_of(name):
    """A story with a style sheet of its own."""
    source = f"""import './sheet.css';
        export default {{ title: '{name}' }};
        export const One = {{ render: () => '{name}' }};"""
    return {
        f"src/{name}/One.stories.jsx": source.encode(),
        f"src/{name}/sheet.css": b"#storybook-root { color: #000 }",
    }


@pytest.mark.majors(11)
@pytest.mark.matrix
def test_a_deleted_file_fails_only_the_stories_that_need_it(tab, major):
    files = project_files("changing", major)
    files[".storybook/main.js"] = files[".storybook/main.js"].replace(b"src/*", b"src/**/*")
    files |= folder_of("shown") | folder_of("earlier") | folder_of("needy")
    with dev_server("changing", major, files) as server:

        def delete(remove, path):
            mark = tab.events.mark()
            remove(server.folder / "src" / path)
            tab.events.wait_for("setGlobals", mark)

        agent = Agent(tab, server.url)
        agent.visit("shown--one")
        delete(shutil.rmtree, "shown")
        assert agent.open("earlier--one")["render"] == {"status": "ok"}
        expect(tab.preview.story).to_have_text("earlier")

        agent.open("shop--order")
        tab.manager.update_args({"label": "Mine"})
        delete(shutil.rmtree, "earlier")
        assert agent.check(rerun=True)["render"] == {"status": "ok"}
        expect(tab.preview.story).to_contain_text("Mine")

        agent.open("needy--one")
        delete(Path.unlink, "needy/sheet.css")
        assert_failure(verdict_on(tab, {"storyId": "needy--one"}), "STORY_LOAD_FAILED", "sheet.css")


@pytest.mark.majors(10)
def test_refusals_and_runs_name_the_real_cause(tab, major):
    story = {"storyId": VITE.story}
    throw, syntax, _, _ = faults_of(VITE)
    with dev_server(VITE.name, major) as server:
        agent = Agent(tab, server.url)
        agent.visit(VITE.story)

        server.edit(throw.file, throw.old, throw.new)
        assert verdict_on(tab, story)["render"] == {
            "status": "error",
            "message": "Half done",
            "at": "./src/Stepper.jsx",
        }
        server.edit(throw.file, throw.new, syntax.new)
        assert verdict_on(tab, story)["render"]["at"].endswith("src/Stepper.jsx:5:8")
        server.edit(syntax.file, syntax.new, syntax.old)

        # The Manager loads with a preview that cannot.
        server.edit(VITE.preview, "export default", BAD_IMPORT)
        tab.open(server.url, VITE.story, query="nav=false", wait=False)
        assert_failure(verdict_on(tab, story), "STORY_LOAD_FAILED", "nowhere")
        server.edit(VITE.preview, BAD_IMPORT, "export default")
        assert verdict_on(tab, story)["render"] == {"status": "ok"}

        # A save in the middle of a run.
        tab.page.evaluate(HOLD)
        running = tab.start(CHECK_MANY, {"ids": ["basket--filled", "faults--hangs"]})
        wait_for_the_hang(tab)
        mark = tab.events.mark()
        server.edit(VITE.stories, "export const Clicked", "export const Renamed")
        tab.events.wait_for("storyMissing", mark)
        tab.page.evaluate("unhang()")
        assert "file changed" in agent.run(runId=running.result()["runId"])["note"]

        agent.refused(CHECK, story, "STORY_NOT_FOUND", "renamed or deleted")
        assert agent.context()["story"] is None
        assert agent.succeeds(OPEN, {"storyId": "stepper--renamed"})["render"] == {"status": "ok"}
        assert_each_preview_has_its_own_compile_errors(agent, server, syntax)


def assert_each_preview_has_its_own_compile_errors(agent, server, syntax):
    tab = agent.tab
    overlay = tab.preview.frame.locator("vite-error-overlay")
    server.edit("src/Unloadable.stories.jsx", "export default", BAD_IMPORT)

    # The person's preview is busy when it hears of the run's error.
    tab.page.evaluate(HOLD)
    tab.manager.select_story("faults--hangs", wait=False)
    expect(tab.preview.story).to_have_text("Waiting")
    [finding] = agent.run(ids=["unloadable--default", "basket--filled"])["findings"]
    assert "nowhere" in finding["message"]
    assert finding["stories"] == [{"id": "unloadable--default"}]
    expect(overlay).to_have_count(0)
    tab.page.evaluate("unhang()")
    assert agent.check()["render"] == {"status": "ok"}

    # The person's own error is shown, though a run is on.
    agent.open("stepper--default")
    tab.page.evaluate(HOLD)
    running = tab.start(CHECK_MANY, {"ids": ["faults--hangs"]})
    wait_for_the_hang(tab)
    server.edit(syntax.file, syntax.old, syntax.new)
    expect(overlay).to_have_count(1)
    verdict = verdict_on(tab, {"storyId": "stepper--default"})
    assert verdict["render"]["at"].endswith("src/Stepper.jsx:5:8")
    tab.page.evaluate("unhang()")
    running.result()
