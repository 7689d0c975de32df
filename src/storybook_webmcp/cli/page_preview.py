"""A run's preview that is a page of the command. Losing the page is its story's finding."""

from collections.abc import Awaitable, Callable
from typing import Final, cast

from storybook_webmcp.adapter.served import INDEX_FILE
from storybook_webmcp.cli.core.media import MEDIA, media_in
from storybook_webmcp.cli.core.page_calls import SetUp
from storybook_webmcp.cli.core.pixels import with_picture
from storybook_webmcp.cli.pages import PageLostError, Pages, StoryPage
from storybook_webmcp.cli.screenshots import Screenshots
from storybook_webmcp.cli.target import Target
from storybook_webmcp.core.checks.observation import bare_observation
from storybook_webmcp.core.checks.outcome import new_outcome, pending
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.json_value import Json, JsonObject, as_names
from storybook_webmcp.core.state import GlobalsSource
from storybook_webmcp.differences.core.snapshot import Box
from storybook_webmcp.runs.core.inputs import Loaded
from storybook_webmcp.runs.core.previews import (
    CheckRequest,
    PreviewSettings,
    Reset,
    Seen,
    bare_seen,
)
from storybook_webmcp.runs.core.results import VARIANT

_ENDED: Final = "It ended its page, as using up the memory does."
_ENDED_STARTING: Final = "A new preview ended or stopped answering as it started."
_STUCK_LEAVING: Final = "Its page ended or stopped answering as the story was unmounted."
# Whatever a worker loads is in the page's traffic. What these bring is not.
_UNRECORDED: Final = ["SharedWorker", "WebSocket", "EventSource", INDEX_FILE]


class PagePreview:
    """A `RunPreview`. Await `open` first."""

    def __init__(
        self, pages: Pages, page: StoryPage, target: Target, screenshots: Screenshots
    ) -> None:
        self._pages = pages
        self._page = page
        self._target = target
        self._screenshots = screenshots
        self._saves = 0
        self._media: JsonObject = {}
        self._cookies: str | None = None
        page.answer = self._answer

    async def open(self, settings: PreviewSettings) -> None:
        values = settings["globals"]
        self._media = media_in(values)
        own = {name: one for name, one in values.items() if name not in MEDIA and name != VARIANT}
        try:
            await self._page.load({**settings, "globals": own}, self._media)
        except Exception:
            self._page.is_lost = True
            await self._pages.give_back(self._page, False)
            await self._pages.require_alive()
            raise

    async def started(self) -> None:
        if self._cookies is not None:
            return
        try:
            await self._call("started", None)
        except PageLostError:
            raise RefusalError("STORY_LOAD_FAILED", _ENDED_STARTING) from None
        await self._page.forget_history()
        # Those that came with the page itself, such as a login's, are no story's doing.
        self._cookies = await self._page.cookies()

    async def globals(self, version: list[int]) -> GlobalsSource:
        await self.started()
        return cast("GlobalsSource", await self._call("globals", version))

    async def check(self, request: CheckRequest) -> Seen:
        await self.started()
        try:
            seen = cast("Seen", await self._call("check", request))
        except PageLostError as lost:
            outcome = new_outcome("error", _ENDED) if lost.is_gone else pending("unfinished")
            return bare_seen(bare_observation(outcome))
        return with_picture(seen, request["before"], self._screenshots.changed_area)

    async def reset(self) -> Reset:
        if self._page.is_lost:
            return {"isClean": False, "error": ""}
        try:
            reset = cast("Reset", await self._call("reset", None))
        except PageLostError:
            return {"isClean": False, "error": _STUCK_LEAVING}
        return {
            **reset,
            "isClean": reset["isClean"] and await self._page.cookies() == self._cookies,
        }

    async def saves(self) -> int:
        return self._saves

    async def loaded(self) -> Loaded:
        traffic = self._page.traffic
        used, asked = await self._names("used", None), traffic.loaded()
        # By position, since a host's token is masked in every reply.
        secret = await self._names("withSecrets", asked)
        urls = [x for at, x in enumerate(asked) if secret is not None and str(at) not in secret]
        is_recorded = used is not None and not any(name in used for name in _UNRECORDED)
        return {
            "urls": urls,
            "isVerifiable": is_recorded and urls == asked and traffic.is_repeatable,
        }

    async def close(self) -> None:
        await self._pages.give_back(self._page, await self._names("stop", None) == [])

    async def _names(self, method: str, given: object) -> list[str] | None:
        try:
            return None if self._page.is_lost else as_names(await self._call(method, given))
        except Exception:
            return None

    async def _call(self, method: str, given: object) -> Json:
        try:
            reply = await self._page.call(method, given)
        except Exception:
            await self._pages.require_alive()
            raise
        self._saves = max(self._saves, reply["saves"])
        if "refusal" in reply:
            await self._pages.require_alive()
            raise RefusalError(reply["refusal"][0], reply["refusal"][1])
        return reply["value"]

    async def _answer(self, method: str, given: Json) -> object:
        answers: dict[str, Callable[[], Awaitable[object]]] = {
            "isLoading": self._page.traffic.is_loading,
            "isServed": self._target.is_alive,
            "picture": lambda: self._screenshots.take(self._page.devtools, cast("Box", given)),
            "setUp": lambda: self._set_up(cast("SetUp", given)),
        }
        return await answers[method]()

    async def _set_up(self, wanted: SetUp) -> bool:
        await self._page.set_up({**wanted, "media": {**wanted["media"], **self._media}})
        return True
