"""How a story uses its component: the description, the props and the code."""

from typing import Any

from storybook_webmcp.adapter.manager import Storybook
from storybook_webmcp.adapter.story_data import is_disabled, withheld_among
from storybook_webmcp.browser.values import at, detach, keys_of, text_of
from storybook_webmcp.core.docs.component import Usage
from storybook_webmcp.core.json_value import same
from storybook_webmcp.core.preview.state import is_crashed
from storybook_webmcp.core.search.search import component_of
from storybook_webmcp.tab.docs.excluded import require_documented, secrets_of
from storybook_webmcp.tab.docs.frame import Visit, in_time, visit
from storybook_webmcp.tab.docs.props import read_props
from storybook_webmcp.tab.docs.snippets import has_snippet, rendered_snippet, shown_snippet
from storybook_webmcp.tab.docs.tables import read_tables
from storybook_webmcp.tab.wait import Wait


async def _imports(storybook: Storybook, story: Any) -> str:
    """Only the story-docs service knows them. Its failures show in the snippet's warning."""
    try:
        return text_of(at(await storybook.story_docs(component_of(story.id)), "import"))
    except Exception:
        return ""


async def _usage(storybook: Storybook, story_id: str, story: Any, args: Any, snippet: Any) -> Usage:
    is_local = not storybook.ref_of(story_id)
    parameters = story.parameters
    tables = await read_tables(storybook, story, is_local)
    imports = await _imports(storybook, story) if is_local and storybook.uses_docgen() else ""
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
    switches = storybook.raw_user_globals()
    return {
        "storyId": story_id,
        "description": tables["description"],
        "imports": imports,
        "props": {
            name: read_props(rows, parameters, args or {}, switches)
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


def _edits(data: Any) -> dict[str, object]:
    """Only these: the Manager's copies of the other args have lost their functions."""
    return {
        name: data.args[name]
        for name in [*keys_of(data.initialArgs), *keys_of(data.args)]
        if not same(detach(data.args[name]), detach(data.initialArgs[name]))
    }


async def read_usage(wait: Wait, story_ids: list[str]) -> Usage:
    """Of the first of these stories that is not disabled."""
    tab = wait.tab
    storybook = tab.storybook
    first = story_ids[0]
    page = storybook.current_page()
    is_shown = page is not None and page["id"] == first and tab.shows(page)
    data = storybook.story_data(first)
    snippet = None
    if is_shown:
        require_documented(first, data.parameters)
        # After a crash, the last snippet may be that of older code.
        snippet = None if is_crashed(tab.current_preview()) else shown_snippet(storybook, data)
    if storybook.ref_of(first):
        require_documented(first, data.parameters)
        return await _usage(storybook, first, data, data.args, snippet)
    own = at(storybook.own_preview(), "currentRender", "story")
    if (
        is_shown
        and text_of(at(own, "id")) == first
        and (snippet or not has_snippet(storybook, own))
    ):
        return await in_time(wait, first, lambda: _usage(storybook, first, own, data.args, snippet))

    async def read(opened: Visit) -> Usage:
        story: Any = None
        for story_id in story_ids:
            story = await opened.loaded(opened.preview.loadStory({"storyId": story_id}))
            if not is_disabled(story.parameters):
                break
        require_documented(story_id, story.parameters)
        store = opened.preview.storyStoreValue.args
        if is_shown:
            store.update(story_id, _edits(data))
        made = await rendered_snippet(opened, story) if has_snippet(storybook, story) else None
        return await _usage(storybook, story_id, story, store.get(story_id), made)

    return await visit(wait, first, read)
