"""A run's preview that lives in a page of the command. Losing the page is its story's finding."""

from collections.abc import Awaitable, Callable
from typing import Any, Final, TypeAlias

from storybook_webmcp.cli.pages import HostPage, PageLostError, Pages
from storybook_webmcp.core.checks.observation import Observation, bare_observation
from storybook_webmcp.core.checks.outcome import new_outcome, pending
from storybook_webmcp.core.command.page_calls import PageSettings
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.json_value import JsonObject
from storybook_webmcp.core.runs.previews import CheckRequest, Reset
from storybook_webmcp.core.state import GlobalsSource

# Called while the story is still on screen.
OnSeen: TypeAlias = Callable[[HostPage, CheckRequest, Observation], Awaitable[None]]

_ENDED: Final = "It ended its page, as using up the memory does."
_STUCK_LEAVING: Final = "Its page ended or stopped answering as the story was unmounted."


class PagePreview:
    """A `RunPreview`. Await `open` first."""

    def __init__(self, pages: Pages, host: HostPage, on_seen: OnSeen) -> None:
        self._pages = pages
        self._host = host
        self._on_seen = on_seen
        self._saves = 0

    async def _call(self, method: str, given: object) -> Any:
        try:
            reply = await self._host.call(method, given)
        except Exception:
            await self._pages.require_alive()
            raise
        self._saves = max(self._saves, reply["saves"])
        if "refusal" in reply:
            await self._pages.require_alive()
            raise RefusalError(reply["refusal"][0], reply["refusal"][1])
        return reply["value"]

    async def open(self, settings: PageSettings, global_values: JsonObject) -> None:
        await self._call("open", {"settings": settings, "globals": global_values})

    async def globals(self, version: list[int]) -> GlobalsSource:
        source: GlobalsSource = await self._call("globals", version)
        return source

    async def check(self, request: CheckRequest) -> Observation:
        try:
            seen: Observation = await self._call("check", request)
            await self._on_seen(self._host, request, seen)
        except PageLostError as lost:
            outcome = new_outcome("error", _ENDED) if lost.is_gone else pending("unfinished")
            seen = bare_observation(outcome)
            await self._on_seen(self._host, request, seen)
        return seen

    async def reset(self) -> Reset:
        if self._host.is_lost:
            return {"isClean": False, "error": ""}
        try:
            reset: Reset = await self._call("reset", None)
        except PageLostError:
            return {"isClean": False, "error": _STUCK_LEAVING}
        return reset

    async def saves(self) -> int:
        return self._saves

    async def close(self) -> None:
        try:
            if not self._host.is_lost:
                await self._host.call("close", None)
        except Exception:
            self._host.is_lost = True
        await self._pages.give_back(self._host)
