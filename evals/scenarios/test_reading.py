"""Finding stories, reading long values, composed Storybooks and the link."""

import json

import pytest
from playwright.sync_api import expect

from evals.harness.tab import new_tab
from evals.scenarios.agent import (
    CONTEXT,
    FIND,
    GLOBALS,
    OLDEST_AND_NEWEST,
    OPEN,
    RESET,
    SET_STATE,
    UPDATE,
    Agent,
    editable,
)

pytestmark = OLDEST_AND_NEWEST

REMOTE_BUTTON = "remote_example-button--primary"


def test_find(agent, major):
    agent.visit("kinds--no-controls")

    def ids(**given):
        return [match["id"] for match in agent.succeeds(FIND, given)["matches"]]

    flows = [f"userflows-app--{name}" for name in ["sign-in", "check-out", "dessert"]]
    assert ids(query="user flow") == flows
    assert ids(query="CREME brulee") == ids(query="creme brulle") == flows[2:]
    assert ids(tag="flow") == flows[:2]
    assert ids(query="docs") == ["odd--docs-entry"]
    assert ids(query="crash") == ["trouble--crash", "trouble--always-crashes"]
    assert ids(query="button primary") == ["example-button--primary", REMOTE_BUTTON]
    assert ids(query=REMOTE_BUTTON) == [REMOTE_BUTTON]
    assert ids(query="zzzzzz") == ids(query="not in sidebar") == []

    first = agent.succeeds(FIND, {"query": "odd"})
    assert (len(first["matches"]), first["total"], first["nextOffset"]) == (10, 18, 10)
    assert ids(query="odd") + ids(query="odd", offset=10) == ids(query="odd", limit=20)
    listing = agent.succeeds(FIND, {})
    assert {"id": "userflows-app", "title": "UserFlows/App", "storyCount": 3} in listing[
        "components"
    ]

    assert ids(query="Parcel.tsx") == ["typed--minimal", "typed--full"]
    assert ids(query="src/UserFlows.stories.jsx") == flows
    tokens = {"id": "manual-tokens--docs", "title": "Manual/Tokens"}
    assert tokens in listing["docs"]
    assert "kinds--docs" not in str(listing["docs"])
    only_a_page = {"ok": True, "matches": [], "total": 0, "docs": [tokens]}
    assert agent.succeeds(FIND, {"query": "tokens"}) == only_a_page
    assert agent.succeeds(FIND, {"query": "tokesn"}) == only_a_page | {"approximate": True}
    # Storybook 9 has no headings in its index.
    assert (agent.succeeds(FIND, {"query": "spacing"}) == only_a_page) == (major > 9)

    agent.refused(OPEN, {"storyId": "trouble--clmap"}, "STORY_NOT_FOUND", "trouble--clamp")
    agent.refused(OPEN, {"storyId": "kinds"}, "STORY_NOT_FOUND", "kinds--all")
    agent.refused(OPEN, {"storyId": "__proto__"}, "STORY_NOT_FOUND")
    agent.tab.preview.expect("kinds--no-controls")


def test_long_values_are_cut_and_can_be_read_whole(one_agent):
    agent = one_agent
    context = agent.visit("kinds--long-values")
    essay = "🙂 word " * 200
    assert context["controls"]["values"]["essay"] == essay[:499] + "…"
    assert context["truncated"] == ["controls.values.essay"]
    assert agent.succeeds(CONTEXT, {"control": "essay"})["control"]["value"] == essay
    result = agent.writes(UPDATE, {"essay": "🙂" * 400})
    assert result["changes"][0]["after"] == "🙂" * 299 + "…"

    rows = [1e300 / 3] * 1000
    result = agent.writes(UPDATE, {"rows": rows})
    for cut, path in [(result, "changes[0].after"), (agent.context(), "controls.values.rows")]:
        assert len(json.dumps(cut, ensure_ascii=False, separators=(",", ":")).encode()) <= 16384
        assert path in cut["truncated"]
    assert agent.succeeds(CONTEXT, {"control": "rows"})["control"]["value"] == rows

    opened = agent.open("hostile--not-json")
    assert opened["controls"]["values"]["notANumber"] == "[NaN]"
    assert "controls.values.notANumber" in opened["truncated"]
    assert agent.writes(UPDATE, {"notANumber": 1})["truncated"] == ["changes[0].before"]
    agent.tab.manager.update_globals({"measureEnabled": True})
    assert agent.context()["urlOmits"] == ["globals.measureEnabled"]


