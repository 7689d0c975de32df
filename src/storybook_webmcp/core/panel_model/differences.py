"""A changed value in one line, which shows the part that differs."""

from storybook_webmcp.core.panel_model.types import Difference
from storybook_webmcp.core.text import short

_CONTEXT_LENGTH = 20


def is_cut(difference: Difference) -> bool:
    return any(short(side) != side for side in [difference["before"], difference["after"]])


def difference_line(difference: Difference) -> str:
    sides = [difference["before"], difference["after"]]
    if is_cut(difference):
        # By code point, so that no cut falls inside a character.
        before = list(sides[0])
        after = list(sides[1])
        shared = 0
        while shared < min(len(before), len(after)) and before[shared] == after[shared]:
            shared += 1
        if shared > _CONTEXT_LENGTH:
            sides = ["…" + "".join(side[shared - _CONTEXT_LENGTH :]) for side in [before, after]]
    return difference["path"] + ": " + " → ".join([short(side) for side in sides])
