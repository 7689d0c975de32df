"""A component's import, from the index, for a Storybook without the docgen service."""

import re
from typing import Final

ASSUMED_EXPORT: Final = (
    "This Storybook does not say how the component is exported, so import assumes by its name. "
    "If that fails, it is the default export."
)
NO_IMPORT: Final = "Storybook does not know how this component is imported: see its stories file."

_NAME = re.compile(r"[A-Za-z_$][A-Za-z0-9_$]*")
_IMPLIED = re.compile(r"(?:/index)?\.[jt]sx?\Z")


def _relative(start: str, target: str) -> str:
    """Both are paths from the project's root."""
    folders = start.removeprefix("./").split("/")[:-1]
    parts = target.removeprefix("./").split("/")
    while folders and folders[0] == parts[0]:
        folders.pop(0)
        parts.pop(0)
    return "/".join([*([".." for _folder in folders] or ["."]), *parts])


def guess_import(name: str, stories_file: str, component_file: str) -> tuple[str, str]:
    """The import as the stories file would have it, or "", and what to say about it."""
    if _NAME.fullmatch(name) is None or not component_file.startswith("."):
        return "", NO_IMPORT
    path = _IMPLIED.sub("", _relative(stories_file, component_file))
    if path.split(".")[-1] in ("vue", "svelte"):
        return f"import {name} from '{path}';", ""
    return f"import {{ {name} }} from '{path}';", ASSUMED_EXPORT
