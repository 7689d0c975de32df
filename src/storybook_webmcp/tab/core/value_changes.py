"""A changed value in one line, which shows the part that differs."""

from storybook_webmcp.core.text import short
from storybook_webmcp.tab.core.panel_types import ValueChange

_CONTEXT_LENGTH = 20


def is_cut(change: ValueChange) -> bool:
    return any(short(side) != side for side in [change["before"], change["after"]])


def change_line(change: ValueChange) -> str:
    sides = [change["before"], change["after"]]
    if is_cut(change):
        # By code point, so that no cut falls inside a character.
        before = list(sides[0])
        after = list(sides[1])
        shared = 0
        while shared < min(len(before), len(after)) and before[shared] == after[shared]:
            shared += 1
        if shared > _CONTEXT_LENGTH:
            sides = ["…" + "".join(side[shared - _CONTEXT_LENGTH :]) for side in [before, after]]
    return change["path"] + ": " + " → ".join([short(side) for side in sides])
