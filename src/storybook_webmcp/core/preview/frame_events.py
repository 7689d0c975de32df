"""What watching a frame adds to a preview's state. Storybook's channel tells none of this."""

from collections.abc import Callable
from typing import Final, TypeAlias

from storybook_webmcp.core.preview.console import with_entry
from storybook_webmcp.core.preview.errors import Fault, thrown
from storybook_webmcp.core.preview.events import Event
from storybook_webmcp.core.preview.hot_updates import (
    note_failed_swap,
    note_message,
    note_missing,
    note_shared_error,
)
from storybook_webmcp.core.preview.settling import AWAITED_TIMER_MS, is_settling
from storybook_webmcp.core.preview.state import Preview, Render, is_crashed

Handler: TypeAlias = Callable[[Preview, Event], None]


def fault_in(event: Event) -> Fault:
    return thrown(event["text"], event.get("stack", ""))


def _attached(preview: Preview, _event: Event) -> None:
    preview["watched"] = True


def log(preview: Preview, event: Event) -> None:
    level = event.get("level", "error")
    preview["console"] = with_entry(
        preview["console"],
        {"level": level, "message": event["text"], "count": event.get("count", 1)},
    )
    if level == "error":
        note_failed_swap(preview["code"], event["text"], preview["lastError"])
        preview["lastError"] = fault_in(event)


def _uncaught(preview: Preview, event: Event) -> None:
    """A render's first failure stands. During play, Storybook itself reports what is uncaught."""
    log(preview, event)
    render = preview["render"]
    if render["use"]["isStepping"]:
        render["use"]["error"] = render["use"]["error"] or fault_in(event)
        return
    failures = [render["uncaught"], render["playFailure"]]
    has_failed = any(one is not None and one["serial"] == render["serial"] for one in failures)
    is_ignored = preview["story"]["ignoresUnhandled"] and render["play"] != "none"
    if preview["stage"] != "ready" or has_failed or is_ignored or render["play"] == "playing":
        return
    if is_settling(preview, event["time"]):
        render["uncaught"] = {**fault_in(event), "serial": render["serial"]}


def forget_earlier_crashes(render: Render) -> None:
    if render["crash"] is not None and render["crash"]["serial"] < render["serial"]:
        render["crash"] = None
    if render["uncaught"] is not None and render["uncaught"]["serial"] < render["serial"]:
        render["uncaught"] = None


def _note_change(preview: Preview, time: float) -> None:
    activity = preview["render"]["activity"]
    activity["settled"] = not is_settling(preview, time)
    activity["changedAt"] = time


def _dom_changed(preview: Preview, event: Event) -> None:
    _note_change(preview, event["time"])
    preview["render"]["scanIsStale"] = True
    if event.get("inContent"):
        preview["render"]["activity"]["contentChangedAt"] = event["time"]
    # A broken component may stay blank or stale without throwing again. So it has recovered only
    # once what broke it has changed, and the story is drawn again.
    if event.get("inStory") and preview["render"]["suspects"] == []:
        forget_earlier_crashes(preview["render"])


def _request_began(preview: Preview, event: Event) -> None:
    if is_settling(preview, event["time"]):
        preview["render"]["activity"]["requests"].append(event["text"])


def _request_ended(preview: Preview, event: Event) -> None:
    requests = preview["render"]["activity"]["requests"]
    if event["text"] in requests:
        _note_change(preview, event["time"])
        requests.remove(event["text"])


def _timer_set(preview: Preview, event: Event) -> None:
    """No check waits for a long timer, but a play function that does so is not stuck."""
    render = preview["render"]
    activity = render["activity"]
    is_long = event["delay"] > AWAITED_TIMER_MS
    if render["play"] == "playing" or (not is_long and is_settling(preview, event["time"])):
        activity["timers"][event["text"]] = event["delay"]


def _timer_ended(preview: Preview, event: Event) -> None:
    activity = preview["render"]["activity"]
    if activity["timers"].pop(event["text"], None) is not None:
        activity["timerAt"] = event["time"]


