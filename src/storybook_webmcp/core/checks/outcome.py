"""The `render` of a result. It is "ok" only when nothing says otherwise and nothing is unknown."""

from typing import Final

from storybook_webmcp.core.json_value import JsonObject, as_text
from storybook_webmcp.core.limits import CHANGE_LENGTH, VALUE_LENGTH
from storybook_webmcp.core.masking.mask import mask
from storybook_webmcp.core.preview.errors import Fault, told
from storybook_webmcp.core.preview.hot_updates import code_fault, is_failed_import
from storybook_webmcp.core.preview.play import current_step, failed_call
from storybook_webmcp.core.preview.state import Failure, Preview, is_idle, is_updating
from storybook_webmcp.core.text import cut

UNFINISHED: Final = "The story has not finished loading or rendering. Check again."
NOT_DRAWN: Final = (
    "The tab is not being drawn, so timers are slow and what waits for a frame has not run. "
    "Bring it to the front for a sure verdict."
)
SERVER_GONE: Final = "The dev server is gone, so this may be old code. Start it again."
_UPDATING: Final = "A saved file is still on its way to the preview. Check again."
_ABORTED: Final = "A hot update cut the render or its play function short. Check with rerun."
_EARLIER: Final = "An earlier render threw this. Any write remounts the story."
_NOT_PLAYED: Final = (
    "The play function has not run since this change, and what it set up may be gone. "
    "Check with rerun."
)
_UNWATCHED: Final = "Uncaught errors, console and screen cannot be seen in a composed Storybook."
_UNKNOWN_CAUSE: Final[Fault] = {
    "message": "The story did not load. The preview or the browser console has the error.",
    "at": "",
}


def with_note(status: JsonObject, note: str) -> JsonObject:
    if not note:
        return status
    return {**status, "note": (as_text(status.get("note")) + " " + note).strip()}


def pending(note: str) -> JsonObject:
    return {"status": "pending", "note": note}


def _error(preview: Preview, fault: Fault) -> JsonObject:
    message = told(fault["message"], preview["secrets"], VALUE_LENGTH)
    status: JsonObject = {"status": "error", "message": message}
    return {**status, "at": fault["at"]} if fault["at"] else status


def _crashed(preview: Preview, failure: Failure) -> JsonObject:
    is_earlier = failure["serial"] < preview["render"]["serial"]
    return with_note(_error(preview, failure), _EARLIER if is_earlier else "")


def _details(preview: Preview, details: JsonObject) -> JsonObject:
    if preview["disabled"]:
        return {}
    masked = {key: mask(part, preview["secrets"]) for key, part in details.items()}
    return {
        key: cut(part, CHANGE_LENGTH) if isinstance(part, str) else part
        for key, part in masked.items()
    }


def _play_outcome(preview: Preview) -> JsonObject:
    render = preview["render"]
    failure = render["playFailure"]
    if failure is None:
        return with_note({"status": "ok"}, _NOT_PLAYED if render["play"] == "outdated" else "")
    message = told(failure["message"], preview["secrets"], VALUE_LENGTH)
    if render["play"] == "outdated" and render["crash"] is None:
        return {"status": "ok", "playFailedEarlier": message}
    details = _details(preview, failed_call(render["calls"], failure["message"]))
    return {"status": "play-failed", "message": message, **details}


def _of_the_render(preview: Preview) -> JsonObject:
    render = preview["render"]
    crash = render["crash"]
    failure = render["playFailure"]
    # With `throwPlayFunctionExceptions`, a play function's error is shown as a crash too.
    if crash is not None and (failure is None or crash["message"] != failure["message"]):
        return _crashed(preview, crash)
    if render["uncaught"] is not None:
        return {**_crashed(preview, render["uncaught"]), "uncaught": True}
    if not is_idle(preview):
        if render["play"] != "playing":
            return pending(UNFINISHED)
        step = current_step(render["calls"])
        return {"status": "playing", **_details(preview, {"step": step} if step else {})}
    if "aborted" in (render["play"], render["phase"]):
        return pending(_ABORTED)
    return _play_outcome(preview)


def _load_fault(preview: Preview) -> Fault:
    own = preview["loadFault"]
    if own is not None and not is_failed_import(own["message"]):
        return own
    return preview["code"]["overheard"] or own or _UNKNOWN_CAUSE


def _of_the_preview(preview: Preview) -> JsonObject:
    broken_code = code_fault(preview["code"])
    if is_updating(preview):
        return pending(_UPDATING)
    if broken_code is not None:
        return _error(preview, broken_code)
    if preview["stage"] == "failed":
        return _error(preview, _load_fault(preview))
    return _of_the_render(preview) if preview["stage"] == "ready" else pending(UNFINISHED)


def render_status(preview: Preview) -> JsonObject:
    status = _of_the_preview(preview)
    if preview["code"]["serverGone"]:
        return pending(SERVER_GONE) if status["status"] == "ok" else with_note(status, SERVER_GONE)
    return with_note(
        status, _UNWATCHED if status["status"] == "ok" and not preview["watched"] else ""
    )
