"""Takes an agent's steps in the story on screen, and tells what came of each."""

from typing import Final

from js_dom import Element
from storybook_webmcp.adapter.testing import SpyCalls, spy_calls
from storybook_webmcp.browser.values import message_of
from storybook_webmcp.core.checks.observation import Observation
from storybook_webmcp.core.checks.outcome import Outcome, new_outcome
from storybook_webmcp.core.deadline import Deadline
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.limits import MESSAGE_LENGTH, MOST_WATCH_MS
from storybook_webmcp.core.masking.mask import mask_text
from storybook_webmcp.core.preview.errors import Fault, gist, masked_gist
from storybook_webmcp.core.preview.events import new_event
from storybook_webmcp.core.text import cut
from storybook_webmcp.differences.capture import Capture
from storybook_webmcp.differences.core.comparison import obstacle
from storybook_webmcp.differences.core.summary import details_of
from storybook_webmcp.differences.story import compared
from storybook_webmcp.webmcp.inspecting.acting.assertions import (
    call_lines,
    effect_lines,
    focus_lines,
    link_lines,
)
from storybook_webmcp.webmcp.inspecting.acting.guard import Guard
from storybook_webmcp.webmcp.inspecting.acting.notes import needs_a_person, note_on, tab_note
from storybook_webmcp.webmcp.inspecting.acting.step_runner import StepRunner
from storybook_webmcp.webmcp.inspecting.core.outline import mention, newly_outlined, title_of
from storybook_webmcp.webmcp.inspecting.core.report import (
    StepReport,
    new_report,
    without_focus_rings,
)
from storybook_webmcp.webmcp.inspecting.core.step_line import step_line
from storybook_webmcp.webmcp.inspecting.core.steps import Step
from storybook_webmcp.webmcp.inspecting.reader import Reading
from storybook_webmcp.webmcp.tool import Request

# Kept back from the steps, for the last look at the story and its scan.
_CLOSING_MS: Final = 3000
_LEAST_REST_MS: Final = 500
_REPLACED: Final = "The story was left, reloaded or mounted anew."
_OUT_OF_TIME: Final = "The call ran out of time. Send this step and the rest in another."
_RESTLESS: Final = "The story had not come to rest, so more may follow from this step."
_KEPT: Final = "The story would have left for another page, and was kept."
_NEEDS_A_PERSON: Final = "The browser refused the story what it allows only after real input: "


