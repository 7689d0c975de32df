"""Stories share most of their styles and rules, so a folder keeps each once."""

from collections.abc import Callable

from storybook_webmcp.core.json_value import (
    Json,
    JsonObject,
    as_list,
    as_object,
    is_number,
    to_text,
)


def _with_lists(snapshot: JsonObject, change: Callable[[Json], Json]) -> JsonObject:
    styles: list[Json] = [change(one) for one in as_list(snapshot.get("styles"))]
    cascading = as_object(snapshot.get("cascading"))
    rules: list[Json] = [change(one) for one in as_list(cascading.get("rules"))]
    more: JsonObject = {"cascading": {**cascading, "rules": rules}} if cascading else {}
    return {**snapshot, "styles": styles, "initial": change(snapshot.get("initial")), **more}


def packed(snapshots: JsonObject) -> JsonObject:
    shared: list[Json] = []
    positions: dict[str, int] = {}

    def position_of(value: Json) -> Json:
        at = positions.setdefault(to_text(value), len(shared))
        shared.extend([value] if at == len(shared) else [])
        return at

    return {
        "snapshots": {key: _with_lists(as_object(x), position_of) for key, x in snapshots.items()},
        "shared": shared,
    }


def unpacked(stored: JsonObject) -> JsonObject:
    shared = as_list(stored["shared"])

    def value_at(position: Json) -> Json:
        return shared[int(position)] if is_number(position) else None

    return {
        key: _with_lists(as_object(x), value_at)
        for key, x in as_object(stored["snapshots"]).items()
    }
