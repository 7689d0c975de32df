"""Checks one file's stories, so that each gets the findings that it would get alone.

Only a new preview resets module state, and one for each story would be slow. So the stories share
one for as long as each finds nothing and leaves nothing behind, and every finding in a used preview
is looked for again in a new one. So is every difference from a baseline. Where other workers
have kept a story waiting, they stand still for its second look.
"""

from collections.abc import Callable
from typing import Final, NotRequired, TypedDict

from storybook_webmcp.core.checks.findings import (
    Finding,
    as_flaky,
    console_finding,
    failure_among,
    findings_of,
)
from storybook_webmcp.core.checks.lag import Lag, was_only_late
from storybook_webmcp.core.checks.observation import Observation
from storybook_webmcp.core.checks.saves import on_saved_code
from storybook_webmcp.core.deadline import Deadline
from storybook_webmcp.core.differences.comparison import (
    Comparison,
    compare,
    comparison_of,
    needs_confirming,
)
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.runs.comparing import Baselines
from storybook_webmcp.core.runs.previews import CheckRequest, OpenPreview, RunPreview
from storybook_webmcp.core.runs.results import Check
from storybook_webmcp.runs.turns import Turns

# How long one story waits for an editor to stop saving.
_SAVING_MS: Final = 120000


class Attempt(TypedDict):
    observation: Observation
    findings: list[Finding]
    preview: RunPreview
    # The preview can show another story.
    isClean: bool
    comparison: NotRequired[Comparison]


def _fails(attempt: Attempt) -> bool:
    return failure_among(attempt["findings"]) is not None


def _lag(attempt: Attempt) -> Lag:
    return attempt["observation"]["lag"]


class Worker:
    """Make one for a file and a combination, and always `close` it."""

    def __init__(
        self,
        open_preview: OpenPreview,
        deadline: Deadline,
        turns: Turns,
        is_common: Callable[[Finding], bool],
        baselines: Baselines | None,
    ) -> None:
        self._open_preview = open_preview
        self._deadline = deadline
        self._turns = turns
        self._is_common = is_common
        self._baselines = baselines
        self._open: list[RunPreview] = []
        # The preview that the next story may share.
        self._used: RunPreview | None = None
        # Those that the closed previews had heard of.
        self.saves = 0

    async def close(self) -> None:
        await self._close_all_but(None)

    async def check(self, check: Check) -> Attempt:
        attempt = await on_saved_code(
            lambda: self._compared(check), self._count_saves, self._deadline.part(_SAVING_MS)
        )
        if attempt is None:
            raise RefusalError("STORYBOOK_NOT_READY", "Files kept changing. Run it again.")
        return attempt

    async def _close_all_but(self, kept: RunPreview | None) -> None:
        self._used = kept
        for preview in [one for one in self._open if one is not kept]:
            self._open = [one for one in self._open if one is not preview]
            self.saves += await preview.saves()
            await preview.close()

    async def _count_saves(self) -> int:
        return self.saves + sum([await preview.saves() for preview in self._open])

    async def _attempt(self, check: Check, preview: RunPreview) -> Attempt:
        self._deadline.signal.throwIfAborted()
        request: CheckRequest = {"storyId": check["storyId"]}
        if self._baselines is not None:
            request["takesSnapshot"] = True
        seen = await preview.check(request)
        findings = [] if seen["disabled"] else findings_of(seen)
        reset = await preview.reset()
        if reset["error"] and not seen["disabled"] and failure_among(findings) is None:
            findings.append(console_finding(reset["error"]))
        return {
            "observation": seen,
            "findings": findings,
            "preview": preview,
            "isClean": reset["isClean"],
        }

    async def _new_preview(self, check: Check) -> RunPreview:
        preview = await self._open_preview(check["combination"]["sent"])
        self._open.append(preview)
        return preview

    async def _alone(self, check: Check) -> Attempt:
        """In a preview that has shown nothing yet."""
        return await self._attempt(check, await self._new_preview(check))

    async def _compared(self, check: Check) -> Attempt:
        attempt = await self._confirmed(check)
        if self._baselines is None:
            return attempt
        if attempt["observation"].get("leftOut"):
            return {**attempt, "comparison": comparison_of("leftOut", "")}
        before, first = self._baselines.get(check), attempt["observation"].get("snapshot")
        if before is None or not needs_confirming(before, first):
            return {**attempt, "comparison": compare(before, first, None)}
        request: CheckRequest = {"storyId": check["storyId"], "takesSnapshot": True}

        async def look_again() -> Observation:
            preview = await self._new_preview(check)
            return await preview.check({**request, "before": before})

        again = await look_again()
        if again["lag"]["isHeldUp"]:
            again = await self._turns.without_others(look_again)
        return {**attempt, "comparison": compare(before, first, again.get("snapshot"))}

    async def _confirmed(self, check: Check) -> Attempt:
        used = self._used
        if used is not None and await used.saves() > 0:
            used = None
        await self._close_all_but(used)
        self._used = None
        first = await (self._alone(check) if used is None else self._attempt(check, used))

        async def judge() -> Attempt:
            return await self._judged(check, first, used is not None)

        attempt = first if _lag(first)["isHeldUp"] else await judge()
        if _lag(attempt)["isHeldUp"]:
            return await self._turns.without_others(judge)
        return attempt

    async def _judged(self, check: Check, first: Attempt, was_used: bool) -> Attempt:
        """The attempt that counts: the first, unless something casts doubt on it."""
        failure = failure_among(first["findings"])
        is_held_up = _lag(first)["isHeldUp"]
        is_common = failure is not None and self._is_common(failure)
        if is_common or not (first["findings"] or is_held_up):
            self._used = first["preview"] if first["isClean"] else None
            return first
        if failure is None:
            # No preview is shared after a finding, since libraries log each warning only once.
            return await self._alone(check) if was_used or is_held_up else first
        second = await self._alone(check)
        if not (_fails(second) or await self._is_due_to_others(check, first, second, was_used)):
            second["findings"].append(as_flaky(failure))
        return second

    async def _is_due_to_others(
        self, check: Check, failed: Attempt, passed: Attempt, was_used: bool
    ) -> bool:
        """They kept it waiting, or it fails in the used preview again. And it passes once more."""
        is_explained = was_only_late(_lag(failed), _lag(passed)) or (
            was_used and failed["isClean"] and _fails(await self._attempt(check, failed["preview"]))
        )
        return is_explained and not _fails(await self._alone(check))
