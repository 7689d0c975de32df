"""Listen, act, wait, read once, verify: the one path that every write takes."""

from collections.abc import Callable
from typing import TypedDict

from storybook_webmcp.core.json_value import JsonObject
from storybook_webmcp.core.limits import QUIET_MS
from storybook_webmcp.core.outcome import Event, is_crashed, is_idle, render_status
from storybook_webmcp.core.plan import (
    Change,
    Edit,
    Values,
    changes_between,
    held,
    path_of,
    unmet,
    values_of,
)
from storybook_webmcp.core.text import echo, listing
from storybook_webmcp.core.view import View, page_id
from storybook_webmcp.storybook.lifecycle import Lifecycle
from storybook_webmcp.storybook.waiting import Wait

LEFT = "The person left the story during the call."
RELOADED = "The preview reloaded during the call, which discards edited args."
RAN_OUT = "The wait ran out before Storybook finished."


class Seen(TypedDict):
    """What happened while we waited. The event ends the wait; only the state verifies."""

    left: bool
    reloaded: bool
    settled: bool
    personEdited: bool


class Written(TypedDict):
    before: View
    edits: list[Edit]
    changes: list[Change]
    verified: bool
    note: str
    render: JsonObject


def has_left(lifecycle: Lifecycle, story_id: str) -> bool:
    page = lifecycle.storybook.current_page()
    return page is None or page["id"] != story_id


def render_of(lifecycle: Lifecycle, story_id: str) -> JsonObject:
    preview = lifecycle.preview(lifecycle.storybook.ref_of(story_id))
    if has_left(lifecycle, story_id) or preview["storyId"] != story_id:
        return {"status": "pending"}
    return render_status(preview)


async def act(wait: Wait, story_id: str, action: Callable[[], None]) -> Seen:
    """Does something to the story on screen, and waits until the preview has dealt with it."""
    lifecycle = wait.lifecycle
    preview = lifecycle.preview(lifecycle.storybook.ref_of(story_id))
    boots = preview["boots"]
    seen: Seen = {"left": False, "reloaded": False, "settled": False, "personEdited": False}

    def on_edit(_event: Event) -> None:
        seen["personEdited"] = True

    def is_over() -> bool:
        seen["left"] = has_left(lifecycle, story_id)
        return seen["left"] or (
            preview["storyId"] == story_id and is_idle(preview) and lifecycle.is_decided()
        )

    lifecycle.edit_listeners.append(on_edit)
    try:
        lifecycle.as_ourselves(action)
        seen["settled"] = await wait.until(is_over, QUIET_MS)
    finally:
        lifecycle.edit_listeners.remove(on_edit)
    seen["reloaded"] = preview["boots"] != boots
    return seen


async def remount(wait: Wait, story_id: str) -> Seen:
    return await act(wait, story_id, lambda: wait.lifecycle.storybook.remount(story_id))


def send(lifecycle: Lifecycle, story_id: str, edits: list[Edit]) -> None:
    storybook = lifecycle.storybook
    resets = [edit["field"]["name"] for edit in edits if edit["reset"]]
    sets = [edit for edit in edits if not edit["reset"]]
    args = {edit["field"]["name"]: edit["send"] for edit in sets if edit["group"] == "args"}
    toolbar = {edit["field"]["name"]: edit["send"] for edit in sets if edit["group"] == "globals"}
    if resets:
        storybook.reset_args(story_id, resets)
    # Args first: they remount a `play({mount})` story, which reloads the preview if it is busy.
    if args:
        storybook.update_args(story_id, args)
    if toolbar:
        storybook.update_globals(toolbar)


def read_values(lifecycle: Lifecycle, story_id: str) -> Values:
    return {"args": lifecycle.storybook.args(story_id), "globals": lifecycle.storybook.globals()}


def _cause(seen: Seen) -> str:
    causes = [
        (seen["left"], LEFT + " The write had been sent."),
        (seen["reloaded"], RELOADED),
        (not seen["settled"], RAN_OUT + " The write was sent and may still land."),
        (seen["personEdited"], "The person edited the story during the call."),
    ]
    for happened, cause in causes:
        if happened:
            return cause
    return "The story changed the value."


def _note(seen: Seen, missed: list[Edit], after: Values) -> str:
    if not missed:
        return _cause(seen) if seen["left"] or seen["reloaded"] else ""
    states = [
        path_of(edit) + " is " + ("".join([echo(one) for one in held(edit, after)]) or "unset")
        for edit in missed
    ]
    return f"{_cause(seen)} Now {listing(states)}."


async def write(wait: Wait, plan: Callable[[View], list[Edit]]) -> Written:
    """`plan` refuses what is stale or illegal, in the same synchronous step as the write."""
    lifecycle = wait.lifecycle
    view = lifecycle.view()
    edits = plan(view)
    story_id = page_id(view)
    preview = lifecycle.current_preview()
    in_flight = preview["render"]["argsOwed"] + preview["globalsOwed"] > 0
    if not is_idle(preview) and (in_flight or is_crashed(preview) or unmet(edits, values_of(view))):
        await wait.until(
            lambda: has_left(lifecycle, story_id) or is_idle(preview), QUIET_MS, QUIET_MS
        )
        await wait.until_decided(story_id)
        view = lifecycle.view()
        edits = plan(view)
        in_flight = preview["render"]["argsOwed"] + preview["globalsOwed"] > 0

    before = values_of(view)
    # While a request is unanswered, the Manager's values may not be the preview's.
    needed = edits if in_flight else unmet(edits, before)
    was_crashed = is_crashed(preview)
    seen: Seen = {"left": False, "reloaded": False, "settled": True, "personEdited": False}
    if needed:
        seen = await act(wait, story_id, lambda: send(lifecycle, story_id, needed))
    # React keeps its error screen after a good value. Args and globals together render twice,
    # and the first of those renders, with half of the values, may be the one that threw.
    rendered_twice = any(edit["group"] != needed[0]["group"] for edit in needed)
    stuck = is_crashed(preview) and (was_crashed or rendered_twice)
    skipped = needed and not (
        preview["isDocs"] or preview["render"]["drawn"] or is_crashed(preview)
    )
    if (stuck or skipped) and is_idle(preview) and not seen["left"]:
        again = await remount(wait, story_id)
        seen["left"] = again["left"]
        seen["reloaded"] = seen["reloaded"] or again["reloaded"]

    after = read_values(lifecycle, story_id)
    missed = unmet(edits, after)
    return {
        "before": view,
        "edits": edits,
        "changes": changes_between(edits, before, after),
        "verified": not missed and not seen["left"],
        "note": _note(seen, missed, after),
        "render": render_of(lifecycle, story_id),
    }
