"""What a run needs of a preview. The tab gives it hidden frames, and the command pages."""

from collections.abc import Awaitable, Callable
from typing import NotRequired, Protocol, TypeAlias, TypedDict

from storybook_webmcp.core.checks.observation import Observation
from storybook_webmcp.core.differences.snapshot import Snapshot
from storybook_webmcp.core.json_value import JsonObject


class CheckRequest(TypedDict):
    storyId: str
    takesSnapshot: NotRequired[bool]
    # For a new preview: the baseline, whose time and luck it replays, and which it looks up the
    # rules against.
    before: NotRequired[Snapshot]


class Reset(TypedDict):
    # Nothing of the story is left, as far as can be seen.
    isClean: bool
    # What its clean-up threw, or "".
    error: str


class RunPreview(Protocol):
    """Shows stories one after another, under one set of globals."""

    async def check(self, request: CheckRequest) -> Observation:
        """Leaves the story on screen. Raises a refusal where the fault is not the story's."""

    async def reset(self) -> Reset:
        """Unmounts the story."""

    async def saves(self) -> int:
        """How many saved files it has heard of."""

    async def close(self) -> None: ...


# Takes the globals. The preview starts during its first check.
OpenPreview: TypeAlias = Callable[[JsonObject], Awaitable[RunPreview]]