class Interaction:
    def __init__(self, request: Request, steps: list[Step]) -> None:
        tab, screen, deadline = request["tab"], request["screen"], request["deadline"]
        self.reports: list[StepReport] = []
        self._tab = tab
        self._screen = screen
        self._call = deadline
        self._deadline = deadline.part(deadline.left() - _CLOSING_MS)
        self._entry = request["call"]
        self._steps = steps
        self._story_id = screen.story_id()
        self._document = screen.document()
        self._session = tab.session_of(self._story_id)
        self._render = self._session.state["render"]
        self._earlier_crash = self._render["crash"]
        self._snapshot = self._capture().snapshot
        self._runner = StepRunner(self._document, self, self._deadline)
        self._failure: Outcome | None = None
        self._is_restless = False
        self._job = tab.jobs.begin("interaction", self._story_id, len(steps))

    def stopped(self) -> str:
        return self._job.stopped()

    def read(self) -> Reading:
        return self._screen.read()

    def about_to_touch(self, element: Element) -> None:
        self._tab.before_acting("input")
        self._session.report("step-began")
        item = self._runner.before.item_of(element)
        words = "" if item is None else " " + title_of(item)
        self._screen.step_outline.show(element, self._steps[len(self.reports)]["do"] + words)
        self._show_step("")

    def keep_secret(self, password: str) -> None:
        typed = new_event("password-typed", self._call.clock.now())
        self._session.receive({**typed, "withheld": {"secrets": [password], "lasting": []}})

    def why_stop(self) -> str:
        if self._is_replaced():
            return _REPLACED
        return self.stopped() or (_OUT_OF_TIME if self._deadline.is_over() else "")

    async def run(self) -> Observation:
        self._screen.recorder.follow(self._render)
        self._session.report("watch-began")
        guard = Guard(self._document, lambda: self._job.stop("person-acted"))
        try:
            for step in self._steps:
                report = await self._take(step, guard)
                self.reports.append(report)
                self._job.advance(len(self.reports), 0, len(self._steps))
                if not report["done"] or report["error"]:
                    break
            self._screen.step_outline.hide()
            seen = await self._last_look()
            is_news = self._failure is not None and seen["outcome"]["status"] != "error"
            return {**seen, "outcome": self._failure} if self._failure and is_news else seen
        finally:
            self._screen.step_outline.hide()
            guard.close()
            self._session.report("steps-ended")
            self._session.report("watch-ended")
            self._job.end(True)

    async def _last_look(self) -> Observation:
        def has_left() -> bool:
            return self._tab.has_left(self._story_id)

        if not self.stopped():
            return await self._session.observe(self._call, has_left)
        # Whoever stops it wants the screen back at once, so the render is told as it stands.
        seen = await self._session.observe(self._call.part(0), has_left)
        return {**seen, "outcome": self._tab.outcome(self._story_id)}

    def _show_step(self, ending: str) -> None:
        position, runner = len(self.reports), self._runner
        element = "" if runner.item is None else title_of(runner.item)
        line = step_line(self._steps[position]["do"], runner.text, element)
        self._tab.activity.show_step(self._entry, position, line + ending)

    def _secrets(self) -> list[str]:
        return self._session.state["secrets"]

    def _is_replaced(self) -> bool:
        is_remounted = self._session.state["render"] is not self._render
        return is_remounted or self._tab.has_left(self._story_id)

    async def _take(self, step: Step, guard: Guard) -> StepReport:
        report = new_report(step["do"])
        calls = spy_calls(self._document)
        try:
            await self._runner.take(step)
        except Exception as error:
            self._record_failure(error)
            self._call.signal.throwIfAborted()
            # user-event has reasons of its own, which are as good as ours.
            why = error.text if isinstance(error, RefusalError) else gist(message_of(error))
            message = mask_text(self.why_stop() or why, self._secrets())
            self._show_step(": not done. " + cut(message, MESSAGE_LENGTH))
            return {**report, "message": message}
        report["done"] = True
        report["element"] = "" if self._runner.item is None else mention(self._runner.item)
        began = self._call.clock.now()
        self._is_restless = not await self._session.until_still(self._rest(), self.why_stop)
        if self._is_replaced():
            return {**report, "note": _REPLACED}
        return self._completed(report, step, guard, calls, self._call.clock.now() - began)

    def _record_failure(self, error: Exception) -> None:
        if isinstance(error, RefusalError):
            self._screen.recorder.add(self._runner.lines)
        elif self._runner.lines:
            self._screen.recorder.end_cut_short()

    def _rest(self) -> Deadline:
        """A story that never rests gets less patience from its second step on."""
        share = self._deadline.left() / (len(self._steps) - len(self.reports))
        patience = share if self._is_restless else self._deadline.left()
        return self._call.part(max(_LEAST_REST_MS, min(MOST_WATCH_MS, patience)))

    def _completed(
        self, report: StepReport, step: Step, guard: Guard, calls: SpyCalls, took: float
    ) -> StepReport:
        runner = self._runner
        after = self.read()
        focused = after.focused
        focus = after.item_of(focused)
        note = note_on(step, runner.element, runner.was_handled)
        if (
            runner.tab_stop is not None
            and runner.tab_stop is not focused
            and not runner.was_handled
        ):
            note = tab_note(after.item_of(runner.tab_stop))
        report["focus"] = "nothing" if focus is None else mention(focus)
        report["note"] = note or (_RESTLESS if self._is_restless and not self.stopped() else "")
        report["appeared"] = newly_outlined(runner.before.items, after.items)
        self._add_differences(report)
        if focused is not runner.before.focused:
            report["differences"] = without_focus_rings(report["differences"])
        self._add_error(report)
        if guard.destinations:
            report["leftFor"] = mask_text(guard.destinations[0], self._secrets())
            report["note"] = _KEPT
            guard.destinations.clear()
            self._screen.recorder.end_at_a_way_out(link_lines(after, runner.element))
        tells_of_focus = not note and (step["do"] == "press" or focused is not runner.element)
        lines = [*runner.lines]
        if not report["error"]:
            lines.extend(call_lines(after, calls, spy_calls(self._document), took))
            lines.extend(effect_lines(runner.before, after, took))
            lines.extend(focus_lines(after, focus, took) if focus and tells_of_focus else [])
        self._screen.recorder.add(lines)
        return report

    def _capture(self) -> Capture:
        return Capture(
            self._document, {"secrets": self._secrets(), "ignored": [], "hasDormant": False}
        )

    def _add_differences(self, report: StepReport) -> None:
        before, capture = self._snapshot, self._capture()
        self._snapshot = capture.snapshot
        report["notCompared"] = obstacle(before) or obstacle(self._snapshot)
        if not report["notCompared"]:
            # Both are masked alike, even where only one shows an excluded value.
            changes = compared({**before, "masked": True}, capture)["changes"]
            report["differences"] = details_of([one for one in changes if not one.get("scenario")])

    def _add_error(self, report: StepReport) -> None:
        crash = None if self._render["crash"] is self._earlier_crash else self._render["crash"]
        fault: Fault | None = crash or self._render["use"]["error"]
        if fault is None:
            return
        message = masked_gist(fault["message"], self._secrets())
        if needs_a_person(message):
            report["note"] = _NEEDS_A_PERSON + message
        else:
            report["error"] = message
            self._failure = {**new_outcome("error", message), "at": fault["at"], "uncaught": True}
