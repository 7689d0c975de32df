from typing import Final

from storybook_webmcp.adapter.story_data import conditions_of, hidden_rows
from storybook_webmcp.core.compilers.view import View, compile_view, page_id
from storybook_webmcp.core.cutting import fit
from storybook_webmcp.core.edits.plan import Edit, clear_arg, reset_arg, store_global
from storybook_webmcp.core.edits.restoring import keeping_edits
from storybook_webmcp.core.errors import RefusalError, failure
from storybook_webmcp.core.json_value import JsonObject, as_object, as_text
from storybook_webmcp.core.limits import QUIET_MS
from storybook_webmcp.core.preview.state import is_dead
from storybook_webmcp.core.results.describe import describe_controls
from storybook_webmcp.core.state import plain
from storybook_webmcp.core.text import short
from storybook_webmcp.tab.open_story import MOVED, Opened, open_story
from storybook_webmcp.tab.wait import Wait
from storybook_webmcp.tab.write import has_left
from storybook_webmcp.webmcp.capabilities import Subject, text_in
from storybook_webmcp.webmcp.edits import (
    Patch,
    control_named,
    global_named,
    invalid,
    require_enabled,
)
from storybook_webmcp.webmcp.fingerprint import short_hash
from storybook_webmcp.webmcp.guards import (
    Expected,
    await_story,
    stale,
    write_if_fresh,
)
from storybook_webmcp.webmcp.results import write_result
from storybook_webmcp.webmcp.tool import NAMES, STORY_ID, Request, Tool, names_in, object_schema
from storybook_webmcp.webmcp.undo import undo_of

_OR_OPEN = "Add open: true to go there, or call storybook_get_context."
# The inputs that name args, and those that name globals.
_ARG_INPUTS = ["args", "unset", "reset"]
_GLOBAL_INPUTS = ["globals", "unsetGlobals"]


def _require_one_mention(given: JsonObject, inputs: list[str]) -> None:
    first_in: dict[str, str] = {}
    for key in inputs:
        for name in [*as_object(given.get(key)).keys(), *names_in(given, key)]:
            if first_in.setdefault(name, key) != key:
                raise invalid(
                    f"{short(name)} is in both {first_in[name]} and {key}. Give it in one."
                )


def _with_revealed(view: View, given: JsonObject, global_edits: list[Edit]) -> View:
    """The view in which a control counts as visible if it is so before or after the patch."""
    source = view["controlsSource"]
    if not source["hidden"]:
        return view
    args = {**plain(source["args"]), **as_object(given.get("args"))}
    for name in [*names_in(given, "unset"), *names_in(given, "reset")]:
        args.pop(name, None)
    for name in names_in(given, "reset"):
        if name in source["initialArgs"]:
            args[name] = source["initialArgs"][name]["json"]
    next_globals = plain(view["globalsSource"]["globals"])
    for edit in global_edits:
        next_globals.pop(edit["field"]["name"], None)
        coming = edit["send"] or edit["expect"]
        if coming is not None:
            next_globals[edit["field"]["name"]] = coming["value"]
    after = hidden_rows(conditions_of(source["argTypes"]), args, next_globals)
    hidden = {name: cause for name, cause in source["hidden"].items() if name in after}
    return compile_view(view["page"], {**source, "hidden": hidden}, view["globalsSource"])


def _edits(view: View, given: JsonObject, initial_globals: JsonObject) -> list[Edit]:
    patch = Patch()
    patch.set_globals(view, as_object(given.get("globals")))
    patch.add(
        names_in(given, "unsetGlobals"),
        lambda name: store_global(global_named(view, name), None, initial_globals),
    )
    global_edits = [*patch.edits]
    revealed = _with_revealed(view, given, global_edits)
    patch.set_args(revealed, as_object(given.get("args")))
    patch.add(names_in(given, "unset"), lambda name: clear_arg(control_named(revealed, name), view))
    patch.add(names_in(given, "reset"), lambda name: reset_arg(control_named(revealed, name), view))
    edits = [*patch.checked(view["controls"]["editable"])[len(global_edits) :], *global_edits]
    if given.get("keepOthers") is True:
        edits.extend(keeping_edits(view, edits, initial_globals))
    return edits


def _navigation(opening: Opened) -> JsonObject:
    previous = opening["before"]
    return {"opened": True} if previous is None else {"opened": True, "previousStoryId": previous}


async def _expected(request: Request, wait: Wait, story_id: str) -> Expected:
    """Turns the hash in `controlsSchema` into the text that it stands for."""
    given = request["input"].get("controlsSchema")
    texts: list[tuple[Subject, str]] = []
    if given is not None:
        await await_story(wait, story_id, _OR_OPEN)
        text = text_in(request["tab"].view(), "controls")
        current = await short_hash(text) if text else "null"
        if current != given:
            raise stale(f"controlsSchema is now {current}: what can be edited has changed.")
        texts.append(("controls", text))
    return {"storyId": story_id, "texts": texts, "wayOut": _OR_OPEN}


async def _set(request: Request, wait: Wait, story_id: str, opening: Opened | None) -> JsonObject:
    given = request["input"]
    tab = request["tab"]
    expected = await _expected(request, wait, story_id)
    local = tab.preview("")
    has_values = any(bool(given.get(key)) for key in [*_ARG_INPUTS, *_GLOBAL_INPUTS])

    def plan(view: View) -> list[Edit]:
        if given.get("open") is True and not has_values:
            return []
        require_enabled(view)
        return _edits(view, given, local["globals"]["initial"])

    written = await write_if_fresh(wait, expected, plan)
    extra = undo_of(written, local["globals"]["initial"]) if has_values else {}
    if opening is not None:
        extra.update(_navigation(opening))
        written["note"] = written["note"] or opening["note"]
    return await write_result(request, "set_state", written, extra, opening is not None)


async def _run(request: Request) -> JsonObject:
    given = request["input"]
    tab = request["tab"]
    story_id = as_text(given["storyId"])
    _require_one_mention(given, _ARG_INPUTS)
    _require_one_mention(given, _GLOBAL_INPUTS)
    wait = Wait(tab, request["deadline"])
    opening: Opened | None = None
    needs_reload = is_dead(tab.preview_of(story_id))
    if given.get("open") is True and (needs_reload or has_left(tab, story_id)):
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
        hashes = await request["capabilities"].hashes(view)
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
