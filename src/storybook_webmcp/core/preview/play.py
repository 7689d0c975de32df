"""Where a play function is, or where it failed, from the calls that Storybook instruments."""

from typing import Final, TypedDict

from storybook_webmcp.core.json_value import (
    Json,
    JsonObject,
    as_object,
    as_text,
    to_text,
)
from storybook_webmcp.core.preview.errors import gist


class PlayCall(TypedDict):
    method: str
    args: list[Json]
    # What the method was reached through: names, and references to earlier calls.
    path: list[Json]
    # The calls that it is inside of, outermost first, and then itself.
    lineage: list[str]
    active: bool
    exception: JsonObject


class PlayPlace(TypedDict):
    """Where a play function is or failed. What is not known is empty."""

    step: str
    call: str
    # `expected` and `actual`, where an assertion had them.
    compared: JsonObject


NOWHERE: Final[PlayPlace] = {"step": "", "call": "", "compared": {}}


def note_call(calls: dict[str, PlayCall], call: PlayCall) -> None:
    # Moved to the end, so that the calls are in the order of their latest news.
    calls.pop(call["lineage"][-1], None)
    calls[call["lineage"][-1]] = call


def is_in_a_call(calls: dict[str, PlayCall]) -> bool:
    """A step is the user's own code, which may wait for ever."""
    return any(call["active"] and call["method"] != "step" for call in calls.values())


def calls_made(calls: dict[str, PlayCall]) -> int:
    """How far the play function got. What `waitFor` and its like try again counts once."""
    steps = {call_id: True for call_id, call in calls.items() if call["method"] == "step"}
    return len([one for one in calls.values() if all(at in steps for at in one["lineage"][:-1])])


def _spell_value(calls: dict[str, PlayCall], value: Json) -> str:
    """Storybook sends what JSON cannot hold as `{__kind__: details}`."""
    if isinstance(value, list):
        return "[" + ", ".join([_spell_value(calls, item) for item in value]) + "]"
    if not isinstance(value, dict):
        return to_text(value)
    if "__callId__" in value:
        source = calls.get(as_text(value["__callId__"]))
        return "…" if source is None else _spell(calls, source)
    for key, details in [(key, as_object(part)) for key, part in value.items()]:
        if key == "__regexp__":
            return f"/{as_text(details.get('source'))}/{as_text(details.get('flags'))}"
        if key == "__element__":
            return f"<{as_text(details.get('localName'))}>"
        if key in ("__function__", "__class__"):
            return as_text(details.get("name")) or "() => …"
    return "{" + ", ".join([f"{key}: {_spell_value(calls, value[key])}" for key in value]) + "}"


def _spell(calls: dict[str, PlayCall], call: PlayCall) -> str:
    path = [one if isinstance(one, str) else _spell_value(calls, one) for one in call["path"]]
    # The canvas that a query was made on says nothing.
    telling = [one for one in path if not one.startswith(("within(", "…"))]
    args = ", ".join([_spell_value(calls, arg) for arg in call["args"]])
    return ".".join([*telling, call["method"]]) + f"({args})"


def _step_of(calls: dict[str, PlayCall], call: PlayCall) -> str:
    around = [calls[one] for one in call["lineage"] if one in calls]
    return " > ".join([as_text(one["args"][0]) for one in around if one["method"] == "step"])


def current_step(calls: dict[str, PlayCall]) -> str:
    steps = [_step_of(calls, call) for call in calls.values() if call["active"]]
    return max(steps, key=lambda step: len(step), default="")


def failed_call(calls: dict[str, PlayCall], message: str) -> PlayPlace:
    """Where the error with this message was thrown.

    Other calls may have thrown too, and been caught or tried again.
    """
    for last in reversed(list(calls.values())):
        exception = last["exception"]
        if exception and gist(as_text(exception.get("message"))) == gist(message):
            origin = calls.get(as_text(exception.get("callId")), last)
            compared = {**exception, **origin["exception"]}
            return {
                "step": _step_of(calls, origin),
                "call": "" if origin["method"] == "step" else _spell(calls, origin),
                "compared": {
                    key: compared[key] for key in ["expected", "actual"] if key in compared
                },
            }
    return NOWHERE
