"""Where two texts differ, in whole words."""

import re
from typing import Final

from storybook_webmcp.core.text import cut
from storybook_webmcp.differences.core.alignment import shared_ends

# A run of letters of an alphabet, a number, or any other character by itself.
_WORD = re.compile(r"[A-Za-z\u00c0-\u1fff]+|[0-9]+|[^\n]|\n")
_EXCERPT: Final = 200
_LEAD_IN_WORDS: Final = 12


def changed_words(before: str, after: str) -> tuple[list[str], list[str]]:
    """What is left of each without the words that both begin and end with."""
    old, new = _WORD.findall(before), _WORD.findall(after)
    head, tail = shared_ends(old, new)
    return old[head : len(old) - tail], new[head : len(new) - tail]


def excerpts(before: str, after: str) -> list[str]:
    """Long texts are given from a little before the place where they differ."""
    words = _WORD.findall(before)
    head = shared_ends(words, _WORD.findall(after))[0]
    is_far_in = len("".join(words[:head])) > _EXCERPT * 0.8
    start = len("".join(words[: max(0, head - _LEAD_IN_WORDS)])) if is_far_in else 0
    return [
        cut("…" + text[start:].lstrip() if start else text, _EXCERPT) for text in [before, after]
    ]
