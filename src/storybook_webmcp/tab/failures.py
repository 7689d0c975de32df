"""Keeps what is known to fail for the panel and the sidebar, also across a reload."""

from typing import Final

from js_browser import JSON, Date
from js_dom import location, window
from storybook_webmcp.adapter.sidebar import mark_failing
from storybook_webmcp.browser.internal_errors import attempt
from storybook_webmcp.core.checks.findings import Kind
from storybook_webmcp.core.json_value import to_text
from storybook_webmcp.core.names import ADDON_ID
from storybook_webmcp.tab.core.activity import Activity
from storybook_webmcp.tab.core.failures import (
    FAILURES_VERSION,
    Failures,
    Fault,
    LabelledScene,
    marks_of,
    revised,
)

_KEEPING: Final = "Keeping the failures across a reload"


def _storage_key() -> str:
    """One origin can hold several Storybooks."""
    folder = location.pathname.removesuffix("index.html")
    return f"{ADDON_ID}/failures/{FAILURES_VERSION}{folder}"


class KnownFailures:
    def __init__(self, activity: Activity) -> None:
        self._activity = activity
        self._failures = activity.failures
        # The stories whose marks may be out of date.
        self._touched: set[str] = set()

    def start(self) -> None:
        """They are in storage only between two pages, so the person's stays as it was."""
        key = _storage_key()

        def remove() -> None:
            window.sessionStorage.removeItem(key)

        def take_over() -> None:
            text = window.sessionStorage.getItem(key)
            remove()
            kept: Failures = {} if text is None else JSON.parse(text)
            self._failures.update(kept)
            self._touched.update(list(self._failures.keys()))

        def hand_on() -> None:
            if self._failures:
                window.sessionStorage.setItem(key, to_text(self._failures))

        attempt(_KEEPING, take_over)
        window.addEventListener("pagehide", lambda: attempt(_KEEPING, hand_on))
        # The Back button can revive this same page, which still has them.
        window.addEventListener("pageshow", lambda: attempt(_KEEPING, remove))

    def record(self, scene: LabelledScene, faults: list[Fault], unseen: list[Kind]) -> None:
        """Nobody is told until `publish`."""
        story_id = scene["storyId"]
        known = revised(self._failures.pop(story_id, []), scene, faults, unseen, Date.now())
        if known:
            self._failures[story_id] = known
        self._touched.add(story_id)

    def clear(self) -> None:
        self._touched.update(list(self._failures.keys()))
        self._failures.clear()
        self.publish()

    def publish(self) -> None:
        touched = sorted(self._touched)
        if touched:
            self._touched = set()
            marks = marks_of({one: self._failures.get(one, []) for one in touched})
            attempt("Marking the sidebar", lambda: mark_failing(touched, marks))
            self._activity.changed()
