"""How a story uses its component: the description, the props and the code."""

from typing import Any

from js_storybook import manager_api
from storybook_webmcp.adapter.args import edited_among
from storybook_webmcp.adapter.core.usage import Usage
from storybook_webmcp.adapter.docs.excluded import require_documented, secrets_of
from storybook_webmcp.adapter.docs.frame import DocsFrame, loaded
from storybook_webmcp.adapter.docs.props import read_props
from storybook_webmcp.adapter.docs.snippets import has_snippet, rendered_snippet, shown_snippet
from storybook_webmcp.adapter.docs.tables import read_tables
from storybook_webmcp.adapter.manager import Storybook
from storybook_webmcp.adapter.own_preview import own_window
from storybook_webmcp.adapter.preview import preview_in
from storybook_webmcp.adapter.story_data import is_disabled, withheld_among
from storybook_webmcp.browser.values import at, text_of
from storybook_webmcp.core.search.search import component_of


async def _imports(story: Any) -> str:
    """Only the story-docs service knows them. Its failures show in the snippet's warning."""
    try:
        service = manager_api.getService("core/story-docs", {"internal": True})
        wanted = {"id": component_of(story.id), "scope": "all"}
        return text_of(at(await service.queries.storyDocs.loaded(wanted), "import"))
    except Exception:
        return ""


async def _usage(storybook: Storybook, story_id: str, story: Any, args: Any, snippet: Any) -> Usage:
    is_local = not storybook.ref_of(story_id)
    parameters = story.parameters
    tables = await read_tables(storybook, story, is_local)
    imports = await _imports(story) if is_local and storybook.uses_docgen() else ""
    written = text_of(at(parameters, "docs", "source", "code"))
    source = text_of(at(parameters, "docs", "source", "originalSource"))
    made = "" if written else text_of(at(snippet, "source"))
    code = written or made.removeprefix(imports).strip() or source
    notes: list[str] = []
    if tables["problem"]:
        notes.append(f"Storybook's docgen failed, so props may be missing: {tables['problem']}.")
    elif is_local and not tables["typed"]:
        notes.append("Docgen found no props, so these come from the story's args and argTypes.")
    if not code:
        notes.append("Storybook has no code for this story. @storybook/addon-docs provides it.")
    notes.append(text_of(at(snippet, "warning")))
    current_globals = storybook.api.getUserGlobals()
    return {
        "storyId": story_id,
        "description": tables["description"],
        "imports": imports,
        # The function's own name does not survive a static build.
        "componentName": text_of(at(story.component, "__docgenInfo", "displayName")),
        "props": {
            name: read_props(rows, parameters, args or {}, current_globals)
            for name, rows in tables["rows"].items()
        },
        "code": code,
        "codeIsSource": code != "" and made in ("", source),
        "notes": notes,
        "secrets": [
            *secrets_of(story, list(tables["rows"].values())),
            *withheld_among(parameters, [args])["secrets"],
        ],
    }


async def usage_without_frame(
    storybook: Storybook, story_id: str, is_shown: bool, is_crashed: bool
) -> Usage | None:
    """None where it takes a frame of our own to know."""
    data = storybook.story_data(story_id)
    is_composed = storybook.ref_of(story_id) != ""
    if not is_shown and not is_composed:
        return None
    require_documented(story_id, data.parameters)
    # After a crash, the last snippet may be that of older code.
    snippet = shown_snippet(data) if is_shown and not is_crashed else None
    if is_composed:
        return await _usage(storybook, story_id, data, data.args, snippet)
    own = at(preview_in(own_window()), "currentRender", "story")
    if text_of(at(own, "id")) == story_id and (snippet or not has_snippet(storybook, own)):
        return await _usage(storybook, story_id, own, data.args, snippet)
    return None


async def usage_in_frame(frame: DocsFrame, story_ids: list[str], with_edits: bool) -> Usage:
    """Of the first of these stories that is not disabled. The edits are the person's."""
    storybook = frame.storybook
    story: Any = None
    for story_id in story_ids:
        story = await loaded(frame.preview.loadStory({"storyId": story_id}))
        if not is_disabled(story.parameters):
            break
    require_documented(story_id, story.parameters)
    store = frame.preview.storyStoreValue.args
    if with_edits:
        # Only these: the Manager's copies of the other args have lost their functions.
        data = storybook.story_data(story_id)
        store.update(story_id, edited_among(data.args, data.initialArgs))
    made = await rendered_snippet(frame, story) if has_snippet(storybook, story) else None
    return await _usage(storybook, story_id, story, store.get(story_id), made)
