"""Blank pages on the Storybook's origin. Each has a process of its own, which a story can end."""

from collections.abc import Awaitable, Callable
from typing import Final, TypeVar

from js_browser import JSON, AbortController, Promise
from js_node import Browser, Context, Page
from storybook_webmcp.browser.clock import CLOCK
from storybook_webmcp.cli.files import package_file, read_text
from storybook_webmcp.cli.target import Target
from storybook_webmcp.core.command.page_calls import PAGE_GLOBAL, Reply
from storybook_webmcp.core.command.processor import Processor
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.json_value import to_text

_Result = TypeVar("_Result")

# It lies beside iframe.html, but no server has it: we answer for it.
_HOST_PAGE: Final = "webmcp-command.html"
_PING_EVERY_MS: Final = 1000
# What closed previews leave in a page adds up.
_PREVIEWS_A_PAGE: Final = 40
_NEVER: Final = AbortController().signal


class PageLostError(Exception):
    def __init__(self, is_gone: bool) -> None:
        # It crashed, was closed or was replaced. Otherwise it stopped answering.
        self.is_gone = is_gone


class HostPage:
    def __init__(
        self, context: Context, page: Page, processor: Processor, patience: float, own_origin: str
    ) -> None:
        self.page = page
        self.previews = 0
        self.is_lost = False
        self._context = context
        self._processor = processor
        self._patience = patience
        self._own_origin = own_origin

    async def _require_answer(self) -> None:
        ping: Awaitable[bool] = self.page.evaluate(f"{PAGE_GLOBAL} !== null")
        try:
            self.is_lost = not await self._processor.is_done_within(lambda: ping, self._patience)
        except Exception:
            self.is_lost = True
            raise PageLostError(True) from None
        if self.is_lost:
            raise PageLostError(False)

    async def guarded(self, work: Callable[[], Awaitable[_Result]]) -> _Result:
        """The page keeps its own deadlines for as long as its thread is free. We watch that."""
        running = Promise.resolve(self._processor.use(work))
        while True:
            try:
                result = await CLOCK.timeout(lambda: running, _PING_EVERY_MS, _NEVER)
            except Exception:
                await self._require_answer()
                raise
            if result is not None:
                return result
            await self._require_answer()

    async def call(self, method: str, given: object) -> Reply:
        expression = f"{PAGE_GLOBAL}.call({to_text(method)}, {to_text(to_text(given))})"
        text: str = await self.guarded(lambda: self.page.evaluate(expression))
        # The port at which we serve a folder is another in each run, and gone after it.
        reply: Reply = JSON.parse(text.replace(self._own_origin, "") if self._own_origin else text)
        return reply

    async def close(self) -> None:
        await self._context.close()


class Pages:
    """A page is used again, since a new one must fetch and compile the whole Storybook."""

    def __init__(
        self, browser: Browser, target: Target, processor: Processor, size: object, patience: float
    ) -> None:
        self._browser = browser
        self._target = target
        self._processor = processor
        self._size = size
        self._patience = patience
        self._idle: list[HostPage] = []
        script = read_text(package_file("dist/command-page.js"))
        self._html = f'<!doctype html><meta charset="utf-8"><body><script>{script}</script>'

    async def take(self) -> HostPage:
        host = self._idle.pop() if self._idle else await self._new_page()
        host.previews += 1
        return host

    async def give_back(self, host: HostPage) -> None:
        if host.is_lost or host.previews >= _PREVIEWS_A_PAGE:
            await host.close()
        else:
            self._idle.append(host)

    async def close(self) -> None:
        while self._idle:
            await self._idle.pop().close()

    async def require_alive(self) -> None:
        if not self._browser.isConnected():
            raise RefusalError("STORYBOOK_NOT_READY", "The browser ended during the run.")
        await self._target.require_alive()

    async def _new_page(self) -> HostPage:
        context = await self._browser.newContext({**self._target.login, "viewport": self._size})
        page = await context.newPage()
        url = self._target.url + _HOST_PAGE
        await page.route(
            url, lambda route: route.fulfill({"contentType": "text/html", "body": self._html})
        )
        await page.goto(url)
        # Playwright turns the cache off while a page has any route.
        await page.unroute(url)
        own_origin = self._target.url.rstrip("/") if self._target.is_folder else ""
        return HostPage(context, page, self._processor, self._patience, own_origin)
