"""What the reducer is told, in our own words. The adapter translates Storybook's."""

from typing import Final, Literal, NotRequired, TypeAlias, TypedDict

from storybook_webmcp.core.json_value import Json, JsonObject
from storybook_webmcp.core.masking.secrets import Withheld
from storybook_webmcp.core.preview.play import PlayCall
from storybook_webmcp.core.preview.scan import Scan

ChannelKind: TypeAlias = Literal[
    "booted",
    "misconfigured",
    "configured",
    "selected",
    "replaced",
    "unchanged",
    "prepared",
    "docs-prepared",
    "docs-rendered",
    "missing",
    "hot-updated",
    "args-requested",
    "args-updated",
    "globals-requested",
    "globals-updated",
    "remount-requested",
    "phase",
    "finished",
    "crashed",
    "play-failed",
    "called",
    "scanned",
    "action",
]
# What only watching the frame tells.
FrameKind: TypeAlias = Literal[
    "attached",
    "unloaded",
    "left",
    "not-started",
    "prepare-threw",
    "cleanup-threw",
    "file-failed",
    "file-missing",
    "logged",
    "uncaught",
    "dom-changed",
    "code-requested",
    "request-began",
    "request-ended",
    "timer-set",
    "timer-ended",
    "person-acted",
    "password-seen",
    "scan-began",
    "action-named",
    "server-message",
    "shared-compile-error",
    "socket-closed",
]
# What we did or found out ourselves.
OwnKind: TypeAlias = Literal[
    "reloading",
    "removed",
    "gave-up",
    "watch-began",
    "watch-ended",
    "settled",
    "scan-requested",
    "step-began",
    "steps-ended",
    "password-typed",
    "server-answered",
    "server-silent",
]
Kind: TypeAlias = ChannelKind | FrameKind | OwnKind

# These come in floods, and end no wait.
FREQUENT: Final[list[Kind]] = [
    "dom-changed",
    "code-requested",
    "logged",
    "called",
    "password-seen",
    "request-began",
    "request-ended",
    "timer-set",
    "timer-ended",
]


class StorySettings(TypedDict):
    """What a story's parameters say of checking it."""

    isDocs: bool
    # Its renderer draws it afresh on each render. React keeps its error screen until a remount.
    recovers: bool
    # It has `webmcp.disable`, so nothing may show its values.
    disabled: bool
    a11yOff: bool
    # Its team has asked that accessibility violations fail its test.
    a11yFails: bool
    # Its team has asked that unhandled errors not fail its play function.
    ignoresUnhandled: bool


class GlobalsSettings(TypedDict):
    initial: JsonObject
    hasA11yAddon: bool
    a11yManual: bool


class Event(TypedDict):
    kind: Kind
    # In milliseconds.
    time: float
    # The story that it names, or "".
    storyId: str
    # A phase, a message, a URL, or the id of a request or timer.
    text: str
    # The composed Storybook that it concerns.
    ref: NotRequired[str]
    # Of a request for new values: who sent it, and which it names. No names means all.
    fromManager: NotRequired[bool]
    names: NotRequired[list[str]]
    withheld: NotRequired[Withheld]
    story: NotRequired[StorySettings]
    globals: NotRequired[GlobalsSettings]
    # Of a phase: which mounting of the story it belongs to.
    renderId: NotRequired[Json]
    stack: NotRequired[str]
    level: NotRequired[str]
    count: NotRequired[int]
    # Of a timer.
    delay: NotRequired[float]
    # Of a change to the DOM: it drew the story; it drew that or one of its portals.
    inStory: NotRequired[bool]
    inContent: NotRequired[bool]
    # Of a scan: an animation is under way.
    moving: NotRequired[bool]
    scan: NotRequired[Scan]
    call: NotRequired[PlayCall]
    action: NotRequired[JsonObject]
    # As the dev server sent it.
    message: NotRequired[JsonObject]


def new_event(kind: Kind, time: float, text: str = "") -> Event:
    return {"kind": kind, "time": time, "storyId": "", "text": text}
