"""Long work, a sweep or a run: its progress, and a stop that agent and person both use."""

from collections.abc import Callable

from js_browser import AbortController, Promise
from storybook_webmcp.core.progress import Changed, JobKind, Progress


class Job:
    """Replaces its progress and never edits it, so that an earlier snapshot stays as it was."""

    def __init__(self, progress: Progress, changed: Callable[[], None]) -> None:
        self.progress = progress
        self._changed = changed
        self._controller = AbortController()
        self._end = Promise.withResolvers()
        # Aborted by a stop.
        self.signal = self._controller.signal

    def _show(self, progress: Progress) -> None:
        self.progress = progress
        self._changed()

    def advance(self, done: int, found: int, total: int) -> None:
        self._show({**self.progress, "done": done, "found": found, "total": total})

    def show_differences(self, differences: list[Changed]) -> None:
        self._show({**self.progress, "differences": differences})

    def stopped(self) -> str:
        return self.progress["stopped"]

    def stop(self, reason: str) -> None:
        """The first reason stands."""
        if self.progress["running"] and not self.stopped():
            self._show({**self.progress, "stopped": reason})
            self._controller.abort()

    def end(self, restored: bool) -> None:
        self._show({**self.progress, "running": False, "restored": restored})
        self._end.resolve(None)

    async def ended(self) -> None:
        await self._end.promise


class Jobs:
    def __init__(self) -> None:
        self.listeners: list[Callable[[], None]] = []
        self._latest: dict[str, Job] = {}

    def begin(self, kind: JobKind, subject: str, total: int) -> Job:
        progress: Progress = {
            "kind": kind,
            "subject": subject,
            "total": total,
            "done": 0,
            "running": True,
            "stopped": "",
            "restored": True,
            "found": 0,
        }
        job = Job(progress, self._changed)
        self._latest[kind] = job
        self._changed()
        return job

    def progress(self) -> list[Progress]:
        """Of the latest job of each kind."""
        return [job.progress for job in self._latest.values()]

    def stop(self, kind: JobKind, reason: str) -> None:
        if kind in self._latest:
            self._latest[kind].stop(reason)

    def stop_all(self, reason: str) -> None:
        for job in self._latest.values():
            job.stop(reason)

    def _changed(self) -> None:
        for listener in self.listeners:
            listener()
