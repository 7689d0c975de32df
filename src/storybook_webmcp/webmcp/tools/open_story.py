from typing import Final

from storybook_webmcp.core.checks.describe import describe_outcome
from storybook_webmcp.core.cutting import Cutter, fit
from storybook_webmcp.core.json_value import JsonObject, as_text
from storybook_webmcp.tab.open_story import open_story
from storybook_webmcp.tab.wait import Wait
from storybook_webmcp.webmcp.core.describe import describe_controls
from storybook_webmcp.webmcp.tool import STORY_ID, Request, Tool, object_schema


async def _run(request: Request) -> JsonObject:
    tab = request["tab"]
    story_id = as_text(request["input"]["storyId"])
    opened = await open_story(Wait(tab, request["deadline"]), story_id, True)
    view = tab.view()
    render = describe_outcome(tab.outcome(opened["after"] or story_id))
    hashes = await request["hashes"](view)

    def build(cutter: Cutter) -> JsonObject:
        result: JsonObject = {
            "ok": True,
            "action": "open_story",
            "before": opened["before"],
            "after": opened["after"],
            "verified": opened["after"] == story_id,
            "render": render,
            "controls": describe_controls(view, cutter),
            "capabilities": hashes,
        }
        if view["page"] is not None and not view["page"]["isStory"]:
            result["docs"] = {"id": view["page"]["id"], "title": view["page"]["title"]}
        if opened["before"] not in (None, opened["after"]):
            result["previousStoryId"] = opened["before"]
        if opened["note"]:
            result["note"] = opened["note"]
        if view["disabled"]:
            result["disabled"] = True
        return result

    return fit(build)


OPEN_STORY: Final[Tool] = {
    "name": "storybook_open_story",
    "title": "Open a story",
    "description": (
        "Call to show a story or docs page in the person's tab. Waits for it to render and play, "
        "and returns its controls. Next: storybook_set_state or storybook_check_story."
    ),
    "schema": object_schema({"storyId": STORY_ID}, ["storyId"]),
    "readOnly": False,
    "run": _run,
}
