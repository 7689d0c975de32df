"""Puts what the watcher sees at once in line with the channel's events, which arrive by message.

Otherwise an error thrown in a render would be heard before the start of that render.
"""

from collections.abc import Callable
from typing import Any, Final

from js_browser import location, window
from storybook_webmcp.core.names import ADDON_ID

_waiting: Final[list[Callable[[], None]]] = []


def _on_message(message: Any) -> None:
    if message.data is ADDON_ID and _waiting:
        _waiting.pop(0)()


def after_messages(work: Callable[[], None]) -> None:
    """Runs it after every message that has been posted so far. No background tab delays that."""
    # Adding the same listener again does nothing.
    window.addEventListener("message", _on_message)
    _waiting.append(work)
    window.postMessage(ADDON_ID, location.origin)
