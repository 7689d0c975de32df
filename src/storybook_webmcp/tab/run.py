"""A run in the person's tab: in hidden frames, with its progress in the panel and the sidebar."""

from collections.abc import Awaitable, Callable
from math import inf
from typing import Final, TypedDict

from storybook_webmcp.adapter.sidebar import mark_changed
from storybook_webmcp.browser.clock import CLOCK, real_date
from storybook_webmcp.browser.internal_errors import attempt
from storybook_webmcp.browser.values import message_of
from storybook_webmcp.core.checks.findings import Kind
from storybook_webmcp.core.deadline import Deadline, Waiters, wake_all
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.limits import MOST_STORY_MS, STUCK_MS
from storybook_webmcp.core.state import IndexEntry
from storybook_webmcp.differences.core.uncovered import Uncovered
from storybook_webmcp.preview.isolation.focus import guard_the_persons_focus
from storybook_webmcp.preview.isolation.storage import StorageCopy, copy_storage, stored_items
from storybook_webmcp.runs.core.news import with_certain_news
from storybook_webmcp.runs.core.previews import (
    PreviewRequest,
    PreviewSettings,
    RunPreview,
    Seen,
    whole_minute,
)
from storybook_webmcp.runs.core.report import causes_of
from storybook_webmcp.runs.core.results import Combination, History, Result, changes_in, check_key
from storybook_webmcp.runs.core.run import Run
from storybook_webmcp.tab.baselines import RunBaselines, changed_stories
from storybook_webmcp.tab.core.changed import changes_for_the_panel
from storybook_webmcp.tab.core.failures import fault_of
from storybook_webmcp.tab.hidden_frame import largest_open_page
from storybook_webmcp.tab.hidden_preview import HiddenPreview
from storybook_webmcp.tab.reuse import MEMORY
from storybook_webmcp.tab.scenes import scene_of
from storybook_webmcp.tab.tab import Tab

# The last result of every check that this tab has made.
HISTORY: Final[History] = {}

# Each story of this tab is drawn at this time, so that the stories of a file share one.
_TIME: Final = whole_minute(real_date())
_WORKERS: Final = 6
_SHOW_EVERY_MS: Final = 1000
# A scan holds the thread for up to about this long for each element, and no call can answer then.
_SCAN_MS_AN_ELEMENT: Final = 1
_LEAST_WAIT_MS: Final = 3000


class Plan(TypedDict):
    stories: list[IndexEntry]
    skipped: int
    # Every story that the Storybook has.
    index: list[IndexEntry]
    # Nothing is reused.
    isFresh: bool
    # How the stories differ from those that were asked for, or "".
    selection: str


class TabRun:
    def __init__(self, tab: Tab, run_id: str, plan: Plan, combinations: list[Combination]) -> None:
        self.id = run_id
        self.plan = plan
        # Why it could not go on.
        self.refusal: RefusalError | None = None
        self.uncovered: list[Uncovered] = []
        self.job = tab.jobs.begin("run", run_id, len(plan["stories"]) * len(combinations))
        self._tab = tab
        self._deadline = Deadline(CLOCK, self.job.signal, inf)
        self._storage: StorageCopy | None = None
        self._shown_at: float = 0
        self._waiters: Waiters = []
        self.baselines = RunBaselines([one["id"] for one in plan["index"]])
        self._reuse = MEMORY.reuse_for(plan["index"], stored_items(), plan["isFresh"])
        self.run = Run(
            {
                "combinations": combinations,
                "openPreview": self._open_preview,
                "workers": _WORKERS,
                "comparing": {
                    "baseline": self.baselines.get,
                    "time": _TIME,
                    "testsBaselines": False,
                    "posesChanges": False,
                    "listings": self.baselines.listings,
                },
                "reuse": self._reuse,
                "onResult": self._on_result,
            },
            self._deadline,
        )

    def is_done(self) -> bool:
        return not self.job.progress["running"]

    async def go(self, latecomers: Callable[[], Awaitable[list[IndexEntry]]]) -> None:
        stop_guarding, is_whole = guard_the_persons_focus(), False
        try:
            self._storage = await copy_storage()
            await self.run.check(self.plan["stories"])
            await self.run.check(await latecomers())
            is_whole = len(self.plan["stories"]) + self.plan["skipped"] == len(self.plan["index"])
        except Exception as error:
            if isinstance(error, RefusalError) and not self.job.stopped():
                self.refusal = error
            self.job.stop(
                "failed", error.text if isinstance(error, RefusalError) else message_of(error)
            )
        finally:
            stop_guarding()
            self.baselines.note_end(self.run.results)
            self.uncovered = self.baselines.uncovered() if is_whole else []
            inputs = self._reuse.inputs()
            MEMORY.suspects.name(self.run.results, inputs)
            MEMORY.remember(self.run.results, inputs)
            self._show()
            self.job.end(True)
            wake_all(self._waiters)

    async def wait(self, deadline: Deadline) -> None:
        """Until it is done, or the call had better answer."""
        least = deadline.part(_LEAST_WAIT_MS)
        had_common_crash = self.run.common_crash() != ""
        while not self.is_done() and not deadline.is_over():
            has_news = not had_common_crash and self.run.common_crash() != ""
            may_be_held_up = deadline.left() < largest_open_page() * _SCAN_MS_AN_ELEMENT
            if least.is_over() and (has_news or may_be_held_up):
                return
            await deadline.pause(_SHOW_EVERY_MS / 4, self._waiters)

    def accept(self, cause: str) -> int:
        """The difference with that key, or with "" all of them. Says how many checks that is."""
        results = self.run.results
        MEMORY.forget([one for one in results if changes_in(one)])
        count = self.baselines.accept_one(cause, results) if cause else self.baselines.accept()
        self.job.show_differences(changes_for_the_panel(results) if cause else [])
        self._mark_changed()
        return count

    async def _open_preview(self, request: PreviewRequest) -> RunPreview:
        assert self._storage is not None
        settings: PreviewSettings = {
            "takesAnySize": self._tab.storybook.takes_any_size(),
            "stuckMs": STUCK_MS,
            "storyMs": MOST_STORY_MS,
            "actsAsChromatic": False,
            "globals": request["values"],
            "replay": request["replay"],
        }
        return HiddenPreview(settings, self._storage, self._deadline)

    def _on_result(self, result: Result, seen: Seen | None) -> None:
        result.update(with_certain_news(result, HISTORY.get(check_key(result))))
        HISTORY[check_key(result)] = result
        self.baselines.note(result, None if seen is None else seen["snapshot"])
        scene = scene_of(self._tab, result["storyId"], {}, result["combination"]["sent"])
        unseen: list[Kind] = [] if result["reach"]["scanned"] else ["a11y"]
        self._tab.failures.record(scene, [fault_of(one) for one in result["findings"]], unseen)
        if CLOCK.now() > self._shown_at + _SHOW_EVERY_MS:
            self._show()

    def _show(self) -> None:
        self._shown_at = CLOCK.now()
        results = self.run.results
        self.job.advance(len(results), len(causes_of(results)), self.run.total())
        self.job.show_differences(changes_for_the_panel(results))
        self._tab.failures.publish()
        self._mark_changed()

    def _mark_changed(self) -> None:
        detects = self._tab.storybook.detects_changes()
        attempt("Marking what changed", lambda: mark_changed(changed_stories(), detects))
