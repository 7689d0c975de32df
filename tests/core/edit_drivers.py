"""JSON in and out for the decisions on edits that take a callback."""

from storybook_webmcp.core.compilers.view import View
from storybook_webmcp.core.json_value import JsonObject
from storybook_webmcp.tab.core.changes import side_effects
from storybook_webmcp.tab.core.plan import Setting, values_of
from storybook_webmcp.tab.core.undo import undo_for


def side_effects_between(before: View, after: View, known: list[str]) -> list[Setting]:
    return side_effects(before, lambda: after, values_of(before), values_of(after), known)


def undo_refusing_nulls(settings: list[Setting], before: View) -> JsonObject:
    return undo_for(settings, before, lambda _field, value: "null" if value is None else None)
