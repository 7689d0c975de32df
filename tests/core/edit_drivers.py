"""JSON in and out for the decisions on edits that take a callback."""

from storybook_webmcp.core.compilers.view import View
from storybook_webmcp.core.edits.changes import side_effects
from storybook_webmcp.core.edits.plan import Place, values_of
from storybook_webmcp.core.edits.undo import undo_for
from storybook_webmcp.core.json_value import JsonObject


def side_effects_between(before: View, after: View, known: list[str]) -> list[Place]:
    return side_effects(before, lambda: after, values_of(before), values_of(after), known)


def undo_refusing_nulls(places: list[Place], before: View) -> JsonObject:
    return undo_for(places, before, lambda _field, value: "null" if value is None else None)
