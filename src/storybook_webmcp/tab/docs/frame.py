"""A second preview for reading docs. It plays nothing and cannot take the person's focus.

Storybook's channel carries neither a component's JSDoc nor its subcomponents, and cannot turn play
functions off on Storybook 9 or on a docs page. So this frame, which is ours alone, is driven
through the preview object, as Storybook's own docs blocks drive it.
"""

from collections.abc import Awaitable, Callable
from typing import Any, Final, TypeVar

from js_browser import AbortSignal, Promise
from storybook_webmcp.adapter.manager import preview_in
from storybook_webmcp.browser.values import message_of
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.limits import QUIET_MS
from storybook_webmcp.core.preview.hot_updates import code_fault
from storybook_webmcp.core.text import plain_message
from storybook_webmcp.preview.hidden_frame import SecondPreview
from storybook_webmcp.tab.wait import Wait

Result = TypeVar("Result")

# What is not displayed takes no focus, and a story's lazy iframe, which would play, never loads.
_HIDE_STORIES: Final = "<style>body>:not(#storybook-docs),.sb-story{display:none!important}</style>"


class Visit:
    def __init__(self, frame: SecondPreview, entry_id: str, signal: AbortSignal) -> None:
        self._signal = signal
        self._id = entry_id
        self.frame = frame
        self.document: Any = frame.document()
        self.preview: Any = preview_in(self.document.defaultView)
        self.document.head.insertAdjacentHTML("beforeend", _HIDE_STORIES)
        render = self.preview.renderStoryToElement.bind(self.preview)

        def unplayed(
            story: object, element: object, callbacks: object, options: dict[str, object]
        ) -> object:
            return render(story, element, callbacks, {**options, "autoplay": False})

        self.preview.renderStoryToElement = unplayed

    def after(self, milliseconds: float, run: Callable[[], object]) -> None:
        """The timer is the frame's, so it goes with the frame."""
        self.document.defaultView.setTimeout(run, milliseconds)

    async def pause(self, milliseconds: float) -> None:
        over = Promise.withResolvers()
        self.after(milliseconds, lambda: over.resolve(None))
        await over.promise

    def _compile_error(self) -> str:
        code = self.frame.preview["code"]
        fault = code["overheard"] or code_fault(code)
        return "" if fault is None else f"{fault['at']} {fault['message']}"

    async def loaded(self, loading: Awaitable[Any]) -> Any:
        try:
            return await loading
        except Exception as error:
            cause = message_of(error)
            # Of a file that does not compile, the browser says only this. The dev server says more.
            if cause.startswith("Failed to fetch"):
                await self.frame.until(lambda: self._compile_error() != "", self._signal, QUIET_MS)
            message = f"{self._id} did not load: {plain_message(self._compile_error() or cause)}"
            raise RefusalError("STORY_LOAD_FAILED", message)  # noqa: B904 - the dialect has no `from`.


async def in_time(wait: Wait, entry_id: str, work: Callable[[], Awaitable[Result]]) -> Result:
    result = await wait.within(work)
    if result is None:
        raise RefusalError("STORYBOOK_NOT_READY", f"{entry_id} is still loading. Call again.")
    return result


async def visit(wait: Wait, entry_id: str, work: Callable[[Visit], Awaitable[Result]]) -> Result:
    frame = SecondPreview()

    async def run() -> Result:
        await frame.started(wait.signal)
        opened = Visit(frame, entry_id, wait.signal)
        await opened.loaded(opened.preview.ready())
        opened.preview.storyStoreValue.userGlobals.update(wait.tab.storybook.raw_user_globals())
        return await work(opened)

    try:
        return await in_time(wait, entry_id, run)
    finally:
        frame.close()
