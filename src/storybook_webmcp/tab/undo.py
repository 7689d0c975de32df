"""What a call has changed, read from Storybook's state, and taking that back for the person.

A result cannot tell: a call may change the story and then be refused or cancelled.
"""

from collections.abc import Awaitable, Callable
from typing import Final, TypedDict, TypeVar

from js_browser import Date, Promise
from storybook_webmcp.browser.clock import CLOCK, own_deadline
from storybook_webmcp.core.compilers.view import View, page_id
from storybook_webmcp.core.json_value import canonical, is_number
from storybook_webmcp.core.limits import QUIET_MS, WAIT_MS
from storybook_webmcp.core.masking.mask import mask_copies, mask_text
from storybook_webmcp.core.maybe import Maybe, alike
from storybook_webmcp.core.preview.events import new_event
from storybook_webmcp.core.preview.state import has_unanswered
from storybook_webmcp.core.state import json_in
from storybook_webmcp.core.text import listing
from storybook_webmcp.tab.core.form_state import FormState, after_undo, not_restored
from storybook_webmcp.tab.core.panel_types import Call
from storybook_webmcp.tab.core.plan import Edit, Values, is_among, path_of
from storybook_webmcp.tab.core.restoring import restoring_edits
from storybook_webmcp.tab.core.value_changes import change_line
from storybook_webmcp.tab.form_state import fill_form, read_form
from storybook_webmcp.tab.open_story import open_story
from storybook_webmcp.tab.tab import Act, Tab
from storybook_webmcp.tab.wait import Wait
from storybook_webmcp.tab.write import put_back, read_values, remount

_Result = TypeVar("_Result")

# How long a story that never rests is given to draw its fields.
_REST_MS: Final = 1000


class _Change(TypedDict):
    before: Maybe
    after: Maybe
    # Writes `before` back.
    edit: Edit


def _stored(values: Values, edit: Edit) -> Maybe:
    return json_in(values[edit["group"]], edit["field"]["name"])


async def _remount_with(wait: Wait, story_id: str, form: FormState) -> list[str]:
    """Gives the names of the fields that could not be filled in again."""
    tab = wait.tab
    session = tab.session_of(story_id)

    def has_left() -> bool:
        return tab.has_left(story_id)

    if not has_left():
        await remount(wait, story_id)
    written: set[str] = set()
    # One field can reveal or enable another, so we look again once the story has rested.
    while form and not wait.deadline.is_over():
        await session.until_still(wait.deadline.part(_REST_MS), has_left)
        if has_left():
            return []
        if not await fill_form(form, written, wait.deadline):
            break
        # As far as a recorded play function goes, the input is the person's.
        session.receive(new_event("person-acted", CLOCK.now()))
    return [mask_text(name, session.state["secrets"]) for name in not_restored(form, read_form())]


