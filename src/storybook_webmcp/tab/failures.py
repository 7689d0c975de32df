"""Keeps what is known to fail for the panel and the sidebar, also across a reload."""

from collections.abc import Callable
from typing import Final

from js_browser import JSON, Date, location, window
from storybook_webmcp.adapter.manager import Storybook
from storybook_webmcp.adapter.sidebar import mark_stories, on_mark_chosen
from storybook_webmcp.browser.internal_errors import attempt
from storybook_webmcp.core.checks.findings import Kind
from storybook_webmcp.core.json_value import to_text
from storybook_webmcp.core.names import ADDON_ID
from storybook_webmcp.core.panel_model.failures import (
    FAILURES_VERSION,
    Failure,
    Failures,
    Fault,
    LabelledScene,
    by_cause,
    marks_of,
    revised,
)

_KEEPING: Final = "Keeping the failures across a reload"


def _storage_key() -> str:
    """One origin can hold several Storybooks."""
    folder = location.pathname.removesuffix("index.html")
    return f"{ADDON_ID}/failures/{FAILURES_VERSION}{folder}"


class KnownFailures:
    def __init__(self, storybook: Storybook) -> None:
        self.listeners: list[Callable[[], None]] = []
        self._storybook = storybook
        self._failures: Failures = {}
        # The stories whose marks may be out of date.
        self._touched: dict[str, bool] = {}
        self._grouped: tuple[str, list[list[Failure]]] | None = None

    def start(self) -> None:
        """They are in storage only between two pages, so the person's stays as it was."""
        key = _storage_key()

        def take_over() -> None:
            text: str | None = window.sessionStorage.getItem(key)
            window.sessionStorage.removeItem(key)
            self._failures = self._failures if text is None else JSON.parse(text)
            self._touched = {story_id: True for story_id in self._failures}

        def hand_on() -> None:
            if self._failures:
                window.sessionStorage.setItem(key, to_text(self._failures))

        attempt(_KEEPING, take_over)
        window.addEventListener("pagehide", lambda: attempt(_KEEPING, hand_on))
        on_mark_chosen(self._storybook.open_own_panel)

    def record(self, scene: LabelledScene, faults: list[Fault], unseen: list[Kind]) -> None:
        """Nobody is told until `publish`."""
        story_id = scene["storyId"]
        known = revised(self._failures.pop(story_id, []), scene, faults, unseen, Date.now())
        if known:
            self._failures[story_id] = known
        self._touched[story_id] = True

    def clear(self) -> None:
        self._touched.update({story_id: True for story_id in self._failures})
        self._failures = {}
        self.publish()

    def publish(self) -> None:
        touched = list(self._touched.keys())
        if not touched:
            return
        self._touched = {}
        self._grouped = None
        marks = marks_of({one: self._failures.get(one, []) for one in touched})
        marked = {mark["storyId"]: True for mark in marks}
        unmarked = [one for one in touched if one not in marked]
        attempt("Marking the sidebar", lambda: mark_stories(marks, unmarked))
        for listener in self.listeners:
            listener()

    def causes(self, shown_id: str) -> list[list[Failure]]:
        if self._grouped is None or self._grouped[0] != shown_id:
            self._grouped = (shown_id, by_cause(self._failures, shown_id))
        return self._grouped[1]
