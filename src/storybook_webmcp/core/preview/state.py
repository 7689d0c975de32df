"""What a preview is doing and how its last render ended. Only the reducer writes this."""

from typing import Final, Literal, TypeAlias, TypedDict

from storybook_webmcp.core.json_value import Json, JsonObject
from storybook_webmcp.core.preview.console import Logged
from storybook_webmcp.core.preview.errors import Fault
from storybook_webmcp.core.preview.events import GlobalsSettings, StorySettings
from storybook_webmcp.core.preview.hot_updates import Code, fresh_code
from storybook_webmcp.core.preview.play import PlayCall
from storybook_webmcp.core.preview.scan import Scan
from storybook_webmcp.core.preview.stages import Stage

# "outdated" is a play function that ended before the story's latest values or code arrived.
Play: TypeAlias = Literal["none", "playing", "ended", "aborted", "outdated"]

DEFAULT_SETTINGS: Final[StorySettings] = {
    "isDocs": False,
    "recovers": False,
    "disabled": False,
    "a11yOff": False,
    "a11yFails": False,
    "ignoresUnhandled": False,
}


class Failure(Fault):
    # The render that it is from.
    serial: int


class Activity(TypedDict):
    """What tells whether a render has come to rest."""

    drawnAt: float
    # When the DOM last changed or a request ended, and when a timer last did.
    changedAt: float
    timerAt: float
    # Unlike the page's head and body, which addons change too.
    contentChangedAt: float
    requests: list[str]
    # The delay of each timer that has yet to fire, by its id.
    timers: dict[str, float]
    playEndedAt: float
    # From here on, an uncaught error is no longer this render's.
    settled: bool


class Use(TypedDict):
    """Who has clicked or typed in the story."""

    byPerson: bool
    # How often an agent has, and whether it is at it now.
    steps: int
    isStepping: bool
    # What the story threw at the last step. It is a handler's error, and not the render's.
    error: Fault | None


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
    scan: Scan | None
    scanIsStale: bool
    activity: Activity
    use: Use


class Preview(TypedDict):
    stage: Stage
    boots: int
    # The stories that it has loaded since it booted. It has args for no others.
    loaded: set[str]
    # We can see its errors, console and DOM.
    watched: bool
    # How many calls are waiting for its render to settle.
    watches: int
    # It tells when a render has finished, which Storybooks before 8.5 do not.
    finishes: bool
    # It is importing the story on screen again, after a hot update.
    reimporting: bool
    # Why the story did not load, and the last error in the console, which may be the cause.
    loadFault: Fault | None
    lastError: Fault | None
    code: Code
    storyId: str
    story: StorySettings
    globals: GlobalsSettings
    globalsOwed: int
    render: Render
    # When the story last made headway: a phase, a step of its play function, or a timer.
    progressAt: float
    actions: list[JsonObject]
    console: list[Logged]
    secrets: list[str]
    # Those that are still masked once their story has gone.
    lastingSecrets: list[str]
    # What the story's password fields have held.
    passwords: list[str]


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
        "scan": None,
        "scanIsStale": False,
        "activity": {
            "drawnAt": 0,
            "changedAt": 0,
            "timerAt": 0,
            "contentChangedAt": 0,
            "requests": [],
            "timers": {},
            "playEndedAt": 0,
            "settled": False,
        },
        "use": {"byPerson": False, "steps": 0, "isStepping": False, "error": None},
    }


def new_preview() -> Preview:
    return {
        "stage": "booting",
        "boots": 0,
        "loaded": set(),
        "watched": False,
        "watches": 0,
        "finishes": False,
        "reimporting": False,
        "loadFault": None,
        "lastError": None,
        "code": fresh_code(0),
        "storyId": "",
        "story": DEFAULT_SETTINGS,
        "globals": {"initial": {}, "hasA11yAddon": False, "a11yManual": False},
        "globalsOwed": 0,
        "render": new_render(),
        "progressAt": 0,
        "actions": [],
        "console": [],
        "secrets": [],
        "lastingSecrets": [],
        "passwords": [],
    }


def is_dead(preview: Preview) -> bool:
    return preview["stage"] == "dead"


def has_failed(preview: Preview) -> bool:
    return preview["stage"] in ("failed", "dead")


def tells_of(preview: Preview, story_id: str) -> bool:
    """A dead preview fails whichever story is asked for."""
    return is_dead(preview) or preview["storyId"] == story_id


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
        return has_failed(preview)
    return not (preview["render"]["due"] or has_unanswered(preview))


def is_crashed(preview: Preview) -> bool:
    return preview["render"]["crash"] is not None or preview["render"]["uncaught"] is not None


def scans_by_itself(preview: Preview) -> bool:
    return not (preview["story"]["a11yOff"] or preview["globals"]["a11yManual"])


def withheld_from_results(preview: Preview) -> list[str]:
    return [*preview["secrets"], *preview["passwords"]]
