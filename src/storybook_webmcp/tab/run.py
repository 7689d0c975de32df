"""Checks many stories in second previews, several at a time, since a check mostly waits."""

from collections.abc import Awaitable, Callable
from math import ceil
from typing import Final, TypedDict

from js_browser import Promise, performance
from storybook_webmcp.browser.internal_errors import attempt
from storybook_webmcp.browser.values import message_of
from storybook_webmcp.core.checks.findings import BROKEN, Checked
from storybook_webmcp.core.checks.outcome import SERVER_GONE
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.json_value import JsonObject
from storybook_webmcp.core.runs.results import Tally, problems_of, record, worst_by_story
from storybook_webmcp.preview.isolated import Stand
from storybook_webmcp.preview.isolation.focus import guard_the_persons_focus
from storybook_webmcp.tab.tab import Tab
from storybook_webmcp.tab.worker import Worker

_MOST_FRAMES: Final = 6
# Starting a frame costs about as much as this many checks would wait.
_CHECKS_A_FRAME: Final = 6
_SHOW_EVERY_MS: Final = 1000


class Plan(TypedDict):
    stories: list[str]
    skipped: int
    # How the stories differ from those that were asked for, or "".
    selection: str


class _Check(TypedDict):
    storyId: str
    combination: int


class Run:
    def __init__(
        self,
        tab: Tab,
        run_id: str,
        plan: Plan,
        tally: Tally,
        switches: list[JsonObject],
    ) -> None:
        self.id = run_id
        self.plan = plan
        self.tally = tally
        self.disabled: dict[str, bool] = {}
        self.code_changed = False
        self.undrawn = 0
        # Why no story could be checked.
        self.refusal: RefusalError | None = None
        self._storybook = tab.storybook
        self._switches = switches
        # How many stories have left each trace behind. See leftovers.py.
        self._traces: dict[str, int] = {}
        # By story, the combinations that have been checked.
        self._covered: dict[str, int] = {}
        self._shown_at: float = 0
        self.job = tab.jobs.begin("run", run_id, self.total())

    def total(self) -> int:
        return (len(self.plan["stories"]) - len(self.disabled)) * len(self._switches)

    async def go(self, latecomers: Callable[[], Awaitable[list[str]]]) -> None:
        stop_guarding = guard_the_persons_focus()
        try:
            await self._check_all(self.plan["stories"])
            late = await latecomers()
            self.plan["stories"].extend(late)
            await self._check_all(late)
        except Exception as error:
            self._give_up(error)
        finally:
            stop_guarding()
            self._show()
            self.job.end(True)

    def _give_up(self, error: Exception) -> None:
        if isinstance(error, RefusalError) and not self.job.stopped():
            self.refusal = error
        self.job.stop(error.text if isinstance(error, RefusalError) else message_of(error))

    async def _check_all(self, stories: list[str]) -> None:
        checks: list[_Check] = [
            {"storyId": story_id, "combination": at}
            for at in range(len(self._switches))
            for story_id in stories
        ]
        frames = min(ceil(len(checks) / _CHECKS_A_FRAME), _MOST_FRAMES)
        # Neighbours share their files and globals, so each frame takes a stretch of them.
        shares = [
            checks[len(checks) * at // frames : len(checks) * (at + 1) // frames]
            for at in range(frames)
        ]
        for share in shares:
            share.reverse()
        for working in [Promise.resolve(self._work(share, shares)) for share in shares]:
            await working
        self.job.signal.throwIfAborted()

    async def _work(self, own: list[_Check], shares: list[list[_Check]]) -> None:
        worker = Worker(self._storybook, self.job.signal, self._traces)
        try:
            while any(shares):
                if not own:
                    longest = max(shares, key=lambda share: len(share))
                    own.extend([longest.pop(0) for _ in range(ceil(len(longest) / 2))])
                check = own.pop()
                if check["storyId"] not in self.disabled:
                    switches = self._switches[check["combination"]]
                    checked = await worker.check(check["storyId"], switches, self._on_save)
                    self._note(check, worker.stands[-1], checked)
        except Exception as error:
            self._give_up(error)
        finally:
            worker.close()

    def _on_save(self) -> None:
        self.code_changed = self.code_changed or self.tally["checked"] > 0

    def _note(self, check: _Check, stand: Stand, checked: Checked) -> None:
        story_id = check["storyId"]
        if stand.second.preview["code"]["serverGone"]:
            raise RefusalError("STORYBOOK_NOT_READY", SERVER_GONE)
        if stand.was_disabled:
            self.disabled[story_id] = True
            return
        record(self.tally, story_id, check["combination"], checked)
        self.undrawn += 1 if stand.was_undrawn else 0
        self._covered[story_id] = self._covered.get(story_id, 0) + 1
        if performance.now() > self._shown_at + _SHOW_EVERY_MS:
            self._show()

    def _show(self) -> None:
        self._shown_at = performance.now()
        self.job.advance(self.tally["checked"], problems_of(self.tally), self.total())
        attempt("Marking the sidebar", self._mark_sidebar)

    def _mark_sidebar(self) -> None:
        worst = worst_by_story(self.tally)
        whole = len(self._switches)
        passed = [
            one for one, count in self._covered.items() if count == whole and one not in worst
        ]
        marks = [
            (one, details["kind"] in BROKEN, str(details["message"]))
            for one, details in worst.items()
        ]
        self._storybook.mark_stories(marks, passed)
