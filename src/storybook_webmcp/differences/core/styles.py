"""The changes of style that show, each traced to the element and property where it began."""

import re
from typing import Final

from storybook_webmcp.core.styles.properties import is_inherited
from storybook_webmcp.differences.core.alignment import Pair
from storybook_webmcp.differences.core.matching import Match
from storybook_webmcp.differences.core.mismatch import Mismatch, mismatch
from storybook_webmcp.differences.core.properties import (
    can_move_boxes,
    has_items,
    is_layout,
    is_of_text,
)
from storybook_webmcp.differences.core.tree import Tree

_PIXELS = re.compile(r"(-?[0-9]+(?:\.[0-9]+)?)px")
# Computed lengths have six digits.
_ROUNDING: Final = 0.01


def style_mismatches(found: Match, pairs: list[Pair], has_moved: bool) -> list[Mismatch]:
    """`has_moved` says whether any box that can be noticed has."""
    before, after = found.before, found.after
    changed_names: dict[str, list[str]] = {}
    causes: dict[str, Mismatch] = {}
    for old, new in pairs:
        styles = f"{before.nodes[old]['style']} {after.nodes[new]['style']}"
        if styles not in changed_names:
            names = {**before.style(old), **after.style(new)}
            changed_names[styles] = [
                name for name in names if before.value(old, name) != after.value(new, name)
            ]
        for name in changed_names[styles]:
            if _shows(after, new, name, has_moved) or _shows(before, old, name, has_moved):
                cause = _origin(found, _at(found, old, new, name))
                causes.setdefault(f"{cause['new']} {cause['name']}", cause)
    return list(causes.values())


def _at(found: Match, old: int, new: int, name: str) -> Mismatch:
    values = (found.before.value(old, name), found.after.value(new, name))
    return mismatch("style", old, new, name, values)


def _shows(tree: Tree, at: int, name: str, has_moved: bool) -> bool:
    if tree.is_text(at):
        return is_of_text(name) or name in ("cursor", "pointer-events")
    if is_of_text(name):
        has_text = tree.is_drawn_by_browser(at) or tree.is_pseudo(at)
        has_lines = not has_items(tree.value(at, "display"))
        return has_text or (has_lines and has_moved and can_move_boxes(name))
    return (
        not is_layout(name)
        or has_moved
        or tree.is_dormant(at)
        or _moves_what_has_no_box(tree, at, name)
    )


def _moves_what_has_no_box(tree: Tree, at: int, name: str) -> bool:
    """A pseudo-element, letters, an ellipsis, a field's text, or a background in the padding."""
    if tree.is_pseudo(at) or (name == "unicode-bidi" and "override" in tree.value(at, name)):
        return True
    if name == "display" and "-webkit-line-clamp" in tree.style(at):
        return True
    if name.startswith(("padding", "line-height")) and (
        tree.is_drawn_by_browser(at)
        or "content-box" in tree.value(at, "background-clip") + tree.value(at, "background-origin")
    ):
        return True
    is_inward = name == "display" or name.startswith(("padding", "align", "justify", "flex-dir"))
    return (is_inward or name.endswith("-gap") or name.startswith("grid-template")) and any(
        tree.tag(child) in ("::before", "::after") for child in tree.children(at)
    )


def _origin(found: Match, change: Mismatch) -> Mismatch:
    while True:
        earlier = _same_element(found, change) or _from_parent(found, change)
        if earlier is None:
            break
        change = earlier
    if found.after.is_text(change["new"]):
        change["new"] = found.after.parent(change["new"])
    return change


def _same_element(found: Match, change: Mismatch) -> Mismatch | None:
    """The change that this one follows through `currentColor`, `em` or a percentage."""
    if change["name"] in ("color", "font-size"):
        return None
    if change["name"].endswith("-origin") and found.after.is_pseudo(change["new"]):
        sizes = [_at(found, change["old"], change["new"], name) for name in ["width", "height"]]
        return next((one for one in sizes if one["before"] != one["after"]), None)
    color = _at(found, change["old"], change["new"], "color")
    if change["before"].replace(color["before"], color["after"]) == change["after"]:
        return color
    size = _at(found, change["old"], change["new"], "font-size")
    return size if _is_scaled_like(change, size) else None


def _from_parent(found: Match, change: Mismatch) -> Mismatch | None:
    name, new = change["name"], found.after.parent(change["new"])
    if new < 0 or not (name == "display" or is_inherited(name) or is_of_text(name)):
        return None
    # A new wrapper has no earlier style, and stands in for what it wraps.
    old = found.in_before[new] if found.in_before[new] >= 0 else change["old"]
    above = _at(found, old, new, name)
    if name == "display":
        return above if _is_made_a_block(change, above) else None
    is_same = above["before"] == change["before"] and above["after"] == change["after"]
    return above if is_same or (name == "font-size" and _is_scaled_like(change, above)) else None


def _is_made_a_block(change: Mismatch, above: Mismatch) -> bool:
    """The items of a flex or grid container are never inline."""
    was, now = has_items(above["before"]), has_items(above["after"])
    return was != now and change["before" if now else "after"].startswith("inline")


def _is_scaled_like(change: Mismatch, size: Mismatch) -> bool:
    if size["before"] == size["after"] or size["before"] == "0px":
        return False
    sizes = [*_PIXELS.findall(size["before"]), *_PIXELS.findall(size["after"])]
    if len(sizes) != 2 or _PIXELS.sub("", change["before"]) != _PIXELS.sub("", change["after"]):
        return False
    ratio = float(sizes[1]) / float(sizes[0])
    olds, news = _PIXELS.findall(change["before"]), _PIXELS.findall(change["after"])
    return len(olds) == len(news) and all(
        abs(float(old) * ratio - float(news[at])) < _ROUNDING for at, old in enumerate(olds)
    )


def without_sibling_effects(
    found: Match, styles: list[Mismatch], old_parents: list[int], new_parents: list[int]
) -> list[Mismatch]:
    """Drops what `:first-child` and its kin do in containers that gained, lost or reordered items.

    An edit of a rule would leave no like element with the old value, and find none with the new.
    """
    if not styles:
        return styles
    were = _values_within(found.before, old_parents)
    are = _values_within(found.after, new_parents)
    containers = set(new_parents)

    def is_effect(one: Mismatch) -> bool:
        tree, at = found.after, one["new"]
        like = f"{tree.tag(at)} {tree.classes(at)}"
        return (
            found.before.classes(one["old"]) == tree.classes(at)
            and any(above in containers for above in tree.ancestors(at))
            and (
                _any_has(found.before, were.get(like, {}), one["name"], one["after"])
                or _any_has(tree, are.get(like, {}), one["name"], one["before"])
            )
        )

    return [one for one in styles if not is_effect(one)]


def _values_within(tree: Tree, parents: list[int]) -> dict[str, dict[str, int]]:
    """By tag and classes, one element for each distinct style."""
    found: dict[str, dict[str, int]] = {}
    reached = 0
    for parent in sorted(parents):
        for at in range(max(reached, parent + 1), tree.ends[parent]):
            like = found.setdefault(f"{tree.tag(at)} {tree.classes(at)}", {})
            like[str(tree.nodes[at]["style"])] = at
        reached = max(reached, tree.ends[parent])
    return found


def _any_has(tree: Tree, elements: dict[str, int], name: str, value: str) -> bool:
    return any(tree.value(at, name) == value for at in elements.values())
