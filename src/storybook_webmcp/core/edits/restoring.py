"""Edits that bring back the state as it was found: after a sweep, or around an undo."""

from storybook_webmcp.core.compilers.view import View
from storybook_webmcp.core.edits.changes import every_place, is_offered
from storybook_webmcp.core.edits.plan import (
    Edit,
    Place,
    SendWhen,
    Values,
    held,
    path_of,
    reading_at,
    reset_arg,
    set_arg,
    store_global,
    values_of,
)
from storybook_webmcp.core.edits.sweep import Axis
from storybook_webmcp.core.edits.undo import is_initial, may_hide_more
from storybook_webmcp.core.json_value import JsonObject
from storybook_webmcp.core.maybe import some


def _restoring_edit(place: Place, found: View, is_swept: bool, initial_globals: JsonObject) -> Edit:
    field = place["field"]
    values = values_of(found)
    reading = reading_at(place, values)
    when: SendWhen = "unmet" if is_swept else "disturbed"
    is_arg = place["group"] == "args"
    if is_initial(place, found, initial_globals):
        edit = reset_arg(field, found) if is_arg else store_global(field, None, initial_globals)
        when = "always" if is_arg and is_swept and may_hide_more(place, values) else when
    else:
        is_inexact = reading is not None and "inexact" in reading
        value = None if reading is None or is_inexact else some(reading["json"])
        edit = set_arg(field, value) if is_arg else store_global(field, value, initial_globals)
        when = "never" if is_inexact else when
    return {**edit, "expect": held(place, values), "when": when}


def restoring_edits(found: View, axes: list[Axis], initial_globals: JsonObject) -> list[Edit]:
    """One for every arg and global, since the story may change any of them in answer to a step.

    `found` is the view before the sweep. Those that it has not disturbed will not be sent.
    """
    swept = [path_of(axis) for axis in axes]
    return [
        _restoring_edit(place, found, path_of(place) in swept, initial_globals)
        for place in every_place([found], [values_of(found)])
    ]


def clearing_edits(found: View, now: Values) -> list[Edit]:
    """For the args that the story has made up since: they were neither declared nor set."""
    known = [path_of(place) for place in every_place([found], [values_of(found)])]
    return [
        _restoring_edit(place, found, False, {})
        for place in every_place([], [{"args": now["args"], "globals": {}}])
        if path_of(place) not in known
    ]


def keeping_edits(found: View, edits: list[Edit], initial_globals: JsonObject) -> list[Edit]:
    """Edits that keep every other field as it is, in case `edits` make the story change one."""
    named = [path_of(edit) for edit in edits]
    return [
        edit
        for edit in restoring_edits(found, [], initial_globals)
        if is_offered(edit) and path_of(edit) not in named
    ]
