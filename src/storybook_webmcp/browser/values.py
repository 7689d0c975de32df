"""Copies whatever Storybook holds into bounded plain JSON, and notes what was lost on the way."""

from math import isfinite
from typing import Any

from js_browser import Number, Object, String, WeakSet, undefined
from storybook_webmcp.core.json_value import Json, JsonObject, is_number
from storybook_webmcp.core.state import Reading

# Room for any value that one call can write, and for a type of the depth that we compile.
_MOST_PARTS = 40000
_MOST_LEVELS = 16


def tag_of(raw: object) -> str:
    """JavaScript's own name for the kind of value. It holds across frames, unlike `instanceof`."""
    return String(Object.prototype.toString.call(raw))[8:-1]


def keys_of(raw: object) -> list[str]:
    return [] if raw is None else Object.keys(raw)


def text_of(raw: object) -> str:
    return "" if raw is None else String(raw)


def at(raw: Any, *path: str) -> Any:
    """`raw?.a?.b`"""
    for key in path:
        raw = undefined if raw is None else raw[key]
    return raw


def argument(given: list[object], position: int) -> object:
    """Of a call that a proxy has trapped. One that was left out is `undefined`."""
    return given[position] if position < len(given) else undefined


def is_new_to(known: WeakSet, thing: object) -> bool:
    """It is known from then on."""
    is_new = thing is not None and not known.has(thing)
    if is_new:
        known.add(thing)
    return is_new


class _Copier:
    def __init__(self) -> None:
        self.parts_left = _MOST_PARTS
        self.ancestors: list[object] = []
        self.inexact = False
        self.opaque = False

    def stand_in(self, what: str, opaque: bool) -> str:
        self.inexact = True
        self.opaque = self.opaque or opaque
        return "[" + what + "]"

    def copy(self, raw: Any) -> Json:
        self.parts_left -= 1
        value: object = raw
        if isinstance(value, (str, bool)) or (is_number(value) and isfinite(value)):
            return value
        if value is None:
            self.inexact = self.inexact or raw is undefined
            return None
        tag = tag_of(raw)
        if tag == "Date":
            return self.copy(raw.toJSON())
        if tag == "Number":
            return self.stand_in(String(raw), False)
        if tag == "BigInt":
            return self.stand_in(String(raw) + "n", True)
        if tag not in ("Object", "Array"):
            return self.stand_in(tag, True)
        if tag_of(raw["$$typeof"]) == "Symbol":
            return self.stand_in("element", True)
        if raw["__isClassInstance__"] is True:
            return self.stand_in(String(raw["__className__"]), True)
        if any(ancestor is value for ancestor in self.ancestors):
            return self.stand_in("cycle", True)
        if len(self.ancestors) >= _MOST_LEVELS:
            return self.stand_in(tag, False)
        self.ancestors.append(value)
        copied = self.array(raw) if tag == "Array" else self.record(raw)
        self.ancestors.pop()
        return copied

    def has_room(self) -> bool:
        self.inexact = self.inexact or self.parts_left <= 0
        return self.parts_left > 0

    def array(self, raw: list[object]) -> Json:
        items: list[Json] = []
        for item in raw:
            if not self.has_room():
                break
            items.append(self.copy(item))
        return items

    def record(self, raw: Any) -> Json:
        members: JsonObject = {}
        for key in Object.keys(raw):
            if not self.has_room():
                break
            if raw[key] is not undefined:
                members[key] = self.copy(raw[key])
        return members


def detach(raw: object) -> Json:
    if raw is None:
        return None
    return raw if isinstance(raw, (str, bool)) else _Copier().copy(raw)


def read(raw: object) -> Reading:
    copier = _Copier()
    reading: Reading = {"json": copier.copy(raw)}
    if copier.inexact:
        reading["inexact"] = True
    if copier.opaque:
        reading["opaque"] = True
    if isinstance(reading["json"], str) and not isinstance(raw, str) and not copier.inexact:
        reading["time"] = Number(raw)
    return reading


def read_each(raw: Any) -> dict[str, Reading]:
    """Args or globals. One that is `undefined` is unset, and left out."""
    return {name: read(raw[name]) for name in keys_of(raw) if raw[name] is not undefined}


def message_of(error: object) -> str:
    message = at(error, "message")
    return String(error if message is None else message)
