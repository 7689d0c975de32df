"""The parts of results that tell an agent what it can edit, and what the values are."""

from storybook_webmcp.core.compilers.field import Field
from storybook_webmcp.core.compilers.globals import shown_global
from storybook_webmcp.core.compilers.view import View, arg_in, masked_value
from storybook_webmcp.core.cutting import Cutter
from storybook_webmcp.core.json_value import Json, JsonObject
from storybook_webmcp.core.limits import DESCRIPTION_LENGTH, VALUE_LENGTH
from storybook_webmcp.core.state import plain


def describe_field(path: str, field: Field, description_limit: int, cutter: Cutter) -> JsonObject:
    entry: JsonObject = {"name": field["name"], "kind": field["kind"], **field.get("facts", {})}
    if field["description"] and cutter.detail["characters"] > 0:
        entry["description"] = cutter.text(
            path + ".description", field["description"], description_limit
        )
    if "options" in field:
        # An option is never cut: it has to be written back exactly.
        listed = field["options"][: cutter.detail["options"]]
        entry["options"] = listed
        if len(listed) < len(field["options"]):
            entry["optionCount"] = len(field["options"])
    return entry


def _entries(path: str, fields: list[Field], cutter: Cutter) -> list[JsonObject]:
    if cutter.detail["characters"] == 0 and any(field["description"] for field in fields):
        cutter.note(path + "[*].description")
    return [
        describe_field(f"{path}[{at}]", field, DESCRIPTION_LENGTH, cutter)
        for at, field in enumerate(cutter.rows(path, fields))
    ]


def describe_controls(view: View, cutter: Cutter, offset: int = 0) -> JsonObject:
    source = view["controlsSource"]
    controls = view["controls"]
    editable = controls["editable"][offset:]
    values: JsonObject = {}
    for field in cutter.rows("controls.values", editable):
        name = field["name"]
        arg = masked_value(field, arg_in(field, source["args"]), source["secrets"])
        if arg is not None:
            values[name] = cutter.value("controls.values." + name, arg["value"], VALUE_LENGTH)
            if "inexact" in source["args"][name]:
                cutter.note("controls.values." + name)
    skipped: list[Json] = [
        {"name": row["name"], "reason": row["reason"]}
        for row in cutter.rows("controls.skipped", controls["skipped"][offset:])
    ]
    entries: list[Json] = [*_entries("controls.editable", editable, cutter)]
    described: JsonObject = {"values": values, "editable": entries, "skipped": skipped}
    end = offset + cutter.detail["rows"]
    has_more = end < max(len(controls["editable"]), len(controls["skipped"]))
    if has_more or offset > 0:
        described["editableCount"] = len(controls["editable"])
        described["skippedCount"] = len(controls["skipped"])
    if has_more:
        # A page with no room for one row would otherwise lead back to itself.
        described["nextOffset"] = max(end, offset + 1)
    if view["warning"]:
        described["warning"] = view["warning"]
    return described


def describe_globals(view: View, cutter: Cutter) -> JsonObject:
    source = view["globalsSource"]
    stored = plain(source["globals"])
    editable = view["globals"]["editable"]
    locked = view["globals"]["locked"]
    values: JsonObject = {}
    for field in cutter.rows("globals.values", [*editable, *locked]):
        name = field["name"]
        shown = shown_global(field, source, stored)
        if shown is not None:
            values[name] = cutter.value("globals.values." + name, shown["value"], VALUE_LENGTH)
    entries: list[Json] = [
        {key: part for key, part in entry.items() if key != "kind"}
        for entry in _entries("globals.editable", editable, cutter)
    ]
    names: list[Json] = [field["name"] for field in cutter.rows("globals.locked", locked)]
    return {"values": values, "editable": entries, "locked": names}
