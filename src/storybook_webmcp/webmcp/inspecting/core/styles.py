"""A property's value with its cause, as an agent is told."""

from typing import TypedDict

from storybook_webmcp.core.json_value import Json, JsonObject, to_text, without_empty
from storybook_webmcp.origins.core.origin import Origin, describe_origin


class Token(TypedDict):
    name: str
    value: str
    origin: Origin | None
    isInline: bool


class StyleSource(TypedDict):
    # None for the style attribute.
    origin: Origin | None
    # The value as the rule gives it.
    declared: str
    inherited: bool
    # Depth first: one that the rule names, then those that it is made of.
    tokens: list[Token]


class Longhand(TypedDict):
    name: str
    value: str
    source: StyleSource | None


def _place(origin: Origin | None) -> JsonObject:
    return {"rule": "style attribute"} if origin is None else describe_origin(origin)


def _origin(longhand: Longhand) -> str:
    source = longhand["source"]
    return "" if source is None else to_text({**_place(source["origin"]), "line": 0})


def _token(token: Token) -> Json:
    is_known = token["origin"] is not None or token["isInline"]
    place = _place(token["origin"]) if is_known else {}
    return {"name": token["name"], "value": token["value"], **place}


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
        **_place(first["origin"]),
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
