"""The command's pages. Each has a context and a process of its own, which a story can end."""

from collections.abc import Awaitable, Callable
from typing import Final, TypeVar

from js_browser import JSON, Promise, String
from js_playwright import Browser, BrowserContext, CDPSession, Disposable, Page
from storybook_webmcp.browser.clock import own_deadline
from storybook_webmcp.cli.core.media import media_options
from storybook_webmcp.cli.core.page_calls import COMMAND_GLOBAL, PAGE_GLOBAL, Reply, SetUp
from storybook_webmcp.cli.files import package_file, read_text
from storybook_webmcp.cli.target import Target
from storybook_webmcp.cli.traffic import Traffic
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.json_value import Json, JsonObject, as_object, to_text
from storybook_webmcp.runs.core.previews import PreviewSettings

_Result = TypeVar("_Result")

_PING_EVERY_MS: Final = 1000
# What closed previews leave in a process adds up.
_PREVIEWS_A_PAGE: Final = 40
_DEFAULT_VIEWPORT: Final = {"width": 1200, "height": 900}
_PERMISSIONS: Final = ["clipboard-read", "clipboard-write"]
_LOAD_MS: Final = 300000


class PageLostError(Exception):
    def __init__(self, is_gone: bool) -> None:
        # It crashed, was closed or was replaced. Otherwise it stopped answering.
        self.is_gone = is_gone


class StoryPage:
    def __init__(
        self,
        context: BrowserContext,
        page: Page,
        devtools: CDPSession,
        target: Target,
        patience: float,
    ) -> None:
        self.page = page
        self.devtools = devtools
        self.traffic = Traffic(context, target.url)
        self.previews = 0
        self.is_lost = False
        # Answers what the page asks of the command.
        self.answer: Callable[[str, Json], Awaitable[object]] = lambda _method, _given: (
            Promise.resolve(None)
        )
        self._context = context
        self._target = target
        self._patience = patience
        self._start: Disposable | None = None
        self._size = ""
        self._media = to_text(media_options({}))

    async def load(self, settings: PreviewSettings, media: JsonObject) -> None:
        """A new context would be as clean, but would fetch and compile the whole Storybook anew."""
        if self._start is not None:
            await self._start.dispose()
            await self._clear()
        self.previews += 1
        self.traffic.restart()
        await self.set_up(
            {
                "width": _DEFAULT_VIEWPORT["width"],
                "height": _DEFAULT_VIEWPORT["height"],
                "media": media,
            }
        )
        self._start = await self.page.addInitScript(f"{PAGE_GLOBAL}.start({to_text(settings)})")
        address = self._target.preview_address()
        await self.page.goto(address, {"waitUntil": "commit", "timeout": _LOAD_MS})

    async def forget_history(self) -> None:
        """Once its preview has started. `history.back()` then cannot leave it."""
        await self.devtools.send("Page.resetNavigationHistory", {})

    async def leave(self) -> None:
        """A worker or a database may go on storing, so its page must go before the clearing."""
        await self.page.goto("about:blank", {"timeout": self._patience})

    async def set_up(self, wanted: SetUp) -> None:
        """Our own session sets the size, since its screenshots would undo what another had set."""
        width, height, media = wanted["width"], wanted["height"], media_options(wanted["media"])
        size = {"width": width, "height": height, "screenWidth": width, "screenHeight": height}
        if self._size != to_text(size):
            self._size = to_text(size)
            await self.devtools.send(
                "Emulation.setDeviceMetricsOverride",
                {**size, "deviceScaleFactor": 1, "mobile": False},
            )
        if self._media != to_text(media):
            self._media = to_text(media)
            await self.page.emulateMedia(media)

    async def cookies(self) -> str:
        return to_text([[one["name"], one["value"]] for one in await self._context.cookies()])

    async def guarded(self, work: Callable[[], Awaitable[_Result]]) -> _Result:
        """The page keeps its own deadlines for as long as its thread is free. We watch that."""
        running = Promise.resolve(work())
        while True:
            try:
                result = await own_deadline(_PING_EVERY_MS).within(lambda: running)
            except Exception:
                await self._require_answer()
                raise
            if result is not None:
                return result
            await self._require_answer()

    async def call(self, method: str, given: object) -> Reply:
        expression = f"{PAGE_GLOBAL}.call({to_text(method)}, {to_text(to_text(given))})"
        text = await self.guarded(lambda: self.page.evaluate(expression))
        reply: Reply = JSON.parse(self._target.without_private(String(text)))
        return reply

    async def close(self) -> None:
        await self._context.close().catch(lambda _error: None)

    async def _clear(self) -> None:
        for origin in sorted(self.traffic.origins):
            stored = {"origin": origin, "storageTypes": "all"}
            await self.devtools.send("Storage.clearDataForOrigin", stored)
        await self._context.clearCookies()
        if "storageState" in self._target.access:
            await self._context.setStorageState(as_object(self._target.access["storageState"]))

    async def _require_answer(self) -> None:
        is_ours = f"{PAGE_GLOBAL}.hasStarted()"
        try:
            answer = await own_deadline(self._patience).within(lambda: self.page.evaluate(is_ours))
        except Exception:
            answer = False
        if answer is not True:
            self.is_lost = True
            raise PageLostError(answer is False)


class Pages:
    def __init__(
        self, browser: Browser, target: Target, locale: JsonObject, patience: float
    ) -> None:
        """`locale` has the options of a context that set its time zone and language."""
        self._browser = browser
        self._target = target
        self._locale = locale
        self._patience = patience
        self._idle: list[StoryPage] = []
        self._script = read_text(package_file("dist/command-page.js"))
        target.drop_old_news()

    async def take(self) -> StoryPage:
        return self._idle.pop() if self._idle else await self._new_page()

    async def give_back(self, page: StoryPage, is_quiet: bool) -> None:
        try:
            if not page.is_lost and page.previews < _PREVIEWS_A_PAGE:
                if not is_quiet:
                    await page.leave()
                self._idle.append(page)
                return
        except Exception:
            page.is_lost = True
        await page.close()

    async def close(self) -> None:
        while self._idle:
            await self._idle.pop().close()

    async def require_alive(self) -> None:
        if not self._browser.isConnected():
            raise RefusalError("STORYBOOK_NOT_READY", "The browser ended during the run.")
        await self._target.require_alive()

    async def _new_page(self) -> StoryPage:
        context = await self._browser.newContext(
            {
                **self._target.access,
                **self._locale,
                "viewport": None,
                "permissions": _PERMISSIONS,
                "acceptDownloads": False,
            }
        )
        page = await context.newPage()
        made = StoryPage(
            context, page, await context.newCDPSession(page), self._target, self._patience
        )

        async def on_call(method: str, given: str) -> str:
            return to_text(await made.answer(method, JSON.parse(given)))

        def close_popup(popup: Page) -> None:
            popup.close().catch(lambda _error: None)

        page.on("popup", close_popup)
        await page.exposeFunction(COMMAND_GLOBAL, on_call)
        await page.addInitScript(self._script)
        return made
