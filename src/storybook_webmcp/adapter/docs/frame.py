"""Drives a hidden preview for reading docs. It plays nothing and cannot take the person's focus.

Storybook's channel carries neither a component's JSDoc nor its subcomponents, and cannot turn play
functions off on Storybook 9 or on a docs page. So this frame, which is ours alone, is driven
through the preview object, as Storybook's own docs blocks drive it.
"""

from collections.abc import Awaitable, Callable
from typing import Any, Final

from js_browser import Reflect
from js_dom import Document, window
from storybook_webmcp.adapter.manager import Storybook
from storybook_webmcp.adapter.preview import channel_in, preview_in
from storybook_webmcp.browser.dom import html_of
from storybook_webmcp.browser.promises import Deferred
from storybook_webmcp.browser.values import message_of

# What is not displayed takes no focus, and a story's lazy iframe, which would play, never loads.
_HIDE_STORIES: Final = "<style>body>:not(#storybook-docs),.sb-story{display:none!important}</style>"


class LoadError(Exception):
    """A file of the user's did not load."""


async def loaded(loading: Awaitable[Any]) -> Any:
    try:
        return await loading
    except Exception as error:
        raise LoadError(message_of(error))  # noqa: B904 - the dialect has no `from`.


class DocsFrame:
    def __init__(self, storybook: Storybook, document: Document) -> None:
        self.storybook = storybook
        self.document = document
        self.preview: Any = preview_in(document.defaultView)
        self.channel: Any = channel_in(document.defaultView)
        (document.head or html_of(document)).insertAdjacentHTML("beforeend", _HIDE_STORIES)
        render = self.preview.renderStoryToElement.bind(self.preview)

        def unplayed(
            story: object, element: object, callbacks: object, options: dict[str, object]
        ) -> object:
            return render(story, element, callbacks, {**options, "autoplay": False})

        self.preview.renderStoryToElement = unplayed

    async def take_globals(self) -> None:
        """Gives it the person's, once it is ready for them."""
        await loaded(self.preview.ready())
        self.preview.storyStoreValue.userGlobals.update(self.storybook.api.getUserGlobals())

    def after(self, milliseconds: float, run: Callable[[], object]) -> None:
        """The timer goes with the frame. A story may have replaced that one's `setTimeout`."""
        Reflect.get(window, "setTimeout").call(self.document.defaultView, run, milliseconds)

    async def pause(self, milliseconds: float) -> None:
        over: Deferred[None] = Deferred()
        self.after(milliseconds, lambda: over.resolve(None))
        await over.promise
