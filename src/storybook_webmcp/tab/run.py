"""A run in the person's tab: in hidden frames, with its progress in the panel and the sidebar."""

from collections.abc import Awaitable, Callable
from math import inf
from typing import Final, TypedDict

from storybook_webmcp.adapter.sidebar import mark_changed
from storybook_webmcp.browser.clock import CLOCK
from storybook_webmcp.browser.internal_errors import attempt
from storybook_webmcp.browser.values import message_of
from storybook_webmcp.core.checks.findings import Kind
from storybook_webmcp.core.deadline import Deadline, Waiters, wake_all
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.json_value import JsonObject
from storybook_webmcp.core.limits import MOST_STORY_MS, STUCK_MS
from storybook_webmcp.core.panel_model.failures import fault_of
from storybook_webmcp.core.runs.comparing import changes_for_the_panel
from storybook_webmcp.core.runs.previews import RunPreview
from storybook_webmcp.core.runs.report import causes_of
from storybook_webmcp.core.runs.results import Combination, History, Result
from storybook_webmcp.core.state import IndexEntry
from storybook_webmcp.preview.hidden_frame import largest_open_page
from storybook_webmcp.preview.isolated import IsolatedPreview, IsolationSettings
from storybook_webmcp.preview.isolation.focus import guard_the_persons_focus
from storybook_webmcp.preview.isolation.storage import copy_storage
from storybook_webmcp.runs.run import Run
from storybook_webmcp.tab.baselines import RunBaselines, changed_stories
from storybook_webmcp.tab.scenes import scene_of
from storybook_webmcp.tab.tab import Tab

# The last result of every check that this tab has made.
HISTORY: Final[History] = {}

_WORKERS: Final = 6
_SHOW_EVERY_MS: Final = 1000
# A scan holds the thread for up to about this long for each element, and no call can answer then.
_SCAN_MS_AN_ELEMENT: Final = 1
_LEAST_WAIT_MS: Final = 3000


class Plan(TypedDict):
    stories: list[IndexEntry]
    skipped: int
    # Of every story that the Storybook has.
    allIds: list[str]
    # How the stories differ from those that were asked for, or "".
    selection: str


class TabRun:
    def __init__(self, tab: Tab, run_id: str, plan: Plan, combinations: list[Combination]) -> None:
        self.id = run_id
        self.plan = plan
        # Why it could not go on.
        self.refusal: RefusalError | None = None
        self.job = tab.jobs.begin("run", run_id, len(plan["stories"]) * len(combinations))
        self._tab = tab
        self._deadline = Deadline(CLOCK, self.job.signal, inf)
        self._isolation: IsolationSettings | None = None
        self._shown_at: float = 0
        self._waiters: Waiters = []
        self.baselines = RunBaselines(plan["allIds"])
        self.run = Run(
            {
                "combinations": combinations,
                "openPreview": self._open_preview,
                "workers": _WORKERS,
                "history": HISTORY,
                "onResult": self._on_result,
                "baselines": self.baselines,
            },
            self._deadline,
        )

    def is_done(self) -> bool:
        return not self.job.progress["running"]

    async def go(self, latecomers: Callable[[], Awaitable[list[IndexEntry]]]) -> None:
        stop_guarding = guard_the_persons_focus()
        try:
            self._isolation = {
                "storage": await copy_storage(),
                "takesAnySize": self._tab.storybook.takes_any_size(),
                "stuckMs": STUCK_MS,
                "storyMs": MOST_STORY_MS,
            }
            await self.run.check(self.plan["stories"])
            await self.run.check(await latecomers())
        except Exception as error:
            if isinstance(error, RefusalError) and not self.job.stopped():
                self.refusal = error
            self.job.stop(error.text if isinstance(error, RefusalError) else message_of(error))
        finally:
            stop_guarding()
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

    def accept(self) -> int:
        """Makes its snapshots the baselines, and says how many it has."""
        count = self.baselines.accept()
        self.job.show_differences([])
        self._mark_changed()
        return count

    async def _open_preview(self, global_values: JsonObject) -> RunPreview:
        assert self._isolation is not None
        return IsolatedPreview(self._isolation, global_values, self._deadline)

    def _on_result(self, result: Result) -> None:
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
