"""A property's value with its cause, as an agent is told."""

from typing import TypedDict

from storybook_webmcp.core.json_value import Json, JsonObject
from storybook_webmcp.core.styles.sources import StyleSource, Token


class Longhand(TypedDict):
    name: str
    value: str
    source: StyleSource | None


def _origin(longhand: Longhand) -> str:
    source = longhand["source"]
    return "" if source is None else source["rule"] + "\n" + source.get("file", "")


def _token(token: Token) -> Json:
    told: JsonObject = {"name": token["name"], "value": token["value"]}
    if "rule" in token:
        told["rule"] = token["rule"]
    if "file" in token:
        told["file"] = token["file"]
    return told


def _entry(value: str, sources: list[StyleSource]) -> JsonObject:
    """The sources are those of one rule."""
    entry: JsonObject = {"value": value}
    if not sources:
        return entry
    first = sources[0]
    tokens = list({token["name"]: token for one in sources for token in one["tokens"]}.values())
    plain = [value, *[f"var({token['name']})" for token in tokens]]
    if tokens:
        entry["token"] = tokens[0]["name"]
    entry["rule"] = first["rule"]
    if "file" in first:
        entry["file"] = first["file"]
    if first["inherited"]:
        entry["inherited"] = True
    declared = first["declared"]
    if declared and declared not in plain and all(one["declared"] == declared for one in sources):
        entry["declared"] = declared
    if tokens:
        entry["tokens"] = [_token(token) for token in tokens]
    return entry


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
