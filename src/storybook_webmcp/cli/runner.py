"""Owns the browser, and checks the stories of one Storybook after another in it."""

from math import inf
from typing import Final, TypedDict

from js_browser import Promise, String, globalThis
from js_node import os, process
from js_playwright import Browser
from storybook_webmcp.browser.clock import own_deadline, real_date
from storybook_webmcp.cli.chromium import launch
from storybook_webmcp.cli.core.globals import combinations_of
from storybook_webmcp.cli.core.options import Options, default_workers, repeated_flags
from storybook_webmcp.cli.core.record import (
    VERSION,
    Environment,
    Found,
    Record,
    in_order,
    is_checked,
)
from storybook_webmcp.cli.files import package_file, read_text, sha_of
from storybook_webmcp.cli.opening import Storybook
from storybook_webmcp.cli.output import Progress
from storybook_webmcp.cli.page_preview import PagePreview
from storybook_webmcp.cli.pages import Pages
from storybook_webmcp.cli.rereading import Rereading
from storybook_webmcp.cli.screenshots import Screenshots
from storybook_webmcp.core.compilers.globals import takes_any_size
from storybook_webmcp.core.compilers.view import no_globals
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.json_value import to_text
from storybook_webmcp.core.limits import MOST_STORY_MS, STUCK_MS
from storybook_webmcp.core.state import IndexEntry
from storybook_webmcp.differences.core.comparison import as_baseline
from storybook_webmcp.differences.core.snapshot import Snapshot, can_be_replayed
from storybook_webmcp.differences.core.uncovered import add_listings, seen_in
from storybook_webmcp.runs.core.previews import PreviewRequest, Seen, whole_minute
from storybook_webmcp.runs.core.results import Combination, Result, check_key
from storybook_webmcp.runs.core.reuse import Earlier, Reuse, listed_alike
from storybook_webmcp.runs.core.run import Run, RunSettings
from storybook_webmcp.runs.core.worker import Comparing

# A story's own limit may be short, and a busy machine is slow to answer.
_GRACE_MS: Final = 15000
_CODE_CHANGED: Final = "A file changed during the run, so some stories saw older code."


class Job(TypedDict):
    """What to check, and what with."""

    storybook: Storybook
    # Those of all shards, and those to check here.
    chosen: list[IndexEntry]
    stories: list[IndexEntry]
    combinations: list[Combination]
    # By `check_key`. None where no snapshot is taken.
    baselines: dict[str, Snapshot] | None
    # A run whose checks hold if they would load the same.
    earlier: Found | None
    # The sources that have changed, from the project's folder, with digests of their bytes.
    edited: dict[str, str]


class Checked(Found):
    # By a batch's key, the edited sources that it loaded. None where the build does not tell.
    sources: dict[str, list[str]] | None


def _keep(found: Found, result: Result, seen: Seen | None, earlier: Found | None) -> None:
    """A check that is reused keeps its earlier snapshot and screenshot."""
    key = check_key(result)
    if seen is None:
        snapshot = earlier and earlier["snapshots"].get(key)
        screenshot = earlier and earlier["record"]["screenshots"].get(key)
    else:
        snapshot = seen["snapshot"] and as_baseline(seen["snapshot"], seen["comparison"])
        screenshot = seen["screenshot"]
    found["snapshots"].update({key: snapshot} if snapshot else {})
    found["record"]["screenshots"].update({key: screenshot} if screenshot else {})


