from typing import Final

from storybook_webmcp.core.checks.describe import describe_outcome
from storybook_webmcp.core.cutting import Cutter, fit
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.json_value import Json, JsonObject, as_object, without_empty
from storybook_webmcp.core.limits import VALUE_LENGTH
from storybook_webmcp.core.masking.mask import mask_texts
from storybook_webmcp.tab.check import await_saves
from storybook_webmcp.tab.wait import Wait
from storybook_webmcp.webmcp.guards import await_story
from storybook_webmcp.webmcp.inspecting.core.outline import Item, mention, outline_page
from storybook_webmcp.webmcp.inspecting.core.targets import TARGET_FORMS, require_target
from storybook_webmcp.webmcp.inspecting.details import distance, element_details, styles_of
from storybook_webmcp.webmcp.inspecting.reader import Reading
from storybook_webmcp.webmcp.inspecting.tab_order import tab_order, unreachable
from storybook_webmcp.webmcp.tool import (
    NAMES,
    OFFSET,
    Request,
    Tool,
    count_in,
    names_in,
    object_schema,
)

_MOST_PROPERTIES: Final = 20
# A story that is still playing is read as it stands.
_IDLE_MS: Final = 5000


def _check(given: JsonObject) -> None:
    for key in ["target", "to"]:
        if key in given:
            require_target(key, given[key])
    for key in ["to", "properties"]:
        if key in given and "target" not in given:
            raise RefusalError("INVALID_INPUT", f"{key} needs target.")
    if "offset" in given and "target" in given:
        raise RefusalError("INVALID_INPUT", "offset pages a list, and does not go with target.")


async def _about_target(reading: Reading, given: JsonObject, secrets: list[str]) -> JsonObject:
    item = reading.find(as_object(given["target"]))
    other = reading.find(as_object(given["to"])) if "to" in given else None
    element = element_details(reading, item)
    # Whoever asks for a distance gets the styles that make it.
    if other is None or "properties" in given:
        element["styles"] = await styles_of(reading.element_of(item), names_in(given, "properties"))
    told = {"element": element, **({} if other is None else await distance(reading, item, other))}
    return as_object(mask_texts(told, secrets))


def _mentions(path: str, items: list[Item], cutter: Cutter) -> list[Json]:
    return [mention(item) for item in cutter.rows(path, items)]


async def _run(request: Request) -> JsonObject:
    given, tab, screen = request["input"], request["tab"], request["screen"]
    _check(given)
    wait = Wait(tab, request["deadline"])
    await await_saves(wait)
    await wait.until_decided()
    await Wait(tab, request["deadline"], _IDLE_MS).until_idle(0)
    story_id = screen.story_id()
    await await_story(wait, story_id)
    reading = screen.read()
    offset = count_in(given, "offset", 0)
    render = describe_outcome(tab.outcome(story_id))
    order = tab_order(reading) if given.get("tabOrder") else None
    missed = [] if order is None else unreachable(reading, order)
    found: JsonObject = {}
    if "target" in given:
        found = await _about_target(reading, given, tab.current_preview()["secrets"])
    page = {} if found or order is not None else outline_page(reading.items, offset)

    def build(cutter: Cutter) -> JsonObject:
        result: JsonObject = {"ok": True, "storyId": story_id, **page}
        for key, part in found.items():
            result[key] = cutter.texts(key, part, VALUE_LENGTH)
        if order is not None:
            stops = _mentions("tabOrder", order[offset:], cutter)
            result["tabOrder"] = stops
            result.update(without_empty({"unreachable": _mentions("unreachable", missed, cutter)}))
            if offset + len(stops) < len(order):
                result["nextOffset"] = offset + len(stops)
        return result if render["status"] == "ok" else {**result, "render": render}

    return fit(build)


INSPECT: Final[Tool] = {
    "name": "storybook_inspect",
    "title": "Inspect the story",
    "description": (
        "Call to see the story on screen. {} outlines its elements, with refs. target gives one's "
        "box, contrast and styles, each with its token, rule and file; properties picks the "
        "styles; to adds the gap to another and its cause. tabOrder lists what Tab reaches. "
        f"A target is {TARGET_FORMS}."
    ),
    "schema": object_schema(
        {
            "target": {"type": "object"},
            "to": {"type": "object"},
            "properties": {**NAMES, "maxItems": _MOST_PROPERTIES},
            "tabOrder": {"type": "boolean"},
            "offset": OFFSET,
        },
        [],
    ),
    "readOnly": True,
    "run": _run,
}
