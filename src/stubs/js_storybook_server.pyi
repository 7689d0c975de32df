"""Storybook's Node side, for the preset alone."""

__origins__ = {"versions": "storybook/internal/common", "fileURLToPath": "node:url"}

versions: dict[str, str]

def fileURLToPath(url: str) -> str: ...
