"""What a tool is, and what it is given when it runs."""

from collections.abc import Awaitable, Callable
from typing import Final, NotRequired, TypedDict

from storybook_webmcp.core.compilers.view import View
from storybook_webmcp.core.deadline import Deadline
from storybook_webmcp.core.json_value import JsonObject, as_list, as_names, distinct, is_number
from storybook_webmcp.tab.core.panel_types import Call
from storybook_webmcp.tab.tab import Tab
from storybook_webmcp.webmcp.inspecting.story_screen import StoryScreen

NAMES: Final[JsonObject] = {"type": "array", "items": {"type": "string"}}
OFFSET: Final[JsonObject] = {"type": "integer", "minimum": 0}
STORY_ID: Final[JsonObject] = {
    "type": "string",
    "description": "From the context or a search.",
}


class Request(TypedDict):
    # Within the size limits, and valid against the tool's `schema`.
    input: JsonObject
    # By when it must answer, counted from its arrival.
    deadline: Deadline
    tab: Tab
    screen: StoryScreen
    # Its entry in the panel.
    call: Call
    # The hashes of a view's capabilities, once its tools are registered.
    hashes: Callable[[View], Awaitable[JsonObject]]


class Tool(TypedDict):
    name: str
    title: str
    description: str
    schema: JsonObject
    readOnly: bool
    run: Callable[[Request], Awaitable[JsonObject]]
    # What agents are shown in place of `schema`. The tool checks that part itself, to say more.
    published: NotRequired[JsonObject]
    # Lets some calls of a writing tool pass the queue of writes.
    onlyReads: NotRequired[Callable[[JsonObject], bool]]
    # Works in the second preview, so a call never holds up the queue. Pause still refuses it.
    offScreen: NotRequired[bool]


def object_schema(properties: JsonObject, required: list[str]) -> JsonObject:
    schema: JsonObject = {"type": "object", "properties": properties, "additionalProperties": False}
    return {**schema, "required": [*required]} if required else schema


def names_in(given: JsonObject, key: str) -> list[str]:
    return as_names(distinct(as_list(given.get(key))))


def count_in(given: JsonObject, key: str, fallback: int) -> int:
    value = given.get(key)
    return int(value) if is_number(value) else fallback