@pytest.mark.majors(9, 10, 11)
@pytest.mark.matrix
def test_composed_stories(agent):
    agent.visit("example-button--primary")
    local = agent.tab.hold_tool(UPDATE)
    button = agent.tab.preview.story.get_by_role("button")
    opened = agent.open(REMOTE_BUTTON)
    assert opened["capabilities"]["globalsSchema"] is None
    assert GLOBALS not in agent.tool_names()
    assert agent.context()["story"]["id"] == REMOTE_BUTTON
    assert "local" not in editable(opened)
    assert agent.writes(UPDATE, {"label": "Afar"})["storyId"] == REMOTE_BUTTON
    expect(button).to_have_text("Afar")
    given = {"storyId": REMOTE_BUTTON, "globals": {"theme": "night"}}
    agent.refused(SET_STATE, given, "INVALID_VALUE", "composed")
    render = agent.check(rerun=True)["render"]
    assert (render["status"], "composed" in render["note"]) == ("ok", True)
    link = agent.context()["url"]

    assert agent.open("example-button--primary")["render"] == {"status": "ok"}
    assert agent.tab.preview.shown()["args"]["label"] == "Local"
    assert agent.tab.call(local, {"label": "Here"})["verified"] is True
    assert agent.open(REMOTE_BUTTON)["controls"]["values"]["label"] == "Afar"
    agent.writes(RESET, {})
    expect(button).to_have_text("Button")

    # From the composed story to its local twin, while the local preview holds another story.
    for story in ["kinds--all", REMOTE_BUTTON, "example-button--primary"]:
        agent.open(story)
    assert agent.tab.preview.shown()["args"]["label"] == "Here"

    agent.tab.open(link)
    assert agent.context()["controls"]["values"]["label"] == "Afar"
    expect(button).to_have_text("Afar")


LINKED = {
    "kinds--all": (
        {
            "flag": False,
            "text": "Great, thanks!",
            "color": "rgba(1, 2, 3, 0.5)",
            "count": 1e-7,
            "rating": 0.3,
            "select": "blue",
            "check": ["blue", "green"],
            "inlineCheck": [],
            "list": ["two words"],
            "box": {"label": "#abc"},
        },
        {"text", "count", "inlineCheck"},
    ),
    "kinds--long-values": ({"essay": "007", "rows": []}, {"essay", "rows"}),
    "odd--numeric-options": ({"gear": 1, "lanes": "1"}, {"lanes"}),
    "odd--empty-options": ({"trim": ""}, set()),
    "odd--odd-names": ({"frame.width": 5, "--ink": "#00f", "get": "12"}, {"frame.width"}),
    "typed--minimal": ({"label": "A b", "weight": 2, "children": "Go", "stickers": ["x"]}, None),
}


@pytest.mark.parametrize(
    "stories",
    [list(LINKED)[:3], pytest.param(list(LINKED)[3:], marks=pytest.mark.matrix)],
    ids=["kinds", "odd"],
)
def test_the_link_reproduces_all_that_it_does_not_omit(agent, browser, stories):
    agent.visit(stories[0])
    toolbar = {"theme": "night", "rulers": True, "viewport": {"value": "tablet"}}
    agent.set_state(globals=toolbar)
    with new_tab(browser) as other:
        for story in stories:
            args, expected = LINKED[story]
            initial = agent.open(story)["controls"]["values"]
            agent.set_state(args=args)
            context = agent.context()
            omitted = {path.removeprefix("args.") for path in context.get("urlOmits", [])}
            assert expected is None or omitted == expected
            other.open(context["url"])
            there = Agent(other, "").context()
            carried = {name: value for name, value in args.items() if name not in omitted}
            assert there["controls"]["values"] == initial | carried
            assert there["globals"]["values"] == context["globals"]["values"]
            other.preview.expect(story, args=carried, globals_={"theme": "night"})
