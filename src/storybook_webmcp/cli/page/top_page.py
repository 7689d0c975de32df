"""The `Host` of a preview that is a whole page. What a page cannot do, it asks the command."""

from collections.abc import Callable
from math import inf
from typing import Any, Final

from js_browser import JSON, globalThis
from js_dom import Document, Element, Event, Window, clearTimeout, document, setTimeout, window
from storybook_webmcp.adapter.preview import PreviewApi
from storybook_webmcp.browser.clock import own_deadline
from storybook_webmcp.browser.dom import html_of
from storybook_webmcp.cli.core.page_calls import COMMAND_GLOBAL
from storybook_webmcp.cli.page.posing import posed
from storybook_webmcp.cli.page.real_storage import RealStorage
from storybook_webmcp.core.json_value import JsonObject, to_text
from storybook_webmcp.core.viewports import DEFAULT_SIZE
from storybook_webmcp.differences.core.snapshot import Box, Screenshot
from storybook_webmcp.preview.elements import box_of
from storybook_webmcp.preview.isolation.navigation import mute_console
from storybook_webmcp.preview.navigation import keep_on_page
from storybook_webmcp.preview.offscreen import Offscreen
from storybook_webmcp.runs.core.previews import PreviewSettings
from storybook_webmcp.runs.story_preview import StoryPreview

_FAREWELLS: Final = ["pagehide", "beforeunload", "unload", "visibilitychange"]


def _keep_from_the_story(event: Event) -> None:
    if event.isTrusted:
        event.stopImmediatePropagation()


class _OwnPage:
    """Stands for the iframe that a watcher expects."""

    def __init__(self) -> None:
        self.contentDocument: Document | None = document

    def addEventListener(self, name: str, listener: Callable[[], None]) -> None:  # noqa: N802
        window.addEventListener(name, listener)

    def removeEventListener(self, name: str, listener: Callable[[], None]) -> None:  # noqa: N802
        window.removeEventListener(name, listener)


async def _ask(method: str, given: object) -> Any:
    return JSON.parse(await globalThis[COMMAND_GLOBAL](method, to_text(given)))


def _in_pixels(size: list[str]) -> list[int]:
    """A viewport may be any CSS length, such as `calc(100% - 20px)`."""
    outer, inner = document.createElement("div"), document.createElement("div")
    outer.style.cssText = (
        f"all:initial;position:fixed;width:{DEFAULT_SIZE[0]};height:{DEFAULT_SIZE[1]}"
    )
    inner.style.cssText = f"all:initial;display:block;height:100%;width:{size[0]};height:{size[1]}"
    outer.append(inner)
    html_of(document).append(outer)
    pixels = [max(inner.offsetWidth, 1), max(inner.offsetHeight, 1)]
    outer.remove()
    return pixels


class TopPage:
    def __init__(self, settings: PreviewSettings) -> None:
        self._storage = RealStorage()
        self._set_up: tuple[list[str], JsonObject] = ([*DEFAULT_SIZE], {})
        self.stories = StoryPreview(settings, self, lambda: self.preview, own_deadline(inf))

        def on_window(own: Window, api: PreviewApi) -> None:
            # The command would be sent each message, with a handle to each of its arguments.
            mute_console(own)
            keep_on_page(own, lambda place: self.preview.watcher.report("left", place))
            self.stories.on_window(own, api)

        self.preview: Offscreen = Offscreen(_OwnPage(), on_window, lambda: _ask("isServed", None))
        self.preview.watcher.follow()
        for name in _FAREWELLS:
            window.addEventListener(name, _keep_from_the_story, True)

    def stop(self) -> None:
        """Ends what could store something between the clearing of the storage and the next page."""
        window.stop()
        for timer in range(setTimeout(lambda: None, 0)):
            clearTimeout(timer)

    async def set_up(self, size: list[str], media: JsonObject) -> None:
        if self._set_up != (size, media):
            self._set_up = (size, media)
            width, height = _in_pixels(size)
            await _ask("setUp", {"width": width, "height": height, "media": media})

    def checkpoint(self) -> Callable[[], bool]:
        return self._storage.checkpoint()

    async def is_loading(self, _idle_ms: float) -> bool:
        return await _ask("isLoading", None) is True

    async def picture(
        self, ignored: list[str], width: str, targets: list[Element]
    ) -> tuple[Screenshot, list[Box]] | None:
        size, media = self._set_up
        taken: list[tuple[Screenshot, list[Box]]] = []

        async def take(area: Box) -> None:
            boxes = [box_of(one, window.scrollX, window.scrollY) for one in targets]
            screenshot: Screenshot | None = await _ask("picture", area)
            taken.extend(
                [(screenshot, [[x["x"], x["y"], x["width"], x["height"]] for x in boxes])]
                if screenshot
                else []
            )

        await self.set_up([width + "px", size[1]] if width else size, media)
        await posed(ignored, take)
        await self.set_up(size, media)
        return taken[0] if taken else None
