"""The package's `.` export, for plain Node: the two compilers, the hash and the constants."""

from typing import Final, TypedDict

from storybook_webmcp.adapter.story_data import read_controls, read_feature_parameters
from storybook_webmcp.browser.values import detach, keys_of
from storybook_webmcp.core.compilers.controls import SKIP_REASONS, Controls, compile_controls
from storybook_webmcp.core.compilers.globals import Globals, compile_globals
from storybook_webmcp.core.errors import RETRYABLE
from storybook_webmcp.core.json_value import JsonObject, as_object
from storybook_webmcp.core.limits import (
    ARRAY_ITEMS,
    INPUT_BYTES,
    INPUT_DEPTH,
    LISTED_OPTIONS,
    OBJECT_KEYS,
    RESULT_BYTES,
    SWEEP_COMBINATIONS,
)
from storybook_webmcp.core.names import ADDON_ID, TOOL_NAMES
from storybook_webmcp.webmcp.capabilities import capability_text, short_hash

__all__ = [
    "ADDON_ID",
    "LIMITS",
    "RETRYABLE",
    "SKIP_REASONS",
    "TOOL_NAMES",
    "capabilityHash",
    "compileControls",
    "compileGlobals",
]

LIMITS: Final[dict[str, int]] = {
    "arrayItems": ARRAY_ITEMS,
    "inputBytes": INPUT_BYTES,
    "inputDepth": INPUT_DEPTH,
    "listedOptions": LISTED_OPTIONS,
    "objectKeys": OBJECT_KEYS,
    "resultBytes": RESULT_BYTES,
    "sweepCombinations": SWEEP_COMBINATIONS,
}
_NEWEST_STORYBOOK: Final = 11
_ANY_LATE_MINOR: Final = 99


class StoryInput(TypedDict, total=False):
    argTypes: dict[str, object]
    args: dict[str, object]
    initialArgs: dict[str, object]
    parameters: dict[str, object]
    globals: dict[str, object]


class ToolbarInput(TypedDict, total=False):
    globalTypes: dict[str, object]
    storyGlobals: dict[str, object]
    parameters: dict[str, object]
    features: list[str]
    defaultViewports: dict[str, object]
    themes: list[str]
    defaultTheme: str
    storybookMajor: int


def compileControls(story: StoryInput) -> Controls:  # noqa: N802
    """`initialArgs` defaults to `args`."""
    whole = {"initialArgs": story.get("args"), **story}
    return compile_controls(read_controls(whole, story.get("argTypes"), [], story.get("globals")))


def compileGlobals(given: ToolbarInput) -> Globals:  # noqa: N802
    return compile_globals(
        {
            "globalTypes": as_object(detach(given.get("globalTypes"))),
            "globals": {},
            "initialGlobals": {},
            "pinned": keys_of(given.get("storyGlobals")),
            "parameters": read_feature_parameters(given.get("parameters")),
            "features": given.get("features", ["viewport", "backgrounds", "outline", "themes"]),
            "defaultViewports": as_object(detach(given.get("defaultViewports"))),
            "themes": given.get("themes", []),
            "defaultTheme": given.get("defaultTheme", ""),
            "version": [given.get("storybookMajor", _NEWEST_STORYBOOK), _ANY_LATE_MINOR],
        }
    )


async def capabilityHash(storyId: str, schema: JsonObject) -> str:  # noqa: N802, N803
    return await short_hash(capability_text(storyId, schema))
