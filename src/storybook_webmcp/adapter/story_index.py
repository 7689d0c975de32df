"""The entries of Storybook's index, under the ids that its URLs use."""

from typing import Any, TypedDict

from js_browser import Object, String
from js_dom import fetch
from storybook_webmcp.browser.values import at, detach, keys_of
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


def _add_entries(raw_entries: object, ref: str, index: Index) -> None:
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


def read_index(local_entries: object, refs: Any) -> Index:
    index: Index = {"entries": [], "docs": [], "checkable": [], "unavailable": []}
    _add_entries(local_entries, "", index)
    for ref in keys_of(refs):
        if refs[ref].index is None:
            index["unavailable"].append(ref)
        else:
            _add_entries(refs[ref].index, ref, index)
    return index


async def served_index() -> Any:
    response = await fetch("./index.json").catch(lambda _error: None)
    return await response.json() if response is not None and response.ok else None


async def is_indexed(story_id: str) -> bool:
    """By the server, which knows of a saved file before the Manager does."""
    return at(await served_index(), "entries", story_id) is not None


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
