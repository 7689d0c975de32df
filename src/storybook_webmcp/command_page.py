"""The entry that runs in each page of the command, which is a preview of its own."""

from collections.abc import Awaitable, Callable
from math import inf
from typing import Any, Final

from js_browser import JSON
from js_dom import window
from storybook_webmcp.adapter.project_globals import project_globals
from storybook_webmcp.browser.clock import own_deadline
from storybook_webmcp.cli.page.top_page import TopPage
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.json_value import to_text
from storybook_webmcp.runs.core.previews import PreviewSettings

_PAGES: Final[list[TopPage]] = []


def start(settings: PreviewSettings) -> None:
    """A story's own frames get our script too, and so does the blank page between two previews."""
    if window.top is window and window.location.protocol != "about:":
        _PAGES.append(TopPage(settings))


def hasStarted() -> bool:  # noqa: N802
    """False in a page that a story has gone back to."""
    return bool(_PAGES)


async def _globals(version: list[int]) -> object:
    return project_globals(window, version)


async def _used() -> object:
    return _PAGES[0].stories.used()


async def _with_secrets(urls: list[str]) -> object:
    return [str(at) for at, url in enumerate(urls) if _PAGES[0].stories.has_secret(url)]


async def _stop() -> object:
    _PAGES[0].stop()
    return await _used()


_METHODS: Final[dict[str, Callable[[Any], Awaitable[object]]]] = {
    "started": lambda _given: _PAGES[0].preview.started(own_deadline(inf)),
    "globals": _globals,
    "check": lambda request: _PAGES[0].stories.check(request),
    "reset": lambda _given: _PAGES[0].stories.reset(),
    "used": lambda _given: _used(),
    "withSecrets": _with_secrets,
    "stop": lambda _given: _stop(),
}


async def call(method: str, given: str) -> str:
    """Takes JSON and gives a `Reply` as JSON. Text passes much faster than Playwright's objects."""
    reply: dict[str, object] = {"value": None}
    try:
        reply["value"] = await _METHODS[method](JSON.parse(given))
    except RefusalError as refusal:
        reply["refusal"] = [refusal.code, refusal.text]
    reply["saves"] = _PAGES[0].preview.session.state["code"]["saves"]
    return to_text(reply)
