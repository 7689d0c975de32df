"""The entries of Storybook's index, under the ids that its URLs use."""

from typing import Any

from js_browser import Object, String
from storybook_webmcp.core.json_value import as_text
from storybook_webmcp.core.state import IndexEntry, Page
from storybook_webmcp.storybook.detach import detach


def url_id(ref: str, story_id: str) -> str:
    return ref + "_" + story_id if ref and story_id else story_id


def read_index(raw_entries: object, ref: str) -> list[IndexEntry]:
    """The stories of the sidebar: no docs pages, no tests, none tagged `!dev`."""
    entries: list[IndexEntry] = []
    for raw in Object.values(raw_entries):
        kind: str = raw.type
        subtype: str | None = raw.subtype
        tags: list[str] | None = raw.tags
        if kind == "story" and subtype != "test" and tags is not None and "dev" in tags:
            entry_id = url_id(ref, raw.id)
            entries.append({"id": entry_id, "title": raw.title, "name": raw.name, "tags": tags})
    return entries


def read_page(data: Any) -> Page | None:
    if data is None:
        return None
    ref = as_text(detach(data.refId))
    return {
        "id": url_id(ref, data.id),
        "ref": ref,
        "isStory": String(data.type) == "story",
        "title": String(data.title),
        "name": String(data.name),
        "importPath": as_text(detach(data.importPath)),
        "prepared": data.prepared is True,
    }
