"""The tools that are made for one story and schema. Each is a narrow storybook_set_state."""

from collections.abc import Awaitable, Callable

from storybook_webmcp.core.compilers.field import published_schema
from storybook_webmcp.core.compilers.view import View, page_id
from storybook_webmcp.core.json_value import JsonObject, as_object
from storybook_webmcp.core.limits import LISTED_OPTIONS
from storybook_webmcp.tab.core.plan import Edit
from storybook_webmcp.tab.wait import Wait
from storybook_webmcp.webmcp.capabilities import Subject, schema_in, text_in
from storybook_webmcp.webmcp.edits import edits_for
from storybook_webmcp.webmcp.guards import require_unchanged, write_to_story
from storybook_webmcp.webmcp.results import write_result
from storybook_webmcp.webmcp.tool import NAMES, Request, Tool, object_schema


def hashed_tools(made_for: View, subject: Subject, digest: str) -> list[Tool]:
    story_id = page_id(made_for)
    text = text_in(made_for, subject)
    schema = as_object(schema_in(made_for, subject))
    names = list(as_object(schema["properties"]).keys())

    def running(
        action: str, as_set_state: Callable[[JsonObject], JsonObject]
    ) -> Callable[[Request], Awaitable[JsonObject]]:
        async def run(request: Request) -> JsonObject:
            def plan(view: View) -> list[Edit]:
                require_unchanged(view, subject, text)
                given = as_set_state(request["input"])
                return edits_for(view, given, "args" if subject == "controls" else subject, False)

            wait = Wait(request["tab"], request["deadline"])
            written = await write_to_story(wait, story_id, plan)
            return await write_result(request, action, written, {})

        return run

    update_controls: Tool = {
        "name": "storybook_update_controls." + digest,
        "title": "Set this story's controls",
        "description": (
            "Call to change some controls of the story on screen. An object or array is replaced "
            "whole. Check verified and render. If this tool is gone, call storybook_get_context."
        ),
        "schema": {"type": "object"},
        "published": published_schema(schema),
        "readOnly": False,
        "run": running("update_controls", lambda given: {"args": given}),
    }
    name: JsonObject = {"enum": [*names]} if len(names) <= LISTED_OPTIONS else {"type": "string"}
    reset_controls: Tool = {
        "name": "storybook_reset_controls." + digest,
        "title": "Reset this story's controls",
        "description": (
            "Call to put the named controls, or with {} all, back to the story's initial values, "
            "the person's edits too. Check verified and render."
        ),
        "schema": object_schema({"controls": NAMES}, []),
        "published": object_schema({"controls": {**NAMES, "items": name, "minItems": 1}}, []),
        "readOnly": False,
        "run": running("reset_controls", lambda given: {"reset": given.get("controls", [*names])}),
    }
    update_globals: Tool = {
        **update_controls,
        "name": "storybook_update_globals." + digest,
        "title": "Set the globals",
        "description": (
            "Call to switch theme, viewport or another global, for every story. null means "
            "none. Check verified and render. If this tool is gone, call storybook_get_context."
        ),
        "run": running("update_globals", lambda given: {"globals": given}),
    }
    return [update_controls, reset_controls] if subject == "controls" else [update_globals]
