"""Storybook's own components and theme, as they are handed to the panel."""

from collections.abc import Callable
from typing import TypedDict


class Typography(TypedDict):
    fonts: dict[str, str]


class Theme(TypedDict):
    color: dict[str, str]
    background: dict[str, str]
    typography: Typography
    appBorderColor: str
    appBorderRadius: float
    barBg: str


class Kit(TypedDict):
    Badge: object
    Button: object
    useTheme: Callable[[], Theme]
    badgeStyle: dict[str, str]
