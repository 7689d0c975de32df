"""The little of CSS's grammar that the browser does not parse for us."""

import re
from typing import Final, TypedDict

_PIECE = re.compile(
    r"\\[^\n]|\"(?:[^\"\\]|\\[^\n])*\"|'(?:[^'\\]|\\[^\n])*'|[()\[\]{}]|[^\\\"'()\[\]{}]+|[\\\"']"
)
_DECLARATION = re.compile(
    r"(?:[^;\"'{u]+|url\([^\"')]*\)|\"(?:[^\"\\]|\\[^\n])*\"|'(?:[^'\\]|\\[^\n])*'|\{[^}]*\}|[^;])+"
)
_DEPTHS: Final = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}
_IMPORTANT: Final = "!important"


class Declaration(TypedDict):
    name: str
    value: str
    isImportant: bool


def split_outside_brackets(text: str, separator: str) -> list[str]:
    """Nor inside a string. Each part is stripped, and empty ones are dropped."""
    parts, depth = [""], 0
    for piece in _PIECE.findall(text):
        depth += _DEPTHS.get(piece, 0)
        is_plain = depth == 0 and not piece.startswith(("\\", '"', "'"))
        cuts = piece.split(separator) if is_plain else [piece]
        parts[-1] += cuts[0]
        parts.extend(cuts[1:])
    return [part.strip() for part in parts if part.strip()]


def declarations_in(css_text: str) -> list[Declaration]:
    """Of a text that the browser has written."""
    pairs = [one.split(":", 1) for one in _DECLARATION.findall(css_text) if ":" in one]
    return [
        {
            "name": pair[0].strip(),
            "value": pair[1].removesuffix(_IMPORTANT).strip() or (" " if "--" in pair[0] else ""),
            "isImportant": pair[1].endswith(_IMPORTANT),
        }
        for pair in pairs
    ]
