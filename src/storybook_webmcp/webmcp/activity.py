"""What the agent has been doing, kept for the person."""

from collections.abc import Callable
from typing import TypedDict

from js_browser import Date
from storybook_webmcp.core.edits.plan import path_of
from storybook_webmcp.core.json_value import JsonObject, canonical
from storybook_webmcp.core.limits import RECENT_CALLS
from storybook_webmcp.core.masking.mask import mask_copies
from storybook_webmcp.core.maybe import Maybe
from storybook_webmcp.core.panel_model.call_summary import summarise
from storybook_webmcp.core.panel_model.differences import difference_line
from storybook_webmcp.core.panel_model.snapshot import Call, Difference, Summary
from storybook_webmcp.tab.undo import Step


class Undoable(TypedDict):
    callId: int
    step: Step
    # The step in a line.
    words: str


def _differences(step: Step, secrets: list[str]) -> list[Difference]:
    def spelt(maybe: Maybe) -> str:
        return "unset" if maybe is None else canonical(mask_copies(maybe["value"], secrets))

    values: list[Difference] = [
        {"path": path_of(one["edit"]), "before": spelt(one["before"]), "after": spelt(one["after"])}
        for one in step["altered"]
    ]
    if step["cameFrom"] is None:
        return values
    return [
        {"path": "story", "before": step["cameFrom"] or "none", "after": step["storyId"]},
        *values,
    ]


class Activity:
    """Replaces its calls and never edits them, so that an earlier snapshot stays as it was."""

    def __init__(self) -> None:
        # Newest first.
        self.calls: list[Call] = []
        self.undoable: list[Undoable] = []
        self.paused = False
        self.said = (0, "")
        # Why the person's last action failed, until the next thing happens.
        self.problem = ""
        self.last_tool_change: float | None = None
        self.listeners: list[Callable[[], None]] = []
        self._started = 0

    def changed(self) -> None:
        for listener in self.listeners:
            listener()

    def tools_changed(self) -> None:
        self.last_tool_change = Date.now()
        self.changed()

    def say(self, sentence: str) -> None:
        self.said = (self.said[0] + 1, sentence)
        self.changed()

    def start(self, tool: str, title: str, writes: bool) -> int:
        self._started += 1
        self.problem = ""
        call: Call = {
            "id": self._started,
            "tool": tool,
            "title": title,
            "time": Date.now(),
            "writes": writes,
            "outcome": "running",
            "tone": "neutral",
            "lines": [],
            "storyId": "",
            "differences": [],
        }
        # Reads and writes are counted apart, so that reads never push a write out.
        dropped = [one["id"] for one in self.calls if one["writes"] == writes][RECENT_CALLS - 1 :]
        self.calls = [call, *[one for one in self.calls if one["id"] not in dropped]]
        self.changed()
        return self._started

    def _revise(self, call_id: int, revised: Callable[[Call], Call]) -> None:
        self.calls = [revised(call) if call["id"] == call_id else call for call in self.calls]
        for call in self.calls:
            # A read that went well is no news.
            is_news = call["writes"] or call["tone"] != "positive"
            if call["id"] == call_id and call["outcome"] != "running" and is_news:
                lines = [*[difference_line(one) for one in call["differences"]], *call["lines"]]
                parts = [f"Agent: {call['title']}, {call['outcome']}", *lines]
                self.say(". ".join([part.removesuffix(".") for part in parts]))
        self.changed()

    def end(self, call_id: int, result: JsonObject | None) -> None:
        """No result means that the caller cancelled."""
        cancelled: Summary = {"outcome": "cancelled", "tone": "neutral", "lines": []}
        summary = cancelled if result is None else summarise(result)
        self._revise(call_id, lambda call: {**call, **summary})

    def record(self, call_id: int, step: Step, secrets: list[str]) -> None:
        differences = _differences(step, secrets)
        words = ", ".join([difference_line(one) for one in differences[:3]])
        if step["remounts"]:
            words = "by remounting the story with the values that it had"
        self.undoable.insert(0, {"callId": call_id, "step": step, "words": words})
        self.undoable = self.undoable[:RECENT_CALLS]
        self._revise(
            call_id, lambda call: {**call, "storyId": step["storyId"], "differences": differences}
        )

    def mark_undone(self, call_id: int, kept: list[str]) -> None:
        lines = ["Left alone: " + ", ".join(kept)] if kept else []
        summary: Summary = {"outcome": "undone", "tone": "neutral", "lines": lines}
        self._revise(call_id, lambda call: {**call, **summary})
