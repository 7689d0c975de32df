"""Listen, act, wait, read once, verify: the one path that every write takes."""

from collections.abc import Callable
from typing import TypedDict

from storybook_webmcp.adapter.controls_panel import show_in_controls
from storybook_webmcp.core.checks.describe import NOTES
from storybook_webmcp.core.checks.outcome import Outcome
from storybook_webmcp.core.compilers.view import View, page_id
from storybook_webmcp.core.limits import QUIET_MS, WAIT_MS
from storybook_webmcp.core.maybe import Maybe
from storybook_webmcp.core.preview.state import (
    Preview,
    has_unanswered,
    is_crashed,
    is_idle,
    tells_of,
)
from storybook_webmcp.core.text import echo, listing
from storybook_webmcp.tab.core.changes import Change, changes_between, shown_at, side_effects
from storybook_webmcp.tab.core.plan import (
    Edit,
    Setting,
    Values,
    batches,
    is_among,
    is_asked_for,
    path_of,
    unmet,
    values_of,
    worth_repeating,
    worth_sending,
)
from storybook_webmcp.tab.core.restoring import keeping_others
from storybook_webmcp.tab.tab import Tab
from storybook_webmcp.tab.wait import Wait

LEFT = NOTES["left"]
RELOADED = "The preview reloaded during the call, which discards edited args."
_RAN_OUT = "The wait ran out before Storybook finished. The write was sent and may still land."


class Written(TypedDict):
    before: View
    # What an undo has to put back: what was asked for, and whatever else changed.
    touched: list[Setting]
    changes: list[Change]
    verified: bool
    note: str
    outcome: Outcome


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
    return not is_loaded and tab.has_left(story_id)


def read_values(tab: Tab, story_id: str) -> Values:
    storybook = tab.storybook
    args = storybook.args(story_id, _is_forgotten(tab, story_id))
    return {"args": args, "globals": storybook.user_globals()}


def _spelt(maybe: Maybe) -> str:
    return "unset" if maybe is None else echo(maybe["value"])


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


class _Requests:
    """Sends requests to the story on screen, and notes what happens while they are answered.

    That explains a write that missed. It never verifies one.
    """

    def __init__(self, wait: Wait, story_id: str) -> None:
        self.left = False
        self.reloaded = False
        self.settled = True
        self.edited_by_person: list[str] = []
        self._wait = wait
        self._tab = wait.tab
        self._story_id = story_id

    async def remount(self) -> None:
        await self._request(lambda: self._tab.storybook.remount(self._story_id))

    async def send(self, edits: list[Edit], needed: list[Edit]) -> list[list[Edit]]:
        """Sends `needed`, then what the story overrode or a reload lost. Gives all batches."""
        keeper = self._tab.keeper
        first = batches(needed)
        reloads = keeper.reloads
        for batch in first:
            await self._send_batch(batch)
        if self.trouble():
            return first
        now = read_values(self._tab, self._story_id)
        was_reloaded = keeper.reloads > reloads
        second = batches(
            unmet(needed, now) if was_reloaded else worth_repeating(edits, needed, now)
        )
        for batch in second:
            await self._send_batch(batch)
        return [*first, *second]

    def trouble(self) -> str:
        causes = [
            (self.left, LEFT + " The write had been sent."),
            (self.reloaded, RELOADED),
            (not self.settled, _RAN_OUT),
            (bool(self.edited_by_person), "The person edited the story during the call."),
        ]
        return next((cause for happened, cause in causes if happened), "")

    async def _send_batch(self, batch: list[Edit]) -> None:
        """Less what the person has edited since an earlier batch: their value is the newer one."""
        due = [edit for edit in batch if not is_among(edit, self.edited_by_person)]
        if due and not self.left:
            await self._request(lambda: _send(self._tab, self._story_id, due))

    def _is_answered(self) -> bool:
        tab = self._tab
        preview = tab.preview_of(self._story_id)
        self.left = tab.has_left(self._story_id)
        is_at_rest = preview["storyId"] == self._story_id and is_idle(preview)
        return self.left or (is_at_rest and tab.is_decided() and not tab.keeper.is_busy())

    async def _request(self, request: Callable[[], None]) -> None:
        tab = self._tab
        losses = tab.losses(self._story_id)
        stop = tab.on_person_edit(self._story_id, lambda paths: self.edited_by_person.extend(paths))
        try:
            tab.as_ourselves(request)
            self.settled = await self._wait.until(self._is_answered, QUIET_MS)
        finally:
            stop()
        self.reloaded = self.reloaded or tab.losses(self._story_id) != losses


