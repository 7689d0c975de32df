"""React Aria Components, and Shoelace in shadow DOM. Each generated play is a real test."""

import re

import pytest
from playwright.sync_api import expect

from evals.harness.builds import build
from evals.harness.server import serve
from evals.inspecting.project import files
from evals.inspecting.user import User, choose, click, fill, press

FILES = {"aria": "src/ReactAria.stories.jsx", "shoelace": "src/Shoelace.stories.jsx"}
STEPS = {
    "Dialog": [click("Open cart"), fill("Coupon", "HALF"), press("Escape")],
    "Menu": [click("Actions"), click("Archive", "menuitem")],
    "Combobox": [choose("Fruit", "Pear")],
    "Form": [
        {"do": "clear", "target": {"role": "textbox"}},
        {"do": "type", "text": "Ada"},
        click("I agree", "checkbox"),
        click("Send"),
    ],
}


def drive(user, library, story):
    user.open(f"{library}--{story.lower()}")
    # Shoelace's dialog hears Escape through a CloseWatcher, which no simulated key reaches.
    needs_a_click = (library, story) == ("shoelace", "Dialog")
    result = user.does(*STEPS[story], *[click("Close")] * needs_a_click)
    frame = user.tab.preview.frame
    assert result["render"] == {"status": "ok"}
    if story == "Dialog":
        assert result["steps"][0]["appeared"][0].startswith('dialog "Your cart"')
        assert ("CloseWatcher" in result["steps"][2].get("note", "")) == needs_a_click
        expect(frame.get_by_role("dialog")).to_be_hidden()
    elif story == "Form":
        assert result["actions"][-1]["args"] == [{"name": "Ada", "terms": "on"}]
    else:
        expect(frame.get_by_text(re.compile("^Chose (archive|pear)$"))).to_be_visible()
    return result


@pytest.mark.parametrize(("library", "story"), [("aria", "Combobox"), ("shoelace", "Dialog")])
def test_one_of_each(user, library, story):
    user.visit("looks--card")
    drive(user, library, story)


def with_play(source, story, result):
    """As a developer pastes it. The file has `fn` from storybook/test already."""
    imports = "import { expect, waitFor, within } from 'storybook/test';\n"
    assert set(re.findall(r"\w+", result["playImports"])) <= set(re.findall(r"\w+", imports))
    head = f"export const {story} = {{\n"
    assert head in source
    pasted = source.replace(head, f"{head}  play: {result['play']},\n")
    return pasted if imports in pasted else imports + pasted


@pytest.mark.matrix
@pytest.mark.long
def test_each_play_passes_and_fails_once_its_component_is_broken(tab, inspected, major):
    user = User(tab, inspected(major))
    user.visit("looks--card")
    project = files(major)
    for library, file in FILES.items():
        for story in STEPS:
            source = with_play(project[file].decode(), story, drive(user, library, story))
            project[file] = source.encode()

    with serve(build("inspected-with-plays", major, project)) as url:
        user = User(tab, url)
        ids = [f"{library}--{story.lower()}" for library in FILES for story in STEPS]
        for storage, status in [("", "ok"), ("localStorage.broken = ''", "play-failed")]:
            user.visit("looks--card")
            tab.page.evaluate(storage or "0")
            ended = {one: user.open(one)["render"] for one in ids}
            assert {
                one: render for one, render in ended.items() if render["status"] != status
            } == {}
