"""What the agent has been doing, kept for the person."""

from collections.abc import Callable
from typing import TypedDict

from js_browser import Date
from storybook_webmcp.core.edits.plan import Edit, path_of
from storybook_webmcp.core.json_value import JsonObject, canonical, is_number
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
    def spelt(edit: Edit, maybe: Maybe) -> str:
        if maybe is None:
            return "unset"
        value = mask_copies(maybe["value"], secrets)
        is_date = edit["field"]["kind"] == "date"
        return Date(value).toLocaleString() if is_date and is_number(value) else canonical(value)

    values: list[Difference] = [
        {
            "path": path_of(one["edit"]),
            "before": spelt(one["edit"], one["before"]),
            "after": spelt(one["edit"], one["after"]),
        }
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
        # Why the person's last action failed, and what it left undone, until the next write.
        self.problem = ""
        self.notice = ""
        self.last_tool_change: float | None = None
        self.listeners: list[Callable[[], None]] = []
        self._started = 0

    def changed(self) -> None:
        for listener in self.listeners:
            listener()

    def dropped_calls(self) -> int:
        return self._started - len(self.calls)

    def tools_changed(self) -> None:
        self.last_tool_change = Date.now()
        self.changed()

    def say(self, sentence: str) -> None:
        self.said = (self.said[0] + 1, sentence)
        self.changed()

    def start(self, tool: str, title: str, writes: bool) -> int:
        self._started += 1
        if writes:
            self.problem = self.notice = ""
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
        words += f" and {len(differences) - 3} more" if len(differences) > 3 else ""
        if step["remounts"]:
            words = "by remounting the story with the values that it had"
        self.undoable.insert(0, {"callId": call_id, "step": step, "words": words})
        self.undoable = self.undoable[:RECENT_CALLS]
        self._revise(
            call_id, lambda call: {**call, "storyId": step["storyId"], "differences": differences}
        )

    def conclude(self, call_id: int, outcome: str, lines: list[str]) -> None:
        summary: Summary = {"outcome": outcome, "tone": "neutral", "lines": lines}
        self._revise(call_id, lambda call: {**call, **summary})
