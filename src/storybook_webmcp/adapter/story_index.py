"""The entries of Storybook's index, under the ids that its URLs use."""

from typing import Any, TypedDict

from js_browser import Object, String
from storybook_webmcp.browser.values import detach
from storybook_webmcp.core.json_value import as_text
from storybook_webmcp.core.state import IndexEntry, Page


class Index(TypedDict):
    # The stories and docs pages of the sidebar: no tests, and none tagged `!dev`.
    entries: list[IndexEntry]
    docs: list[IndexEntry]
    # What a run chooses from: those stories, and the local ones that the sidebar hides.
    checkable: list[IndexEntry]
    # Composed Storybooks whose stories are not among the entries.
    unavailable: list[str]


def url_id(ref: str, story_id: str) -> str:
    return ref + "_" + story_id if ref and story_id else story_id


def read_index(raw_entries: object, ref: str, index: Index) -> None:
    for raw in Object.values(raw_entries):
        kind: str = raw.type
        subtype: str | None = raw.subtype
        tags: list[str] | None = raw.tags
        if tags is None:
            continue
        entry: IndexEntry = {
            "id": url_id(ref, raw.id),
            "title": raw.title,
            "name": raw.name,
            "tags": tags,
            "importPath": raw.importPath,
            "componentPath": raw.componentPath,
        }
        is_listed = subtype != "test" and "dev" in tags
        if kind == "story" and (is_listed or not ref):
            index["checkable"].append(entry)
        if kind == "story" and is_listed:
            index["entries"].append(entry)
        elif kind == "docs" and is_listed:
            entry["headings"] = [
                String(anchor.title) for anchor in Object.values(raw.anchors or [])
            ]
            index["docs"].append(entry)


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
