"""The steps of an interaction, checked before any is taken, and their keys for user-event."""

import re
from typing import Final, TypedDict

from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.json_value import Json, JsonObject, as_object, as_text
from storybook_webmcp.core.search.nearest import nearest_names
from storybook_webmcp.core.text import echo
from storybook_webmcp.webmcp.inspecting.core.targets import require_target

MOST_STEPS: Final = 30
# For each action, the fields that it needs, and those that it may have besides.
ACTIONS: Final[dict[str, tuple[list[str], list[str]]]] = {
    "click": (["target"], []),
    "type": (["text"], ["target"]),
    "clear": (["target"], []),
    "select": (["target", "option"], []),
    "hover": (["target"], []),
    "press": (["key"], []),
}
_MODIFIERS: Final = ["Alt", "Control", "Meta", "Shift"]
_KEYS: Final = [
    *_MODIFIERS,
    *["ArrowDown", "ArrowLeft", "ArrowRight", "ArrowUp", "End", "Home", "PageDown", "PageUp"],
    *["Backspace", "ContextMenu", "Delete", "Enter", "Escape", "Insert", "Space", "Tab"],
    *[f"F{number}" for number in range(1, 13)],
]
# A plus that follows something joins two keys. Any other is the key itself.
_JOIN = re.compile(r"(?<=[^+])\+")


class Step(TypedDict):
    do: str
    target: JsonObject | None
    # What is typed, chosen or pressed.
    text: str


def typed(text: str) -> str:
    """user-event reads a single `{` or `[` as the start of a key's name."""
    return text.replace("{", "{{").replace("[", "[[")


def pressed(combination: str) -> str:
    keys = _JOIN.split(combination)
    held, key = keys[:-1], " " if keys[-1] == "Space" else keys[-1]
    down = "".join(["{" + one + ">}" for one in held])
    up = "".join(["{/" + one + "}" for one in reversed(held)])
    return down + ("{" + key + "}" if key in _KEYS else typed(key)) + up


def _require_key(path: str, combination: str) -> None:
    keys = _JOIN.split(combination)
    wrong = [(key, _MODIFIERS) for key in keys[:-1] if key not in _MODIFIERS]
    if keys[-1] not in _KEYS and len(list(keys[-1])) != 1:
        wrong.append((keys[-1], _KEYS))
    if wrong:
        key, known = wrong[0]
        advice = f"Nearest: {', '.join(nearest_names(key, known))}. For text, use type."
        raise RefusalError("INVALID_VALUE", f"{path}: {echo(key)} is not a key. {advice}")


def _step(path: str, given: JsonObject) -> Step:
    action = as_text(given["do"])
    needed, optional = ACTIONS[action]
    missing = [key for key in needed if given.get(key, "") == ""]
    extra = [key for key in given if key not in ["do", *needed, *optional]]
    if missing or extra:
        problem = f"needs {missing[0]}" if missing else f"takes no {extra[0]}"
        hint = " A key goes to what has the focus." if action == "press" and extra else ""
        raise RefusalError("INVALID_INPUT", f"{path}: {action} {problem}.{hint}")
    if action == "press":
        _require_key(path + ".key", as_text(given["key"]))
    return {
        "do": action,
        "target": require_target(path + ".target", given["target"]) if "target" in given else None,
        "text": as_text(given.get("text", given.get("option", given.get("key")))),
    }


def steps_in(given: list[Json]) -> list[Step]:
    return [_step(f"steps[{index}]", as_object(one)) for index, one in enumerate(given)]
