"""A property's value with its cause, as an agent is told."""

from typing import TypedDict

from storybook_webmcp.core.json_value import Json, JsonObject, without_empty
from storybook_webmcp.core.styles.sources import StyleSource, Token


class Longhand(TypedDict):
    name: str
    value: str
    source: StyleSource | None


def _origin(longhand: Longhand) -> str:
    source = longhand["source"]
    return "" if source is None else source["rule"] + "\n" + source["file"]


def _token(token: Token) -> Json:
    place: JsonObject = {"rule": token["rule"], "file": token["file"]}
    return {"name": token["name"], "value": token["value"], **without_empty(place)}


def _entry(value: str, sources: list[StyleSource]) -> JsonObject:
    """The sources are those of one rule."""
    if not sources:
        return {"value": value}
    first = sources[0]
    tokens = list({token["name"]: token for one in sources for token in one["tokens"]}.values())
    declared = first["declared"]
    says_more = declared not in [value, *[f"var({token['name']})" for token in tokens]]
    is_shared = all(one["declared"] == declared for one in sources)
    cause: JsonObject = {
        "token": tokens[0]["name"] if tokens else "",
        "rule": first["rule"],
        "file": first["file"],
        "inherited": first["inherited"],
        "declared": declared if says_more and is_shared else "",
        "tokens": [_token(token) for token in tokens],
    }
    return {"value": value, **without_empty(cause)}


def describe_style(name: str, value: str, longhands: list[Longhand]) -> dict[str, JsonObject]:
    """A shorthand that more than one rule decides is followed by each part that has a rule."""
    sources = [one["source"] for one in longhands if one["source"] is not None]
    if all(_origin(one) == _origin(longhands[0]) for one in longhands):
        return {name: _entry(value, sources)}
    parts = {name: _entry(value, [])}
    for one in longhands:
        if one["source"] is not None and one["source"]["declared"] != "initial":
            parts[one["name"]] = _entry(one["value"], [one["source"]])
    return parts
