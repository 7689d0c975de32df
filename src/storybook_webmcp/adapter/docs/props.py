"""The rows of Storybook's props table, chosen, ordered and worded as its Controls block does."""

from typing import Any

from js_browser import Object
from storybook_webmcp.adapter.story_data import hidden_rows
from storybook_webmcp.browser.values import at, detach, keys_of, tag_of, text_of
from storybook_webmcp.core.json_value import JsonObject, as_text, without_empty


def _names(filter_: Any, name: Any) -> bool:
    listed = tag_of(filter_) == "Array"
    return name in Object.values(filter_) if listed else name.match(filter_) is not None


def _type(row: Any) -> str:
    summary = text_of(at(row, "table", "type", "summary"))
    declared = row.type if tag_of(row.type) == "String" else at(row, "type", "name")
    if summary == "union":
        return text_of(at(row, "type", "raw")) or summary
    return text_of(declared) if at(row, "table", "type") is None else summary


def _prop(key: str, row: Any) -> JsonObject:
    table = row.table
    deprecated = at(table, "jsDocTags", "deprecated")
    fields: JsonObject = {
        "name": text_of(row.name) or key,
        "type": _type(row),
        "typeDetail": text_of(at(table, "type", "detail")),
        "required": bool(detach(at(row, "type", "required"))),
        "default": text_of(at(table, "defaultValue", "summary")),
        "defaultDetail": text_of(at(table, "defaultValue", "detail")),
        "description": text_of(row.description),
        "deprecated": deprecated is not None and (as_text(detach(deprecated)) or True),
        "category": text_of(at(table, "category")),
    }
    return without_empty(fields)


def read_props(
    rows: Any, parameters: object, args: object, current_globals: object
) -> list[JsonObject]:
    include = at(parameters, "docs", "controls", "include")
    exclude = at(parameters, "docs", "controls", "exclude")
    hidden = hidden_rows({key: at(rows, key, "if") for key in keys_of(rows)}, args, current_globals)
    groups: dict[str, list[JsonObject]] = {"/": []}
    for key in keys_of(rows):
        prop = _prop(key, rows[key] or {})
        name = prop["name"]
        is_wanted = (not include or _names(include, name)) and not (
            exclude and _names(exclude, name)
        )
        if is_wanted and key not in hidden and not at(rows, key, "table", "disable"):
            groups.setdefault("/" + as_text(prop.get("category")), []).append(prop)
    return [prop for group in groups.values() for prop in group]
