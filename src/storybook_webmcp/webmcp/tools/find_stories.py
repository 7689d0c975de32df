from typing import Final

from storybook_webmcp.core.cutting import Cutter, fit
from storybook_webmcp.core.json_value import (
    Json,
    JsonObject,
    as_names,
    as_text,
    distinct,
)
from storybook_webmcp.core.limits import DEFAULT_MATCHES, MOST_MATCHES, QUERY_LENGTH, VALUE_LENGTH
from storybook_webmcp.core.search.search import Found, find_pages, find_stories, list_components
from storybook_webmcp.core.state import IndexEntry
from storybook_webmcp.core.text import cut, listing
from storybook_webmcp.tab.open_story import await_index
from storybook_webmcp.tab.wait import Wait
from storybook_webmcp.webmcp.tool import OFFSET, Request, Tool, count_in, object_schema

# The listing is for seeing what is here, so its page is far longer than a page of matches.
_COMPONENTS_A_PAGE = 200


def _match(entry: IndexEntry) -> Json:
    return {
        "id": entry["id"],
        "title": cut(entry["title"], VALUE_LENGTH),
        "name": cut(entry["name"], VALUE_LENGTH),
    }


def _docs_match(page: IndexEntry) -> Json:
    """A component can have several pages, which only their names tell apart."""
    name = "" if page["name"] == "Docs" else "/" + page["name"]
    return {"id": page["id"], "title": cut(page["title"] + name, VALUE_LENGTH)}


def _tagged(entries: list[IndexEntry], tag: str) -> list[IndexEntry]:
    return [one for one in entries if tag in one["tags"]] if tag else entries


async def _run(request: Request) -> JsonObject:
    given = request["input"]
    query = as_text(given.get("query")).strip()
    tag = as_text(given.get("tag"))
    offset = count_in(given, "offset", 0)
    end = offset + count_in(given, "limit", DEFAULT_MATCHES if query or tag else _COMPONENTS_A_PAGE)
    index = await await_index(Wait(request["tab"], request["deadline"]))
    more: JsonObject = {"unavailableRefs": [*index["unavailable"]]} if index["unavailable"] else {}

    def answer(key: str, rows: list[Json], total: int, pages: list[IndexEntry]) -> JsonObject:
        """Both lists are paged by the one offset."""

        def build(cutter: Cutter) -> JsonObject:
            shown = cutter.rows(key, rows)
            docs = cutter.rows("docs", [_docs_match(page) for page in pages[offset:end]])
            result: JsonObject = {"ok": True, key: shown, "total": total, **more}
            if docs:
                result["docs"] = docs
            reached = offset + max(len(shown), len(docs))
            if reached < max(total, len(pages)):
                result["nextOffset"] = reached
            return result

        return fit(build)

    if not query and not tag:
        components = list_components(index["entries"])
        listed: list[Json] = [
            {"id": one["id"], "title": one["title"], "storyCount": one["storyCount"]}
            for one in components[offset:end]
        ]
        # A generated page would only repeat its component's line.
        written = [page for page in index["docs"] if page.get("importPath", "").endswith(".mdx")]
        return answer("components", listed, len(components), written)
    found: Found = {"entries": _tagged(index["entries"], tag), "approximate": False}
    pages: Found = {"entries": _tagged(index["docs"], tag), "approximate": False}
    is_unknown_tag = tag != "" and not found["entries"] and not pages["entries"]
    if query:
        found = find_stories(found["entries"], query)
        pages = find_pages(pages["entries"], query)
    if pages["approximate"] and found["entries"] and not found["approximate"]:
        pages["entries"] = []
    elif found["approximate"] or pages["approximate"]:
        more["approximate"] = True
    if is_unknown_tag:
        tags = distinct([one for entry in index["entries"] for one in entry["tags"]])
        more["note"] = f"No story has that tag. There are: {listing(as_names(tags))}."
    elif not found["entries"] and not pages["entries"]:
        more["note"] = "Nothing matches. Try fewer words, or {} to list the components."
    matches = [_match(one) for one in found["entries"][offset:end]]
    return answer("matches", matches, len(found["entries"]), pages["entries"])


FIND_STORIES: Final[Tool] = {
    "name": "storybook_find_stories",
    "title": "Find stories",
    "description": (
        "Call to get the id of a story or docs page by words of its title or name, its file, or a "
        "tag such as play-fn. {} lists the components. Next: storybook_open_story, or "
        "storybook_set_state with open: true."
    ),
    "schema": object_schema(
        {
            "query": {"type": "string", "maxLength": QUERY_LENGTH},
            "tag": {"type": "string"},
            "limit": {"type": "integer", "minimum": 1, "maximum": MOST_MATCHES},
            "offset": OFFSET,
        },
        [],
    ),
    "readOnly": True,
    "run": _run,
}
