"""The one reducer: keeps a preview's outcome up to date, one event at a time.

A preview goes through these stages. docs/architecture.md has the table of transitions.

    booting ─▶ selected ─▶ replaced ─▶ prepared ─▶ ready ─┐
       │          ▲  │         │                          │ another story is selected
       │          └──┼─────────┼──────────────────────────┘
       └─────────────┴─────────┴─▶ failed ─▶ selected, prepared or booting again

"selected" lasts while the story's file is imported. "replaced" is the instant between
storyChanged and storyPrepared, and lasts only if preparing the story throws. "prepared" waits for
the story's pinned globals. Renders happen in "ready", and rendering.py follows them.
"""

from collections.abc import Callable
from typing import Final

from storybook_webmcp.core.json_value import as_object
from storybook_webmcp.core.limits import RECENT_ACTIONS
from storybook_webmcp.core.preview.events import Event
from storybook_webmcp.core.preview.frame_events import SIGHTINGS, fault_in
from storybook_webmcp.core.preview.hot_updates import note_swap
from storybook_webmcp.core.preview.render_events import RENDERING, expect_render, note_request
from storybook_webmcp.core.preview.state import Preview, fail, is_working, new_render, restart


def drop(preview: Preview) -> None:
    """Its iframe is gone, so the next boot is a first one and no reload."""
    restart(preview)
    preview["boots"] = 0


def _booted(preview: Preview, _event: Event) -> None:
    # A hot update of the preview's configuration sends the same event, with no reload.
    if preview["stage"] == "booting" or preview["dead"] or not preview["watched"]:
        preview["boots"] += 1
        preview["loaded"] = {}
    restart(preview)


def _selected(preview: Preview, event: Event) -> None:
    if event["storyId"] != preview["storyId"]:
        preview["secrets"] = preview["lastingSecrets"]
    elif preview["stage"] == "ready" or preview["dead"]:
        return
    preview["storyId"] = event["storyId"]
    preview["stage"] = "selected"
    preview["disabled"] = False
    preview["dead"] = False
    preview["lastError"] = None
    preview["code"]["overheard"] = None


def _replaced(preview: Preview, event: Event) -> None:
    if preview["stage"] == "selected" and event["storyId"] == preview["storyId"]:
        preview["stage"] = "replaced"


def _unchanged(preview: Preview, event: Event) -> None:
    preview["reimporting"] = False
    # After a clean-up has thrown, Storybook says this of a story that it never drew.
    if event["storyId"] == preview["storyId"] and not preview["dead"]:
        preview["stage"] = "ready"


def _prepared(preview: Preview, event: Event) -> None:
    preview["loaded"][event["storyId"]] = True
    if preview["stage"] == "booting":
        _selected(preview, event)
    if event["storyId"] != preview["storyId"]:
        return
    if preview["stage"] != "ready":
        # Only now, since the last story may have logged while it was torn down.
        preview["actions"] = []
    preview["console"] = []
    preview["reimporting"] = False
    preview["dead"] = False
    preview["isDocs"] = event["kind"] == "docs-prepared"
    preview["renderer"] = event["text"]
    preview["a11yParameters"] = as_object(as_object(event["data"]).get("a11y"))
    preview["disabled"] = as_object(event["data"]).get("disabled") is True
    preview["render"] = new_render()
    preview["render"]["due"] = True
    # A story's pinned globals arrive in the next event. A hot update keeps the story ready.
    preview["stage"] = "ready" if preview["isDocs"] or preview["stage"] == "ready" else "prepared"


def _missing(preview: Preview, event: Event) -> None:
    """The event has no cause, but Storybook logs that just before."""
    if event["storyId"] in ("", preview["storyId"]) or preview["stage"] == "booting":
        fail(preview, preview["lastError"], False)


def _misconfigured(preview: Preview, event: Event) -> None:
    fail(preview, fault_in(event), preview["stage"] == "booting" or preview["dead"])


def _hot_updated(preview: Preview, event: Event) -> None:
    note_swap(preview["code"])
    preview["render"]["drawnAt"] = event["time"]


def _globals_requested(preview: Preview, event: Event) -> None:
    note_request(preview, event)
    preview["globalsOwed"] += 1


def _globals_updated(preview: Preview, event: Event) -> None:
    data = as_object(event["data"])
    preview["globalsOwed"] = max(preview["globalsOwed"] - 1, 0)
    preview["initialGlobals"] = as_object(data.get("initial"))
    preview["a11yManual"] = data.get("a11yManual") is True
    if preview["stage"] == "prepared":
        preview["stage"] = "ready"
    expect_render(preview)


def _action(preview: Preview, event: Event) -> None:
    preview["actions"] = [*preview["actions"], event["data"]][-RECENT_ACTIONS:]


_HANDLERS: Final[dict[str, Callable[[Preview, Event], None]]] = {
    "booted": _booted,
    "selected": _selected,
    "replaced": _replaced,
    "unchanged": _unchanged,
    "prepared": _prepared,
    "docs-prepared": _prepared,
    "missing": _missing,
    "misconfigured": _misconfigured,
    "hot-updated": _hot_updated,
    "globals-requested": _globals_requested,
    "globals-updated": _globals_updated,
    "action": _action,
    **RENDERING,
    **SIGHTINGS,
}


def track(preview: Preview, event: Event) -> None:
    if event["kind"] in _HANDLERS:
        _HANDLERS[event["kind"]](preview, event)


def stop_expecting(preview: Preview) -> None:
    """After a silence. No event tells of a lost request, or of an error that we cannot watch."""
    if preview["stage"] == "replaced" and not preview["watched"]:
        fail(preview, None, False)
    elif not is_working(preview):
        preview["globalsOwed"] = 0
        preview["render"]["argsOwed"] = 0
        preview["render"]["due"] = False
