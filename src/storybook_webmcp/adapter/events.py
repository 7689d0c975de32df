"""The channel events that we follow, and the little that we keep of each."""

from collections.abc import Callable
from typing import Any, Final

from js_browser import Object, String, performance, undefined
from storybook_webmcp.adapter.a11y import read_report, report_in
from storybook_webmcp.adapter.story_data import is_disabled
from storybook_webmcp.adapter.story_index import url_id
from storybook_webmcp.browser.values import at, detach, keys_of, message_of, tag_of
from storybook_webmcp.core.json_value import Json, JsonObject, as_text
from storybook_webmcp.core.preview.events import Event

PHASE: Final = "storyRenderPhaseChanged"
ACTION: Final = "storybook/actions/action-event"
SCAN_REQUEST: Final = "storybook/a11y/manual"
KINDS: Final[dict[str, str]] = {
    "setGlobals": "booted",
    "currentStoryWasSet": "selected",
    "storyChanged": "replaced",
    "storyUnchanged": "unchanged",
    "storyPrepared": "prepared",
    "docsPrepared": "docs-prepared",
    "docsRendered": "docs-rendered",
    "storyMissing": "missing",
    "configError": "misconfigured",
    "storyHotUpdated": "hot-updated",
    "updateGlobals": "globals-requested",
    "globalsUpdated": "globals-updated",
    "updateStoryArgs": "args-requested",
    "resetStoryArgs": "args-requested",
    "storyArgsUpdated": "args-updated",
    "forceRemount": "remount-requested",
    PHASE: "phase",
    "storyFinished": "finished",
    "storyThrewException": "crashed",
    "storyErrored": "crashed",
    "playFunctionThrewException": "play-failed",
    "unhandledErrorsWhilePlaying": "play-failed",
    "storybook/instrumenter/call": "called",
    "storybook/a11y/result": "scanned",
    "storybook/a11y/error": "scanned",
    ACTION: "action",
    "storybook/themes/REGISTER_THEMES": "setup",
    "setConfig": "setup",
    "setCurrentStory": "setup",
}


def stack_of(error: object) -> JsonObject:
    return {"stack": as_text(detach(at(error, "stack")))}


def _event_name(raw: Any) -> str | None:
    """For a DOM event, or React's wrapper of one."""
    if at(raw, "target") is None or at(raw, "bubbles") is None:
        return None
    target = raw.target
    name = String(target.localName or target["__className__"] or tag_of(target))
    label = "#" + String(target.id) if target.id else ""
    return f"[{String(raw.type)} event on {name}{label}]"


def _logged_args(logged: Any) -> list[Any]:
    args = at(logged, "data", "args")
    return Object.values(args) if tag_of(args) == "Array" else [args]


def _action(logged: Any) -> Json:
    name = detach(at(logged, "data", "name"))
    args = at(logged, "data", "args")
    if args is undefined:
        return {"name": name}
    told: list[Json] = [_event_name(one) or detach(one) for one in _logged_args(logged)]
    return {"name": name, "args": told if tag_of(args) == "Array" else told[0]}


def named_action(logged: object) -> Json:
    """An action that was given a DOM event, whose type and target the channel would drop."""
    has_event = any(_event_name(one) is not None for one in _logged_args(logged))
    return _action(logged) if has_event else None


_TEXT: Final[dict[str, Callable[[Any], str]]] = {
    "storyPrepared": lambda raw: as_text(detach(at(raw, "parameters", "renderer"))),
    "configError": message_of,
    PHASE: lambda raw: String(raw.newPhase),
    "storyThrewException": message_of,
    "storyErrored": lambda raw: String(raw.title) + " " + String(raw.description),
    "playFunctionThrewException": message_of,
    "unhandledErrorsWhilePlaying": lambda raw: "Unhandled error: " + message_of(raw[0]),
}
_DATA: Final[dict[str, Callable[[Any], Json]]] = {
    "storyPrepared": lambda raw: {
        "a11y": detach(at(raw, "parameters", "a11y")),
        "disabled": is_disabled(raw.parameters),
    },
    "globalsUpdated": lambda raw: {
        "initial": detach(raw.initialGlobals),
        "a11yManual": at(raw.globals, "a11y", "manual") is True,
    },
    PHASE: lambda raw: detach(raw.renderId),
    "configError": stack_of,
    "storyThrewException": stack_of,
    "storyFinished": report_in,
    "storybook/a11y/result": read_report,
    "storybook/a11y/error": lambda raw: read_report({"error": raw}),
    "storybook/instrumenter/call": detach,
    ACTION: _action,
}
_NAMES: Final[dict[str, Callable[[Any], list[str] | None]]] = {
    "updateGlobals": lambda raw: keys_of(raw.globals),
    "updateStoryArgs": lambda raw: keys_of(raw.updatedArgs),
    "resetStoryArgs": lambda raw: None if raw.argNames is None else Object.values(raw.argNames),
}


def _story_id(raw: Any) -> str:
    for candidate in [raw, at(raw, "storyId"), at(raw, "id")]:
        if tag_of(candidate) == "String":
            return String(candidate)
    return ""


def to_event(name: str, raw: object, preview: str, from_manager: bool) -> Event:
    return {
        "kind": KINDS[name],
        "preview": preview,
        "storyId": url_id(preview, _story_id(raw)),
        "fromManager": from_manager,
        "time": performance.now(),
        "text": _TEXT[name](raw) if name in _TEXT else "",
        "names": _NAMES[name](raw) if name in _NAMES else [],
        "data": _DATA[name](raw) if name in _DATA else None,
    }
