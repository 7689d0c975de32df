"""Runs the shared `Run` on one Storybook, over the command's pages."""

from math import inf
from typing import Final

from js_node import Browser, os
from storybook_webmcp.browser.clock import own_deadline
from storybook_webmcp.cli.output import Progress
from storybook_webmcp.cli.page_preview import PagePreview
from storybook_webmcp.cli.pages import HostPage, Pages
from storybook_webmcp.cli.screenshots import PAGE_SIZE, Screenshots
from storybook_webmcp.cli.target import Target
from storybook_webmcp.core.checks.observation import Observation
from storybook_webmcp.core.command.globals import combinations_of, has_custom_size
from storybook_webmcp.core.command.options import Options
from storybook_webmcp.core.command.page_calls import LARGEST_PICTURE_PX, PageSettings
from storybook_webmcp.core.command.processor import Processor
from storybook_webmcp.core.command.record import Screenshot
from storybook_webmcp.core.compilers.globals import takes_any_size
from storybook_webmcp.core.compilers.view import no_globals
from storybook_webmcp.core.differences.comparison import Comparison
from storybook_webmcp.core.differences.snapshot import Snapshot
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.json_value import JsonObject
from storybook_webmcp.core.limits import MOST_STORY_MS, STUCK_MS
from storybook_webmcp.core.runs.previews import CheckRequest
from storybook_webmcp.core.runs.results import Check, Combination, History, check_key, key_of
from storybook_webmcp.core.state import IndexEntry
from storybook_webmcp.runs.run import Run, RunSettings

# A check mostly waits for its story to come to rest.
_WORKERS_A_CORE: Final = 3
_MOST_WORKERS: Final = 16
# A story's own limit may be short, and a busy machine is slow to answer.
_GRACE_MS: Final = 5000
_SMALL_PAGE: Final = {"width": 400, "height": 400}


class Snapshots:
    """A run's `Baselines`, and what it takes itself. Both are by `check_key`."""

    def __init__(self) -> None:
        self.baselines: dict[str, Snapshot] = {}
        self.own: dict[str, Snapshot] = {}

    def get(self, check: Check) -> Snapshot | None:
        return self.baselines.get(check_key(check))

    def taken(self, check: Check, snapshot: Snapshot, comparison: Comparison) -> None:
        self.own[check_key(check)] = snapshot


class Checker:
    def __init__(
        self,
        target: Target,
        version: list[int],
        browser: Browser,
        options: Options,
        screenshots: Screenshots,
    ) -> None:
        # By `check_key`.
        self.screenshots: dict[str, Screenshot] = {}
        self.snapshots = Snapshots()
        self._target = target
        self._version = version
        self._options = options
        self._camera = screenshots
        self._settings: PageSettings = {
            "takesAnySize": takes_any_size(version) or has_custom_size(options["globals"]),
            "stuckMs": options["storyMs"] or STUCK_MS,
            "storyMs": options["storyMs"] or MOST_STORY_MS,
            "isPictured": bool(options["out"] or options["against"]),
        }
        size = PAGE_SIZE if self._settings["isPictured"] else _SMALL_PAGE
        self._processor = Processor(os.availableParallelism(), own_deadline(inf))
        self._pages = Pages(
            browser, target, self._processor, size, self._settings["stuckMs"] + _GRACE_MS
        )

    async def combinations(self) -> list[Combination]:
        wanted = self._options["globals"]
        if not wanted:
            return combinations_of(wanted, no_globals())
        preview = await self._open({})
        try:
            return combinations_of(wanted, await preview.globals(self._version))
        finally:
            await preview.close()

    async def run(
        self,
        stories: list[IndexEntry],
        combinations: list[Combination],
        history: History,
        baselines: dict[str, Snapshot],
    ) -> Run:
        progress = Progress(f"Checking {self._target.name}")
        workers = min(self._processor.cores * _WORKERS_A_CORE, _MOST_WORKERS)
        settings: RunSettings = {
            "combinations": combinations,
            "openPreview": self._open,
            "workers": self._options["workers"] or workers,
            "history": history,
            "onResult": lambda _result: progress.show(len(run.results), run.total()),
        }
        if self._settings["isPictured"]:
            self.snapshots.baselines = baselines
            settings["baselines"] = self.snapshots
        run: Run = Run(settings, own_deadline(inf))
        try:
            await run.check([one for one in stories if "test" in one["tags"]])
        except RefusalError:
            raise
        except Exception:
            await self._pages.require_alive()
            raise
        finally:
            progress.end()
        await self._pages.require_alive()
        return run

    async def close(self) -> None:
        await self._pages.close()

    async def _open(self, global_values: JsonObject) -> PagePreview:
        async def on_seen(host: HostPage, request: CheckRequest, seen: Observation) -> None:
            screenshot = await self._picture(host, seen)
            # The last attempt at a check counts, but not one that only confirms a difference.
            if "before" not in request:
                key = key_of(request["storyId"], global_values)
                self.screenshots.pop(key, None)
                self.screenshots.update({} if screenshot is None else {key: screenshot})

        preview = PagePreview(self._pages, await self._pages.take(), on_seen)
        await preview.open(self._settings, global_values)
        return preview

    async def _picture(self, host: HostPage, seen: Observation) -> Screenshot | None:
        snapshot = seen.get("snapshot")
        # No mask can be trusted to find an excluded value in a picture.
        is_private = seen["hasSecrets"] or seen["disabled"]
        if not self._settings["isPictured"] or host.is_lost or is_private:
            return None
        screenshot = await self._camera.take(host)
        if (
            snapshot is not None
            and screenshot is not None
            and max(screenshot["size"]) < LARGEST_PICTURE_PX
        ):
            snapshot["picture"] = screenshot["digest"]
        return screenshot
