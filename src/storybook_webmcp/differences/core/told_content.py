"""What is told of a change of text, of elements, of attributes or of a drawing."""

import re
from typing import Final, TypedDict

from storybook_webmcp.core.digest import digest
from storybook_webmcp.core.json_value import Json, JsonObject, is_number, to_text, without_empty
from storybook_webmcp.differences.core.content import are_in_one_row
from storybook_webmcp.differences.core.matching import Match
from storybook_webmcp.differences.core.mismatch import Mismatch
from storybook_webmcp.differences.core.properties import is_geometry
from storybook_webmcp.differences.core.snapshot import PIXELS
from storybook_webmcp.differences.core.tree import Tree
from storybook_webmcp.differences.core.words import changed_words, excerpts
from storybook_webmcp.origins.core.origin import Origin

_NUMBERS = re.compile(r"[0-9 .,:/-]+")
_MOST_NEIGHBOURS: Final = 5


class Told(TypedDict):
    # The same for the same cause, in any story.
    key: str
    details: JsonObject
    origins: list[Origin]


def _told(key: str, details: JsonObject) -> Told:
    return {"key": key, "details": details, "origins": []}


def count_of(details: JsonObject) -> float:
    count = details.get("count")
    return count if is_number(count) else 1


def values_of(one: Mismatch) -> list[Json]:
    return [*excerpts(one["before"], one["after"])]


def drawing_of(found: Match, one: Mismatch) -> int:
    """The `<svg>` that it is in or of, as a position after, or -1."""
    tree, at = (found.after, one["new"]) if one["new"] >= 0 else (found.before, one["old"])
    svg = next((above for above in [at, *tree.ancestors(at)] if tree.tag(above) == "svg"), -1)
    if svg < 0 or one["new"] < 0:
        return svg if svg < 0 else found.in_after[svg]
    return svg if found.in_before[svg] >= 0 else -1


def redrawn(found: Match, mismatches: list[Mismatch]) -> set[int]:
    """Another icon is one change, however many of its shapes differ."""
    drawings = [
        drawing_of(found, one)
        for one in mismatches
        if is_geometry(one["name"])
        or one["kind"] in ("added", "removed")
        or (one["kind"] == "attribute" and one["name"] in ("points", "viewBox"))
    ]
    return {at for at in drawings if at >= 0}


def told_of_drawing(found: Match, at: int, one: Mismatch) -> Told:
    after, old = found.after, found.in_before[at]
    shapes = [_shape(after, inner) for inner in range(at + 1, after.ends[at])]
    name = one["name"] if one["kind"] in ("style", "attribute") else "shapes"
    counts: list[Json] = [str(found.before.ends[old] - old - 1), str(after.ends[at] - at - 1)]
    properties: JsonObject = {name: counts if name == "shapes" else values_of(one)}
    details: JsonObject = {
        "kind": "attribute",
        "element": after.label(at),
        "properties": properties,
    }
    return _told(f"drawing {digest(' '.join(shapes))}", details)


def told_of_attributes(tree: Tree, attributes: list[Mismatch], styles: list[Mismatch]) -> Told:
    """`styles` are those of the same element that no rule gives."""
    at = attributes[0]["new"]
    key = "attribute " + "\n".join([_edit_in(one, tree.kind(at)) for one in attributes])
    is_a_canvas = [one["name"] for one in attributes] == [PIXELS]
    properties: JsonObject = {one["name"]: values_of(one) for one in [*attributes, *styles]}
    kind = "pixels" if is_a_canvas else "attribute"
    return _told(
        kind if is_a_canvas else key,
        {"kind": kind, "element": tree.label(at), "properties": properties},
    )


def told_of_content(found: Match, one: Mismatch) -> Told:
    kind, new = one["kind"], one["new"]
    tree, at = (found.after, new) if new >= 0 else (found.before, one["old"])
    before, after = excerpts(one["before"], one["after"])
    if kind == "text":
        element = tree.kind(_holder(tree, at))
        details: JsonObject = {"kind": kind, "element": element, "before": before, "after": after}
        return _told(f"text {_edit_in(one, element)}", details)
    if kind == "layout":
        details = {
            "kind": kind,
            "element": tree.label(at),
            "properties": {one["name"]: [before, after]},
        }
        return _told(
            f"layout {one['name']} {tree.kind(at)} {tree.classes(at) or tree.words(at)}", details
        )
    things = _things(tree, found.in_before if new >= 0 else found.in_after, at)
    more: JsonObject = {
        "with": [tree.label(x) for x in things[1 : 1 + _MOST_NEIGHBOURS]],
        "count": len(things) if things[1:] else 0,
    }
    details = {"kind": kind, "element": tree.label(things[0]), **without_empty(more)}
    return _told(f"{kind} {tree.kind(at)} {tree.classes(at) or before + after}", details)


def _things(tree: Tree, partners: list[int], at: int) -> list[int]:
    """The elements that came or went in one row with this one, looking through mere wrappers."""
    found: list[int] = []
    root = at
    while root < len(partners) and are_in_one_row(tree, root, at):
        if any(partners[one] >= 0 for one in range(root, tree.ends[root])):
            break
        found.extend(_unwrapped(tree, root))
        root = tree.ends[root]
    return [one for one in found if tree.words(one)] or found or [at]


def _unwrapped(tree: Tree, at: int) -> list[int]:
    children = tree.children(at)
    if tree.is_noticeable(at) or any(tree.is_text(one) for one in children):
        return [] if tree.is_text(at) else [at]
    return [one for child in children for one in _unwrapped(tree, child)]


def _edit_in(one: Mismatch, element: str) -> str:
    """The changed words alone, so that "$" to "€" is the same edit in every price."""
    gone, come = ["".join(words) for words in changed_words(one["before"], one["after"])]
    if not (gone and come):
        # With one side empty, the words say too little about where the edit was made.
        return f"{one['name']} {element} {gone}\n{come}"
    if _NUMBERS.fullmatch(gone + come) is not None:
        # Only the words around a number tell what it is.
        gone, come = one["before"], one["after"]
    return f"{one['name']} {gone}\n{come}"


def _shape(tree: Tree, at: int) -> str:
    geometry = [value for name, value in tree.style(at).items() if is_geometry(name)]
    return to_text([tree.tag(at), geometry, tree.attributes(at)])


def _holder(tree: Tree, text: int) -> int:
    """The element that is named by a text, or else the one that the text is in."""
    named = [
        at for at in tree.ancestors(text) if tree.text(text) in tree.attributes(at).get("name", "")
    ]
    return named[0] if named else tree.parent(text)
