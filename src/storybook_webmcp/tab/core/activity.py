"""What the agent has done and found. The panel and the toolbar item are drawn from it."""

from collections.abc import Awaitable, Callable
from typing import TypedDict

from storybook_webmcp.core.limits import RECENT_CALLS
from storybook_webmcp.tab.core.failures import Failures
from storybook_webmcp.tab.core.panel_types import Call, Summary
from storybook_webmcp.tab.core.progress import Progress
from storybook_webmcp.tab.core.value_changes import change_line


class Undoable(TypedDict):
    call: Call
    # What it would take back, in a line.
    words: str
    # Gives a line for whatever it did not take back.
    undo: Callable[[], Awaitable[list[str]]]


class Activity:
    def __init__(self, epoch_ms: Callable[[], float]) -> None:
        # Newest first.
        self.calls: list[Call] = []
        self.call_count = 0
        self.undoable: list[Undoable] = []
        # The latest job of each kind.
        self.jobs: dict[str, Progress] = {}
        self.failures: Failures = {}
        self.paused = False
        # The latest sentence for a screen reader, with a number that tells it from an equal one.
        self.said = (0, "")
        # Why the person's last action failed, and what it left undone, until the next write.
        self.problem = ""
        self.notice = ""
        self.last_tool_change: float | None = None
        self.listeners: list[Callable[[], None]] = []
        self._epoch_ms = epoch_ms

    def changed(self) -> None:
        for listener in self.listeners:
            listener()

    def tools_changed(self) -> None:
        self.last_tool_change = self._epoch_ms()
        self.changed()

    def say(self, sentence: str) -> None:
        self.said = (self.said[0] + 1, sentence)
        self.changed()

    def start(self, tool: str, title: str, writes: bool) -> Call:
        self.call_count += 1
        if writes:
            self.problem = self.notice = ""
        call: Call = {
            "id": self.call_count,
            "tool": tool,
            "title": title,
            "time": self._epoch_ms(),
            "writes": writes,
            "outcome": "running",
            "tone": "neutral",
            "lines": [],
            "steps": [],
            "storyId": "",
            "changes": [],
        }
        # Reads and writes are counted apart, so that reads never push a write out.
        dropped = [one["id"] for one in self.calls if one["writes"] == writes][RECENT_CALLS - 1 :]
        self.calls = [call, *[one for one in self.calls if one["id"] not in dropped]]
        self.changed()
        return call

    def show_step(self, call: Call, position: int, line: str) -> None:
        """Adds the next step's line, or replaces the last one's."""
        call["steps"] = [*call["steps"][:position], line]
        self.changed()

    def end(self, call: Call, summary: Summary) -> None:
        call["outcome"] = summary["outcome"]
        call["tone"] = summary["tone"]
        call["lines"] = summary["lines"]
        self._announce(call)

    def add_undoable(self, undoable: Undoable) -> None:
        self.undoable = [undoable, *self.undoable[: RECENT_CALLS - 1]]
        self._announce(undoable["call"])

    def _announce(self, call: Call) -> None:
        # A read that went well is no news.
        if call["outcome"] != "running" and (call["writes"] or call["tone"] != "positive"):
            lines = [*[change_line(one) for one in call["changes"]], *call["steps"], *call["lines"]]
            parts = [f"Agent: {call['title']}, {call['outcome']}", *lines]
            self.say(". ".join([part.removesuffix(".") for part in parts]))
        self.changed()
