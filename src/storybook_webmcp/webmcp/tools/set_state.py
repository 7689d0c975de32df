from typing import Final

from storybook_webmcp.core.compilers.view import View, page_id
from storybook_webmcp.core.cutting import fit
from storybook_webmcp.core.errors import RefusalError, failure
from storybook_webmcp.core.json_value import JsonObject, as_text
from storybook_webmcp.core.limits import QUIET_MS
from storybook_webmcp.core.preview.state import is_dead
from storybook_webmcp.tab.core.plan import GROUPS, Edit
from storybook_webmcp.tab.core.restoring import keeping_others
from storybook_webmcp.tab.core.undo import undo_for
from storybook_webmcp.tab.open_story import MOVED, Opened, open_story
from storybook_webmcp.tab.wait import Wait
from storybook_webmcp.webmcp.capabilities import short_hash, text_in
from storybook_webmcp.webmcp.core.describe import describe_controls
from storybook_webmcp.webmcp.edits import EDITING_INPUTS, edits_for, require_one_mention
from storybook_webmcp.webmcp.guards import (
    await_story,
    require_enabled,
    require_unchanged,
    stale,
    write_to_story,
)
from storybook_webmcp.webmcp.results import write_result
from storybook_webmcp.webmcp.tool import NAMES, STORY_ID, Request, Tool, object_schema
from storybook_webmcp.webmcp.validation import value_problem

_OR_OPEN = "Add open: true to go there, or call storybook_get_context."


def _navigation(opening: Opened) -> JsonObject:
    previous = opening["before"]
    return {"opened": True} if previous is None else {"opened": True, "previousStoryId": previous}


async def _schema_text(wait: Wait, story_id: str, given_hash: str) -> str:
    """The text that the hash in `controlsSchema` stands for."""
    await await_story(wait, story_id, _OR_OPEN)
    text = text_in(wait.tab.view(), "controls")
    current = await short_hash(text) if text else "null"
    if current != given_hash:
        raise stale(f"controlsSchema is now {current}: what can be edited has changed.")
    return text


async def _set(request: Request, wait: Wait, story_id: str, opening: Opened | None) -> JsonObject:
    given = request["input"]
    given_hash = given.get("controlsSchema")
    text = None if given_hash is None else await _schema_text(wait, story_id, as_text(given_hash))
    has_values = any(bool(given.get(key)) for key in EDITING_INPUTS)

    def plan(view: View) -> list[Edit]:
        if text is not None:
            require_unchanged(view, "controls", text)
        if given.get("open") is True and not has_values:
            return []
        require_enabled(view)
        edits = edits_for(view, given, "args", True)
        return keeping_others(view, edits) if given.get("keepOthers") is True else edits

    written = await write_to_story(wait, story_id, plan, _OR_OPEN)
    extra = undo_for(written["touched"], written["before"], value_problem) if has_values else {}
    if opening is not None:
        extra.update(_navigation(opening))
        written["note"] = written["note"] or opening["note"]
    return await write_result(request, "set_state", written, extra, opening is not None)


async def _run(request: Request) -> JsonObject:
    given = request["input"]
    tab = request["tab"]
    story_id = as_text(given["storyId"])
    for group in GROUPS:
        require_one_mention(given, group)
    wait = Wait(tab, request["deadline"])
    opening: Opened | None = None
    needs_reload = is_dead(tab.preview_of(story_id))
    if given.get("open") is True and (needs_reload or tab.has_left(story_id)):
        arrival = await open_story(wait, story_id)
        opening = None if arrival["before"] == story_id else arrival
        wait.allow_at_least(QUIET_MS)
    try:
        return await _set(request, wait, story_id, opening)
    except RefusalError as refusal:
        if opening is None:
            raise
        view = tab.view()
        message = " ".join([refusal.text, MOVED, opening["note"]]).strip()
        refused: JsonObject = {**failure(refusal.code, message), **_navigation(opening)}
        if page_id(view) != story_id:
            return refused
        hashes = await request["hashes"](view)
        return fit(
            lambda cutter: {
                **refused,
                "controls": describe_controls(view, cutter),
                "capabilities": hashes,
            }
        )


SET_STATE: Final[Tool] = {
    "name": "storybook_set_state",
    "title": "Set story, controls and globals",
    "description": (
        'Call to set controls (args) and globals at once: {storyId, args: {size: "large"}, '
        'globals: {viewport: {value: "mobile1"}}}. The story must be on screen, unless open is '
        "true. unset clears args; reset and unsetGlobals give args and globals their initial "
        "values. Check verified and render; to revert, call again with the result's undo. Next: "
        "storybook_check_story."
    ),
    "schema": object_schema(
        {
            "storyId": STORY_ID,
            "open": {"type": "boolean"},
            "args": {"type": "object"},
            "unset": NAMES,
            "reset": NAMES,
            "globals": {"type": "object"},
            "unsetGlobals": NAMES,
            "keepOthers": {"type": "boolean", "description": "Revert the story's side effects."},
            "controlsSchema": {
                "type": "string",
                "description": "From capabilities; refuses if it has changed.",
            },
        },
        ["storyId"],
    ),
    "readOnly": False,
    "run": _run,
}
