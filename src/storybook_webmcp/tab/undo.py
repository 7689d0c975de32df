"""What a call has changed, read from Storybook's state, and taking that back for the person.

A result cannot tell: a call may change the story and then be refused or cancelled.
"""

from typing import TypedDict

from storybook_webmcp.browser.clock import own_deadline
from storybook_webmcp.core.compilers.view import View, page_id
from storybook_webmcp.core.edits.plan import Edit, Values, path_of
from storybook_webmcp.core.edits.restoring import clearing_edits, keeping_edits, restoring_edits
from storybook_webmcp.core.limits import QUIET_MS, WAIT_MS
from storybook_webmcp.core.maybe import Maybe, alike
from storybook_webmcp.core.preview.events import Event
from storybook_webmcp.core.preview.state import has_unanswered
from storybook_webmcp.core.state import json_in
from storybook_webmcp.tab.open_story import open_story
from storybook_webmcp.tab.tab import Tab
from storybook_webmcp.tab.wait import Wait
from storybook_webmcp.tab.write import (
    has_left,
    nothing_seen,
    read_values,
    remount,
    write,
    write_from_afar,
)


class Altered(TypedDict):
    before: Maybe
    after: Maybe
    # Writes `before` back.
    edit: Edit


class Step(TypedDict):
    storyId: str
    # The page that was on screen, "" for none. None if the call did not open the story.
    cameFrom: str | None
    altered: list[Altered]
    # The call clicked or typed in the story, which only a remount takes back.
    remounts: bool


def _stored(values: Values, edit: Edit) -> Maybe:
    return json_in(values[edit["group"]], edit["field"]["name"])


class Recording:
    """Of one call, which may open the story `wanted`."""

    def __init__(self, tab: Tab, wanted: str) -> None:
        self._tab = tab
        self._wanted = wanted
        self._came_from = tab.storybook.routed_id() or ""
        self._found: tuple[View, Values] | None = None
        self._by_the_person: list[Event] = []
        self._render = tab.current_preview()["render"]
        self._steps = self._render["use"]["steps"]

    def has_acted(self) -> bool:
        return self._found is not None

    def mark(self) -> None:
        """To be called just before the first request is sent."""
        view = self._tab.view()
        self._found = (view, read_values(self._tab, page_id(view)))
        self._render = self._tab.current_preview()["render"]
        self._steps = self._render["use"]["steps"]
        self._tab.edit_listeners.append(self._on_person_edit)

    def _on_person_edit(self, event: Event) -> None:
        self._by_the_person.append(event)

    def _is_ours(self, edit: Edit) -> bool:
        name = edit["field"]["name"]
        return not any(
            event["kind"] == edit["group"] + "-requested" and name in (event.get("names") or [name])
            for event in self._by_the_person
        )

    def _altered(self, view: View, before: Values) -> list[Altered]:
        after = read_values(self._tab, page_id(view))
        excluded = ["args." + name for name in view["controlsSource"]["excluded"]]
        initial = self._tab.preview("")["globals"]["initial"]
        return [
            {
                "before": _stored(before, edit),
                "after": _stored(after, edit),
                "edit": edit if edit["when"] == "never" else {**edit, "when": "unmet"},
            }
            for edit in [*restoring_edits(view, [], initial), *clearing_edits(view, after)]
            if not alike(_stored(before, edit), _stored(after, edit))
            and self._is_ours(edit)
            and path_of(edit) not in excluded
        ]

    async def finish(self) -> Step | None:
        """Outlasts the call, since what a cancelled one has sent lands all the same."""
        tab = self._tab
        remounts = self._render["use"]["steps"] > self._steps
        wait = Wait(tab, own_deadline(WAIT_MS))
        await wait.until(lambda: not has_unanswered(tab.current_preview()), QUIET_MS)
        story_id = tab.storybook.routed_id() or ""
        altered: list[Altered] = []
        if self._found is not None:
            tab.edit_listeners.remove(self._on_person_edit)
            view, before = self._found
            story_id = page_id(view)
            altered = self._altered(view, before)
        opened = story_id == self._wanted and story_id not in ("", self._came_from)
        came_from = self._came_from if opened else None
        if not altered and came_from is None and not remounts:
            return None
        return {
            "storyId": story_id,
            "cameFrom": came_from,
            "altered": altered,
            "remounts": remounts,
        }


async def take_back(wait: Wait, step: Step) -> list[str]:
    """Leaves alone whatever has changed since the step, and returns the paths of those values."""
    tab = wait.tab
    story_id = step["storyId"]
    initial = tab.preview("")["globals"]["initial"]

    def due() -> list[Edit]:
        now = read_values(tab, story_id)
        return [
            one["edit"] for one in step["altered"] if alike(_stored(now, one["edit"]), one["after"])
        ]

    def plan(view: View) -> list[Edit]:
        edits = due() if page_id(view) == story_id else []
        # The story may answer the undo by overwriting what the person has set.
        return edits and [*edits, *keeping_edits(view, edits, initial)]

    if due() and not has_left(tab, story_id):
        await write(wait, plan)
    if due() and has_left(tab, story_id):
        await write_from_afar(wait, story_id, due)
    if step["remounts"] and not has_left(tab, story_id):
        await remount(wait, story_id, nothing_seen())
    now = read_values(tab, story_id)
    if step["cameFrom"] and not has_left(tab, story_id):
        await open_story(wait, step["cameFrom"])
    kept = [one for one in step["altered"] if not alike(_stored(now, one["edit"]), one["before"])]
    return [path_of(one["edit"]) for one in kept]
