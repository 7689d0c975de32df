"""Puts what the watcher sees at once in line with the channel's events, which arrive by message.

Otherwise an error thrown in a render would be heard before the start of that render.
"""

from collections.abc import Callable
from typing import Final

from js_browser import globalThis
from js_dom import MessageEvent, window
from storybook_webmcp.browser.patching import bound
from storybook_webmcp.core.names import ADDON_ID

_waiting: Final[list[Callable[[], None]]] = []
_POST: Final[Callable[[str, str], None] | None] = bound(globalThis, "postMessage")


def _on_message(message: MessageEvent) -> None:
    if message.data is ADDON_ID and _waiting:
        # In the command's pages, the story listens on this window too.
        message.stopImmediatePropagation()
        _waiting.pop(0)()


# Node has none.
if _POST is not None:
    window.addEventListener("message", _on_message, True)


def after_messages(work: Callable[[], None]) -> None:
    """Runs it after every message that has been posted so far. No background tab delays that."""
    assert _POST is not None
    _waiting.append(work)
    _POST(ADDON_ID, "/")
