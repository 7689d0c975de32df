"""What the watcher's events do to a preview's outcome. The channel tells of none of these."""

import re
from collections.abc import Callable
from typing import Final

from storybook_webmcp.core.json_value import as_object, as_text, is_number
from storybook_webmcp.core.preview.console import with_entry
from storybook_webmcp.core.preview.errors import Fault, thrown
from storybook_webmcp.core.preview.events import Event
from storybook_webmcp.core.preview.hot_updates import (
    compile_error_in,
    fresh_code,
    hear,
    note_failed_swap,
)
from storybook_webmcp.core.preview.settling import is_settling
from storybook_webmcp.core.preview.state import Preview, Render, fail, is_crashed, restart

# Storybook's own functions that take a story down, and that prepare one. Nothing catches what
# they throw.
_IN_PREPARATION = re.compile(r"\.(?:getStoryContext|renderSelection) ")
_IN_TEARDOWN = re.compile(r"\.(?:cleanupStory|teardown|teardownRender) ")
# Storybook logs this beside each crash.
_CRASH_LABEL = "Error rendering story"


def fault_in(event: Event) -> Fault:
    return thrown(event["text"], as_text(as_object(event["data"]).get("stack")))


def _attached(preview: Preview, _event: Event) -> None:
    preview["watched"] = True


def _unloaded(preview: Preview, _event: Event) -> None:
    restart(preview)
    preview["lastError"] = None
    preview["code"] = fresh_code(preview["code"]["saves"])


def _left(preview: Preview, event: Event) -> None:
    message = f"The preview left the story for {event['text'] or 'another site'}."
    fail(preview, {"message": message, "at": ""}, True)


def _not_started(preview: Preview, event: Event) -> None:
    cause = fault_in(event)
    message = "The preview did not start, so see .storybook/preview and its imports: "
    fail(preview, {"message": message + cause["message"], "at": cause["at"]}, True)


def _logged(preview: Preview, event: Event) -> None:
    data = as_object(event["data"])
    level = as_text(data.get("level")) or "error"
    count = data.get("count")
    if event["text"].startswith(_CRASH_LABEL):
        return
    preview["console"] = with_entry(
        preview["console"],
        {"level": level, "message": event["text"], "count": int(count) if is_number(count) else 1},
    )
    if level == "error":
        note_failed_swap(preview["code"], event["text"], preview["lastError"])
        preview["lastError"] = fault_in(event)


def _uncaught(preview: Preview, event: Event) -> None:
    _logged(preview, event)
    render = preview["render"]
    fault = fault_in(event)
    stack = as_text(as_object(event["data"]).get("stack"))
    if _IN_TEARDOWN.search(stack) is not None:
        message = f"The clean-up of the last story shown threw: {fault['message']}"
        fail(preview, {"message": message, "at": fault["at"]}, True)
    elif preview["stage"] == "replaced" or _IN_PREPARATION.search(stack) is not None:
        fail(preview, fault, False)
    elif preview["stage"] == "ready" and _is_the_renders(preview, event["time"]):
        render["uncaught"] = {**fault, "serial": render["serial"]}


def _is_the_renders(preview: Preview, time: float) -> bool:
    """A render's first failure stands. During play, Storybook itself reports what is uncaught."""
    render = preview["render"]
    failures = [render["uncaught"], render["playFailure"]]
    has_failed = any(one is not None and one["serial"] == render["serial"] for one in failures)
    return not has_failed and render["play"] != "playing" and is_settling(preview, time)


def forget_earlier_crashes(render: Render) -> None:
    if render["crash"] is not None and render["crash"]["serial"] < render["serial"]:
        render["crash"] = None
    if render["uncaught"] is not None and render["uncaught"]["serial"] < render["serial"]:
        render["uncaught"] = None


def _stir(preview: Preview, time: float) -> None:
    preview["render"]["settled"] = not is_settling(preview, time)
    preview["render"]["changedAt"] = time


def _changed(preview: Preview, event: Event) -> None:
    _stir(preview, event["time"])
    preview["render"]["moved"] = True
    # A broken component may stay blank or stale without throwing again. So it has recovered only
    # once what broke it has changed, and the story is drawn again.
    if event["text"] == "story" and preview["render"]["suspects"] == []:
        forget_earlier_crashes(preview["render"])


def _request_began(preview: Preview, event: Event) -> None:
    if is_settling(preview, event["time"]):
        preview["render"]["requests"].append(event["text"])


def _request_ended(preview: Preview, event: Event) -> None:
    if event["text"] in preview["render"]["requests"]:
        _stir(preview, event["time"])
        preview["render"]["requests"].remove(event["text"])


def _settled(preview: Preview, _event: Event) -> None:
    preview["render"]["settled"] = True


def _scan_began(preview: Preview, event: Event) -> None:
    """Its data says whether an animation is under way."""
    preview["render"]["a11y"] = None
    preview["render"]["moved"] = event["data"] is True


def _served(preview: Preview, event: Event) -> None:
    saves = preview["code"]["saves"]
    hear(preview["code"], as_object(event["data"]))
    if preview["code"]["saves"] > saves:
        render = preview["render"]
        render["serial"] += 1
        render["suspects"] = [] if is_crashed(preview) else None
        render["drawnAt"] = event["time"]
        render["settled"] = False
        render["play"] = "outdated" if render["play"] == "ended" else render["play"]
        preview["lastError"] = None


def _overheard(preview: Preview, event: Event) -> None:
    preview["code"]["overheard"] = compile_error_in(as_object(event["data"]))


def _server_lost(preview: Preview, _event: Event) -> None:
    preview["code"]["serverGone"] = True
    preview["code"]["updating"] = False


def _action_named(preview: Preview, event: Event) -> None:
    preview["actions"] = [*preview["actions"][:-1], event["data"]]


SIGHTINGS: Final[dict[str, Callable[[Preview, Event], None]]] = {
    "attached": _attached,
    "unloaded": _unloaded,
    "left": _left,
    "not-started": _not_started,
    "logged": _logged,
    "uncaught": _uncaught,
    "changed": _changed,
    "request-began": _request_began,
    "request-ended": _request_ended,
    # What is thrown after a click or a key is a handler's error, not the render's.
    "person-acted": _settled,
    "settled": _settled,
    "scan-began": _scan_began,
    "served": _served,
    "overheard": _overheard,
    "server-lost": _server_lost,
    "action-named": _action_named,
}
