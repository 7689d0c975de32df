"""The globals compiler: an agent can switch what the toolbar lets a person switch."""

from collections.abc import Callable
from typing import Final, TypedDict

from storybook_webmcp.core.compilers.advice import lock_advice
from storybook_webmcp.core.compilers.field import Field, Shape, choice, patch_schema
from storybook_webmcp.core.json_value import (
    Json,
    JsonObject,
    as_list,
    as_object,
    as_text,
    distinct,
    is_primitive,
)
from storybook_webmcp.core.limits import LISTED_OPTIONS, SCHEMA_DESCRIPTION_LENGTH, VALUE_LENGTH
from storybook_webmcp.core.maybe import Maybe, member, or_null, some
from storybook_webmcp.core.state import GlobalsSource
from storybook_webmcp.core.text import cut, one_line


class Locked(Field):
    # What pins it and what to change, as whole sentences.
    advice: str


class Globals(TypedDict):
    editable: list[Field]
    locked: list[Locked]
    schema: JsonObject | None


# These globals are objects, `{value, <flag>}`. Each has the name of its flag.
_FLAGS: Final[dict[str, str]] = {"viewport": "isRotated", "backgrounds": "grid"}
_DEFAULT_BACKGROUNDS: Final[JsonObject] = {"light": {}, "dark": {}}

# A number of pixels, or a length as Storybook spells one when the person drags the frame's edge.
_SIDE: Final = "[0-9]{1,4}(px|pct|r?em|v[wh])?"
_SIZE: Final[JsonObject] = {
    "type": "string",
    "pattern": "^" + _SIDE + "-" + _SIDE + "$",
    "description": 'a size, such as "375-667"',
}

# addon-a11y exports no list of its filters, and Storybook 11 changed them.
_SHARED_VISIONS: Final[list[Json]] = [
    "blurred",
    "deuteranopia",
    "protanopia",
    "tritanopia",
    "achromatopsia",
    "grayscale",
]
_VISIONS_OF_10: Final[list[Json]] = ["deuteranomaly", "protanomaly", "tritanomaly"]
_VISIONS_OF_11: Final[list[Json]] = ["reducedContrast", "tritanopiaMachado"]


def _object_global(name: str, choices: JsonObject) -> Shape:
    options: list[Json] = [*choices.keys(), None]
    flag = _FLAGS[name]
    return {
        "kind": "object",
        "options": options,
        "facts": {"shape": "{value, " + flag + "?}"},
        "schema": {
            "type": "object",
            "properties": {"value": {"enum": options}, flag: {"type": "boolean"}},
            "minProperties": 1,
            "additionalProperties": False,
        },
    }


def takes_any_size(version: list[int]) -> bool:
    """Whether this Storybook's viewport can have a size that is not among its options."""
    return version >= [10, 2]


def _viewport(source: GlobalsSource, parameters: JsonObject) -> Shape | None:
    choices = as_object(parameters.get("options", source["defaultViewports"]))
    shape = _object_global("viewport", choices)
    # A bug report speaks of a width, which a key such as "mobile2" does not tell.
    styles = [as_object(as_object(one).get("styles")) for one in choices.values()]
    widths = " ".join([as_text(style.get("width")) or "?" for style in styles[:LISTED_OPTIONS]])
    shape["facts"]["widths"] = cut(widths, VALUE_LENGTH)
    if takes_any_size(source["version"]):
        shape["facts"]["customSize"] = "375-667"
        parts = as_object(shape["schema"]["properties"])
        parts["value"] = {"anyOf": [parts["value"], _SIZE]}
    return shape if choices else None


def _backgrounds(_source: GlobalsSource, parameters: JsonObject) -> Shape | None:
    return _object_global("backgrounds", as_object(parameters.get("options", _DEFAULT_BACKGROUNDS)))


def _outline(_source: GlobalsSource, _parameters: JsonObject) -> Shape | None:
    return {"kind": "boolean", "schema": {"type": "boolean"}, "options": [False, True]}


def _theme(source: GlobalsSource, _parameters: JsonObject) -> Shape | None:
    shape = choice([*source["themes"]])
    # The global is "" until someone chooses, and the preview then shows this one.
    shape["facts"] = {"default": source["defaultTheme"]}
    return shape if len(source["themes"]) > 1 else None


