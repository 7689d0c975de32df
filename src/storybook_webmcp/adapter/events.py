"""The channel events that we follow, and the little that we keep of each."""

from collections.abc import Callable
from typing import Any, Final

from js_browser import Object, String, undefined
from js_dom import Document, performance
from storybook_webmcp.adapter.a11y import failed_scan, read_scan, scan_in
from storybook_webmcp.adapter.story_data import is_disabled, withheld_by_story
from storybook_webmcp.adapter.story_index import url_id
from storybook_webmcp.browser.values import at, detach, keys_of, message_of, tag_of, text_of
from storybook_webmcp.core.json_value import (
    Json,
    JsonObject,
    as_list,
    as_names,
    as_object,
    as_text,
)
from storybook_webmcp.core.preview.events import ChannelKind, Event, new_event

PHASE: Final = "storyRenderPhaseChanged"
ACTION: Final = "storybook/actions/action-event"

KINDS: Final[dict[str, ChannelKind]] = {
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
    "storybook/themes/REGISTER_THEMES": "configured",
    "setConfig": "configured",
    "setCurrentStory": "configured",
}

_RECOVERING_RENDERERS: Final = ["web-components", "html"]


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


def _action(logged: Any) -> JsonObject:
    name = detach(at(logged, "data", "name"))
    args = at(logged, "data", "args")
    if args is undefined:
        return {"name": name}
    told: list[Json] = [_event_name(one) or detach(one) for one in _logged_args(logged)]
    return {"name": name, "args": told if tag_of(args) == "Array" else told[0]}


def named_action(logged: object) -> JsonObject | None:
    """An action that was given a DOM event, whose type and target the channel would drop."""
    has_event = any(_event_name(one) is not None for one in _logged_args(logged))
    return _action(logged) if has_event else None


def _prepared(event: Event, raw: Any, _document: Document | None) -> Event:
    parameters = raw.parameters
    test = text_of(at(parameters, "a11y", "test"))
    event["story"] = {
        "isDocs": event["kind"] == "docs-prepared",
        "recovers": text_of(at(parameters, "renderer")) in _RECOVERING_RENDERERS,
        "disabled": event["kind"] == "prepared" and is_disabled(parameters),
        "a11yOff": at(parameters, "a11y", "disable") is True or test == "off",
        "a11yFails": test == "error",
        "ignoresUnhandled": at(parameters, "test", "dangerouslyIgnoreUnhandledErrors") is True,
    }
    return {**event, "withheld": withheld_by_story(raw)} if event["kind"] == "prepared" else event


def _globals_updated(event: Event, raw: Any, _document: Document | None) -> Event:
    initial = as_object(detach(raw.initialGlobals))
    event["globals"] = {
        "initial": initial,
        # addon-a11y declares a global of that name.
        "hasA11yAddon": "a11y" in initial,
        "a11yManual": at(raw.globals, "a11y", "manual") is True,
    }
    return event


def _thrown(event: Event, raw: Any, _document: Document | None) -> Event:
    return {**event, "text": message_of(raw), "stack": text_of(at(raw, "stack"))}


def _finished(event: Event, raw: Any, document: Document | None) -> Event:
    scan = scan_in(raw, document)
    return event if scan is None else {**event, "scan": scan}


def _called(event: Event, raw: Any, _document: Document | None) -> Event:
    call = as_object(detach(raw))
    event["call"] = {
        "method": as_text(call.get("method")),
        "args": as_list(call.get("args")),
        "path": as_list(call.get("path")),
        "lineage": [*as_names(call.get("ancestors")), as_text(call.get("id"))],
        "active": call.get("status") == "active",
        "exception": as_object(call.get("exception")),
    }
    return event


# Each adds to the event what its payload tells. The last argument is the preview's document.
_READERS: Final[dict[str, Callable[[Event, Any, Document | None], Event]]] = {
    "storyPrepared": _prepared,
    "docsPrepared": _prepared,
    "globalsUpdated": _globals_updated,
    "updateGlobals": lambda event, raw, _: {**event, "names": keys_of(raw.globals)},
    "updateStoryArgs": lambda event, raw, _: {**event, "names": keys_of(raw.updatedArgs)},
    "resetStoryArgs": lambda event, raw, _: (
        event if raw.argNames is None else {**event, "names": Object.values(raw.argNames)}
    ),
    PHASE: lambda event, raw, _: {
        **event,
        "text": String(raw.newPhase),
        "renderId": detach(raw.renderId),
    },
    "storyFinished": _finished,
    "configError": _thrown,
    "storyThrewException": _thrown,
    "storyErrored": lambda event, raw, _: {
        **event,
        "text": String(raw.title) + " " + String(raw.description),
    },
    "playFunctionThrewException": lambda event, raw, _: {**event, "text": message_of(raw)},
    "unhandledErrorsWhilePlaying": lambda event, raw, _: {
        **event,
        "text": "Unhandled error: " + message_of(raw[0]),
    },
    "storybook/instrumenter/call": _called,
    "storybook/a11y/result": lambda event, raw, page: {**event, "scan": read_scan(raw, page)},
    "storybook/a11y/error": lambda event, raw, _: {**event, "scan": failed_scan(raw)},
    ACTION: lambda event, raw, _: {**event, "action": _action(raw)},
}


def _story_id(raw: Any) -> str:
    for candidate in [raw, at(raw, "storyId"), at(raw, "id")]:
        if tag_of(candidate) == "String":
            return String(candidate)
    return ""


def to_event(name: str, raw: object, ref: str, document: Document | None) -> Event:
    """`ref` names a composed Storybook, or is "". `document` is None for such a one."""
    event = new_event(KINDS[name], performance.now())
    event["storyId"] = url_id(ref, _story_id(raw))
    if ref:
        event["ref"] = ref
    return _READERS[name](event, raw, document) if name in _READERS else event
