"""Edits that bring back the state as it was found: after a sweep, or around an undo."""

from storybook_webmcp.core.compilers.view import View
from storybook_webmcp.core.edits.changes import every_place, is_offered
from storybook_webmcp.core.edits.plan import (
    Edit,
    Place,
    SendWhen,
    Values,
    is_inexact,
    path_of,
    reset,
    set_stored,
    value_at,
    values_of,
)
from storybook_webmcp.core.edits.undo import is_initial, may_hide_more
from storybook_webmcp.core.state import json_in


def _restoring_edit(place: Place, found: View, is_swept: bool) -> Edit:
    values = values_of(found)
    when: SendWhen = "unmet" if is_swept else "if-changed"
    if is_initial(place, found):
        edit = reset(place, found)
        if is_swept and place["group"] == "args" and may_hide_more(place, values):
            when = "always"
    elif is_inexact(place, values):
        edit = set_stored(place, None)
        when = "never"
    else:
        edit = set_stored(place, json_in(values[place["group"]], place["field"]["name"]))
    return {**edit, "expect": value_at(place, values), "when": when}


def restoring_edits(found: View, swept: list[str], now: Values) -> list[Edit]:
    """One for every arg and global, since the story may have changed any, or made up an arg.

    `swept` are the paths that we wrote. The other edits are sent only if their value has changed.
    """
    readings: list[Values] = [values_of(found), {"args": now["args"], "globals": {}}]
    return [
        _restoring_edit(place, found, path_of(place) in swept)
        for place in every_place([found], readings)
    ]


def keeping_others(found: View, edits: list[Edit]) -> list[Edit]:
    """With edits that keep every other field as it is, in case these make the story change one."""
    named = [path_of(edit) for edit in edits]
    others = restoring_edits(found, [], values_of(found))
    return [*edits, *[edit for edit in others if is_offered(edit) and path_of(edit) not in named]]
