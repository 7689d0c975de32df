"""The entry that runs in each page of the command. It holds one preview at a time, for Node."""

from collections.abc import Awaitable, Callable
from math import inf
from typing import Any, Final

from js_browser import JSON
from storybook_webmcp.adapter.project_globals import project_globals
from storybook_webmcp.browser.clock import own_deadline
from storybook_webmcp.core.command.page_calls import PageSettings
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.json_value import JsonObject, to_text
from storybook_webmcp.preview.isolated import IsolatedPreview, IsolationSettings
from storybook_webmcp.preview.isolation.storage import StorageCopy, copy_storage
from storybook_webmcp.preview.posing import pose, reveal

_DEADLINE: Final = own_deadline(inf)
# The storage that the page began with, and the preview that it has now.
_storage: StorageCopy | None = None
_previews: Final[list[IsolatedPreview]] = []


async def _open(settings: PageSettings, global_values: JsonObject) -> None:
    global _storage
    _storage = _storage or await copy_storage()
    isolation: IsolationSettings = {
        "storage": _storage,
        "takesAnySize": settings["takesAnySize"],
        "stuckMs": settings["stuckMs"],
        "storyMs": settings["storyMs"],
    }
    _previews.append(IsolatedPreview(isolation, global_values, _DEADLINE))
    if settings["isPictured"]:
        reveal(_previews[0].frame)


async def _globals(version: list[int]) -> object:
    frame = _previews[0].frame
    await frame.started(_DEADLINE)
    return project_globals(frame.element.contentWindow, version)


async def _pose() -> object:
    return pose(_previews[0].frame)


_METHODS: Final[dict[str, Callable[[Any], Awaitable[object]]]] = {
    "open": lambda given: _open(given["settings"], given["globals"]),
    "globals": _globals,
    "check": lambda request: _previews[0].check(request),
    "pose": lambda _given: _pose(),
    "reset": lambda _given: _previews[0].reset(),
    "close": lambda _given: _previews.pop().close(),
}


async def call(method: str, given: str) -> str:
    """Takes JSON and gives a `Reply` as JSON. Text passes much faster than Playwright's objects."""
    reply: dict[str, object] = {"value": None}
    try:
        reply["value"] = await _METHODS[method](JSON.parse(given))
    except RefusalError as refusal:
        reply["refusal"] = [refusal.code, refusal.text]
    reply["saves"] = sum([await preview.saves() for preview in _previews])
    return to_text(reply)
