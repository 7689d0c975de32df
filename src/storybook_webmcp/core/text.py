"""Short, clean pieces of text for messages and descriptions."""

import re

from storybook_webmcp.core.json_value import Json, JsonObject, to_text

_ANSI = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_STACK_FRAME = re.compile(r"\n +at [^\n]*")
_SPACES = re.compile(r"[ \t\r\n]+")
_ECHO_LENGTH = 60
NAMED_IN_A_MESSAGE = 12


def cut(text: str, limit: int) -> str:
    """At most `limit` characters, the last being `…` where any were dropped."""
    if len(text) <= limit:
        return text
    # By code point, since a slice counts UTF-16 units in the browser and could split a pair.
    characters = list(text[: 2 * limit + 2])
    return text if len(characters) <= limit else "".join(characters[: limit - 1]) + "…"


def one_line(text: str) -> str:
    return _SPACES.sub(" ", text).strip()


def plain_message(text: str) -> str:
    """An error's message without terminal colours and stack frames."""
    return _STACK_FRAME.sub("", _ANSI.sub("", text)).strip()


def echo(value: Json) -> str:
    return cut(to_text(value), _ECHO_LENGTH)


def short(name: str) -> str:
    return cut(name, _ECHO_LENGTH)


def listing(items: list[str]) -> str:
    more = f" and {len(items) - NAMED_IN_A_MESSAGE} more" if len(items) > NAMED_IN_A_MESSAGE else ""
    return ", ".join([short(item) for item in items[:NAMED_IN_A_MESSAGE]]) + more


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" + ("" if count == 1 else "s")


def spell_values(values: JsonObject) -> str:
    return ", ".join([f"{name}={echo(value)}" for name, value in values.items()])


def unique(texts: list[str]) -> list[str]:
    """In the order in which each first comes."""
    seen: set[str] = set()
    kept: list[str] = []
    for text in texts:
        if text not in seen:
            seen.add(text)
            kept.append(text)
    return kept


def counts_of(texts: list[str]) -> dict[str, int]:
    counts: dict[str, int] = {}
    for text in texts:
        counts[text] = counts.get(text, 0) + 1
    return counts
