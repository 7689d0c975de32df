"""The media features that `--media` can set."""

from typing import Final, TypedDict

from storybook_webmcp.core.json_value import JsonObject


class Feature(TypedDict):
    # Playwright's name for it.
    option: str
    # The first is the default.
    values: list[str]


MEDIA: Final[dict[str, Feature]] = {
    "prefers-color-scheme": {"option": "colorScheme", "values": ["light", "dark"]},
    "prefers-reduced-motion": {"option": "reducedMotion", "values": ["no-preference", "reduce"]},
    "prefers-contrast": {"option": "contrast", "values": ["no-preference", "more"]},
    "forced-colors": {"option": "forcedColors", "values": ["none", "active"]},
    "media-type": {"option": "media", "values": ["screen", "print"]},
}


def media_in(values: JsonObject) -> JsonObject:
    """A combination keeps its media features beside its globals."""
    return {name: value for name, value in values.items() if name in MEDIA}


def media_options(media: JsonObject) -> JsonObject:
    return {
        one["option"]: media[name] if media.get(name) in one["values"] else one["values"][0]
        for name, one in MEDIA.items()
    }
