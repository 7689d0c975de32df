"""`--watch`: after each save, checks what it has reached against the round before."""

from collections.abc import Awaitable, Callable
from math import inf
from typing import Final

from js_dom import AbortController
from storybook_webmcp.browser.clock import CLOCK, own_deadline
from storybook_webmcp.cli.check import compare_with, job_for
from storybook_webmcp.cli.core.addresses import as_url
from storybook_webmcp.cli.core.options import Options, bad_usage
from storybook_webmcp.cli.core.record import Found
from storybook_webmcp.cli.listener import Listener
from storybook_webmcp.cli.opening import Storybook, open_served, open_url
from storybook_webmcp.cli.output import say
from storybook_webmcp.cli.project.processes import run_to_end
from storybook_webmcp.cli.project.project import Project
from storybook_webmcp.cli.project.storybooks import serve
from storybook_webmcp.cli.reaching import is_build
from storybook_webmcp.cli.runner import Runner
from storybook_webmcp.core.deadline import Deadline
from storybook_webmcp.runs.core.results import check_key

# An editor may save several files at once, and the server tells of each.
_SETTLE_MS: Final = 30
_RESTART_MS: Final = 86400000


async def _open(options: Options) -> Storybook:
    given = options["targets"][0]
    if not as_url(given) and not is_build(given):
        project = Project(given, options)
        if options["prepare"]:
            await run_to_end(
                [options["prepare"]],
                project.folder,
                {},
                ("--prepare failed", "Mend it, and start again."),
            )
        say("Starting the project's Storybook.")
        return await open_served(await serve(project.folder, project.config_dir), given, options)
    storybook = await open_url(given, options) if as_url(given) else None
    if storybook is None or not storybook["isDev"]:
        raise bad_usage("--watch needs a dev server or a project's folder, and this is a build.")
    return storybook


def _carried_over(earlier: Found | None, found: Found) -> Found:
    """A story that is broken for now keeps its last look, to compare its mended self with."""
    last = {} if earlier is None else earlier["snapshots"]
    keys = [check_key(one) for one in found["record"]["results"]]
    snapshots = {**{key: last[key] for key in keys if key in last}, **found["snapshots"]}
    return {"record": found["record"], "snapshots": snapshots}


class Watch:
    def __init__(
        self,
        runner: Runner,
        tell: Callable[[Found], Awaitable[object]],
        refuse: Callable[[Exception], Awaitable[None]],
    ) -> None:
        self._runner = runner
        self._tell = tell
        self._refuse = refuse
        self._earlier: Found | None = None

    async def run(self) -> None:
        """Ends only with the process, or where the first round cannot be checked."""
        storybook = await _open(self._runner.options)
        listener = Listener(self._runner, storybook["target"])
        while True:
            await self._round(storybook, listener)

    async def _round(self, storybook: Storybook, listener: Listener) -> None:
        """From a save until the next, which drops whatever is still being checked."""
        outdated, waiting = AbortController(), own_deadline(inf)
        self._runner.deadline = Deadline(CLOCK, outdated.signal, inf)
        listener.waiters.clear()
        listener.waiters.append(lambda: outdated.abort())
        try:
            await self._check(storybook, listener)
        except Exception as error:
            if not outdated.signal.aborted and self._earlier is None:
                raise
            if not outdated.signal.aborted:
                await self._refuse(error)
        await listener.check_server()
        await waiting.until(lambda: outdated.signal.aborted, listener.waiters)
        await waiting.pause(_SETTLE_MS, [])

    async def _check(self, storybook: Storybook, listener: Listener) -> None:
        runner, earlier, began = self._runner, self._earlier, CLOCK.now()
        storybook["index"] = await storybook["target"].stories(_RESTART_MS)
        await listener.connect()
        job = (await job_for(runner, storybook))[0]
        found = await (runner.run(job) if earlier is None else compare_with(runner, job, earlier))
        found["record"]["seconds"] = (CLOCK.now() - began) / 1000
        if not found["record"]["problem"]:
            self._earlier = _carried_over(earlier, found)
        await self._tell(found)
