"""A story's props tables and description: from the docgen service, or else from its renderer."""

from typing import Any, TypedDict

from js_browser import undefined
from storybook_webmcp.adapter.docgen import Docgen, merged_rows, watch_docgen
from storybook_webmcp.adapter.manager import Storybook
from storybook_webmcp.browser.promises import Deferred
from storybook_webmcp.browser.values import at, keys_of, message_of, text_of
from storybook_webmcp.core.search.search import component_of


class Tables(TypedDict):
    # The component's rows under "", and each subcomponent's under its name.
    rows: dict[str, Any]
    description: str
    # Docgen knew some of the component's props, and why it failed, if it said.
    typed: bool
    problem: str


async def _docgen(component: str) -> Docgen:
    arrived: Deferred[Docgen] = Deferred()
    stop = watch_docgen(component, arrived.resolve)
    docgen: Docgen = await arrived.promise
    stop()
    return docgen


async def read_tables(storybook: Storybook, story: Any, is_local: bool) -> Tables:
    docs = at(story.parameters, "docs")
    tables: Tables = {
        "rows": {"": story.argTypes},
        "description": text_of(at(docs, "description", "component")),
        "typed": False,
        "problem": "",
    }
    if storybook.uses_docgen():
        payload: Any = undefined
        if is_local:
            docgen = await _docgen(component_of(story.id))
            payload = docgen["payload"]
            tables["problem"] = docgen["problem"]
        tables["rows"][""] = merged_rows(story, payload)
        for name in keys_of(at(payload, "subcomponents")):
            tables["rows"][name] = payload.subcomponents[name].argTypes
        tables["typed"] = len(keys_of(at(payload, "argTypes"))) > 0
        tables["description"] = tables["description"] or text_of(at(payload, "description"))
    elif at(docs, "extractArgTypes") and story.component:
        try:
            tables["typed"] = len(keys_of(docs.extractArgTypes(story.component))) > 0
            for name in keys_of(story.subcomponents):
                tables["rows"][name] = docs.extractArgTypes(story.subcomponents[name])
            if docs.extractComponentDescription and not tables["description"]:
                context = {"component": story.component, "parameters": story.parameters}
                described = docs.extractComponentDescription(story.component, context)
                tables["description"] = text_of(described)
        except Exception as error:
            tables["problem"] = message_of(error)
    return tables
