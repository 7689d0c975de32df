"""The sidebar's mark on a story that fails."""

from typing import TypedDict


class Mark(TypedDict):
    storyId: str
    isBroken: bool
    reason: str
