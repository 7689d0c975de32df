"""What a preview is doing and how its last render ended. Storybook keeps none of this."""

from typing import Literal, TypeAlias, TypedDict

from storybook_webmcp.core.json_value import Json, JsonObject
from storybook_webmcp.core.preview.console import Logged
from storybook_webmcp.core.preview.errors import Fault
from storybook_webmcp.core.preview.hot_updates import Code, fresh_code
from storybook_webmcp.core.preview.play import PlayCall

# tracking.py has a diagram of these.
Stage: TypeAlias = Literal["booting", "selected", "replaced", "prepared", "ready", "failed"]
# "outdated" is a play function that ended before the story's latest values or code arrived.
Play: TypeAlias = Literal["none", "playing", "ended", "aborted", "outdated"]


class Failure(Fault):
    # The render that it is from.
    serial: int


class Render(TypedDict):
    """The renders of one mounting of a story."""

    # Storybook's id for it, which tells its phases from those of a mounting that it replaced.
    id: Json
    # Renders begun and not finished; whether another is sure to begin; arg requests unanswered.
    running: int
    due: bool
    argsOwed: int
    phase: str
    # On a docs page, the stories that are busy.
    embedded: list[str]
    # The last render drew the story. For new globals, a `play({mount})` story is not drawn.
    drawn: bool
    # Counts renders and hot updates.
    serial: int
    # Storybook shows a crash on its error screen. It does not notice what is uncaught.
    crash: Failure | None
    uncaught: Failure | None
    # The args and globals whose change may have caused a crash. Each drops out when it changes
    # again, and the story cannot count as mended until all have. None where no change caused it.
    suspects: list[str] | None
    play: Play
    playFailure: Failure | None
    calls: dict[str, PlayCall]
    # addon-a11y's last report, and whether the screen has changed since that scan began.
    a11y: Json
    moved: bool
    drawnAt: float
    completedAt: float
    changedAt: float
    # The render's requests that are still in flight.
    requests: list[str]
    # From here on, an uncaught error is no longer this render's.
    settled: bool


class Preview(TypedDict):
    boots: int
    # The stories that it has prepared since it booted. It has args for no others.
    loaded: dict[str, bool]
    stage: Stage
    # We can see its errors, console and DOM.
    watched: bool
    # How many calls are waiting for its render to settle.
    judges: int
    # It has sent storyFinished, which Storybooks before 8.5 lack.
    finishes: bool
    # It is importing the story on screen again, after a hot update.
    reimporting: bool
    # Why the stage is "failed", and whether only loading the preview again can mend that.
    loadFault: Fault | None
    dead: bool
    lastError: Fault | None
    code: Code
    storyId: str
    isDocs: bool
    renderer: str
    # The story has `webmcp.disable`, so nothing may show its values.
    disabled: bool
    # The story's `parameters.a11y`, and whether the globals have scans on manual.
    a11yParameters: JsonObject
    a11yManual: bool
    globalsOwed: int
    initialGlobals: JsonObject
    render: Render
    actions: list[Json]
    console: list[Logged]
    secrets: list[str]
    # Those that are still masked once their story has gone.
    lastingSecrets: list[str]


def new_render() -> Render:
    return {
        "id": None,
        "running": 0,
        "due": False,
        "argsOwed": 0,
        "phase": "",
        "embedded": [],
        "drawn": False,
        "serial": 0,
        "crash": None,
        "uncaught": None,
        "suspects": None,
        "play": "none",
        "playFailure": None,
        "calls": {},
        "a11y": None,
        "moved": False,
        "drawnAt": 0,
        "completedAt": 0,
        "changedAt": 0,
        "requests": [],
        "settled": False,
    }


def new_preview() -> Preview:
    return {
        "boots": 0,
        "loaded": {},
        "stage": "booting",
        "watched": False,
        "judges": 0,
        "finishes": False,
        "reimporting": False,
        "loadFault": None,
        "dead": False,
        "lastError": None,
        "code": fresh_code(0),
        "storyId": "",
        "isDocs": False,
        "renderer": "",
        "disabled": False,
        "a11yParameters": {},
        "a11yManual": False,
        "globalsOwed": 0,
        "initialGlobals": {},
        "render": new_render(),
        "actions": [],
        "console": [],
        "secrets": [],
        "lastingSecrets": [],
    }


def restart(preview: Preview) -> None:
    preview["stage"] = "booting"
    preview["reimporting"] = False
    preview["dead"] = False
    preview["globalsOwed"] = 0
    preview["render"] = new_render()


def fail(preview: Preview, fault: Fault | None, dead: bool) -> None:
    preview["stage"] = "failed"
    preview["reimporting"] = False
    preview["loadFault"] = fault
    preview["dead"] = dead
    preview["code"]["updating"] = preview["code"]["updating"] and not dead


def tells_of(preview: Preview, story_id: str) -> bool:
    """A dead preview fails whichever story is asked for."""
    return preview["dead"] or preview["storyId"] == story_id


def is_updating(preview: Preview) -> bool:
    """A saved file is on its way to the screen."""
    return preview["code"]["updating"] or preview["reimporting"]


def is_working(preview: Preview) -> bool:
    """Storybook has said that it is loading, rendering or playing, and not that it has stopped."""
    is_rendering = preview["stage"] == "ready" and preview["render"]["running"] > 0
    return is_rendering or is_updating(preview) or preview["stage"] in ("booting", "selected")


def has_unanswered(preview: Preview) -> bool:
    return preview["render"]["argsOwed"] + preview["globalsOwed"] > 0


def is_idle(preview: Preview) -> bool:
    if is_working(preview):
        return False
    if preview["stage"] != "ready":
        return preview["stage"] == "failed"
    return not (preview["render"]["due"] or has_unanswered(preview))


def is_crashed(preview: Preview) -> bool:
    return preview["render"]["crash"] is not None or preview["render"]["uncaught"] is not None