def _settled(preview: Preview, _event: Event) -> None:
    preview["render"]["activity"]["settled"] = True


def _person_acted(preview: Preview, event: Event) -> None:
    """What is thrown after a click or a key is a handler's error, not the render's."""
    _settled(preview, event)
    preview["render"]["use"]["byPerson"] = True


def _password_seen(preview: Preview, event: Event) -> None:
    """Each key makes a longer one. Its beginning alone would blot out single letters."""
    password, known = event["text"], preview["passwords"]
    if not any(one.startswith(password) for one in known):
        preview["passwords"] = [*[one for one in known if not password.startswith(one)], password]


def _step_began(preview: Preview, event: Event) -> None:
    """The timers and requests that it sets off are waited for, as a render's are."""
    render = preview["render"]
    use = render["use"]
    render["use"] = {**use, "steps": use["steps"] + 1, "isStepping": True, "error": None}
    render["activity"]["settled"] = False
    render["activity"]["drawnAt"] = event["time"]
    # A field's value or the focus can change with no change to the DOM.
    render["scanIsStale"] = True


def _steps_ended(preview: Preview, event: Event) -> None:
    if preview["render"]["use"]["isStepping"]:
        preview["render"]["use"]["isStepping"] = False
        _settled(preview, event)


def _watch_began(preview: Preview, _event: Event) -> None:
    preview["watches"] += 1


def _watch_ended(preview: Preview, _event: Event) -> None:
    preview["watches"] -= 1


def _scan_began(preview: Preview, event: Event) -> None:
    preview["render"]["scan"] = None
    preview["render"]["scanIsStale"] = event.get("moving", False)


def _action_named(preview: Preview, event: Event) -> None:
    preview["actions"] = [*preview["actions"][:-1], event["action"]]


def _file_failed(preview: Preview, event: Event) -> None:
    preview["code"]["failedFiles"].append(event["text"])


def _server_message(preview: Preview, event: Event) -> None:
    saves = preview["code"]["saves"]
    note_message(preview["code"], event["message"])
    if preview["code"]["saves"] > saves:
        render = preview["render"]
        render["serial"] += 1
        render["suspects"] = [] if is_crashed(preview) else None
        render["activity"]["drawnAt"] = event["time"]
        render["activity"]["settled"] = False
        render["play"] = "outdated" if render["play"] == "ended" else render["play"]
        preview["lastError"] = None


def _shared_compile_error(preview: Preview, event: Event) -> None:
    note_shared_error(preview["code"], event["message"])


def _socket_closed(preview: Preview, _event: Event) -> None:
    preview["code"]["connected"] = False
    preview["code"]["updating"] = False


def _server_asked(preview: Preview, event: Event) -> None:
    preview["code"]["answers"] = event["kind"] == "server-answered"


FRAME_HANDLERS: Final[dict[str, Handler]] = {
    "attached": _attached,
    "logged": log,
    "uncaught": _uncaught,
    "dom-changed": _dom_changed,
    "code-requested": lambda preview, event: _note_change(preview, event["time"]),
    "request-began": _request_began,
    "request-ended": _request_ended,
    "timer-set": _timer_set,
    "timer-ended": _timer_ended,
    "person-acted": _person_acted,
    "password-seen": _password_seen,
    "step-began": _step_began,
    "steps-ended": _steps_ended,
    "settled": _settled,
    "watch-began": _watch_began,
    "watch-ended": _watch_ended,
    "scan-requested": _scan_began,
    "scan-began": _scan_began,
    "action-named": _action_named,
    "file-failed": _file_failed,
    "file-missing": lambda preview, event: note_missing(preview["code"], event["text"]),
    "server-message": _server_message,
    "shared-compile-error": _shared_compile_error,
    "socket-closed": _socket_closed,
    "server-answered": _server_asked,
    "server-silent": _server_asked,
}
