"""A story's elements as plain data, and the outline that an agent reads."""

from typing import Final, TypedDict

from storybook_webmcp.core.boxes import Box
from storybook_webmcp.core.json_value import JsonObject, byte_size, to_text
from storybook_webmcp.core.text import cut

_WORDS: Final = 120
_PAGE_BYTES: Final = 12000
_DEEPEST_INDENT: Final = 20
# Roles that a person operates.
CONTROLS: Final = [
    "button",
    "checkbox",
    "combobox",
    "link",
    "listbox",
    "menuitem",
    "menuitemcheckbox",
    "menuitemradio",
    "option",
    "radio",
    "searchbox",
    "slider",
    "spinbutton",
    "switch",
    "tab",
    "textbox",
    "treeitem",
]


class Item(TypedDict):
    """One drawn element. Its texts are masked, and not cut."""

    ref: str
    # The position of the item that it is drawn in, or -1.
    parent: int
    tag: str
    role: str
    name: str
    # What is written directly in it.
    text: str
    testId: str
    states: dict[str, str]
    box: Box
    # Its name comes from a label.
    isLabelled: bool
    # False under `visibility: hidden`.
    isVisible: bool
    # False under `aria-hidden` and `inert`, and behind a modal dialog.
    isExposed: bool
    # Shut in a box too small to see, for screen readers alone.
    isOnlySpoken: bool


def quoted(words: str) -> str:
    return to_text(cut(words, _WORDS))


def title_of(item: Item) -> str:
    """Such as `button "Order"`."""
    words = item["name"] or item["text"]
    return (item["role"] or item["tag"]) + (" " + quoted(words) if words else "")


def mention(item: Item) -> str:
    return f"{title_of(item)} {item['ref']}"


def _state(name: str, value: str) -> str:
    if value == "true" and name != "value":
        return name
    return f"{name}={quoted(value) if name == 'value' else cut(value, _WORDS)}"


def _line(item: Item, depth: int) -> str:
    states = [_state(name, value) for name, value in item["states"].items()]
    if not item["isExposed"] and "hidden" not in item["states"]:
        states.append("hidden")
    box = item["box"]
    parts = [
        title_of(item),
        "text=" + quoted(item["text"]) if item["name"] and item["text"] not in item["name"] else "",
        f"[{', '.join(states)}]" if states else "",
        item["ref"],
        f"({round(box['x'])},{round(box['y'])} {round(box['width'])}x{round(box['height'])})",
    ]
    return "  " * min(depth, _DEEPEST_INDENT) + " ".join([part for part in parts if part])


def outlined(items: list[Item]) -> list[tuple[Item, int]]:
    """Those that get a line, each with its depth."""
    rows: list[tuple[Item, int]] = []
    # For each item, the depth of its children, and the name that is told above them.
    below: list[tuple[int, str]] = []
    for item in items:
        depth, told = below[item["parent"]] if item["parent"] >= 0 else (0, "")
        has_news = item["role"] or item["name"] or item["text"] not in told
        if item["isVisible"] and has_news:
            rows.append((item, depth))
            below.append((depth + 1, item["name"]))
        else:
            below.append((depth, told))
    return rows


def newly_outlined(before: list[Item], after: list[Item]) -> list[str]:
    known = {item["ref"] for item, _ in outlined(before)}
    return [mention(item) for item, _ in outlined(after) if item["ref"] not in known]


def outline_page(items: list[Item], offset: int) -> JsonObject:
    rows = outlined(items)
    lines: list[str] = []
    size = 0
    for item, depth in rows[offset:]:
        line = _line(item, depth)
        size += byte_size(line)
        if size > _PAGE_BYTES:
            break
        lines.append(line)
    page: JsonObject = {"outline": "\n".join(lines)}
    if offset > 0 or len(lines) < len(rows):
        page["total"] = len(rows)
    if offset + len(lines) < len(rows):
        page["nextOffset"] = offset + len(lines)
    return page
