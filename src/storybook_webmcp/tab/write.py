"""Listen, act, wait, read once, verify: the one path that every write takes."""

from collections.abc import Callable
from typing import TypedDict

from js_browser import Promise, document
from storybook_webmcp.adapter.controls_panel import show_in_controls
from storybook_webmcp.core.checks.describe import NOTES
from storybook_webmcp.core.checks.outcome import (
    Outcome,
    pending,
    with_caveat,
)
from storybook_webmcp.core.compilers.view import View, page_id
from storybook_webmcp.core.edits.changes import Change, changes_between, shown_at, side_effects
from storybook_webmcp.core.edits.plan import (
    Edit,
    Place,
    Values,
    batches,
    is_among,
    path_of,
    unmet,
    values_of,
    worth_repeating,
    worth_sending,
)
from storybook_webmcp.core.limits import QUIET_MS, WAIT_MS
from storybook_webmcp.core.maybe import Maybe
from storybook_webmcp.core.preview.events import Event
from storybook_webmcp.core.preview.state import (
    Preview,
    has_unanswered,
    is_crashed,
    is_idle,
    tells_of,
)
from storybook_webmcp.core.text import echo, listing
from storybook_webmcp.tab.tab import Tab
from storybook_webmcp.tab.wait import Wait

LEFT = NOTES["left"]
RELOADED = "The preview reloaded during the call, which discards edited args."
RAN_OUT = "The wait ran out before Storybook finished."


class Seen(TypedDict):
    """What happened while we waited. It explains a write that missed, and never verifies one."""

    left: bool
    reloaded: bool
    settled: bool
    # The paths that the person edited. "args.*" is a reset of them all.
    personEdited: list[str]


class Written(TypedDict):
    before: View
    edits: list[Edit]
    # What the story itself changed in answer to the edits.
    sideEffects: list[Place]
    changes: list[Change]
    verified: bool
    note: str
    outcome: Outcome


def has_left(tab: Tab, story_id: str) -> bool:
    page = tab.storybook.current_page()
    return page is None or page["id"] != story_id


def outcome_now(tab: Tab, story_id: str) -> Outcome:
    if has_left(tab, story_id):
        return pending("left")
    return with_caveat(tab.session_of(story_id).outcome(story_id), "not-painted", document.hidden)


def nothing_seen() -> Seen:
    return {"left": False, "reloaded": False, "settled": True, "personEdited": []}


async def act(wait: Wait, story_id: str, seen: Seen, action: Callable[[], None]) -> None:
    """Does something to the story on screen, and waits until the preview has dealt with it."""
    tab = wait.tab
    preview = tab.preview_of(story_id)
    losses = tab.losses(story_id)

    def on_edit(event: Event) -> None:
        group = "args." if event["kind"] == "args-requested" else "globals."
        seen["personEdited"].extend([group + name for name in event.get("names") or ["*"]])

    def is_over() -> bool:
        seen["left"] = has_left(tab, story_id)
        return seen["left"] or (
            preview["storyId"] == story_id
            and is_idle(preview)
            and tab.is_decided()
            and not tab.keeper.is_busy()
        )

    tab.edit_listeners.append(on_edit)
    try:
        tab.as_ourselves(action)
        seen["settled"] = await wait.until(is_over, QUIET_MS)
    finally:
        tab.edit_listeners.remove(on_edit)
    seen["reloaded"] = seen["reloaded"] or tab.losses(story_id) != losses


async def remount(wait: Wait, story_id: str, seen: Seen) -> None:
    await act(wait, story_id, seen, lambda: wait.tab.storybook.remount(story_id))


def _send(tab: Tab, story_id: str, edits: list[Edit]) -> None:
    storybook = tab.storybook
    resets = [edit["field"]["name"] for edit in edits if edit["reset"]]
    sets = [edit for edit in edits if not edit["reset"]]
    args = {edit["field"]["name"]: edit["send"] for edit in sets if edit["group"] == "args"}
    global_values = {
        edit["field"]["name"]: edit["send"] for edit in sets if edit["group"] == "globals"
    }
    if resets:
        storybook.reset_args(story_id, resets)
    if global_values and tab.preview_of(story_id)["story"]["isDocs"]:
        tab.keeper.guard(WAIT_MS)
    tab.session_of(story_id).set_values(story_id, args, global_values)


def _is_forgotten(tab: Tab, story_id: str) -> bool:
    """A reload resets the args of the stories that are not shown. The Manager keeps old copies."""
    is_loaded = story_id in tab.preview_of(story_id)["loaded"]
    return not is_loaded and has_left(tab, story_id)


def read_values(tab: Tab, story_id: str) -> Values:
    storybook = tab.storybook
    args = storybook.args(story_id, _is_forgotten(tab, story_id))
    return {"args": args, "globals": storybook.user_globals()}


def _cause(seen: Seen) -> str:
    causes = [
        (seen["left"], LEFT + " The write had been sent."),
        (seen["reloaded"], RELOADED),
        (not seen["settled"], RAN_OUT + " The write was sent and may still land."),
        (bool(seen["personEdited"]), "The person edited the story during the call."),
    ]
    for happened, cause in causes:
        if happened:
            return cause
    return "The story changed the value."


def _spelt(maybe: Maybe) -> str:
    return "unset" if maybe is None else echo(maybe["value"])


