"""Edits that bring back the state as it was found: after a sweep, or around an undo."""

from storybook_webmcp.core.compilers.view import View
from storybook_webmcp.core.state import json_in
from storybook_webmcp.tab.core.changes import every_setting, is_offered
from storybook_webmcp.tab.core.plan import (
    Edit,
    SendWhen,
    Setting,
    Values,
    is_inexact,
    path_of,
    reset,
    set_stored,
    value_at,
    values_of,
)
from storybook_webmcp.tab.core.undo import is_initial, may_hide_more


def _restoring_edit(setting: Setting, found: View, is_swept: bool) -> Edit:
    values = values_of(found)
    when: SendWhen = "unmet" if is_swept else "if-changed"
    if is_initial(setting, found):
        edit = reset(setting, found)
        if is_swept and setting["group"] == "args" and may_hide_more(setting, values):
            when = "always"
    elif is_inexact(setting, values):
        edit = set_stored(setting, None)
        when = "never"
    else:
        edit = set_stored(setting, json_in(values[setting["group"]], setting["field"]["name"]))
    return {**edit, "expect": value_at(setting, values), "when": when}


def restoring_edits(found: View, swept: list[str], now: Values) -> list[Edit]:
    """One for every arg and global, since the story may have changed any, or made up an arg.

    `swept` are the paths that we wrote. The other edits are sent only if their value has changed.
    """
    readings: list[Values] = [values_of(found), {"args": now["args"], "globals": {}}]
    return [
        _restoring_edit(setting, found, path_of(setting) in swept)
        for setting in every_setting([found], readings)
    ]


def keeping_others(found: View, edits: list[Edit]) -> list[Edit]:
    """With edits that keep every other field as it is, in case these make the story change one."""
    named = [path_of(edit) for edit in edits]
    others = restoring_edits(found, [], values_of(found))
    return [*edits, *[edit for edit in others if is_offered(edit) and path_of(edit) not in named]]
