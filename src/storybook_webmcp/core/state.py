"""Storybook's state as the adapter hands it out: bounded plain JSON, detached from the original."""

from typing import Literal, NotRequired, TypedDict

from storybook_webmcp.core.json_value import Json, JsonObject
from storybook_webmcp.core.maybe import Maybe, some


class Reading(TypedDict):
    """One arg or global, and what JSON could not say about it."""

    json: Json
    # Some part is a stand-in such as "[NaN]", so writing `json` back would give another value.
    inexact: NotRequired[bool]
    # Some part is an element, a BigInt, a class instance or the like, which a write would destroy.
    opaque: NotRequired[bool]
    # The value is a Date: its epoch milliseconds.
    time: NotRequired[float]


class ArgType(TypedDict):
    """What the Controls panel looks at in one row."""

    control: Json
    # The primitive ones, each once; None where the row declares none.
    options: list[Json] | None
    type: Json
    table: JsonObject
    condition: Json
    mapped: bool
    description: str
    # What the panel calls the row, or "" where that is its name.
    label: str


class ControlsSource(TypedDict):
    argTypes: dict[str, ArgType]
    args: dict[str, Reading]
    initialArgs: dict[str, Reading]
    # Rows that their `if` hides: by being false, or by throwing.
    hidden: dict[str, Literal["condition", "malformed"]]
    # Declared, but dropped by `parameters.controls.include` or `exclude`.
    filtered: list[str]
    panelDisabled: bool
    # Named by `parameters.webmcp.exclude`.
    excluded: list[str]
    # The strings and numbers in the excluded args.
    secrets: list[str]


class GlobalsSource(TypedDict):
    globalTypes: JsonObject
    globals: dict[str, Reading]
    initialGlobals: JsonObject
    pinned: list[str]
    # The parameters of the built-in tools, by feature: viewport, backgrounds, outline, themes.
    parameters: JsonObject
    # The features whose tool is in the toolbar on this page.
    features: list[str]
    defaultViewports: JsonObject
    themes: list[str]
    defaultTheme: str
    # Storybook's major and minor.
    version: list[int]


class Page(TypedDict):
    """The story or docs page that the URL selects."""

    # As the URL has it: `ref_story-id` in a composed Storybook.
    id: str
    # The composed Storybook that it is from, or "".
    ref: str
    isStory: bool
    title: str
    name: str
    importPath: str
    prepared: bool


class IndexEntry(TypedDict):
    id: str
    title: str
    name: str
    tags: list[str]
    # Its own file, and its component's where Storybook knows that.
    importPath: NotRequired[str]
    componentPath: NotRequired[str | None]
    # A docs page's, where Storybook puts them into its index.
    headings: NotRequired[list[str]]


def plain(readings: dict[str, Reading]) -> JsonObject:
    return {name: reading["json"] for name, reading in readings.items()}


def json_in(readings: dict[str, Reading], name: str) -> Maybe:
    return some(readings[name]["json"]) if name in readings else None
