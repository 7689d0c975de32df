"""Finds a secret that was escaped for CSS, HTML, JSON or a URL, or was cut short by an assertion.

Encoders differ in which characters they escape, so each character may take any of its spellings.
"""

import re
from typing import Final

_ESCAPE_OR_ELLIPSIS = re.compile(r"[\\%&+…]|\.\.\.")
_LETTER = re.compile(r"[A-Za-z]")
_NAMED: Final[dict[str, str]] = {
    "&": "&amp;",
    "<": "&lt;",
    ">": "&gt;",
    '"': "&quot;",
    "'": "&apos;",
    "\xa0": "&nbsp;",
    " ": "+",
    "\b": "\\b",
    "\f": "\\f",
    "\n": "\\n",
    "\r": "\\r",
    "\t": "\\t",
}
# The characters that must be left of a secret that was cut short. Fewer tell nothing.
_SHORTEST_START = 4


def _hex(number: int, width: int) -> str:
    last = "0123456789abcdef"[number % 16]
    return _hex(number // 16, width - 1) + last if number > 15 or width > 1 else last


def _percent_encoded(point: int) -> str:
    """The bytes of its UTF-8."""
    tail = ""
    room = 0x80
    while point >= room:
        room = (room if tail else 0x40) // 2
        tail = "%" + _hex(0x80 + point % 64, 2) + tail
        point //= 64
    return "%" + _hex(point + (256 - 2 * room if tail else 0), 2) + tail


def _spellings(character: str) -> list[str]:
    if _LETTER.fullmatch(character) is not None:
        return [character]
    point = ord(character)
    percent = _percent_encoded(point)
    return [
        percent.upper(),
        percent,
        f"&#{point};",
        f"&#x{_hex(point, 1)};",
        "\\u" + _hex(point, 4),
        "\\" + _hex(point, 1) + " ",
        _NAMED.get(character, percent),
        "\\" + character,
        character,
    ]


def _is_ellipsis(text: str, at: int) -> bool:
    return text[at : at + 1] == "…" or text[at : at + 3] == "..."


def _spelt_at(text: str, start: int, secret: str) -> str:
    """The text from `start` that spells the secret, or its beginning up to an ellipsis, or ""."""
    # There may be several, since a backslash can be itself or the start of an escape.
    ends = [start]
    cut_at = start
    for count, character in enumerate(secret):
        if count >= _SHORTEST_START:
            cut_at = max([cut_at, *[end for end in ends if _is_ellipsis(text, end)]])
        reached = {
            str(end + len(one)): end + len(one)
            for one in _spellings(character)
            for end in ends
            if text[end : end + len(one)] == one
        }
        ends = list(reached.values())
        if not ends:
            return text[start:cut_at]
    return text[start : max(ends)]


def escaped_spellings(text: str, secrets: list[str]) -> list[str]:
    found: dict[str, bool] = {}
    for secret in secrets if _ESCAPE_OR_ELLIPSIS.search(text) is not None else []:
        for opening in [one for first in list(secret[:2])[:1] for one in _spellings(first)]:
            start = 0
            for piece in text.split(opening)[:-1]:
                start += len(piece)
                found[_spelt_at(text, start, secret)] = True
                start += len(opening)
    return [spelling for spelling in found if spelling]
