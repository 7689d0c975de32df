"""Our marks in Storybook's sidebar: of failing stories, and of changed ones."""

from typing import Final

from js_storybook import manager_api
from storybook_webmcp.adapter.core.mark import Mark
from storybook_webmcp.adapter.manager import Storybook
from storybook_webmcp.browser.values import at, keys_of, message_of
from storybook_webmcp.core.names import ADDON_ID

_CHANGED: Final = ADDON_ID + "/differences"


def _marked(type_id: str) -> list[str]:
    statuses = manager_api.experimental_getStatusStore(ADDON_ID).getAll()
    return [one for one in keys_of(statuses) if statuses[one][type_id]]


def _replace(type_id: str, title: str, old: list[str], new: dict[str, tuple[str, str]]) -> None:
    """Unmarks the `old` stories, and gives the `new` their status and description."""
    store = manager_api.experimental_getStatusStore(type_id)
    statuses = store.getAll()
    # Each change makes Storybook draw its whole sidebar again.
    cleared = [one for one in old if one not in new and at(statuses, one, type_id)]
    changed = [
        {
            "typeId": type_id,
            "storyId": story_id,
            "value": "status-value:" + mark[0],
            "title": title,
            "description": mark[1],
        }
        for story_id, mark in new.items()
        if at(statuses, story_id, type_id, "description") is not mark[1]
    ]
    try:
        if cleared:
            store.unset(cleared)
        if changed:
            store.set(changed)
    except Exception as error:
        # The store gives up on a dev server that is slow to start, and says so itself.
        if "before store is ready" not in message_of(error):
            raise


def mark_failing(checked: list[str], marks: list[Mark]) -> None:
    new = {
        one["storyId"]: ("error" if one["isBroken"] else "warning", one["reason"]) for one in marks
    }
    _replace(ADDON_ID, "Agent's check", checked, new)


def mark_changed(changes: dict[str, str], knows_modified: bool) -> None:
    """In place of the last marks: for each story, what changed."""
    status = "modified" if knows_modified else "pending"
    new = {story_id: (status, what) for story_id, what in changes.items()}
    _replace(_CHANGED, "Differs from its baseline", _marked(_CHANGED), new)


def changed_by_git() -> list[str]:
    """The stories that Storybook's own change detection has marked."""
    return _marked("storybook/change-detection")


def open_panel_from_marks(storybook: Storybook) -> None:
    def open_panel() -> None:
        storybook.api.setSelectedPanel(ADDON_ID + "/panel")
        storybook.api.togglePanel(True)

    manager_api.experimental_getStatusStore(ADDON_ID).onSelect(open_panel)
