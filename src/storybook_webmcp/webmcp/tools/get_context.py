from typing import Final

from js_browser import Array, encodeURIComponent
from js_dom import URL, location
from storybook_webmcp.adapter.controls_panel import preview_arg_types
from storybook_webmcp.core.checks.describe import describe_outcome
from storybook_webmcp.core.compilers.field import Field, find_field
from storybook_webmcp.core.compilers.view import View
from storybook_webmcp.core.cutting import Cutter, fit
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.json_value import JsonObject, as_text, without_empty
from storybook_webmcp.core.limits import CONTROL_RESULT_BYTES, QUERY_LENGTH
from storybook_webmcp.core.link import Link, build_link, with_query
from storybook_webmcp.core.search.search import find_options
from storybook_webmcp.core.state import Page
from storybook_webmcp.core.text import NAMED_IN_A_MESSAGE
from storybook_webmcp.tab.core.changes import shown_at
from storybook_webmcp.tab.core.plan import GROUPS, editable, is_inexact, values_of
from storybook_webmcp.tab.tab import Tab
from storybook_webmcp.tab.wait import Wait
from storybook_webmcp.webmcp.core.describe import (
    describe_controls,
    describe_field,
    describe_globals,
)
from storybook_webmcp.webmcp.core.link_changes import changed_args, changed_globals
from storybook_webmcp.webmcp.core.naming import setting_named
from storybook_webmcp.webmcp.guards import require_enabled
from storybook_webmcp.webmcp.tool import OFFSET, Request, Tool, count_in, object_schema


def _link(tab: Tab, view: View, page: Page) -> Link:
    storybook = tab.storybook
    path = ("/story/" if page["isStory"] else "/docs/") + encodeURIComponent(page["id"])
    has_args = len(view["controlsSource"]["argTypes"]) > 0
    changes = changed_args(view, preview_arg_types(storybook) if has_args else {})
    changes.extend(changed_globals(view))
    page_url = location.origin + location.pathname + "?path=" + path
    query: list[list[str]] = Array["from"](URL(location.href).searchParams)
    base = with_query(page_url, query, view["controlsSource"]["secrets"])
    link = build_link(base["url"], changes, storybook.version[0])
    return {"url": link["url"], "omits": [*link["omits"], *base["omits"][:NAMED_IN_A_MESSAGE]]}


def _one_control(view: View, name: str, query: str) -> JsonObject:
    require_enabled(view)
    # Globals have long lists of options too, and no other way to search them.
    groups = [group for group in GROUPS if find_field(editable(view, group), name) is not None]
    setting = setting_named(view, groups[0] if groups else "args", name)
    field: Field = {**setting["field"]}
    if query and "options" in field:
        field["options"] = find_options(field["options"], query)

    def build(cutter: Cutter) -> JsonObject:
        control = describe_field("control", field, CONTROL_RESULT_BYTES, cutter)
        held = shown_at(setting, values_of(view), view["controlsSource"]["secrets"])
        if held is not None:
            control["value"] = cutter.value("control.value", held["value"], CONTROL_RESULT_BYTES)
        if is_inexact(setting, values_of(view)):
            cutter.note("control.value")
        if field["kind"] in ("array", "object") and setting["group"] == "args":
            control["schema"] = cutter.value(
                "control.schema", field["schema"], CONTROL_RESULT_BYTES
            )
        return {"ok": True, "control": control}

    return fit(build, CONTROL_RESULT_BYTES)


def _about(tab: Tab, view: View) -> JsonObject:
    page = view["page"]
    if page is None:
        return {"story": None}
    link = _link(tab, view, page)
    about: JsonObject = {"story": None, "url": link["url"]}
    if page["isStory"]:
        about["story"] = {
            "id": page["id"],
            "title": page["title"],
            "name": page["name"],
            "importPath": page["importPath"],
        }
        about["render"] = describe_outcome(tab.outcome(page["id"]))
    else:
        about["docs"] = {"id": page["id"], "title": page["title"]}
    if link["omits"]:
        about["urlOmits"] = [*link["omits"]]
    if view["disabled"]:
        about["disabled"] = True
        about["urlOmits"] = ["args.*", "globals.*", *link["omits"]]
    return about


async def _run(request: Request) -> JsonObject:
    given = request["input"]
    tab = request["tab"]
    if "query" in given and "control" not in given:
        raise RefusalError(
            "INVALID_INPUT",
            "query searches one control's options, so it needs control. "
            "To search stories, call storybook_find_stories.",
        )
    await Wait(tab, request["deadline"]).until_decided()
    view = tab.view()
    if "control" in given:
        return _one_control(view, as_text(given["control"]), as_text(given.get("query")))
    offset = count_in(given, "offset", 0)
    about = _about(tab, view)
    about.update(without_empty({"pointed": request["screen"].pointing.for_the_agent()}))
    hashes: JsonObject = {"controlsSchema": None, "globalsSchema": None}
    if tab.storybook.is_read_only():
        about["readOnly"] = True
    else:
        hashes = await request["hashes"](view)
    return fit(
        lambda cutter: {
            "ok": True,
            **about,
            "controls": describe_controls(view, cutter, offset),
            "globals": describe_globals(view, cutter),
            "capabilities": hashes,
        }
    )


GET_CONTEXT: Final[Tool] = {
    "name": "storybook_get_context",
    "title": "Read the Storybook tab",
    "description": (
        "Call first, and after the person has acted. Gives the story on screen, its controls and "
        "globals, whether it rendered, the element that the person has pointed at, and a link to "
        "this state (less urlOmits). control gives one control's whole value; query searches its "
        "options; offset pages the controls. Next: "
        "storybook_set_state or storybook_find_stories."
    ),
    "schema": object_schema(
        {
            "control": {"type": "string"},
            "query": {"type": "string", "maxLength": QUERY_LENGTH},
            "offset": OFFSET,
        },
        [],
    ),
    "readOnly": True,
    "run": _run,
}
