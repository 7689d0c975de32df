"""Offers the tools that fit the screen, for as long as the page lives."""

from collections.abc import Callable

from js_browser import AbortSignal, ModelContext
from storybook_webmcp.browser.clock import CLOCK
from storybook_webmcp.browser.internal_errors import attempt
from storybook_webmcp.core.deadline import Deadline
from storybook_webmcp.core.json_value import Json, JsonObject, as_object
from storybook_webmcp.core.limits import ANSWER_MS
from storybook_webmcp.core.panel_model.snapshot import Descriptor
from storybook_webmcp.tab.story_screen import StoryScreen
from storybook_webmcp.tab.tab import Tab
from storybook_webmcp.webmcp.activity import Activity
from storybook_webmcp.webmcp.calls import Dispatcher
from storybook_webmcp.webmcp.capabilities import Capabilities, Capability
from storybook_webmcp.webmcp.catalog import TOOLS
from storybook_webmcp.webmcp.registry import Offer, Registry
from storybook_webmcp.webmcp.tool import Request, Tool


def _descriptor(name: str, tool: Tool, capability: Capability | None) -> Descriptor:
    schema = tool["schema"]
    if capability is not None:
        schema = tool["contextual"]["publish"](capability["schema"])
    return {
        "name": name,
        "title": tool["title"],
        "description": tool["description"],
        "inputSchema": schema,
        "annotations": {"readOnlyHint": tool["readOnly"], "untrustedContentHint": True},
    }


class Service:
    def __init__(
        self,
        context: ModelContext,
        tab: Tab,
        screen: StoryScreen,
        activity: Activity,
        dispatcher: Dispatcher,
    ) -> None:
        self.registry = Registry(context, activity.changed)
        self._tab = tab
        self._screen = screen
        self._activity = activity
        self._read_only = False
        self._dispatcher = dispatcher
        self._capabilities = Capabilities(self._offer_tools)
        context.addEventListener("toolchange", activity.tools_changed)
        tab.observers.append(lambda: attempt("Offering the tools", self._refresh))
        tab.watch()
        self._sync()

    def _refresh(self) -> None:
        if self._read_only != self._tab.storybook.is_read_only():
            self._sync()
        if not self._read_only:
            self._capabilities.update(self._tab.view())

    def _offer(self, tool: Tool, capability: Capability | None) -> Callable[[str], Offer]:
        async def execute(given: Json, signal: AbortSignal) -> JsonObject:
            given = {} if given is None else given
            request: Request = {
                "input": as_object(given),
                "deadline": Deadline(CLOCK, signal, ANSWER_MS),
                "tab": self._tab,
                "screen": self._screen,
                "capabilities": self._capabilities,
                "activity": self._activity,
                "capability": capability,
            }
            return await self._dispatcher.call(tool, given, request)

        return lambda name: {"descriptor": _descriptor(name, tool, capability), "execute": execute}

    def _sync(self) -> None:
        self._read_only = self._tab.storybook.is_read_only()
        offers: dict[str, Callable[[str], Offer]] = {}
        for tool in [tool for tool in TOOLS if tool["readOnly"] or not self._read_only]:
            if "contextual" not in tool:
                offers[tool["name"]] = self._offer(tool, None)
                continue
            capability = self._capabilities.current.get(tool["contextual"]["subject"])
            if capability is not None and capability["hash"] is not None:
                offers[tool["name"] + "." + capability["hash"]] = self._offer(tool, capability)
        self.registry.sync(offers)

    async def _offer_tools(self) -> None:
        self._sync()
        await self.registry.settled()
