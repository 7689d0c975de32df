"""The undo of a write, with the page's validator as the judge of what can be written back."""

from storybook_webmcp.core.edits.plan import is_asked_for, path_of
from storybook_webmcp.core.edits.undo import undo_for
from storybook_webmcp.core.json_value import JsonObject
from storybook_webmcp.tab.write import Written
from storybook_webmcp.webmcp.validation import value_problem


def undo_of(written: Written, initial_globals: JsonObject) -> JsonObject:
    """`undo`, an input for storybook_set_state, and `undoOmitted` if that leaves something out."""
    changed = [change["path"] for change in written["changes"]]
    edits = [edit for edit in written["edits"] if is_asked_for(edit) or path_of(edit) in changed]
    return undo_for(
        [*edits, *written["sideEffects"]],
        written["before"],
        initial_globals,
        lambda field, value: value_problem(field, value) is None,
    )
