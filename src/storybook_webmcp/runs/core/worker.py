"""Makes the attempts at one file's stories. They share a preview while each leaves it clean."""

from collections.abc import Awaitable, Callable
from typing import Final, TypedDict

from storybook_webmcp.core.checks.findings import (
    Finding,
    console_finding,
    failure_among,
    findings_of,
)
from storybook_webmcp.core.checks.observation import Observation
from storybook_webmcp.core.checks.saves import on_saved_code
from storybook_webmcp.core.deadline import Deadline
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.differences.core.comparison import comparison_of
from storybook_webmcp.differences.core.snapshot import Snapshot, can_be_replayed
from storybook_webmcp.differences.core.uncovered import Listings, add_listings
from storybook_webmcp.runs.core.previews import OpenPreview, Replay, Reset, RunPreview
from storybook_webmcp.runs.core.results import Check
from storybook_webmcp.runs.core.retries import Attempt, Setting, next_attempt

# How long one story waits for an editor to stop saving.
_SAVING_MS: Final = 120000
# A day, an hour, a minute and a second, so that any date reads differently.
_OTHER_TIME_MS: Final = 90061000


class Comparing(TypedDict):
    baseline: Callable[[Check], Snapshot | None]
    # For the stories that have no baseline, in milliseconds since 1970.
    time: float
    # Its snapshots will be a gate's baselines, which must know what is unstable already.
    testsBaselines: bool
    posesChanges: bool
    # Gets the rules of each sheet that a story loads.
    listings: Listings


class Pending(TypedDict):
    check: Check
    attempts: list[Attempt]


class Worker:
    """Make one for a file and a combination, and always `close` it."""

    def __init__(
        self,
        open_preview: OpenPreview,
        before_closing: Callable[[RunPreview], Awaitable[None]],
        comparing: Comparing | None,
        common_crash: Callable[[], str],
        deadline: Deadline,
    ) -> None:
        # How many saves its closed previews had heard of.
        self.saves = 0
        self._before_closing = before_closing
        self._open_preview = open_preview
        self._comparing = comparing
        self._common_crash = common_crash
        self._deadline = deadline
        self._preview: RunPreview | None = None
        self._is_clean = False
        # What the open preview imported its modules with.
        self._replay: Replay | None = None
        # The identities of the accessibility findings that a new preview has shown.
        self._confirmed: set[str] = set()

    async def close(self) -> None:
        preview, self._preview = self._preview, None
        if preview is not None:
            try:
                await self._before_closing(preview)
            finally:
                await preview.close()
            self.saves += await preview.saves()

    async def attempt(self, pending: Pending, may_be_alone: bool) -> bool:
        """Goes on until the verdict is due. False where the rest must wait for the second pass."""

        async def on_one_version() -> list[Attempt]:
            attempts = [*pending["attempts"]]
            setting: Setting | None = next_attempt(attempts) if attempts else "used"
            while setting is not None and (may_be_alone or setting != "alone"):
                attempts.append(await self._attempt(pending["check"], setting, attempts))
                setting = next_attempt(attempts)
            return attempts

        made = await on_saved_code(
            on_one_version, self._count_saves, self._deadline.part(_SAVING_MS)
        )
        if made is None:
            raise RefusalError("STORYBOOK_NOT_READY", "Files kept changing. Run it again.")
        pending["attempts"] = made
        # Libraries log each error only once. A crash that every story has leaves nothing to hide.
        kinds = [x["kind"] for one in made for x in one["findings"] if not _is_common(one)]
        self._is_clean = self._is_clean and all(kind in ("a11y", "overflow") for kind in kinds)
        return next_attempt(made) is None

    async def _count_saves(self) -> int:
        return self.saves + (0 if self._preview is None else await self._preview.saves())

    def _replay_of(self, baseline: Snapshot | None, turn: int) -> Replay | None:
        """Against an old baseline, which cannot be replayed, a date must show as unstable."""
        if self._comparing is None:
            return None
        if baseline is None:
            return {"time": self._comparing["time"], "seed": 1}
        offset = 0 if can_be_replayed(baseline) else turn
        return {"time": baseline["takenAt"] + offset * _OTHER_TIME_MS, "seed": 1 + offset}

    async def _attempt(self, check: Check, setting: Setting, earlier: list[Attempt]) -> Attempt:
        self._deadline.signal.throwIfAborted()
        comparing, began = self._comparing, self._deadline.clock.now()
        baseline = None if comparing is None else comparing["baseline"](check)
        replay = self._replay_of(baseline, len(earlier))
        preview = self._preview
        is_usable = self._is_clean and replay == self._replay and setting == "used"
        if preview is None or not is_usable or await preview.saves() > 0:
            await self.close()
            setting = "fresh" if setting == "used" else setting
            preview = await self._open_preview(
                {
                    "values": check["combination"]["sent"],
                    "replay": replay,
                    "mayBeChromatic": baseline is None or can_be_replayed(baseline),
                }
            )
            self._preview, self._replay = preview, replay
        last = next((one["snapshot"] for one in reversed(earlier) if one["snapshot"]), None)
        self._is_clean = False
        listings = {} if comparing is None else comparing["listings"]
        seen = await preview.check(
            {
                "storyId": check["storyId"],
                "replay": replay,
                "before": baseline or last,
                "listed": list(listings.keys()),
                # A change always gets a second look, and the last look counts.
                "posesChanges": comparing is not None
                and comparing["posesChanges"]
                and bool(earlier),
            }
        )
        add_listings(
            listings, {key: {**x, "seenIn": [check["file"]]} for key, x in seen["listings"].items()}
        )
        reset = await preview.reset()
        self._is_clean = reset["isClean"]
        if seen["isMoving"] and setting == "used":
            # Its frame may follow `performance.now()`, which only a new preview can start again.
            seen["snapshot"] = None
        if comparing is not None and seen["comparison"] is None:
            seen["comparison"] = comparison_of("notCompared", "not-drawn")
        findings = _findings(seen["observation"], reset)
        return {
            **seen,
            "mayVary": seen["mayVary"] and comparing is not None and comparing["testsBaselines"],
            "setting": setting,
            "findings": findings,
            "isClean": reset["isClean"],
            "isConfirmed": self._confirm(findings, setting, earlier),
            "hasBaseline": baseline is not None,
            "ms": self._deadline.clock.now() - began,
        }

    def _confirm(self, findings: list[Finding], setting: Setting, earlier: list[Attempt]) -> bool:
        if failure := failure_among(findings):
            return failure["identity"] == self._common_crash()
        if setting != "used":
            self._confirmed.update([one["identity"] for one in findings if one["kind"] == "a11y"])
        own = {
            x["identity"] for one in earlier if one["setting"] != "used" for x in one["findings"]
        }
        return bool(findings) and all(
            one["identity"] in self._confirmed or one["identity"] in own for one in findings
        )


def _findings(seen: Observation, reset: Reset) -> list[Finding]:
    if seen["disabled"]:
        return []
    findings = findings_of(seen)
    has_own_error = reset["error"] and failure_among(findings) is None
    return [*findings, console_finding(reset["error"])] if has_own_error else findings


def _is_common(attempt: Attempt) -> bool:
    return attempt["isConfirmed"] and failure_among(attempt["findings"]) is not None
