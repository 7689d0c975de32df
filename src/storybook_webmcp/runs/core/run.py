"""Checks many stories: a first pass with files side by side, and a second, alone, for doubts."""

from collections.abc import Callable
from typing import Final, TypedDict

from storybook_webmcp.core.checks.findings import failure_among
from storybook_webmcp.core.deadline import Deadline
from storybook_webmcp.core.state import IndexEntry
from storybook_webmcp.runs.core.previews import OpenPreview, RunPreview, Seen, Variant
from storybook_webmcp.runs.core.results import VARIANT, Check, Combination, Result, new_result
from storybook_webmcp.runs.core.retries import verdict
from storybook_webmcp.runs.core.reuse import Batch, Reuse, batch_key
from storybook_webmcp.runs.core.worker import Comparing, Pending, Worker

# When this many stories have crashed alike, each twice, and none has done otherwise, the cause is
# in something that all of them share. The rest are then not tried a second time.
_COMMON_FROM: Final = 3


class RunSettings(TypedDict):
    combinations: list[Combination]
    openPreview: OpenPreview
    workers: int
    # None where no snapshot is taken.
    comparing: Comparing | None
    # None where every check is made, and nothing is noted for a later run.
    reuse: Reuse | None
    onResult: Callable[[Result, Seen | None], None]


class Run:
    def __init__(self, settings: RunSettings, deadline: Deadline) -> None:
        self.results: list[Result] = []
        # The stories with `webmcp.disable`, which have no result.
        self.disabled: set[str] = set()
        # A file was saved after some story had been checked.
        self.code_changed = False
        self.combinations = settings["combinations"]
        self._settings = settings
        self._deadline = deadline
        self._story_count = 0
        self._variant_count = 0
        self._errors: list[Exception] = []
        self._crashes: dict[str, int] = {}
        self._doubts: list[tuple[str, Pending]] = []
        self._queue: list[Batch] = []
        # These are known only once their stories have loaded, and so make a round of their own.
        self._variants: dict[str, Batch] = {}

    def total(self) -> int:
        stories = self._story_count - len(self.disabled)
        return stories * len(self.combinations) + self._variant_count

    def common_crash(self) -> str:
        """The identity of the crash that every result so far has, or ""."""
        count = len(self.results)
        return next((one for one, n in self._crashes.items() if n == count >= _COMMON_FROM), "")

    async def check(self, stories: list[IndexEntry]) -> None:
        """Adds their results. Raises where a fault that is no story's ends the run."""
        batches = self._batches(stories)
        self._story_count += len(stories)
        remaining = [await self._without_reused(batch) for batch in batches]
        self._queue = [batch for batch in remaining if batch["checks"]]
        while self._queue and not self._errors:
            workers = min(self._settings["workers"], len(self._queue))
            await self._deadline.clock.together([self._first_pass for _ in range(workers)])
            await self._second_pass()
            self._queue, self._variants = list(self._variants.values()), {}
        if self._errors:
            raise self._errors[0]

    def _batches(self, stories: list[IndexEntry]) -> list[Batch]:
        batches: dict[str, Batch] = {}
        for place, story in enumerate(stories):
            for at, combination in enumerate(self.combinations):
                check: Check = {
                    "storyId": story["id"],
                    "file": story.get("importPath", ""),
                    "combination": combination,
                    "position": (self._story_count + place) * len(self.combinations) + at,
                }
                key = batch_key(check)
                batches.setdefault(key, {"key": key, "checks": []})["checks"].insert(0, check)
        # The longest is taken first, so that none is left to run alone at the end.
        return sorted(batches.values(), key=lambda one: len(one["checks"]))

    async def _without_reused(self, batch: Batch) -> Batch:
        reuse = self._settings["reuse"]
        reused = [] if reuse is None else await reuse.results_for(batch)
        positions = {one["storyId"]: one["position"] for one in batch["checks"]}
        for result in reused:
            self._variant_count += 1 if VARIANT in result["combination"]["given"] else 0
            self._add({**result, "position": positions[result["storyId"]]}, None)
        done = {one["storyId"] for one in reused}
        return {**batch, "checks": [one for one in batch["checks"] if one["storyId"] not in done]}

    async def _first_pass(self) -> None:
        while self._queue and not self._errors:
            batch = self._queue.pop()
            await self._work(
                batch["key"], [{"check": x, "attempts": []} for x in batch["checks"]], False
            )

    async def _second_pass(self) -> None:
        # In the order of the run, and not in that in which the workers came upon them.
        self._doubts.sort(key=lambda doubt: -doubt[1]["check"]["position"])
        while self._doubts and not self._errors:
            key, pending = self._doubts.pop()
            await self._work(key, [pending], True)

    async def _work(self, key: str, pendings: list[Pending], is_alone: bool) -> None:
        settings = self._settings
        reuse = settings["reuse"]

        async def before_closing(preview: RunPreview) -> None:
            if reuse is not None:
                await reuse.note(key, await preview.loaded())

        worker = Worker(
            settings["openPreview"],
            before_closing,
            settings["comparing"],
            self.common_crash,
            self._deadline,
        )
        try:
            for pending in pendings:
                if self._errors or pending["check"]["storyId"] in self.disabled:
                    continue
                if await worker.attempt(pending, is_alone):
                    self._conclude(key, pending)
                else:
                    self._doubts.append((key, pending))
        except Exception as error:
            self._errors.append(error)
        finally:
            await worker.close()
        self.code_changed = self.code_changed or worker.saves > 0
        if reuse is not None and worker.saves > 0:
            reuse.note_save(key)

    def _conclude(self, key: str, pending: Pending) -> None:
        check, attempt = pending["check"], verdict(pending["attempts"])
        if attempt["observation"]["disabled"]:
            self.disabled.add(check["storyId"])
            return
        result = new_result(check, attempt["observation"], attempt["findings"])
        result["comparison"] = attempt["comparison"]
        result["ms"] = round(sum([one["ms"] for one in pending["attempts"]]))
        self._add(result, attempt)
        for variant in [] if VARIANT in check["combination"]["given"] else attempt["variants"]:
            self._queue_variant(key, check, variant)

    def _queue_variant(self, key: str, check: Check, variant: Variant) -> None:
        """It gets a batch of its own, which counts as the batch that it came from."""
        given, sent = check["combination"]["given"], check["combination"]["sent"]
        combination: Combination = {
            "given": {**given, VARIANT: variant["name"]},
            "sent": {**sent, **variant["values"], VARIANT: variant["name"]},
        }
        varied: Check = {**check, "combination": combination}
        batch = self._variants.setdefault(batch_key(varied), {"key": key, "checks": []})
        batch["checks"].append(varied)
        batch["checks"].sort(key=lambda one: -one["position"])
        self._variant_count += 1

    def _add(self, result: Result, seen: Seen | None) -> None:
        self.results.append(result)
        failure = failure_among(result["findings"])
        if failure is not None and failure["kind"] == "error":
            self._crashes[failure["identity"]] = self._crashes.get(failure["identity"], 0) + 1
        self._settings["onResult"](result, seen)
