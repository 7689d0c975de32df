from typing import Final

from storybook_webmcp.core.json_value import JsonObject, as_text, byte_size
from storybook_webmcp.core.limits import ANSWER_MS, RESULT_BYTES
from storybook_webmcp.core.search.nearest import not_found
from storybook_webmcp.core.search.search import component_of, list_components
from storybook_webmcp.core.state import IndexEntry
from storybook_webmcp.core.text import echo
from storybook_webmcp.tab.docs import read_docs_page, read_usage
from storybook_webmcp.tab.open_story import await_index
from storybook_webmcp.tab.wait import Wait
from storybook_webmcp.webmcp.core.docs.component import describe_component
from storybook_webmcp.webmcp.core.docs.paging import page_end
from storybook_webmcp.webmcp.tool import OFFSET, Request, Tool, count_in, object_schema

# For the fields that follow the text.
_SPARE_BYTES: Final = 200
_COMPOSED: Final = "A composed Storybook's preview cannot be read, so "


async def _page(wait: Wait, page: IndexEntry, offset: int) -> JsonObject:
    result: JsonObject = {"ok": True, "page": {"id": page["id"], "title": page["title"]}}
    if wait.tab.storybook.ref_of(page["id"]):
        return {**result, "note": _COMPOSED + "its pages have no text. Ask for the component."}
    rendered = await read_docs_page(wait, page["id"], _known_secrets(wait))
    text = rendered["text"]
    end = page_end(text, offset, RESULT_BYTES - _SPARE_BYTES - byte_size(result))
    result["text"] = text[offset:end]
    if end < len(text):
        result["nextOffset"] = end
    if not rendered["isWhole"]:
        result["note"] = "The page was still loading or changing, so parts may be missing."
    return result


def _known_secrets(wait: Wait) -> list[str]:
    return wait.tab.local.state["lastingSecrets"]


async def _component(
    wait: Wait, stories: list[IndexEntry], ids: list[str], offset: int
) -> JsonObject:
    usage = await read_usage(wait, ids)
    usage["secrets"].extend(_known_secrets(wait))
    if wait.tab.storybook.ref_of(ids[0]):
        usage["notes"].append(
            _COMPOSED + "this is only what it has sent: no import, JSDoc, subcomponents or, from "
            "Storybook 11, typed props. Open the story for its other props and its code."
        )
    return describe_component(usage, stories, offset)


async def _run(request: Request) -> JsonObject:
    given = request["input"]
    offset = count_in(given, "offset", 0)
    storybook = request["tab"].storybook
    # A second preview may have to boot and compile.
    wait = Wait(request["tab"], request["deadline"], ANSWER_MS)
    index = await await_index(wait)
    if "id" not in given:
        await wait.until_decided()
    current = storybook.current_page()
    shown = "" if current is None else current["id"]
    wanted = as_text(given.get("id", shown))
    stories = index["entries"]
    pages = index["docs"]
    # What is tagged `!dev` is not listed, but a link or a docs page can lead to it.
    if current is not None and all(one["id"] != shown for one in [*stories, *pages]):
        unlisted = stories if current["isStory"] else pages
        unlisted.append(
            {"id": shown, "title": current["title"], "name": current["name"], "tags": []}
        )
    family = [one for one in stories if component_of(one["id"]) == component_of(wanted)]
    ids = [one["id"] for one in family]
    if wanted in ids:
        return await _component(wait, family, [wanted], offset)
    if ids and wanted == component_of(wanted):
        return await _component(wait, family, [shown] if shown in ids else ids, offset)
    for page in pages:
        if wanted in (page["id"], component_of(page["id"])):
            return await _page(wait, page, offset)
    known = [one["id"] for one in list_components(stories)]
    known.extend(one["id"] for one in [*pages, *stories])
    problem = f"Nothing has the id {echo(wanted)}" if "id" in given else "No page is on screen"
    raise not_found(problem, wanted, known)


GET_DOCS: Final[Tool] = {
    "name": "storybook_get_docs",
    "title": "Read the docs",
    "description": (
        "Call before using a component in code, or to read a docs page. For a story or component "
        "id: its props, file, import, stories and code. For a docs page id: its text as Markdown. "
        "{} is what is on screen, with the code for the args as they are now. Moves nothing. Pass "
        "nextOffset as offset to read on."
    ),
    "schema": object_schema({"id": {"type": "string"}, "offset": OFFSET}, []),
    "readOnly": True,
    "run": _run,
}
