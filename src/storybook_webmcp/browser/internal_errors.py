"""What has thrown in our own code. Storybook calls that code, and must go on whatever it does."""

from collections.abc import Callable
from typing import Final

from js_dom import console
from storybook_webmcp.browser.values import message_of
from storybook_webmcp.core.names import ADDON_ID

# A sentence for the person, by the task that failed.
FAULTS: Final[dict[str, str]] = {}
FAULT_LISTENERS: Final[list[Callable[[], None]]] = []


def note_end(task: str, error: Exception | None) -> None:
    """A fault stands until the same task, such as "Starting", next succeeds."""
    earlier = FAULTS.pop(task, None)
    if error is not None:
        FAULTS[task] = f"{task} failed: {message_of(error)}"
        if FAULTS[task] != earlier:
            console.error(ADDON_ID + ":", error)
    if FAULTS.get(task) != earlier:
        for listener in FAULT_LISTENERS:
            listener()


def attempt(task: str, work: Callable[[], None]) -> None:
    """Never throws."""
    try:
        work()
    except Exception as error:
        note_end(task, error)
        return
    note_end(task, None)
