"""What the channel's events do to the renders of the story on screen.

Storybook reports success after a crash and after a failed play function, and renders overlap,
so the outcome is pieced together from phases, exceptions and requests that are not yet answered.
"""

from typing import Final

from storybook_webmcp.core.preview.events import Event
from storybook_webmcp.core.preview.frame_events import Handler, fault_in, forget_earlier_crashes
from storybook_webmcp.core.preview.play import note_call
from storybook_webmcp.core.preview.state import Preview, is_crashed, is_idle, new_render

_BUSY_PHASES: Final = ["loading", "beforeEach", "rendering", "playing", "completing", "afterEach"]


def expect_render(preview: Preview) -> None:
    render = preview["render"]
    if preview["stage"] == "ready":
        render["due"] = True
        render["scan"] = None
        render["activity"]["settled"] = False


def note_request(preview: Preview, event: Event) -> None:
    render = preview["render"]
    names = event.get("names")
    suspects = render["suspects"]
    if not is_crashed(preview):
        render["suspects"] = [*([] if is_idle(preview) else suspects or []), *(names or [])] or None
    elif suspects is not None:
        render["suspects"] = [one for one in suspects if names is not None and one not in names]
    # New values are rendered without playing. The story's own requests are part of its play.
    if event.get("fromManager") and render["play"] == "ended":
        render["play"] = "outdated"


def _args_requested(preview: Preview, event: Event) -> None:
    note_request(preview, event)
    preview["render"]["argsOwed"] += 1
    expect_render(preview)


def _args_updated(preview: Preview, _event: Event) -> None:
    preview["render"]["argsOwed"] = max(preview["render"]["argsOwed"] - 1, 0)


def _remount_requested(preview: Preview, _event: Event) -> None:
    preview["render"] = new_render()
    preview["actions"] = []
    expect_render(preview)


def _never_finishes(preview: Preview, event: Event) -> bool:
    """It may be a composed Storybook from before 8.5, whose renders end with "completed"."""
    return "ref" in event and not preview["finishes"]


def _end_one(preview: Preview) -> None:
    render = preview["render"]
    render["running"] = max(render["running"] - 1, 0)
    if render["running"] == 0 and render["play"] == "playing":
        render["play"] = "ended"


def _preparing(preview: Preview, _event: Event) -> None:
    preview["reimporting"] = preview["stage"] in ("ready", "failed")


def _loading(preview: Preview, event: Event) -> None:
    render = preview["render"]
    render["id"] = event.get("renderId")
    render["running"] += 1
    render["serial"] += 1
    render["due"] = False
    render["drawn"] = False
    render["scan"] = None
    render["activity"]["settled"] = False
    render["activity"]["requests"] = []
    if preview["story"]["recovers"]:
        render["crash"] = None


def _rendering(preview: Preview, _event: Event) -> None:
    preview["render"]["drawn"] = True
    preview["render"]["running"] = max(preview["render"]["running"], 1)


def _playing(preview: Preview, event: Event) -> None:
    # Only a fresh mount plays: earlier renders were torn down, and their failures with them.
    render = preview["render"]
    render["running"] = render["running"] if render["play"] == "playing" else 1
    render["play"] = "playing"
    render["playFailure"] = None
    forget_earlier_crashes(render)


def _played(preview: Preview, event: Event) -> None:
    render = preview["render"]
    render["activity"]["drawnAt"] = event["time"]
    render["activity"]["playEndedAt"] = event["time"]
    if render["play"] == "playing":
        render["play"] = "ended"


def _completing(preview: Preview, event: Event) -> None:
    preview["render"]["activity"]["drawnAt"] = event["time"]
    preview["render"]["running"] = max(preview["render"]["running"], 1)


def _completed(preview: Preview, event: Event) -> None:
    if _never_finishes(preview, event):
        _end_one(preview)


def _after_each(preview: Preview, event: Event) -> None:
    if not _never_finishes(preview, event):
        preview["render"]["running"] = max(preview["render"]["running"], 1)


def _aborted(preview: Preview, _event: Event) -> None:
    render = preview["render"]
    render["running"] = 0
    if render["play"] == "playing":
        render["play"] = "aborted"


_PHASES: Final[dict[str, Handler]] = {
    "preparing": _preparing,
    "loading": _loading,
    "rendering": _rendering,
    "playing": _playing,
    "played": _played,
    "errored": _played,
    "completing": _completing,
    "completed": _completed,
    "afterEach": _after_each,
    "aborted": _aborted,
}


def _embedded_phase(preview: Preview, event: Event) -> None:
    """A docs page is busy while one of its stories is.

    Redrawing it then reloads the preview or, during "completing", can leave the page blank.
    """
    render = preview["render"]
    others = [one for one in render["embedded"] if one != event["storyId"]]
    render["embedded"] = [*others, event["storyId"]] if event["text"] in _BUSY_PHASES else others
    render["running"] = len(render["embedded"])


def _phase(preview: Preview, event: Event) -> None:
    render = preview["render"]
    phase = event["text"]
    preview["progressAt"] = event["time"]
    # A play function that a hot update aborted runs on, and reports its phases.
    is_current = phase in ("preparing", "loading") or render["id"] in (None, event.get("renderId"))
    if preview["story"]["isDocs"] and preview["stage"] == "ready":
        _embedded_phase(preview, event)
    elif event["storyId"] == preview["storyId"]:
        if phase != "preparing":
            render["phase"] = phase if is_current else "foreign"
        if is_current and phase in _PHASES:
            _PHASES[phase](preview, event)


def _finished(preview: Preview, event: Event) -> None:
    preview["finishes"] = True
    _end_one(preview)
    preview["render"]["scan"] = event.get("scan")


def _scanned(preview: Preview, event: Event) -> None:
    if event["storyId"] in ("", preview["storyId"]):
        preview["render"]["scan"] = event.get("scan")


def _called(preview: Preview, event: Event) -> None:
    preview["progressAt"] = event["time"]
    note_call(preview["render"]["calls"], event["call"])


def _docs_rendered(preview: Preview, _event: Event) -> None:
    if preview["story"]["isDocs"]:
        preview["render"]["due"] = False


def _crashed(preview: Preview, event: Event) -> None:
    render = preview["render"]
    _docs_rendered(preview, event)
    render["crash"] = {**fault_in(event), "serial": render["serial"]}
    if _never_finishes(preview, event):
        render["running"] = 0


def _play_failed(preview: Preview, event: Event) -> None:
    """The event names no story, but it directly follows that story's "errored" phase.

    Errors that were left unhandled come second, and never replace the assertion that failed.
    """
    render = preview["render"]
    earlier = render["playFailure"]
    is_first = earlier is None or earlier["serial"] < render["serial"]
    if render["phase"] == "errored" and render["running"] > 0 and is_first:
        render["playFailure"] = {**fault_in(event), "serial": render["serial"]}
        render["play"] = "ended"


def _about_this_story(handler: Handler) -> Handler:
    def handle(preview: Preview, event: Event) -> None:
        if event["storyId"] == preview["storyId"]:
            handler(preview, event)

    return handle


RENDER_HANDLERS: Final[dict[str, Handler]] = {
    "args-requested": _about_this_story(_args_requested),
    "args-updated": _about_this_story(_args_updated),
    "remount-requested": _about_this_story(_remount_requested),
    "finished": _about_this_story(_finished),
    "called": _about_this_story(_called),
    "phase": _phase,
    "scanned": _scanned,
    "docs-rendered": _docs_rendered,
    "crashed": _crashed,
    "play-failed": _play_failed,
}
