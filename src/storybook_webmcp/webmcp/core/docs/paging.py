"""Splits Markdown into results, before a heading where there is one."""

import re

from storybook_webmcp.core.json_value import byte_size

_HEADING = re.compile(r"#{1,6} ")
_FENCE = re.compile(r"`{3,}")
# JSON spells a control character in six bytes.
_WIDEST_CHARACTER = 6


def page_end(text: str, start: int, room: int) -> int:
    """Where the page that begins at `start` ends, so that its JSON takes at most `room` bytes."""
    last_heading = last_line = at = 0
    fence = ""
    room -= byte_size("")
    for line in text.split("\n"):
        if at > start:
            last_line = at
            if not fence and _HEADING.match(line) is not None:
                last_heading = at
        # A comment in a code block can look like a heading.
        if _FENCE.match(line) is not None and line.startswith(fence):
            fence = "" if fence else _FENCE.findall(line)[0]
        if at + len(line) >= start:
            rest = line[max(start - at, 0) :]
            # A line's two quotes stand in for its break, which JSON spells in two bytes too.
            if byte_size(rest) > room:
                return last_heading or last_line or start + _fitting(rest, room)
            room -= byte_size(rest)
        at += len(line) + 1
    return len(text)


def _fitting(line: str, room: int) -> int:
    """The length of a start of the line that surely fits, and splits no surrogate pair."""
    return len("".join(list(line[:room])[: room // _WIDEST_CHARACTER]))
