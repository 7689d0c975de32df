"""Checks many stories: several files at a time, since a check mostly waits."""

from collections.abc import Callable
from typing import Final, NotRequired, TypedDict

from storybook_webmcp.core.checks.findings import Finding, failure_among
from storybook_webmcp.core.deadline import Deadline
from storybook_webmcp.core.runs.comparing import Baselines
from storybook_webmcp.core.runs.previews import OpenPreview
from storybook_webmcp.core.runs.results import (
    Check,
    Combination,
    History,
    Result,
    check_key,
    compared_with,
    new_result,
)
from storybook_webmcp.core.state import IndexEntry
from storybook_webmcp.runs.turns import Turns
from storybook_webmcp.runs.worker import Worker

# When this many stories have crashed alike, each twice, and none has done otherwise, the cause is
# in something that all of them share. The rest are then not tried a second time.
_COMMON_FROM: Final = 3


class RunSettings(TypedDict):
    combinations: list[Combination]
    openPreview: OpenPreview
    workers: int
    # What each check is compared with. The run writes its own results there.
    history: History
    onResult: Callable[[Result], None]
    # Without them no snapshot is taken.
    baselines: NotRequired[Baselines]


class Run:
    def __init__(self, settings: RunSettings, deadline: Deadline) -> None:
        self.results: list[Result] = []
        # The stories with `webmcp.disable`, which have no result.
        self.disabled: dict[str, bool] = {}
        # A file was saved after some story had been checked.
        self.code_changed = False
        self.combinations = settings["combinations"]
        self._settings = settings
        self._deadline = deadline
        self._turns = Turns(deadline)
        self._story_count = 0
        self._errors: list[Exception] = []
        self._crashes: dict[str, int] = {}

    def total(self) -> int:
        return (self._story_count - len(self.disabled)) * len(self.combinations)

    def common_crash(self) -> str:
        """The identity of the crash that every result so far has, or ""."""
        for identity, count in self._crashes.items():
            return identity if count == len(self.results) and count >= _COMMON_FROM else ""
        return ""

    async def check(self, stories: list[IndexEntry]) -> None:
        """Adds their results. Raises where a fault that is no story's ends the run."""
        queue = self._by_file(stories)
        self._story_count += len(stories)
        workers = min(self._settings["workers"], len(queue))
        await self._deadline.clock.together([lambda: self._work(queue) for _ in range(workers)])
        for error in self._errors:
            raise error

    def _by_file(self, stories: list[IndexEntry]) -> list[list[Check]]:
        """Each from its last story to its first, so that no earlier story can change a result."""
        files: dict[str, list[Check]] = {}
        for place, story in enumerate(stories):
            for at, combination in enumerate(self.combinations):
                file = story.get("importPath", "")
                files.setdefault(f"{at} {file}", []).append(
                    {
                        "storyId": story["id"],
                        "file": file,
                        "combination": combination,
                        "position": (self._story_count + place) * len(self.combinations) + at,
                    }
                )
        # The longest first, so that none is left to run alone at the end.
        return sorted([list(reversed(one)) for one in files.values()], key=lambda one: len(one))

    def _is_common(self, failure: Finding) -> bool:
        return failure["identity"] == self.common_crash()

    async def _work(self, queue: list[list[Check]]) -> None:
        while queue and not self._errors:
            worker = Worker(
                self._settings["openPreview"],
                self._deadline,
                self._turns,
                self._is_common,
                self._settings.get("baselines"),
            )
            try:
                for check in queue.pop():
                    if check["storyId"] not in self.disabled and not self._errors:
                        await self._check(worker, check)
            except Exception as error:
                self._errors.append(error)
            finally:
                await worker.close()
            self.code_changed = self.code_changed or worker.saves > 0

    async def _check(self, worker: Worker, check: Check) -> None:
        attempt = await self._turns.beside_others(lambda: worker.check(check))
        if attempt["observation"]["disabled"]:
            self.disabled[check["storyId"]] = True
            return
        history = self._settings["history"]
        result = new_result(check, attempt["observation"], attempt["findings"])
        result = compared_with(result, history.get(check_key(check)))
        result["comparison"] = attempt.get("comparison")
        if "snapshot" in attempt["observation"]:
            snapshot = attempt["observation"]["snapshot"]
            self._settings["baselines"].taken(check, snapshot, attempt["comparison"])
        history[check_key(check)] = result
        self.results.append(result)
        failure = failure_among(result["findings"])
        if failure is not None and failure["kind"] == "error":
            self._crashes[failure["identity"]] = self._crashes.get(failure["identity"], 0) + 1
        self._settings["onResult"](result)