async def remount(wait: Wait, story_id: str) -> None:
    await _Requests(wait, story_id).remount()


def _needed(preview: Preview, edits: list[Edit], view: View) -> list[Edit]:
    return worth_sending(edits, values_of(view), has_unanswered(preview))


async def write(wait: Wait, plan: Callable[[View], list[Edit]]) -> Written:
    """`plan` refuses what is stale or illegal, in the same synchronous step as the write."""
    tab = wait.tab
    view = tab.view()
    edits = plan(view)
    story_id = page_id(view)
    preview = tab.current_preview()
    if not is_idle(preview) and (is_crashed(preview) or _needed(preview, edits, view)):
        await wait.until_idle(QUIET_MS)
        await wait.until_decided(story_id)
        view = tab.view()
        edits = plan(view)

    was_crashed = is_crashed(preview)
    before: Values = {**values_of(view), "globals": tab.storybook.user_globals()}
    requests = _Requests(wait, story_id)
    sent = await requests.send(edits, _needed(preview, edits, view))
    if _needs_remount(preview, sent, was_crashed) and not tab.has_left(story_id):
        await requests.remount()
    return _read_back(tab, view, before, edits, bool(sent), requests)


def _read_back(
    tab: Tab, view: View, before: Values, edits: list[Edit], was_sent: bool, requests: _Requests
) -> Written:
    story_id = page_id(view)
    after = read_values(tab, story_id)
    is_cut_off = requests.left or requests.reloaded
    effects: list[Setting] = []
    if was_sent and not is_cut_off:
        known = [*[path_of(edit) for edit in edits], *requests.edited_by_person]
        effects = side_effects(view, tab.view, before, after, known)
    settings = [*edits, *effects]
    names = [setting["field"]["name"] for setting in settings if setting["group"] == "args"]
    if was_sent and names and not requests.left:
        show_in_controls(tab.storybook, names)
    secrets = view["controlsSource"]["secrets"]
    changes = changes_between(settings, before, after, secrets)
    changed = [change["path"] for change in changes]
    ours = [edit for edit in edits if is_asked_for(edit) or path_of(edit) in changed]
    missed = [
        f"{path_of(edit)} is {_spelt(shown_at(edit, after, secrets))}"
        for edit in unmet(edits, after)
    ]
    note = requests.trouble() if is_cut_off else ""
    if missed:
        note = f"{requests.trouble() or 'The story changed the value.'} Now {listing(missed)}."
    return {
        "before": view,
        "touched": [*ours, *effects],
        "changes": changes,
        "verified": not missed and not requests.left,
        "note": note,
        "outcome": tab.outcome(story_id),
    }


async def _write_off_screen(wait: Wait, story_id: str, plan: Callable[[], list[Edit]]) -> None:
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


async def put_back(
    wait: Wait, story_id: str, plan: Callable[[], list[Edit]], keep_others: bool
) -> None:
    """Writes to a story whether or not the person is still there, or leaves meanwhile."""
    tab = wait.tab

    def while_shown(view: View) -> list[Edit]:
        edits = plan() if page_id(view) == story_id else []
        return keeping_others(view, edits) if edits and keep_others else edits

    if plan() and not tab.has_left(story_id):
        await write(wait, while_shown)
    if plan() and tab.has_left(story_id):
        await _write_off_screen(wait, story_id, plan)
