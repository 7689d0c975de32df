"""Hears of each save from a dev server."""

from typing import Final

from js_playwright import BrowserContext, CDPSession
from storybook_webmcp.adapter.served import PREVIEW_FILE, is_storybooks_own, tells_of_a_save
from storybook_webmcp.browser.values import at, text_of
from storybook_webmcp.cli.runner import Runner
from storybook_webmcp.cli.target import Target
from storybook_webmcp.core.deadline import Waiters, wake_all

_SWITCHING_PROTOCOLS: Final = 101


class Listener:
    """A page that only hears what the dev server tells its previews."""

    def __init__(self, runner: Runner, target: Target) -> None:
        self.waiters: Waiters = []
        self._runner = runner
        self._target = target
        self._context: BrowserContext | None = None
        self._is_cut_off = True

    async def connect(self) -> None:
        """In a new page, since Vite's client may be reloading the old one."""
        if not self._is_cut_off:
            return
        old = self._context
        context = await (await self._runner.browser()).newContext(self._target.access)
        self._context, self._is_cut_off = context, False
        if old is not None:
            await old.close()
        page = await context.newPage()
        await self._listen(context, await context.newCDPSession(page))
        await page.goto(self._target.address_of(PREVIEW_FILE), {"timeout": 0})

    async def check_server(self) -> None:
        """It may have stopped before the page's socket opened."""
        if await self._target.is_starting():
            self._cut_off(self._context)

    async def _listen(self, context: BrowserContext, devtools: CDPSession) -> None:
        # Behind a proxy a socket may never open, and then its closing tells nothing.
        servers: set[str] = set()
        opened: set[str] = set()

        def on_created(socket: dict[str, str]) -> None:
            if is_storybooks_own(socket["url"], ""):
                servers.add(socket["requestId"])

        def on_answered(socket: object) -> None:
            if at(socket, "response", "status") == _SWITCHING_PROTOCOLS:
                opened.add(text_of(at(socket, "requestId")))

        def on_closed(socket: dict[str, str]) -> None:
            if socket["requestId"] in servers and socket["requestId"] in opened:
                self._cut_off(context)

        devtools.on("Network.webSocketCreated", on_created)
        devtools.on("Network.webSocketHandshakeResponseReceived", on_answered)
        devtools.on("Network.webSocketClosed", on_closed)
        devtools.on(
            "Network.webSocketFrameReceived",
            lambda one: self._hear(at(one, "response", "payloadData")),
        )
        devtools.on("Network.eventSourceMessageReceived", lambda one: self._hear(at(one, "data")))
        await devtools.send("Network.enable", {})

    def _hear(self, message: object) -> None:
        if tells_of_a_save(text_of(message)):
            wake_all(self.waiters)

    def _cut_off(self, context: BrowserContext | None) -> None:
        """By a restart or a reload. Any file may be saved before the next page listens."""
        if context is self._context:
            self._is_cut_off = True
            wake_all(self.waiters)
