"""Which story files a shard checks."""

from typing import Final, TypedDict
from unicodedata import normalize

from storybook_webmcp.core.state import IndexEntry


class Shard(TypedDict):
    # From 1.
    index: int
    count: int


WHOLE: Final[Shard] = {"index": 1, "count": 1}

# Park and Miller's generator. Its products stay exact in a JavaScript number.
_MULTIPLIER: Final = 48271
_MODULUS: Final = 2147483647


def shard_of(file: str, count: int) -> int:
    """By its path alone, so that a file stays in its shard when others come and go."""
    hashed = 0
    for character in normalize("NFC", file.replace("\\", "/")):
        hashed = (hashed + ord(character)) * _MULTIPLIER % _MODULUS
    return hashed % count + 1


def share_of(entries: list[IndexEntry], shard: Shard) -> list[IndexEntry]:
    return [
        entry
        for entry in entries
        if shard_of(entry.get("importPath", ""), shard["count"]) == shard["index"]
    ]