class Runner:
    def __init__(self, options: Options, screenshots: Screenshots) -> None:
        self.options = options
        self.screenshots = screenshots
        self.deadline = own_deadline(inf)
        own = globalThis.Intl.DateTimeFormat().resolvedOptions()
        self._locale = {"timezoneId": String(own.timeZone or "UTC"), "locale": String(own.locale)}
        self._time = whole_minute(real_date())
        self._launching = Promise.resolve(launch(options["browser"], options["insecure"]))
        # By a target's URL.
        self._pages: dict[str, Pages] = {}

    async def browser(self) -> Browser:
        return await self._launching

    def follow(self, then: Environment) -> None:
        """Takes over a baseline's time zone and locale. Call it before any page is opened."""
        if then["timeZone"]:
            self._locale = {"timezoneId": then["timeZone"], "locale": then["locale"]}

    async def environment(self) -> Environment:
        return {
            "browser": (await self.browser()).version(),
            "system": f"{process.platform}-{process.arch}",
            "timeZone": self._locale["timezoneId"],
            "locale": self._locale["locale"],
        }

    async def release(self, storybook: Storybook) -> None:
        if pages := self._pages.pop(storybook["target"].url, None):
            await pages.close()
        storybook["stop"]()

    async def combinations(self, storybook: Storybook) -> list[Combination]:
        if not self.options["globals"]:
            return combinations_of(self.options, no_globals())
        preview = await self.open(
            storybook, {"values": {}, "replay": None, "mayBeChromatic": False}
        )
        try:
            return combinations_of(self.options, await preview.globals(storybook["version"]))
        finally:
            await preview.close()

    async def open(self, storybook: Storybook, request: PreviewRequest) -> PagePreview:
        pages, limit = await self._pages_of(storybook), self.options["storyMs"]
        preview = PagePreview(pages, await pages.take(), storybook["target"], self.screenshots)
        await preview.open(
            {
                "takesAnySize": takes_any_size(storybook["version"]),
                "stuckMs": limit or STUCK_MS,
                "storyMs": limit or MOST_STORY_MS,
                "actsAsChromatic": request["mayBeChromatic"] and request["replay"] is not None,
                "globals": request["values"],
                "replay": request["replay"],
            }
        )
        return preview

    async def run(self, job: Job) -> Checked:
        """Raises only where nothing was checked. A run that ends later has a `problem`."""
        storybook, baselines = job["storybook"], job["baselines"]
        found: Checked = {"record": await self._new_record(job), "snapshots": {}, "sources": None}
        record, progress = found["record"], Progress(f"Checking {storybook['target'].name}")
        story_files = [one.get("importPath", "").removeprefix("./") for one in job["stories"][:1]]
        sought = {**{file: "" for file in story_files}, **job["edited"]} if job["edited"] else {}
        rereading = Rereading(storybook, await self.browser(), sought)
        reuse = (
            None
            if baselines is None
            else Reuse(rereading.files, await self.settings(), self._earlier(job))
        )

        def on_result(result: Result, seen: Seen | None) -> None:
            _keep(found, result, seen, job["earlier"])
            progress.show(len(run.results), run.total())

        memory = min(process.constrainedMemory() or inf, os.totalmem())
        settings: RunSettings = {
            "combinations": job["combinations"],
            "openPreview": lambda request: self.open(storybook, request),
            "workers": self.options["workers"]
            or default_workers(os.availableParallelism(), memory),
            "comparing": None if baselines is None else self._comparing(baselines, record),
            "reuse": reuse,
            "onResult": on_result,
        }
        run: Run = Run(settings, self.deadline)
        try:
            await self._check(run, job)
        except RefusalError as refusal:
            if not run.results:
                raise
            record["problem"] = refusal.text
        finally:
            progress.end()
            await rereading.close()
        record["results"] = in_order(run.results, record)
        record["notes"].extend([_CODE_CHANGED] if run.code_changed else [])
        if job["earlier"] is not None:
            reused = {one["file"] for one in run.results if one.get("isReused")}
            add_listings(record["listings"], seen_in(job["earlier"]["record"]["listings"], reused))
        if reuse is not None:
            record["inputs"] = [reuse.inputs()]
            sources = await rereading.sources_by_batch(reuse.names) if job["edited"] else {}
            # Where not even a story's own file can be found, no other can.
            is_telling = any(file in one for file in story_files for one in sources.values())
            found["sources"] = sources if is_telling else None
        return found

    async def settings(self) -> str:
        """A digest of all but the Storybook that decides a result."""
        options = self.options
        files = [
            package_file("dist/command-page.js"),
            package_file("dist/cli.js"),
            options["storageState"],
        ]
        return sha_of(
            to_text(
                [await self.environment(), options["storyMs"], [read_text(x) for x in files if x]]
            )
        )

    def _earlier(self, job: Job) -> Earlier:
        earlier = job["earlier"]
        if earlier is None or not self.options["usesCache"]:
            return {"inputs": [], "results": []}
        then = earlier["record"]
        return {
            "inputs": then["inputs"],
            "results": listed_alike(then["results"], then["index"], job["storybook"]["index"]),
        }

    def _comparing(self, baselines: dict[str, Snapshot], record: Record) -> Comparing:
        # A new story shares its file's preview, and so its time.
        time = next((x["takenAt"] for x in baselines.values() if can_be_replayed(x)), self._time)
        return {
            "baseline": lambda check: baselines.get(check_key(check)),
            "time": time,
            "testsBaselines": True,
            "posesChanges": bool(self.options["out"]),
            "listings": record["listings"],
        }

    async def _check(self, run: Run, job: Job) -> None:
        pages = await self._pages_of(job["storybook"])
        try:
            await run.check([x for x in job["stories"] if is_checked(x, self.options["selection"])])
        finally:
            self.deadline.signal.throwIfAborted()
            await pages.require_alive()

    async def _pages_of(self, storybook: Storybook) -> Pages:
        target, browser = storybook["target"], await self.browser()
        if target.url not in self._pages:
            patience = (self.options["storyMs"] or STUCK_MS) + _GRACE_MS
            self._pages[target.url] = Pages(browser, target, {**self._locale}, patience)
        return self._pages[target.url]

    async def _new_record(self, job: Job) -> Record:
        storybook, options = job["storybook"], self.options
        target = storybook["target"]
        return {
            "version": VERSION,
            "environment": await self.environment(),
            "build": await storybook["build"]() if options["out"] else "",
            "url": "" if target.is_ours else target.url,
            "arguments": [target.name, *repeated_flags(options)],
            "index": storybook["index"],
            "chosen": [one["id"] for one in job["chosen"]],
            "shard": options["shard"],
            "combinations": job["combinations"],
            "results": [],
            "screenshots": {},
            "inputs": [],
            "listings": {},
            "isDev": storybook["isDev"],
            "knowsSources": False,
            "before": None,
            "notes": [],
            "problem": "",
            "seconds": 0,
            "failOn": options["failOn"],
            "allow": options["allow"],
            "known": None,
            "knownFile": "",
            "out": "",
        }
