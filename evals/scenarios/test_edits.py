"""Writes and undos that lose nothing, legal values that are taken, and secrets that stay so."""

import json

import pytest
from playwright.sync_api import expect

from evals.scenarios.agent import CONTEXT, GLOBALS, SET_STATE, UPDATE, editable, skipped
from tests.schemas import assert_usable

pytestmark = pytest.mark.majors(10, 11)


def changed(result):
    return {change["path"]: change.get("after") for change in result["changes"]}


def there_and_back(agent, **given):
    """Writes, checks that the undo leaves the preview as it was, and gives the write's result."""
    before = agent.tab.preview.shown()
    result = agent.set_state(**given)
    assert agent.tab.preview.shown() != before
    assert "undoOmitted" not in result
    agent.writes(SET_STATE, result["undo"])
    assert agent.tab.preview.shown() == before
    return result


def sweep_and_back(agent, **axes):
    before = agent.tab.preview.shown()
    assert agent.check(sweep=axes)["sweep"]["restored"] is True
    assert agent.tab.preview.shown() == before


@pytest.mark.matrix
def test_what_the_story_changes_in_answer_is_told_and_put_back(agent):
    agent.visit("edits--linked")
    for story in ["edits--linked", "edits--linked-always"]:
        agent.open(story)
        for book in ["Odes", "Sonnets"]:
            agent.set_state(args={"book": book})
            result = there_and_back(agent, args={"shelf": "maps"})
            assert changed(result) == {"args.shelf": "maps", "args.book": ""}
            sweep_and_back(agent, args=["shelf"])
    assert changed(agent.writes(UPDATE, {"shelf": "maps"}))["args.book"] == ""
    agent.set_state(reset=["book"])
    sweep_and_back(agent, args=["shelf"])
    # Here it is the undo that the story answers.
    agent.open("edits--linked")
    agent.set_state(args={"shelf": "maps", "book": "Atlas"})
    assert changed(there_and_back(agent, args={"shelf": "poetry"})) == {"args.shelf": "poetry"}

    agent.open("edits--linked-globals")
    result = there_and_back(agent, globals={"units": "imperial"})
    assert changed(result) == {"globals.units": "imperial", "globals.rulers": True}
    sweep_and_back(agent, globals=["units"])

    assert agent.open("edits--linked-unseen")["previousStoryId"] == "edits--linked-globals"
    sweep_and_back(agent, args=["shelf"])
    result = agent.set_state(args={"shelf": "maps"})
    unseen = dict.fromkeys(["args.visited", "args.dusty"], "[withheld]")
    assert changed(result) == {"args.shelf": "maps"} | unseen
    assert "args.visited, args.dusty" in result["undoOmitted"]
    agent.writes(SET_STATE, result["undo"])
    agent.tab.preview.expect(args={"shelf": "poetry", "visited": "the maps"})


def test_an_undo_gives_back_what_json_cannot_say(agent):
    agent.visit("edits--nulls")
    there_and_back(agent, args={"hour": 3, "size": "lg"})
    agent.set_state(args={"hour": 3, "size": "lg"})
    agent.tab.manager.update_args({"hour": None})
    agent.set_state(reset=["size"], args={"hour": 4})
    agent.tab.preview.expect(args={"hour": 4, "size": "md"})
    both = {"storyId": "edits--nulls", "reset": ["hour"], "unset": ["hour"]}
    agent.refused(SET_STATE, both, "INVALID_VALUE", "both unset and reset")
    agent.tab.manager.update_args({"size": None})
    result = agent.set_state(args={"hour": 5, "size": "sm"})
    assert "args.size" in result["undoOmitted"]
    agent.writes(SET_STATE, result["undo"])
    agent.tab.preview.expect(args={"hour": 4, "size": "sm"})

    moved = agent.writes(SET_STATE, {"storyId": "edits--natives", "open": True, "args": {"n": 2}})
    assert moved["previousStoryId"] == "edits--nulls"
    there_and_back(agent, args={"home": "http://127.0.0.1/b", "attrs": {"id": "b"}, "n": 3})
    agent.tab.preview.expect(args={"attrs": {"id": "a", "onClick": "[function]"}, "n": 2})
    expect(agent.tab.preview.story).to_contain_text("A URL")

    assert skipped(agent.open("edits--big")) == {"serial": "lossy"}


