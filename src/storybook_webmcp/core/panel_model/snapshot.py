"""All that the panel and the toolbar item are told, and all that the person can do from them."""

from collections.abc import Callable
from typing import Literal, Protocol, TypeAlias, TypedDict, TypeVar

from storybook_webmcp.core.compilers.controls import Controls
from storybook_webmcp.core.compilers.globals import Globals
from storybook_webmcp.core.json_value import JsonObject
from storybook_webmcp.core.panel_model.failures import Failure
from storybook_webmcp.core.progress import Progress, Scene
from storybook_webmcp.core.state import Page

_State_co = TypeVar("_State_co", covariant=True)

# The browser refuses every tool in a "framed" Storybook, and for another cause in a "refused" one.
Availability: TypeAlias = Literal["on", "no-flag", "insecure", "framed", "refused"]
# As Storybook's badge names its colours.
Tone: TypeAlias = Literal["positive", "neutral", "warning", "negative"]


class Descriptor(TypedDict):
    name: str
    title: str
    description: str
    inputSchema: JsonObject
    annotations: dict[str, bool]


class Summary(TypedDict):
    outcome: str
    tone: Tone
    lines: list[str]


class Difference(TypedDict):
    """What a call changed: the story on screen, an arg or a global. The sides are whole."""

    path: str
    before: str
    after: str


class Call(Summary):
    id: int
    tool: str
    title: str
    time: float
    writes: bool
    # Where the differences are, if there are any.
    storyId: str
    differences: list[Difference]


class Snapshot(TypedDict):
    availability: Availability
    readOnly: bool
    paused: bool
    page: Page | None
    disabled: bool
    problems: list[str]
    tools: list[Descriptor]
    controls: Controls
    globals: Globals
    lastToolChange: float | None
    calls: list[Call]
    droppedCalls: int
    jobs: list[Progress]
    # By cause.
    failures: list[list[Failure]]


class Presence(TypedDict):
    """What the toolbar item shows. Unlike a snapshot, it needs no story to be compiled."""

    calls: list[Call]
    jobs: list[Progress]
    paused: bool
    # What Undo would take back, or "".
    undoable: str
    # What the person's last action did not do, or "".
    notice: str
    # The latest sentence for a screen reader, with a number that tells it from an equal one.
    said: tuple[int, str]


class Store(Protocol[_State_co]):
    def subscribe(self, listener: Callable[[], None]) -> Callable[[], None]: ...
    def snapshot(self) -> _State_co: ...


class Actions(Protocol):
    def stop(self) -> None: ...
    def undo(self) -> None: ...
    def pause(self, paused: bool) -> None: ...
    def show(self, scene: Scene) -> None: ...
    def clear_failures(self) -> None: ...
