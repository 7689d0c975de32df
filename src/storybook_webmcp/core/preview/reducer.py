"""The one reducer: keeps a preview's state up to date, one event at a time.

This file has the events that change which story is shown. render_events.py has those of a render,
and frame_events.py those that come from watching the frame.
"""

from typing import Final

from storybook_webmcp.core.limits import RECENT_ACTIONS
from storybook_webmcp.core.masking.secrets import joined
from storybook_webmcp.core.preview.errors import Fault
from storybook_webmcp.core.preview.events import Event
from storybook_webmcp.core.preview.frame_events import FRAME_HANDLERS, Handler, fault_in, log
from storybook_webmcp.core.preview.hot_updates import fresh_code, note_swap
from storybook_webmcp.core.preview.render_events import (
    RENDER_HANDLERS,
    expect_render,
    note_request,
)
from storybook_webmcp.core.preview.stages import next_stage
from storybook_webmcp.core.preview.state import (
    DEFAULT_SETTINGS,
    Preview,
    is_dead,
    is_working,
    new_render,
)

_OF_ONE_STORY: Final = ["replaced", "unchanged", "prepared", "docs-prepared", "missing"]


def _restart(preview: Preview, _event: Event) -> None:
    preview["reimporting"] = False
    preview["globalsOwed"] = 0
    preview["render"] = new_render()


def _booted(preview: Preview, event: Event) -> None:
    # A hot update of the preview's configuration sends the same event, with no reload.
    if preview["stage"] == "booting" or is_dead(preview) or not preview["watched"]:
        preview["boots"] += 1
        preview["loaded"] = set()
    _restart(preview, event)


def _unloaded(preview: Preview, event: Event) -> None:
    _restart(preview, event)
    preview["lastError"] = None
    preview["code"] = fresh_code(preview["code"]["saves"])


def _removed(preview: Preview, event: Event) -> None:
    """Its iframe is gone, so the next boot is a first one and no reload."""
    _restart(preview, event)
    preview["boots"] = 0


def _selected(preview: Preview, event: Event) -> None:
    if event["storyId"] != preview["storyId"]:
        preview["secrets"] = preview["lastingSecrets"]
        preview["passwords"] = []
    elif preview["stage"] in ("ready", "dead"):
        return
    preview["storyId"] = event["storyId"]
    preview["story"] = DEFAULT_SETTINGS
    preview["lastError"] = None
    preview["code"]["failedFiles"] = []


def _unchanged(preview: Preview, _event: Event) -> None:
    preview["reimporting"] = False


def _prepared(preview: Preview, event: Event) -> None:
    if preview["stage"] == "booting":
        _selected(preview, event)
    if preview["stage"] != "ready":
        # Only now, since the last story may have logged while it was torn down.
        preview["actions"] = []
    preview["console"] = []
    preview["reimporting"] = False
    preview["story"] = event["story"]
    preview["render"] = new_render()
    preview["render"]["due"] = True


def _fail(preview: Preview, fault: Fault | None) -> None:
    preview["reimporting"] = False
    preview["loadFault"] = fault


def _die(preview: Preview, message: str, at: str) -> None:
    _fail(preview, {"message": message, "at": at})
    preview["code"]["updating"] = False


def _prepare_threw(preview: Preview, event: Event) -> None:
    log(preview, event)
    _fail(preview, fault_in(event))


def _cleanup_threw(preview: Preview, event: Event) -> None:
    log(preview, event)
    message = "The clean-up of the last story shown threw: " + event["text"]
    _die(preview, message, fault_in(event)["at"])


def _not_started(preview: Preview, event: Event) -> None:
    message = "The preview did not start, so see .storybook/preview and its imports: "
    _die(preview, message + event["text"], fault_in(event)["at"])


def _left(preview: Preview, event: Event) -> None:
    _die(preview, f"The preview left the story for {event['text'] or 'another site'}.", "")


def _misconfigured(preview: Preview, event: Event) -> None:
    if preview["stage"] in ("booting", "dead"):
        _die(preview, event["text"], fault_in(event)["at"])
    else:
        _fail(preview, fault_in(event))


def _gave_up(preview: Preview, _event: Event) -> None:
    """After a silence. No event tells of a lost request, or of an error that we cannot watch."""
    if preview["stage"] == "replaced":
        _fail(preview, None)
    elif not is_working(preview):
        preview["globalsOwed"] = 0
        preview["render"]["argsOwed"] = 0
        preview["render"]["due"] = False


def _hot_updated(preview: Preview, event: Event) -> None:
    note_swap(preview["code"])
    preview["render"]["activity"]["drawnAt"] = event["time"]


def _globals_requested(preview: Preview, event: Event) -> None:
    note_request(preview, event)
    preview["globalsOwed"] += 1


def _globals_updated(preview: Preview, event: Event) -> None:
    preview["globalsOwed"] = max(preview["globalsOwed"] - 1, 0)
    preview["globals"] = event["globals"]
    expect_render(preview)


def _action(preview: Preview, event: Event) -> None:
    preview["actions"] = [*preview["actions"], event["action"]][-RECENT_ACTIONS:]


_HANDLERS: Final[dict[str, Handler]] = {
    "booted": _booted,
    "unloaded": _unloaded,
    "reloading": _restart,
    "removed": _removed,
    "selected": _selected,
    "unchanged": _unchanged,
    "prepared": _prepared,
    "docs-prepared": _prepared,
    # The event has no cause, but Storybook logs that just before.
    "missing": lambda preview, _event: _fail(preview, preview["lastError"]),
    "misconfigured": _misconfigured,
    "prepare-threw": _prepare_threw,
    "cleanup-threw": _cleanup_threw,
    "not-started": _not_started,
    "left": _left,
    "gave-up": _gave_up,
    "hot-updated": _hot_updated,
    "globals-requested": _globals_requested,
    "globals-updated": _globals_updated,
    "action": _action,
    **RENDER_HANDLERS,
    **FRAME_HANDLERS,
}


def _trigger(preview: Preview, event: Event) -> str:
    """The event as the table of transitions names it."""
    if event["storyId"] == preview["storyId"] and event["kind"] == "selected":
        return "selected-again"
    if event["storyId"] == preview["storyId"] and event["kind"] == "phase":
        return "loading" if event["text"] == "loading" else ""
    return event["kind"]


def reduce(preview: Preview, event: Event) -> None:
    """A handler sees the stage from before the event."""
    kind = event["kind"]
    is_ours = event["storyId"] in ("", preview["storyId"]) or preview["stage"] == "booting"
    if is_ours or kind not in _OF_ONE_STORY:
        stage = next_stage(preview["stage"], _trigger(preview, event))
        if kind in _HANDLERS:
            _HANDLERS[kind](preview, event)
        preview["stage"] = stage
    if kind in ("prepared", "args-updated"):
        preview["loaded"].add(event["storyId"])
    if "withheld" in event:
        preview["secrets"] = joined(preview["secrets"], event["withheld"]["secrets"])
        preview["lastingSecrets"] = joined(preview["lastingSecrets"], event["withheld"]["lasting"])
