"""Shows each combination in turn, and then puts the person's state back."""

from math import inf
from typing import Final

from js_dom import performance
from storybook_webmcp.browser.clock import CLOCK, own_deadline
from storybook_webmcp.core.checks.observation import is_scanned
from storybook_webmcp.core.checks.outcome import has_rendered, is_unfinished
from storybook_webmcp.core.compilers.steps import combinations
from storybook_webmcp.core.compilers.view import View, page_id
from storybook_webmcp.core.deadline import Deadline
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.json_value import Json, JsonObject
from storybook_webmcp.core.limits import WAIT_MS
from storybook_webmcp.tab.check import observe_shown
from storybook_webmcp.tab.core.plan import Edit, is_among, path_of, set_value, unmet
from storybook_webmcp.tab.core.restoring import restoring_edits
from storybook_webmcp.tab.core.sweep import Axis, showing_order
from storybook_webmcp.tab.core.sweep_step import (
    SweepStep,
    has_failed_step,
    step_findings,
    unseen_in,
)
from storybook_webmcp.tab.edit_keeper import RELOAD_LAG_MS
from storybook_webmcp.tab.scenes import record_shown
from storybook_webmcp.tab.tab import Tab
from storybook_webmcp.tab.url import freeze_url
from storybook_webmcp.tab.wait import Wait
from storybook_webmcp.tab.write import put_back, read_values, write

# What putting the state back and observing it is taken to need, before any step has been timed.
_FIRST_GUESS_MS: Final = 600


class Sweep:
    """`deadline` bounds the steps, the putting back, and the check that follows."""

    def __init__(
        self, tab: Tab, deadline: Deadline, view: View, axes: list[Axis], offset: int
    ) -> None:
        self.tried = 0
        self.unscanned = 0
        self.restored = False
        self.not_put_back: list[str] = []
        self._deadline = deadline
        self._tab = tab
        self._view = view
        self._story_id = page_id(view)
        self._preview = self._tab.preview_of(self._story_id)
        self._boots = self._preview["boots"]
        self._axes = axes
        self._offset = offset
        self._rows = combinations([axis["values"] for axis in axes])
        self._order = showing_order([len(axis["values"]) for axis in axes])[offset:]
        # With their positions in `_rows`.
        self._failed: list[tuple[int, SweepStep]] = []
        self._edited_by_person: list[str] = []
        watcher = self._tab.watcher_of(self._story_id)
        found = None if watcher is None else watcher.screen()
        self._did_fit = found is not None and found["overflowX"] <= 0
        self._slowest: float = _FIRST_GUESS_MS
        self._unfreeze_url = freeze_url()
        self._job = self._tab.jobs.begin("sweep", self._story_id, len(self._order))

    def stopped(self) -> str:
        return self._job.stopped()

    def failures(self) -> list[SweepStep]:
        return [one[1] for one in sorted(self._failed, key=lambda one: one[0])]

    def next_offset(self) -> int | None:
        return self._offset + self.tried if self.tried < len(self._order) else None

    async def run(self) -> None:
        signal = self._deadline.signal

        def on_cancel() -> None:
            self._job.stop("cancelled")

        swept = [axis["field"]["name"] for axis in self._axes if axis["group"] == "args"]
        self._tab.keeper.guard(inf, self._story_id, swept)
        stop_listening = self._tab.on_person_edit(self._story_id, self._on_person_edit)
        signal.addEventListener("abort", on_cancel)
        try:
            for position in self._order:
                await self._try(self._rows[position])
        except Exception:
            # A stop ends the step's waits by throwing.
            if not self.stopped():
                raise
        finally:
            self._unfreeze_url()
            signal.removeEventListener("abort", on_cancel)
            try:
                await self._put_back()
            finally:
                self._tab.keeper.guard(RELOAD_LAG_MS)
                stop_listening()
                self._job.end(self.restored)
        signal.throwIfAborted()

    def _has_reloaded(self) -> bool:
        return self._preview["boots"] > self._boots

    def _on_person_edit(self, paths: list[str]) -> None:
        # The Manager sends a new preview its globals, which looks like the person's edit.
        if not self._has_reloaded():
            self._unfreeze_url()
            self._job.stop("person-edited")
            self._edited_by_person.extend(paths)

    def _go_on(self) -> None:
        """Throws once the sweep has been stopped."""
        if self._tab.has_left(self._story_id):
            self._job.stop("person-left")
        elif self._has_reloaded():
            self._job.stop("reloaded")
        self._job.signal.throwIfAborted()

    def _values(self, row: list[Json], group: str) -> JsonObject:
        return {
            axis["field"]["name"]: row[at]
            for at, axis in enumerate(self._axes)
            if axis["group"] == group
        }

    def _edits(self, row: list[Json]) -> list[Edit]:
        self._go_on()
        return [set_value(axis, row[at], self._view) for at, axis in enumerate(self._axes)]

    async def _try(self, row: list[Json]) -> None:
        began = performance.now()
        # Putting the state back and observing it takes about as long as a step.
        time_left = self._deadline.left() - self._slowest * 1.5
        if time_left < (self._slowest if self.tried else 0):
            self._job.stop("out-of-time")
        deadline = Deadline(CLOCK, self._job.signal, time_left)
        written = await write(Wait(self._tab, deadline), lambda _view: self._edits(row))
        watch = deadline.part(0) if is_unfinished(written["outcome"]) else deadline
        seen = await observe_shown(self._tab, watch, self._story_id, False)
        hangs = is_unfinished(seen["outcome"])
        if hangs and deadline.is_over():
            self._job.stop("out-of-time")
        self._go_on()
        self._slowest = max(self._slowest, performance.now() - began)
        self._record(
            {
                "args": self._values(row, "args"),
                "globals": self._values(row, "globals"),
                "observation": seen,
                "didFit": self._did_fit,
                "note": "" if written["verified"] else written["note"],
            }
        )
        if hangs:
            self._job.stop("no-verdict")

    def _record(self, step: SweepStep) -> None:
        if has_rendered(step["observation"]["outcome"]) and not is_scanned(step["observation"]):
            self.unscanned += 1
        if has_failed_step(step):
            self._failed.append((self._order[self.tried], step))
        self.tried += 1
        record_shown(self._tab, step_findings(step), step["observation"], unseen_in(step))
        self._job.advance(self.tried, len(self._failed), len(self._order))

    async def _put_back(self) -> None:
        """Not under the caller's signal: an aborted sweep cleans up too."""
        tab = self._tab
        story_id = self._story_id
        swept = [path_of(axis) for axis in self._axes]
        edits = restoring_edits(self._view, swept, read_values(tab, story_id))

        def ours() -> list[Edit]:
            return [edit for edit in edits if not is_among(edit, self._edited_by_person)]

        try:
            await put_back(Wait(tab, own_deadline(WAIT_MS)), story_id, ours, False)
        except RefusalError as refusal:
            self._job.stop("failed", refusal.text)
        missed = unmet(ours(), read_values(tab, story_id))
        self.not_put_back = [path_of(edit) for edit in missed]
        self.restored = not self.not_put_back
