"""Under `storybook dev`: which stories an edit selects, and a story that was only just saved."""

import pytest
from playwright.sync_api import expect

from evals.harness.dev import committed, dev_server
from evals.harness.projects import project_files
from evals.scenarios.agent import CHECK_MANY, OPEN, Agent
from evals.scenarios.person_ui import ToolbarItem

STORIES = 10
IS_MARKED = """() => __STORYBOOK_API__.internal_fullStatusStore.getAll()['badge--plain']"""


@pytest.mark.majors(10, 11)
@pytest.mark.usefixtures("slow_dev_server")
@pytest.mark.matrix
def test_a_file_that_reaches_every_story_selects_every_story(tab, major, tmp_path):
    def total(**given):
        call = tab.start(CHECK_MANY, given)
        expect(item.stop).to_be_enabled(timeout=30_000)
        item.stop.click()
        return call.result()["total"], call.result().get("selection", "")

    item = ToolbarItem(tab.page)
    project = committed(project_files("workshop", major), tmp_path)
    with dev_server("workshop", major, project) as server:
        agent = Agent(tab, server.url)
        agent.visit("order--other")
        server.edit("src/Badge.jsx", "radius = 4", "radius = 5")
        tab.page.wait_for_function(IS_MARKED)
        count, note = total(changed=True)
        assert (count, "preview.js" in note) == (3, True)

        server.edit(".storybook/preview.jsx", "'Theme'", "'Themes'")
        assert total(changed=True)[0] == STORIES
        server.edit(".storybook/preview.jsx", "'Themes'", "'Theme'")
        server.edit("src/theme.js", "#eee", "#ddd")
        agent.visit("order--other")
        count, note = total(files=["src/Badge.jsx"])
        assert (count, "all stories" in note) == (STORIES, True)

        for name in ["First", "Second"]:
            server.edit(
                "src/Notice.stories.jsx",
                "export const Saved",
                f"export const {name} = {{ args: {{ text: '{name}' }} }};\nexport const Saved",
            )
            assert agent.open(f"notice--{name.lower()}")["render"] == {"status": "ok"}
            expect(tab.preview.story).to_contain_text(name)
        new_file = (
            "export default { title: 'Fresh', render: () => 'Fresh' };\nexport const One = {};"
        )
        (server.folder / "src/Fresh.stories.jsx").write_text(new_file)
        assert agent.open("fresh--one")["render"] == {"status": "ok"}
        expect(tab.preview.story).to_have_text("Fresh")
        agent.refused(OPEN, {"storyId": "fresh--two"}, "STORY_NOT_FOUND", "fresh--one")
