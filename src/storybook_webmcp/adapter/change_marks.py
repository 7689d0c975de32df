"""Marks changed stories in the sidebar. They have a type of their own, apart from failing ones."""

from typing import Final

from js_storybook import manager_api
from storybook_webmcp.adapter.sidebar import update_marks
from storybook_webmcp.browser.values import at, keys_of
from storybook_webmcp.core.names import ADDON_ID

_TYPE: Final = ADDON_ID + "/differences"


def mark_changed(changes: dict[str, str], knows_modified: bool) -> None:
    """In place of the last marks: for each story, what changed."""
    store = manager_api.experimental_getStatusStore(_TYPE)
    statuses = store.getAll()
    cleared = [one for one in keys_of(statuses) if statuses[one][_TYPE] and one not in changes]
    marks = [
        {
            "typeId": _TYPE,
            "storyId": story_id,
            "value": "status-value:modified" if knows_modified else "status-value:pending",
            "title": "Differs from its baseline",
            "description": what,
        }
        for story_id, what in changes.items()
        if at(statuses, story_id, _TYPE, "description") is not what
    ]
    update_marks(store, cleared, marks)
