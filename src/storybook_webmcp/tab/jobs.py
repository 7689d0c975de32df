"""Long work, a sweep or a run: its progress, and a stop that agent and person both use."""

from collections.abc import Callable

from js_dom import AbortController
from storybook_webmcp.tab.core.activity import Activity
from storybook_webmcp.tab.core.progress import Changed, JobKind, Progress
from storybook_webmcp.tab.core.stops import StopCode, for_the_agent


class Job:
    def __init__(self, progress: Progress, changed: Callable[[], None]) -> None:
        self.progress = progress
        self._changed = changed
        self._controller = AbortController()
        # Aborted by a stop.
        self.signal = self._controller.signal

    def advance(self, done: int, found: int, total: int) -> None:
        self.progress.update({"done": done, "found": found, "total": total})
        self._changed()

    def show_differences(self, differences: list[Changed]) -> None:
        self.progress["differences"] = differences
        self._changed()

    def stopped(self) -> str:
        """Why, in the agent's words, or ""."""
        return for_the_agent(self.progress["stopped"])

    def stop(self, code: StopCode, error: str = "") -> None:
        """The first reason stands."""
        if self.progress["running"] and self.progress["stopped"] is None:
            self.progress["stopped"] = {"code": code, "error": error}
            self._changed()
            self._controller.abort()

    def end(self, restored: bool) -> None:
        self.progress.update({"running": False, "restored": restored})
        self._changed()


class Jobs:
    def __init__(self, activity: Activity) -> None:
        self._activity = activity
        self._latest: dict[str, Job] = {}

    def begin(self, kind: JobKind, subject: str, total: int) -> Job:
        progress: Progress = {
            "kind": kind,
            "subject": subject,
            "total": total,
            "done": 0,
            "running": True,
            "stopped": None,
            "restored": True,
            "found": 0,
        }
        self._latest[kind] = Job(progress, self._activity.changed)
        self._activity.jobs[kind] = progress
        self._activity.changed()
        return self._latest[kind]

    def stop(self, kinds: list[JobKind], code: StopCode) -> None:
        for kind in [one for one in kinds if one in self._latest]:
            self._latest[kind].stop(code)