def test_legal_values_are_taken_and_every_schema_is_usable(agent):
    def visit(story):
        opened = agent.open(story)
        for tool in agent.tab.tools().values():
            assert_usable(tool["inputSchema"])
        return opened

    def takes(patch):
        agent.writes(UPDATE, patch)
        agent.tab.preview.expect(args=patch)

    agent.visit("edits--field")
    visit("edits--unions")
    takes({"width": "auto", "value": [1, 2], "size": ["s"], "gap": "auto"})
    agent.refused(UPDATE, {"width": "wide"}, "INVALID_VALUE", '"auto"')
    visit("edits--literals")
    rule = agent.schema(UPDATE)["properties"]["rule"]
    assert rule["properties"]["op"] == {"enum": ["=>", "<=", "readonly view"]}
    takes({"rule": {"op": "=>"}})
    visit("edits--untyped")
    takes({"children": ["a", 1]})
    visit("edits--only-odd-name")
    takes({"größe": 2})
    visit("typed--full")
    visit("kinds--all")

    frame = agent.tab.page.locator("#storybook-preview-iframe")
    agent.writes(GLOBALS, {"viewport": {"value": "375-300"}})
    expect(frame).to_have_css("width", "375px")
    assert "viewport.value:375-300" in agent.context()["url"]
    there_and_back(agent, globals={"viewport": {"value": "tablet"}})
    agent.refused(GLOBALS, {"viewport": {"value": "375x667"}}, "INVALID_VALUE", "tablet", "375-667")


def test_the_agent_sees_what_the_person_sees(agent):
    tab = agent.tab
    tab.open(agent.url, "edits--query-param", query="nav=false&plan=gold&note=a%2Cb")
    context = agent.context()
    assert context["urlOmits"] == ["query.note"]
    tab.open(context["url"])
    expect(tab.preview.story).to_contain_text("Plan: gold")

    assert editable(agent.open("edits--labelled"))["accent"]["label"] == "Hover accent colour"
    expect(tab.person.open_panel("Controls")).to_contain_text("Hover accent colour")
    agent.refused(UPDATE, {"hover accent colour": "blue"}, "INVALID_VALUE", "the label of accent")

    agent.open("edits--field")
    field = tab.person.control("label")
    agent.writes(UPDATE, {"label": "Hello, world!"})
    expect(field).to_have_value("Hello, world!")
    field.press("End")
    field.press("?")
    tab.preview.expect(args={"label": "Hello, world!?"})
    agent.writes(UPDATE, {"label": "Goodbye, world!"})
    expect(field).to_have_value("Goodbye, world!")
    expect(field).to_be_focused()

    agent.open("hostile--markup")
    # A text field ignores values while it has the focus, and its id has a dash for each space.
    tab.manager.evaluate("""api => {
        const { id, argTypes } = api.getCurrentStoryData();
        const text = { name: 'two words', control: { type: 'text' } };
        return api.updateStory(id, { argTypes: { ...argTypes, 'two words': text } });
    }""")
    field = tab.person.control("two-words")
    for words in ["First", "Second"]:
        agent.writes(SET_STATE, {"storyId": "hostile--markup", "args": {"two words": words}})
        expect(field).to_have_value(words)
        field.focus()

    tab.person.open_panel("Actions")
    page = agent.open("edits--many")["controls"]
    assert (page["editableCount"], page["skippedCount"]) == (500, 0)
    values = dict(page["values"])
    while "nextOffset" in page:
        page = agent.succeeds(CONTEXT, {"offset": page["nextOffset"]})["controls"]
        assert [entry["name"] for entry in page["editable"]] == list(page["values"])
        values |= page["values"]
    assert values == tab.preview.shown()["args"]


def test_exclude_neither_leaks_nor_spoils(agent):
    merged = agent.visit("edits--merged-exclude")
    assert skipped(merged) == {"hush": "excluded", "other": "excluded"}
    assert skipped(agent.open("edits--own-exclude")) == {"other": "excluded"}

    seen = [merged, agent.open("edits--copied"), agent.succeeds(CONTEXT, {"control": "request"})]
    masked = {"header": "Bearer [excluded]"}
    assert seen[1]["controls"]["values"]["request"] == masked
    agent.refused(UPDATE, {"request": masked}, "INVALID_VALUE", "withheld")
    seen.append(there_and_back(agent, args={"request": {"header": "none"}}))
    assert seen[-1]["changes"][0]["before"] == masked
    agent.tab.manager.update_args({"note": "first-secret"})
    seen += [agent.context(), agent.set_state(args={"note": "gone"})]
    assert seen[-2]["urlOmits"] == ["args.note"]
    assert "args.note" in seen[-1]["undoOmitted"]
    assert "first-secret" not in json.dumps(seen)

    agent.open("edits--disguised")
    checked = agent.check()
    assert "zq9" not in json.dumps(checked)
    assert "[excluded]…" in checked["render"]["message"]
    assert checked["actions"][0]["args"] == "/orders?key=[excluded]"
    assert checked["a11y"]["violations"][0]["targets"] == ["#[excluded]"]

    agent.open("edits--disabled")
    crashed = agent.open("edits--ordinary-words")
    assert crashed["render"]["message"] == "No secondary button is extra-large"
