"""The play function so far. It goes on from call to call, while the story stays mounted."""

from typing import Final

from storybook_webmcp.core.json_value import JsonObject, byte_size, without_empty
from storybook_webmcp.webmcp.inspecting.core.play import Line, comment, play_source

_MOST_BYTES: Final = 10000
_TOO_LONG: Final = "The play function is too long to give. Rerun the story to begin a new one."
_CUT_SHORT: Final = "A step was cut short, and play ends before it."
_LEAVES: Final = "The next step would leave the story, so the test ends here."


class Recorder:
    def __init__(self) -> None:
        self._mounting: object = None
        self._lines: list[Line] = []
        self._is_closed = False
        self._notes: list[str] = []

    def follow(self, mounting: object) -> None:
        """A play function starts from a fresh mount, so each new one begins a new recording."""
        if mounting is not self._mounting:
            self._mounting = mounting
            self._lines = []
            self._is_closed = False
            self._notes = []

    def add(self, lines: list[Line]) -> None:
        if not self._is_closed:
            self._lines.extend(lines)

    def end_at_a_way_out(self, lines: list[Line]) -> None:
        self.add([*lines, comment(_LEAVES)])
        self._is_closed = True

    def end_cut_short(self) -> None:
        self._notes.extend([] if self._is_closed else [_CUT_SHORT])
        self._is_closed = True

    def result(self, notes: list[str]) -> JsonObject:
        self._notes.extend([note for note in notes if note not in self._notes])
        if not self._lines:
            return {}
        source = play_source(self._lines)
        if byte_size(source) > _MOST_BYTES:
            return {"playNote": _TOO_LONG}
        return {**source, **without_empty({"playNote": " ".join(self._notes)})}
