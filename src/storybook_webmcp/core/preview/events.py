"""What the reducer is told: by Storybook's channel, and by the watcher of a preview's frame."""

from typing import TypedDict

from storybook_webmcp.core.json_value import Json


class Event(TypedDict):
    kind: str
    # The composed Storybook that it concerns, or "" for the local one.
    preview: str
    storyId: str
    fromManager: bool
    # Milliseconds, on the Manager's clock.
    time: float
    # A phase, an error's message or a renderer's name.
    text: str
    # The args or globals that a request names; None for all of them.
    names: list[str] | None
    data: Json


def sighting(kind: str, time: float, text: str, data: Json) -> Event:
    """What the watcher saw in a local preview."""
    return {
        "kind": kind,
        "preview": "",
        "storyId": "",
        "fromManager": False,
        "time": time,
        "text": text,
        "names": [],
        "data": data,
    }


def is_frequent(event: Event) -> bool:
    """These come in floods, and end no wait."""
    return event["kind"] in ("changed", "logged", "called", "request-began", "request-ended")
