"""The errors and warnings that a story has logged, each kind once."""

import re
from typing import TypedDict

from storybook_webmcp.core.limits import CONSOLE_KINDS

_PLACEHOLDER = re.compile(r"(%[sdifoOc])")


class Logged(TypedDict):
    # "error" or "warn".
    level: str
    message: str
    count: int


def formatted(parts: list[str]) -> str:
    """As the console prints its arguments, less the styles."""
    rest = parts[1:]
    text = ""
    pieces: list[str] = _PLACEHOLDER.split("".join(parts[:1]))
    for piece in pieces:
        if rest and _PLACEHOLDER.fullmatch(piece) is not None:
            value = rest.pop(0)
            text += "" if piece == "%c" else value
        else:
            text += piece
    return " ".join([text, *rest])


def with_entry(console: list[Logged], entry: Logged) -> list[Logged]:
    """Errors come first, so that warnings never crowd one out."""
    for known in console:
        if known["level"] == entry["level"] and known["message"] == entry["message"]:
            known["count"] += entry["count"]
            return console
    return sorted([*console, entry], key=lambda one: one["level"])[:CONSOLE_KINDS]
