"""What a run needs of a preview. The tab gives it hidden frames, and the command pages."""

from collections.abc import Awaitable, Callable
from typing import Protocol, TypeAlias, TypedDict

from storybook_webmcp.core.checks.observation import Observation
from storybook_webmcp.core.checks.outcome import is_unfinished
from storybook_webmcp.core.json_value import JsonObject
from storybook_webmcp.differences.core.comparison import Comparison
from storybook_webmcp.differences.core.snapshot import Screenshot, Snapshot
from storybook_webmcp.differences.core.uncovered import Listings
from storybook_webmcp.runs.core.inputs import Loaded


class Replay(TypedDict):
    """What makes a date or a shuffle the same on both sides of a comparison."""

    # Milliseconds since 1970, as the story begins.
    time: float
    # Of `Math.random` and `crypto`.
    seed: int


class PreviewRequest(TypedDict):
    # Globals, and the command's media features.
    values: JsonObject
    # None where nothing is compared.
    replay: Replay | None
    # `isChromatic()` may be true. The baselines of earlier releases were taken without it.
    mayBeChromatic: bool


class PreviewSettings(TypedDict):
    # Storybook is 10.2 or later.
    takesAnySize: bool
    # The most that one story may take to render and play: with no progress, and with it.
    stuckMs: float
    storyMs: float
    # It follows the story's parameters for Chromatic.
    actsAsChromatic: bool
    globals: JsonObject
    replay: Replay | None


class CheckRequest(TypedDict):
    storyId: str
    # With it, a snapshot is taken, and compared with `before`.
    replay: Replay | None
    before: Snapshot | None
    # The keys of the sheets whose rules the run has listed already.
    listed: list[str]
    # Changes that show only in another state are pictured in that.
    posesChanges: bool


class Variant(TypedDict):
    """One of the modes or viewports that a story's parameters for Chromatic name."""

    name: str
    values: JsonObject


class Seen(TypedDict):
    """What one attempt saw."""

    observation: Observation
    hasPlayed: bool
    # Its time ran out, or its play function gave up and the story then went on drawing.
    wasOutrun: bool
    # It played, or asked a server or a worker, so it may not end the same way twice.
    mayVary: bool
    # A script was still animating it as its snapshot was taken.
    isMoving: bool
    variants: list[Variant]
    snapshot: Snapshot | None
    comparison: Comparison | None
    screenshot: Screenshot | None
    listings: Listings


def bare_seen(observation: Observation) -> Seen:
    return {
        "observation": observation,
        "hasPlayed": False,
        "wasOutrun": is_unfinished(observation["outcome"]),
        "mayVary": False,
        "isMoving": False,
        "variants": [],
        "snapshot": None,
        "comparison": None,
        "screenshot": None,
        "listings": {},
    }


class Reset(TypedDict):
    # Nothing of the story is left, as far as can be seen.
    isClean: bool
    # What its clean-up threw, or "".
    error: str


class RunPreview(Protocol):
    """Shows stories one after another, under one set of globals."""

    async def check(self, request: CheckRequest) -> Seen:
        """Leaves the story on screen. Raises a refusal where the fault is not the story's."""

    async def reset(self) -> Reset:
        """Unmounts the story."""

    async def saves(self) -> int:
        """How many saved files it has heard of."""

    async def loaded(self) -> Loaded: ...

    async def close(self) -> None: ...


# The preview starts during its first check.
OpenPreview: TypeAlias = Callable[[PreviewRequest], Awaitable[RunPreview]]


def whole_minute(time: float) -> float:
    """A play function then ends within the minute that its story began in."""
    return time // 60000 * 60000
