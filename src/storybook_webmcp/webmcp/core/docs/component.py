"""The result for a component: masked, and paged by its props."""

from typing import Final

from storybook_webmcp.adapter.core.usage import Usage
from storybook_webmcp.core.cutting import Cutter, fit
from storybook_webmcp.core.json_value import Json, JsonObject, byte_size, without_empty
from storybook_webmcp.core.limits import MESSAGE_LENGTH, RESULT_BYTES
from storybook_webmcp.core.masking.mask import mask, mask_text
from storybook_webmcp.core.search.search import component_of
from storybook_webmcp.core.state import IndexEntry
from storybook_webmcp.core.text import cut
from storybook_webmcp.webmcp.core.docs.imports import guess_import

# For `nextOffset` and `truncated`.
_SPARE_BYTES: Final = 200
# What a subcomponent's entry takes beside its name and props.
_GROUP_BYTES: Final = 25
# A search lists them all.
_MOST_STORIES: Final = 50


def describe_component(usage: Usage, stories: list[IndexEntry], offset: int) -> JsonObject:
    """A later page repeats nothing but the component's id and title."""
    secrets = usage["secrets"]
    entry = next((one for one in stories if one["id"] == usage["storyId"]), stories[0])
    named: JsonObject = {"id": component_of(entry["id"]), "title": entry["title"]}
    files = [entry.get("importPath", ""), entry.get("componentPath") or ""]
    imports, doubt = (
        (usage["imports"], "")
        if usage["imports"]
        else guess_import(usage["componentName"], files[0], files[1])
    )
    rows = [(owner, prop) for owner, props in usage["props"].items() for prop in props]

    def head(cutter: Cutter) -> JsonObject:
        def told(path: str, text: str) -> str:
            return cutter.text(path, mask_text(text, secrets), RESULT_BYTES)

        if len(stories) > _MOST_STORIES:
            cutter.note("stories")
        listed = cutter.rows("stories", stories[:_MOST_STORIES])
        about: JsonObject = {
            "description": told("component.description", usage["description"]),
            "path": entry.get("componentPath"),
            "import": told("component.import", imports),
        }
        note = " ".join([one for one in [*usage["notes"], doubt] if one])
        return without_empty(
            {
                "component": {**named, **without_empty(about)},
                "stories": [{"id": one["id"], "name": one["name"]} for one in listed],
                "storyId": entry["id"],
                "code": told("code", usage["code"]),
                "codeIsSource": usage["codeIsSource"],
                "note": cut(mask_text(note, secrets), MESSAGE_LENGTH),
            }
        )

    def build(cutter: Cutter) -> JsonObject:
        groups: dict[str, list[Json]] = {"": []}
        result: JsonObject = {"ok": True, "component": named, "props": groups[""]}
        if offset == 0:
            result.update(head(cutter))
        room = RESULT_BYTES - _SPARE_BYTES - byte_size(result)
        for at, (owner, prop) in enumerate(rows[offset:]):
            masked = {**prop, **{key: mask(prop[key], secrets) for key in prop if key != "name"}}
            room -= byte_size(masked) + (1 if owner in groups else byte_size(owner) + _GROUP_BYTES)
            # Every page has a row, cut if it must be, so that paging always ends.
            if room < 0 and at > 0:
                result["nextOffset"] = offset + at
                break
            group = groups.setdefault(owner, [])
            path = f"{'subcomponents' if owner else 'props'}[{len(group)}]"
            group.append(cutter.texts(path, masked, RESULT_BYTES))
        if len(groups) > 1:
            result["subcomponents"] = [
                {"name": name, "props": props} for name, props in groups.items() if name
            ]
        return result

    return fit(build)