class Recording:
    """Of one call, which may open the story `wanted`."""

    def __init__(self, tab: Tab, call: Call, wanted: str) -> None:
        self._tab = tab
        self._call = call
        self._wanted = wanted
        self._came_from = tab.storybook.routed_id() or ""
        # The state just before the call's first request.
        self._found: tuple[View, Values] | None = None
        self._edited_by_person: list[str] = []
        self._stop_listening: Callable[[], None] = lambda: None
        # The story's fields before the call's first click or key, and after its last.
        self._form_before: FormState | None = None
        self._form_after: FormState = {}
        self._changes: list[_Change] = []

    async def during(
        self, work: Callable[[], Awaitable[_Result]], may_refuse: Callable[[], None]
    ) -> _Result:
        """`may_refuse` is asked before the first request only, so that a call can clean up."""

        def before_acting(act: Act) -> None:
            if self._found is None:
                may_refuse()
                self._note_the_state()
            if act == "input" and self._form_before is None:
                self._form_before = read_form()

        self._tab.before_acting = before_acting
        try:
            return await work()
        finally:
            self._tab.before_acting = lambda _act: None
            Promise.resolve(self._finish())

    def _note_the_state(self) -> None:
        tab = self._tab
        view = tab.view()
        self._found = (view, read_values(tab, page_id(view)))
        self._stop_listening = tab.on_person_edit(
            page_id(view), lambda paths: self._edited_by_person.extend(paths)
        )

    def _changes_since(self, view: View, before: Values) -> list[_Change]:
        after = read_values(self._tab, page_id(view))
        excluded = ["args." + name for name in view["controlsSource"]["excluded"]]
        return [
            {
                "before": _stored(before, edit),
                "after": _stored(after, edit),
                "edit": edit if edit["when"] == "never" else {**edit, "when": "unmet"},
            }
            for edit in restoring_edits(view, [], after)
            if not alike(_stored(before, edit), _stored(after, edit))
            and not is_among(edit, self._edited_by_person)
            and path_of(edit) not in excluded
        ]

    def _spelt(self, edit: Edit, maybe: Maybe) -> str:
        if maybe is None:
            return "unset"
        value = mask_copies(maybe["value"], self._tab.current_preview()["secrets"])
        is_date = edit["field"]["kind"] == "date"
        return Date(value).toLocaleString() if is_date and is_number(value) else canonical(value)

    async def _finish(self) -> None:
        """Outlasts the call, since what a cancelled one has sent lands all the same."""
        tab = self._tab
        # Only a remount takes back a click or a key.
        remounts = self._form_before is not None
        self._form_after = read_form() if remounts else {}
        wait = Wait(tab, own_deadline(WAIT_MS))
        await wait.until(lambda: not has_unanswered(tab.current_preview()), QUIET_MS)
        self._stop_listening()
        story_id = tab.storybook.routed_id() or ""
        if self._found is not None:
            story_id = page_id(self._found[0])
            self._changes = self._changes_since(self._found[0], self._found[1])
        opened = story_id == self._wanted and story_id not in ("", self._came_from)
        if self._changes or opened or remounts:
            self._offer_undo(story_id, opened, remounts)

    def _offer_undo(self, story_id: str, opened: bool, remounts: bool) -> None:
        self._call["storyId"] = story_id
        listed = self._call["changes"]
        if opened:
            listed.append({"path": "story", "before": self._came_from or "none", "after": story_id})
        for change in self._changes:
            before = self._spelt(change["edit"], change["before"])
            after = self._spelt(change["edit"], change["after"])
            listed.append({"path": path_of(change["edit"]), "before": before, "after": after})
        words = ", ".join([change_line(one) for one in listed[:3]])
        words += f" and {len(listed) - 3} more" if len(listed) > 3 else ""
        if remounts:
            words = "by remounting the story with the values that it had"
        self._tab.activity.add_undoable(
            {"call": self._call, "words": words, "undo": lambda: self._undo(opened)}
        )

    async def _undo(self, opened: bool) -> list[str]:
        """Leaves alone whatever has changed since, and says so."""
        tab = self._tab
        story_id = self._call["storyId"]
        wait = Wait(tab, own_deadline(WAIT_MS))

        def still_ours() -> list[Edit]:
            now = read_values(tab, story_id)
            changes = self._changes
            return [
                one["edit"] for one in changes if alike(_stored(now, one["edit"]), one["after"])
            ]

        form: FormState | None = None
        if self._form_before is not None and not tab.has_left(story_id):
            form = after_undo(self._form_before, self._form_after, read_form())
        # The story may answer the undo by overwriting what the person has set.
        await put_back(wait, story_id, still_ours, True)
        lost = [] if form is None else await _remount_with(wait, story_id, form)
        now = read_values(tab, story_id)
        if opened and self._came_from and not tab.has_left(story_id):
            await open_story(wait, self._came_from)
        kept = [one for one in self._changes if not alike(_stored(now, one["edit"]), one["before"])]
        remarks = [("Left alone", [path_of(one["edit"]) for one in kept]), ("Not restored", lost)]
        return [f"{what}: {listing(names)}" for what, names in remarks if names]
