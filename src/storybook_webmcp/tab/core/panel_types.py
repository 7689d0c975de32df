"""What the panel and the toolbar item are told, and what the person can do from them."""

from typing import Literal, Protocol, TypeAlias, TypedDict

from storybook_webmcp.core.compilers.view import View
from storybook_webmcp.core.json_value import JsonObject
from storybook_webmcp.tab.core.progress import Scene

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


class ValueChange(TypedDict):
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
    # Of an interaction, as far as it has come.
    steps: list[str]
    # Where the changes are, if there are any.
    storyId: str
    changes: list[ValueChange]


class Offer(TypedDict):
    """What an agent is offered, as read when the panel is drawn."""

    availability: Availability
    readOnly: bool
    view: View
    tools: list[Descriptor]
    problems: list[str]
    # Some story is marked as differing from its baseline.
    hasChanged: bool


class Actions(Protocol):
    def stop(self) -> None: ...
    def undo(self) -> None: ...
    def pause(self, paused: bool) -> None: ...
    def show(self, scene: Scene) -> None: ...
    def clear_marks(self) -> None: ...
