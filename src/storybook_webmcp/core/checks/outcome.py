"""How a render ended. It is "ok" only when nothing says otherwise and nothing is unknown."""

from typing import Final, Literal, TypeAlias, TypedDict

from storybook_webmcp.core.preview.errors import Fault
from storybook_webmcp.core.preview.hot_updates import (
    code_fault,
    is_failed_import,
    is_server_gone,
    own_shared_error,
)
from storybook_webmcp.core.preview.play import (
    NOWHERE,
    PlayPlace,
    calls_made,
    current_step,
    failed_call,
)
from storybook_webmcp.core.preview.state import Failure, Preview, has_failed, is_idle, is_updating

Status: TypeAlias = Literal["ok", "error", "play-failed", "playing", "pending"]
# Why a status is not the whole truth. describe.py has a sentence for each.
Caveat: TypeAlias = Literal[
    "unfinished",
    "left",
    "updating",
    "aborted",
    "earlier-render",
    "not-played",
    "unwatched",
    "server-gone",
    "not-painted",
    "requesting",
    "changing",
]

_UNKNOWN_CAUSE: Final[Fault] = {
    "message": "The story did not load. The preview or the browser console has the error.",
    "at": "",
}


class Outcome(TypedDict):
    status: Status
    # The error and its file. Under "ok", how the play function failed before the latest change.
    message: str
    at: str
    uncaught: bool
    place: PlayPlace
    # How far a failed play function got.
    callsMade: int
    caveats: list[Caveat]


def new_outcome(status: Status, message: str = "") -> Outcome:
    return {
        "status": status,
        "message": message,
        "at": "",
        "uncaught": False,
        "place": NOWHERE,
        "callsMade": 0,
        "caveats": [],
    }


def with_caveat(outcome: Outcome, caveat: Caveat, holds: bool = True) -> Outcome:
    return {**outcome, "caveats": [*outcome["caveats"], caveat]} if holds else outcome


def pending(caveat: Caveat) -> Outcome:
    return with_caveat(new_outcome("pending"), caveat)


def has_rendered(outcome: Outcome) -> bool:
    return outcome["status"] in ("ok", "play-failed")


def is_unfinished(outcome: Outcome) -> bool:
    return outcome["status"] in ("pending", "playing")


def _error(fault: Fault) -> Outcome:
    return {**new_outcome("error", fault["message"]), "at": fault["at"]}


def _crashed(preview: Preview, failure: Failure) -> Outcome:
    is_earlier = failure["serial"] < preview["render"]["serial"]
    return with_caveat(_error(failure), "earlier-render", is_earlier)


def _of_the_play(preview: Preview) -> Outcome:
    render = preview["render"]
    failure = render["playFailure"]
    if failure is None:
        return with_caveat(new_outcome("ok"), "not-played", render["play"] == "outdated")
    if render["play"] == "outdated" and render["crash"] is None:
        return new_outcome("ok", failure["message"])
    return {
        **new_outcome("play-failed", failure["message"]),
        "place": failed_call(render["calls"], failure["message"]),
        "callsMade": calls_made(render["calls"]),
    }


def _of_the_render(preview: Preview) -> Outcome:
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
            return pending("unfinished")
        place: PlayPlace = {**NOWHERE, "step": current_step(render["calls"])}
        return {**new_outcome("playing"), "place": place}
    if "aborted" in (render["play"], render["phase"]):
        return pending("aborted")
    return _of_the_play(preview)


def _load_fault(preview: Preview) -> Fault:
    own = preview["loadFault"]
    if own is not None and not is_failed_import(own["message"]):
        return own
    return own_shared_error(preview["code"]) or own or _UNKNOWN_CAUSE


def _of_the_preview(preview: Preview) -> Outcome:
    broken_code = code_fault(preview["code"])
    if is_updating(preview):
        return pending("updating")
    if broken_code is not None:
        return _error(broken_code)
    if has_failed(preview):
        return _error(_load_fault(preview))
    return _of_the_render(preview) if preview["stage"] == "ready" else pending("unfinished")


def outcome_of(preview: Preview) -> Outcome:
    outcome = _of_the_preview(preview)
    is_ok = outcome["status"] == "ok"
    if is_server_gone(preview["code"]):
        return pending("server-gone") if is_ok else with_caveat(outcome, "server-gone")
    return with_caveat(outcome, "unwatched", is_ok and not preview["watched"])
