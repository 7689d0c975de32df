"""Our marks in Storybook's sidebar."""

from collections.abc import Callable
from typing import Any

from js_storybook import manager_api
from storybook_webmcp.browser.values import at, message_of
from storybook_webmcp.core.names import ADDON_ID
from storybook_webmcp.core.panel_model.failures import Mark


def _store() -> Any:
    return manager_api.experimental_getStatusStore(ADDON_ID)


def update_marks(store: Any, cleared: list[str], marks: list[dict[str, str]]) -> None:
    try:
        if cleared:
            store.unset(cleared)
        if marks:
            store.set(marks)
    except Exception as error:
        # The store gives up on a dev server that is slow to start, and says so itself.
        if "before store is ready" not in message_of(error):
            raise


def mark_stories(marks: list[Mark], unmarked: list[str]) -> None:
    statuses = _store().getAll()
    # Each change makes Storybook draw its whole sidebar again.
    cleared = [one for one in unmarked if at(statuses, one, ADDON_ID)]
    changed = [
        {
            "typeId": ADDON_ID,
            "storyId": mark["storyId"],
            "value": "status-value:error" if mark["isBroken"] else "status-value:warning",
            "title": "Agent's check",
            "description": mark["reason"],
        }
        for mark in marks
        if at(statuses, mark["storyId"], ADDON_ID, "description") is not mark["reason"]
    ]
    update_marks(_store(), cleared, changed)


def on_mark_chosen(chosen: Callable[[], None]) -> None:
    _store().onSelect(chosen)