def _vision(source: GlobalsSource, _parameters: JsonObject) -> Shape | None:
    own = _VISIONS_OF_10 if source["version"][0] < 11 else _VISIONS_OF_11
    return choice([*_SHARED_VISIONS, *own, None])


# The global, the feature that offers it, and its shape.
_BUILT_IN: Final[list[tuple[str, str, Callable[[GlobalsSource, JsonObject], Shape | None]]]] = [
    ("theme", "themes", _theme),
    ("viewport", "viewport", _viewport),
    ("backgrounds", "backgrounds", _backgrounds),
    ("outline", "outline", _outline),
    ("vision", "vision", _vision),
]


def _declared_options(declared: JsonObject) -> list[Json]:
    options: list[Json] = []
    for item in as_list(as_object(declared.get("toolbar")).get("items")):
        if isinstance(item, str):
            options.append(item)
        elif isinstance(item, dict) and "value" in item and item.get("type") != "reset":
            options.append(item["value"])
    return distinct([option for option in options if is_primitive(option)])


def _declared_field(name: str, declared: JsonObject) -> Field | None:
    options = _declared_options(declared)
    description = one_line(as_text(declared.get("description")))
    field: Field = {**choice(options), "name": name, "description": description}
    if description:
        field["schema"]["description"] = cut(description, SCHEMA_DESCRIPTION_LENGTH)
    return field if options else None


def _theme_override(source: GlobalsSource) -> str:
    return as_text(as_object(source["parameters"].get("themes")).get("themeOverride"))


def _is_addon_theme(field: Field) -> bool:
    return "default" in field.get("facts", {})


def compile_globals(source: GlobalsSource) -> Globals:
    fields: dict[str, Field] = {}
    for name, declared in source["globalTypes"].items():
        field = _declared_field(name, as_object(declared))
        if field is not None:
            fields[name] = field
    for name, feature, build in _BUILT_IN:
        parameters = as_object(source["parameters"].get(feature))
        if name not in fields and feature in source["features"] and not parameters.get("disable"):
            shape = build(source, parameters)
            if shape is not None:
                fields[name] = {**shape, "name": name, "description": ""}

    def is_locked(field: Field) -> bool:
        overridden = _is_addon_theme(field) and _theme_override(source) != ""
        return overridden or field["name"] in source["pinned"]

    editable = [field for field in fields.values() if not is_locked(field)]
    locked: list[Locked] = [
        {**field, "advice": lock_advice(name, name in source["pinned"])}
        for name, field in fields.items()
        if is_locked(field)
    ]
    return {"editable": editable, "locked": locked, "schema": patch_schema(editable)}


def for_any_story(source: GlobalsSource) -> GlobalsSource:
    """Without what one story pins or turns off, which does not bind the others."""
    options: JsonObject = {
        feature: {key: part for key, part in as_object(parameters).items() if key == "options"}
        for feature, parameters in source["parameters"].items()
    }
    return {**source, "pinned": [], "parameters": options}


def is_object_global(field: Field) -> bool:
    return field["kind"] == "object"


def as_offered(field: Field, stored: JsonObject) -> Maybe:
    """The global in the form that its schema has, whichever way Storybook stores it."""
    name = field["name"]
    value = stored.get(name)
    if is_object_global(field):
        parts: JsonObject = {"value": value} if isinstance(value, str) else as_object(value)
        flag = _FLAGS[name]
        return some({"value": parts.get("value"), flag: bool(parts.get(flag))})
    if field["kind"] == "boolean":
        return some(value is True or value == "true")
    return member(stored, name)


def shown_global(field: Field, source: GlobalsSource, stored: JsonObject) -> Maybe:
    override = _theme_override(source) if _is_addon_theme(field) else ""
    return some(override) if override else as_offered(field, stored)


def as_stored(field: Field, value: Json, stored: JsonObject) -> Maybe:
    """What Storybook must be sent for a legal value.

    Storybook replaces an object global, so the fields that were left out are filled in here.
    """
    if is_object_global(field):
        whole = {**as_object(or_null(as_offered(field, stored))), **as_object(value)}
        return some({key: part for key, part in whole.items() if part is not None})
    return None if value is None and field["name"] == "vision" else some(value)
