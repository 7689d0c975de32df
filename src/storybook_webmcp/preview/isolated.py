"""A second preview in which a run shows stories, one after another, under one set of globals."""

from typing import Any, Final

from js_browser import AbortSignal, performance
from storybook_webmcp.adapter.events import SCAN_REQUEST
from storybook_webmcp.adapter.manager import Storybook, default_viewports
from storybook_webmcp.browser.values import at, detach
from storybook_webmcp.core.checks.findings import Checked, checked_from, console_cause, failure_in
from storybook_webmcp.core.checks.outcome import NOT_DRAWN, render_status
from storybook_webmcp.core.json_value import JsonObject, as_object, as_text
from storybook_webmcp.core.limits import MOST_WATCH_MS, QUIET_MS, STORY_MS
from storybook_webmcp.core.names import ADDON_ID
from storybook_webmcp.core.preview.state import is_idle
from storybook_webmcp.core.runs.viewports import size_of
from storybook_webmcp.preview.hidden_frame import SecondPreview
from storybook_webmcp.preview.isolation.leftovers import Leftovers
from storybook_webmcp.preview.session import judge

# Storybook has no event that only unmounts a story, but it does so for an unknown id.
_NO_STORY: Final = ADDON_ID + "--none"


def _skip_passes(parameters: Any) -> None:
    """Most of axe's time goes into describing what passed. addon-vitest spares it that too."""
    a11y: dict[str, Any] = parameters.a11y or {}
    options: dict[str, object] = a11y.get("options") or {}
    parameters.a11y = {**a11y, "options": {"resultTypes": ["violations", "incomplete"], **options}}


class Stand:
    def __init__(self, storybook: Storybook, switches: JsonObject, traces: dict[str, int]) -> None:
        self._switches = switches
        # Nothing of an earlier story is left, as far as can be seen.
        self._is_clean = True
        # Of the last story. The preview forgets them when that is unmounted.
        self.was_disabled = False
        self.was_undrawn = False
        self.second = SecondPreview()
        self._has_a11y_addon = storybook.has_a11y_addon()
        self._traces = traces
        self._leftovers: Leftovers | None = None
        self._viewports: JsonObject = {}
        self.second.on("storyPrepared", self._on_prepared)
        self.second.on("globalsUpdated", self._on_globals)
        self.second.on("updateGlobals", self._on_globals_requested)

    async def start(self, signal: AbortSignal) -> None:
        await self.second.started(signal)
        self.second.fall_silent()
        self.second.post("updateGlobals", {"globals": self._switches})

    def _on_prepared(self, story: Any) -> None:
        viewport = as_object(detach(at(story.parameters, "viewport")))
        self._viewports = (
            {}
            if viewport.get("disable")
            else as_object(viewport.get("options")) or default_viewports()
        )
        self._leftovers = Leftovers(self.second.document())
        _skip_passes(story.parameters)

    def _on_globals(self, updated: Any) -> None:
        """They include those that the story pins, and arrive before it renders."""
        self.second.resize(size_of(detach(at(updated.globals, "viewport")), self._viewports))

    def _on_globals_requested(self, _request: object) -> None:
        self._is_clean = self._is_clean and self._leftovers is None

    async def _show(self, story_id: str, signal: AbortSignal, milliseconds: float) -> bool:
        preview = self.second.preview

        def has_begun() -> bool:
            return preview["dead"] or (
                preview["storyId"] == story_id and preview["stage"] != "selected"
            )

        self.second.post("setCurrentStory", {"storyId": story_id, "viewMode": "story"})
        # A cold dev server may be slow to hand out the file, which is no fault of the story's.
        is_imported = await self.second.until(has_begun, signal, milliseconds * 2)
        return is_imported and await self.second.until(
            lambda: is_idle(preview), signal, milliseconds
        )

    async def check(self, story_id: str, signal: AbortSignal) -> Checked:
        second = self.second
        preview = second.preview
        has_ended = await self._show(story_id, signal, STORY_MS)
        self.was_disabled = preview["disabled"]
        verdict = await judge(
            {
                "preview": preview,
                "watcher": second.watcher,
                "waiters": second.waiters,
                "hasA11yAddon": self._has_a11y_addon,
                "requestScan": lambda: second.post(
                    SCAN_REQUEST, story_id, preview["a11yParameters"]
                ),
                "isShown": lambda: True,
            },
            signal,
            performance.now() + (STORY_MS + MOST_WATCH_MS if has_ended else 0),
        )
        self.was_undrawn = NOT_DRAWN in as_text(verdict["render"].get("note"))
        checked = checked_from(verdict)
        if self.is_usable() and is_idle(preview):
            await self._clear(checked, signal)
        else:
            preview["dead"] = True
        return checked

    def is_usable(self) -> bool:
        return not self.second.preview["dead"] and not self.has_new_code()

    def is_ready_for(self, switches: JsonObject) -> bool:
        return self._is_clean and self.is_usable() and switches == self._switches

    def has_new_code(self) -> bool:
        return self.second.preview["code"]["saves"] > 0

    async def _clear(self, checked: Checked, signal: AbortSignal) -> None:
        preview = self.second.preview
        is_unmounted = await self._show(_NO_STORY, signal, QUIET_MS * 2)
        if preview["dead"] and failure_in(checked) is None:
            checked["causes"].append(console_cause(as_text(render_status(preview).get("message"))))
        preview["dead"] = preview["dead"] or not is_unmounted
        if self._leftovers is not None and self.is_usable():
            self._is_clean = self._leftovers.clear(self._traces) and self._is_clean
        self._leftovers = None
