"""What came of a step that a test should hold the story to, most telling first."""

import re
from typing import Final, Literal, TypedDict

from storybook_webmcp.core.masking.mask import MASK
from storybook_webmcp.webmcp.inspecting.core.outline import CONTROLS, Item

# Times of day, full dates, timestamps and generated ids: the next run would show others.
_PASSING = re.compile(
    r"[0-9]:[0-9][0-9]|[0-9]{4}-[0-9][0-9]-[0-9][0-9]|[0-9]/[0-9]+/[0-9]|[0-9]{8}"
    r"|[0-9a-f]{8}-[0-9a-f]{4}"
)
_LONGEST_WORDS: Final = 200
_ANNOUNCED: Final = ["dialog", "alertdialog", "menu", "listbox", "tooltip", "tabpanel", "alert"]


class Effect(TypedDict):
    kind: Literal["appeared", "gone", "state"]
    item: Item
    # For a state: its name. The item has its new value, unless it is now off.
    state: str


def is_repeatable(words: str) -> bool:
    """Whether a test can expect these words."""
    return len(words) <= _LONGEST_WORDS and MASK not in words and _PASSING.search(words) is None


def _key(item: Item) -> str:
    return "\n".join([item["role"], item["name"], item["text"]])


def _only_in(items: list[Item], others: list[Item]) -> list[Item]:
    """By what they say and not by identity, since a framework may make an element anew."""
    left: dict[str, int] = {}
    for other in others:
        left[_key(other)] = left.get(_key(other), 0) + 1
    found: list[Item] = []
    for item in items:
        left[_key(item)] = left.get(_key(item), 0) - 1
        if left[_key(item)] < 0 and is_repeatable(item["name"] + item["text"]):
            found.append(item)
    return sorted(found, key=_rank)


def _rank(item: Item) -> int:
    if item["role"] in _ANNOUNCED:
        return 0
    return 1 if item["text"] and item["role"] not in CONTROLS else 2


def _telling(items: list[Item]) -> list[Item]:
    """Libraries add and remove their announcements on timers, so a test cannot count on them."""
    seen = [item for item in items if item["isVisible"] and not item["isOnlySpoken"]]
    return [item for item in seen if item["text"] or item["name"] or item["role"] in _ANNOUNCED]


def effects_between(before: list[Item], after: list[Item]) -> list[Effect]:
    effects: list[Effect] = []
    for item in _only_in(_telling(after), _telling(before)):
        effects.append({"kind": "appeared", "item": item, "state": ""})
    for item in _only_in(_telling(before), _telling(after)):
        effects.append({"kind": "gone", "item": item, "state": ""})
    earlier = {item["ref"]: item["states"] for item in before}
    for item in after:
        old, new = earlier.get(item["ref"], item["states"]), item["states"]
        for state in {**old, **new}:
            is_new = old.get(state) != new.get(state) and is_repeatable(new.get(state, ""))
            if is_new and state != "hidden" and item["isVisible"]:
                effects.append({"kind": "state", "item": item, "state": state})
    return effects
