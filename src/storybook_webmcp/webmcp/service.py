"""Offers the tools that fit the screen, for as long as the page lives."""

from js_browser import Promise
from js_dom import AbortSignal, ModelContext
from storybook_webmcp.browser.clock import CLOCK
from storybook_webmcp.browser.internal_errors import attempt
from storybook_webmcp.core.compilers.view import View
from storybook_webmcp.core.deadline import Deadline
from storybook_webmcp.core.json_value import Json, JsonObject, as_object
from storybook_webmcp.core.limits import ANSWER_MS
from storybook_webmcp.tab.tab import Tab
from storybook_webmcp.webmcp.calls import call, start_call
from storybook_webmcp.webmcp.capabilities import SUBJECTS, Subject, short_hash, text_in
from storybook_webmcp.webmcp.catalog import TOOLS
from storybook_webmcp.webmcp.inspecting.story_screen import StoryScreen
from storybook_webmcp.webmcp.registry import Registry
from storybook_webmcp.webmcp.tool import Request, Tool
from storybook_webmcp.webmcp.tools.hashed import hashed_tools


class Service:
    def __init__(self, context: ModelContext, tab: Tab, screen: StoryScreen) -> None:
        self.registry = Registry(context, self._execute, tab.activity.changed)
        self._tab = tab
        self._screen = screen
        self._read_only = False
        # By subject: the capability's text, its hash, and its tools once that has arrived.
        self._texts: dict[str, str] = {}
        self._hashes: dict[str, Promise[str | None]] = {}
        self._hashed_tools: dict[str, list[Tool]] = {}
        context.addEventListener("toolchange", tab.activity.tools_changed)
        tab.observers.append(lambda: attempt("Offering the tools", self._refresh))
        tab.watch()
        self._sync()

    async def _execute(self, tool: Tool, given: Json, signal: AbortSignal) -> JsonObject:
        request: Request = {
            "input": as_object(given),
            "deadline": Deadline(CLOCK, signal, ANSWER_MS),
            "tab": self._tab,
            "screen": self._screen,
            "call": start_call(self._tab.activity, tool, as_object(given)),
            "hashes": self._hashes_of,
        }
        return await call(tool, {} if given is None else given, request)

    def _refresh(self) -> None:
        if self._read_only != self._tab.storybook.is_read_only():
            self._sync()
        if not self._read_only:
            self._follow(self._tab.view())

    def _sync(self) -> None:
        self._read_only = self._tab.storybook.is_read_only()
        tools = [*TOOLS, *[tool for some in self._hashed_tools.values() for tool in some]]
        self.registry.sync([tool for tool in tools if tool["readOnly"] or not self._read_only])

    def _follow(self, view: View) -> None:
        for subject in SUBJECTS:
            text = text_in(view, subject)
            if text != self._texts.get(subject):
                self._texts[subject] = text
                self._hashes[subject] = Promise.resolve(self._replace_tools(view, subject, text))

    async def _replace_tools(self, view: View, subject: Subject, text: str) -> str | None:
        self._hashed_tools[subject] = []
        self._sync()
        if not text:
            return None
        digest = await short_hash(text)
        # Unless the capability has been replaced meanwhile.
        if text == self._texts[subject]:
            self._hashed_tools[subject] = hashed_tools(view, subject, digest)
            self._sync()
        await self.registry.settled()
        return digest

    async def _hashes_of(self, view: View) -> JsonObject:
        """Ends once the view's tools are registered. Read the view with no `await` in between."""
        self._follow(view)
        hashes: JsonObject = {}
        for subject, digest in list(self._hashes.items()):
            hashes[subject + "Schema"] = await digest
        return hashes