def _note(seen: Seen, missed: list[Edit], after: Values, secrets: list[str]) -> str:
    if not missed:
        return _cause(seen) if seen["left"] or seen["reloaded"] else ""
    states = [path_of(edit) + " is " + _spelt(shown_at(edit, after, secrets)) for edit in missed]
    return f"{_cause(seen)} Now {listing(states)}."


def _needs_remount(preview: Preview, requests: list[list[Edit]], was_crashed: bool) -> bool:
    if preview["story"]["isDocs"] or preview["stage"] != "ready" or not is_idle(preview):
        return False
    # React keeps its error screen after a good value, and other renderers may not throw again
    # for a bad one. Only a fresh mount tells which it is.
    if was_crashed:
        return True
    if not is_crashed(preview):
        return bool(requests) and not preview["render"]["drawn"]
    # A write in several batches, or of both args and globals, renders more than once. An early
    # render, with only some of the values, may be the one that threw.
    return len(requests) > 1 or any(
        one[0]["group"] != edit["group"] for one in requests for edit in one
    )


def _to_send(preview: Preview, edits: list[Edit], view: View) -> list[Edit]:
    return worth_sending(edits, values_of(view), has_unanswered(preview))


async def _deliver(wait: Wait, story_id: str, seen: Seen, batch: list[Edit]) -> None:
    """Less what the person has edited since an earlier batch: their value is the newer one."""
    due = [edit for edit in batch if not is_among(edit, seen["personEdited"])]
    if due and not seen["left"]:
        await act(wait, story_id, seen, lambda: _send(wait.tab, story_id, due))


async def _land(
    wait: Wait, story_id: str, seen: Seen, edits: list[Edit], sent: list[Edit]
) -> list[list[Edit]]:
    """Sends `sent`, and once more what the story overrode or a reload lost. Gives all batches."""
    first = batches(sent)
    reloads = wait.tab.keeper.reloads
    for batch in first:
        await _deliver(wait, story_id, seen, batch)
    if not seen["settled"] or seen["left"] or seen["reloaded"] or seen["personEdited"]:
        return first
    now = read_values(wait.tab, story_id)
    was_reloaded = wait.tab.keeper.reloads > reloads
    second = batches(unmet(sent, now) if was_reloaded else worth_repeating(edits, sent, now))
    for batch in second:
        await _deliver(wait, story_id, seen, batch)
    return [*first, *second]


async def write(wait: Wait, plan: Callable[[View], list[Edit]]) -> Written:
    """`plan` refuses what is stale or illegal, in the same synchronous step as the write."""
    tab = wait.tab
    view = tab.view()
    edits = plan(view)
    story_id = page_id(view)
    preview = tab.current_preview()
    if not is_idle(preview) and (is_crashed(preview) or _to_send(preview, edits, view)):
        await wait.until_idle(QUIET_MS)
        await wait.until_decided(story_id)
        view = tab.view()
        edits = plan(view)

    sent = _to_send(preview, edits, view)
    was_crashed = is_crashed(preview)
    seen = nothing_seen()
    before: Values = {
        "args": values_of(view)["args"],
        "globals": tab.storybook.user_globals(),
    }
    requests = await _land(wait, story_id, seen, edits, sent)
    if _needs_remount(preview, requests, was_crashed) and not has_left(tab, story_id):
        await remount(wait, story_id, seen)
    return _read_back(tab, view, before, edits, bool(sent), seen)


def _read_back(
    tab: Tab, view: View, before: Values, edits: list[Edit], was_sent: bool, seen: Seen
) -> Written:
    story_id = page_id(view)
    after = read_values(tab, story_id)
    missed = unmet(edits, after)
    effects: list[Place] = []
    if was_sent and not seen["left"] and not seen["reloaded"]:
        known = [*[path_of(edit) for edit in edits], *seen["personEdited"]]
        effects = side_effects(view, tab.view, before, after, known)
    places = [*edits, *effects]
    names = [place["field"]["name"] for place in places if place["group"] == "args"]
    if was_sent and names and not seen["left"]:
        Promise.resolve(show_in_controls(tab.storybook, names))
    secrets = view["controlsSource"]["secrets"]
    return {
        "before": view,
        "edits": edits,
        "sideEffects": effects,
        "changes": changes_between(places, before, after, secrets),
        "verified": not missed and not seen["left"],
        "note": _note(seen, missed, after, secrets),
        "outcome": outcome_now(tab, story_id),
    }


async def write_from_afar(wait: Wait, story_id: str, plan: Callable[[], list[Edit]]) -> None:
    """For a story that the person has left. There is no render to wait for, only the values."""
    tab = wait.tab
    shown = tab.current_preview()

    def has_arrived() -> bool:
        """Only then is it known whether leaving has reloaded the preview."""
        routed = tab.storybook.routed_id()
        is_there = tells_of(shown, routed or "") and shown["stage"] in ("ready", "failed", "dead")
        return (is_there or routed is None) and not tab.keeper.is_busy()

    await wait.until(has_arrived, QUIET_MS)
    await wait.until_idle(QUIET_MS)
    # A preview throws on args for a story that it has not loaded.
    takes_args = not _is_forgotten(tab, story_id)

    def writable() -> list[Edit]:
        return [edit for edit in plan() if takes_args or edit["group"] == "globals"]

    sent = worth_sending(writable(), read_values(tab, story_id), True)
    tab.as_ourselves(lambda: _send(tab, story_id, sent))
    await wait.until(lambda: not unmet(writable(), read_values(tab, story_id)), QUIET_MS)
