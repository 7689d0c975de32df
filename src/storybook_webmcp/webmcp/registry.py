"""Keeps the browser's list of tools equal to the list that we want, with the fewest changes."""

from collections.abc import Awaitable, Callable
from typing import TypeAlias, TypedDict

from js_browser import Promise
from js_dom import AbortController, AbortSignal, ModelContext, setTimeout
from storybook_webmcp.browser.values import at, message_of
from storybook_webmcp.core.json_value import Json, JsonObject
from storybook_webmcp.tab.core.panel_types import Descriptor
from storybook_webmcp.webmcp.tool import Tool

Execute: TypeAlias = Callable[[Tool, Json, AbortSignal], Awaitable[JsonObject]]


class _Entry(TypedDict):
    descriptor: Descriptor
    controller: AbortController
    registered: Promise[None]
    # Why the browser refused the tool; "" once it has taken it, and None until it has answered.
    refusal: str | None
    wanted: bool
    calls: int


class Registry:
    def __init__(
        self, context: ModelContext, execute: Execute, answered: Callable[[], None]
    ) -> None:
        self._execute = execute
        self._context = context
        self._answered = answered
        self._entries: dict[str, _Entry] = {}

    def descriptors(self) -> list[Descriptor]:
        """Of the tools that the browser has taken."""
        return [entry["descriptor"] for entry in self._entries.values() if entry["refusal"] == ""]

    def refusal(self) -> str:
        """Why the browser refused a tool that we still want, or ""."""
        return next((one["refusal"] or "" for one in self._entries.values() if one["refusal"]), "")

    def sync(self, wanted: list[Tool]) -> None:
        for name, entry in list(self._entries.items()):
            entry["wanted"] = any(tool["name"] == name for tool in wanted)
            self._drop_if_unused(name)
        for tool in wanted:
            if tool["name"] not in self._entries:
                self._register(tool)

    async def settled(self) -> None:
        for entry in list(self._entries.values()):
            await entry["registered"]

    def _drop_if_unused(self, name: str) -> None:
        entry = self._entries.get(name)
        if entry is not None and not entry["wanted"] and entry["calls"] == 0:
            del self._entries[name]
            entry["controller"].abort()

    def _register(self, tool: Tool) -> None:
        name = tool["name"]
        descriptor: Descriptor = {
            "name": name,
            "title": tool["title"],
            "description": tool["description"],
            "inputSchema": tool.get("published", tool["schema"]),
            "annotations": {"readOnlyHint": tool["readOnly"], "untrustedContentHint": True},
        }
        controller = AbortController()

        async def execute(given: Json, options: object) -> JsonObject:
            entry["calls"] += 1
            try:
                signal: AbortSignal | None = at(options, "signal")
                return await self._execute(tool, given, signal or AbortController().signal)
            finally:
                entry["calls"] -= 1
                if not entry["wanted"]:
                    # Some browsers lose the result of a tool that goes before it is delivered.
                    setTimeout(lambda: self._drop_if_unused(name), 0)

        async def register() -> None:
            offer = {**descriptor, "execute": execute}
            try:
                # Before Chrome 151 this returns nothing, and throws where it now rejects.
                await self._context.registerTool(offer, {"signal": controller.signal})
                entry["refusal"] = ""
            except Exception as error:
                entry["refusal"] = message_of(error)
            self._answered()

        entry: _Entry = {
            "descriptor": descriptor,
            "controller": controller,
            "registered": Promise.resolve(None),
            "refusal": None,
            "wanted": True,
            "calls": 0,
        }
        self._entries[name] = entry
        entry["registered"] = Promise.resolve(register())
