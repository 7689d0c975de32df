"""Finding out which stories there are, and going to one."""

from typing import TypedDict

from storybook_webmcp.adapter.manager import is_dev
from storybook_webmcp.adapter.story_index import Index, is_indexed
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.limits import NAVIGATION_QUIET_MS, QUIET_MS, WAIT_MS
from storybook_webmcp.core.preview.state import is_crashed, is_dead, is_idle, tells_of
from storybook_webmcp.core.search.nearest import not_found
from storybook_webmcp.core.text import echo
from storybook_webmcp.tab.load_errors import load_failure, still_loading
from storybook_webmcp.tab.wait import Wait
from storybook_webmcp.tab.write import LEFT, RELOADED, remount

_POLL_MS = 200
MOVED = "The story was opened, but no arg or global was written."


class Opened(TypedDict):
    before: str | None
    after: str | None
    note: str


async def await_index(wait: Wait) -> Index:
    storybook = wait.tab.storybook
    await wait.until(lambda: storybook.has_index() and not storybook.loading_refs(), QUIET_MS)
    index = await wait.deadline.within(storybook.index)
    if index is None:
        raise RefusalError(
            "STORYBOOK_NOT_READY",
            "Storybook's index of stories is still loading, or has failed to: then its sidebar "
            "shows why. Call again in a moment.",
        )
    return index


async def _is_just_saved(wait: Wait, story_id: str) -> bool:
    patience = wait.deadline.part(QUIET_MS)
    while not await wait.deadline.within(lambda: is_indexed(story_id)):
        if patience.is_over():
            return False
        await patience.pause(_POLL_MS, [])
    return True


async def require_story(wait: Wait, story_id: str, or_docs: bool = False) -> None:
    storybook = wait.tab.storybook
    page = storybook.page(story_id)
    if page is not None and (page["isStory"] or or_docs):
        return
    index = await await_index(wait)
    ids = [entry["id"] for entry in [*index["entries"], *(index["docs"] if or_docs else [])]]
    if story_id in ids or (page is None and is_dev() and await _is_just_saved(wait, story_id)):
        # No event of a preview tells that the Manager has a new index.
        while storybook.page(story_id) is None and not wait.deadline.is_over():
            await wait.deadline.pause(_POLL_MS, [])
        page = storybook.page(story_id)
        if page is None:
            raise RefusalError("STORYBOOK_NOT_READY", "The index is still loading. Call again.")
        if page["isStory"] or or_docs:
            return
    what = "No story has the id" if page is None else "A docs page, not a story, has the id"
    raise not_found(f"{what} {echo(story_id)}", story_id, ids)


async def _go(wait: Wait, story_id: str) -> None:
    tab = wait.tab
    storybook = tab.storybook
    preview = tab.preview_of(story_id)
    has_same_id = storybook.shares_current_id(story_id)
    if tab.has_left(story_id):
        tab.session_of(story_id).show(story_id)
    if is_dead(preview):
        tab.reload(storybook.page(story_id))
    # Storybook tells no preview of a move between two Storybooks' stories with the same id.
    untold = has_same_id and preview["stage"] != "booting" and preview["storyId"] != story_id
    if untold and await wait.until(lambda: not tab.has_left(story_id), QUIET_MS):
        storybook.tell_preview(story_id)


async def open_story(wait: Wait, story_id: str, or_docs: bool = False) -> Opened:
    """Ends with the story readable, unless the person went elsewhere. Else it raises."""
    tab = wait.tab
    await require_story(wait, story_id, or_docs)
    if tab.has_left(story_id):
        await wait.until_idle(NAVIGATION_QUIET_MS)
        if not is_idle(tab.current_preview()):
            # Storybook reloads a preview that is left while busy.
            wait.allow_at_least(WAIT_MS)
    before = tab.shown_id() or None
    preview = tab.preview_of(story_id)
    boots = max(preview["boots"], 1)
    was_crashed = preview["storyId"] == story_id and is_crashed(preview)
    arrived = False

    def is_over() -> bool:
        nonlocal arrived
        if tab.has_left(story_id):
            return arrived or tab.shown_id() != (before or "")
        arrived = True
        return tells_of(preview, story_id) and is_idle(preview) and tab.is_decided()

    await _go(wait, story_id)
    settled = await wait.until(is_over, NAVIGATION_QUIET_MS)
    if settled and was_crashed and is_crashed(preview) and not tab.has_left(story_id):
        await remount(wait, story_id)
    is_reloading = preview["stage"] == "booting" and preview["boots"] > 0
    note = RELOADED if preview["boots"] > boots or is_reloading else ""
    page = tab.storybook.current_page()
    if page is not None and page["id"] == story_id:
        if not settled and preview["stage"] == "replaced":
            tab.give_up()
        if tab.is_readable(page):
            return {"before": before, "after": story_id, "note": note}
    elif settled:
        return {"before": before, "after": tab.shown_id() or None, "note": LEFT}
    has_failed = page is not None and tab.has_failed(page)
    refusal = load_failure(tab, story_id) if has_failed else still_loading(tab)
    if arrived and before != story_id:
        refusal.extra["opened"] = True
        if before is not None:
            refusal.extra["previousStoryId"] = before
        refusal.text += " " + MOVED
    refusal.text = (refusal.text + " " + note).strip()
    raise refusal
