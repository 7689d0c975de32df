"""Gathers the mismatches of one story by cause, under keys that other stories share."""

import re
from typing import Final, TypedDict

from storybook_webmcp.core.differences.matching import Match
from storybook_webmcp.core.differences.mismatch import Mismatch
from storybook_webmcp.core.differences.mismatches import (
    is_identical,
    match_snapshots,
    mismatches_in,
)
from storybook_webmcp.core.differences.properties import is_geometry, switch_of
from storybook_webmcp.core.differences.snapshot import Box, Snapshot, Source, source_key
from storybook_webmcp.core.differences.tree import Tree
from storybook_webmcp.core.differences.words import changed_words, excerpts
from storybook_webmcp.core.json_value import Json, JsonObject, as_object, to_text, without_empty

_COLOR = re.compile(r"(?:rgba?|color|(?:ok)?l(?:ab|ch))\([^()]*\)")
_NUMBERS = re.compile(r"[0-9 .,:/-]+")
_IN_EMS = re.compile(r"[0-9]em")
_MOST_BOXES: Final = 20
_MOST_NEIGHBOURS: Final = 5


class Change(TypedDict):
    # The same for the same cause, in any story.
    key: str
    # A difference as a result gives it, without its stories.
    details: JsonObject
    boxes: list[Box]
    boxesBefore: list[Box]
    selectors: list[str]


def changes_between(before: Snapshot, after: Snapshot) -> list[Change]:
    if is_identical(before, after):
        return []
    found = match_snapshots(before, after)
    return changes_of(found, mismatches_in(found))


def changes_of(found: Match, mismatches: list[Mismatch]) -> list[Change]:
    causes = _Causes(found)
    drawings = _redrawn(found, mismatches)
    by_element: dict[str, list[Mismatch]] = {}
    for one in mismatches:
        drawing = _drawing_of(found, one)
        if str(drawing) in drawings and one["kind"] != "text":
            causes.add_drawing(drawing, one)
        elif one["kind"] in ("style", "attribute"):
            by_element.setdefault(f"at {one['new']}", []).append(one)
        else:
            causes.add_single(one)
    states = {one["name"]: True for one in mismatches if one["kind"] == "attribute"}
    for of_element in by_element.values():
        causes.add_element(of_element, list(states.keys()))
    return list(causes.changes.values())


def shown_at(found: Match, old: int, new: int) -> int:
    """The node to point at, as a position after. For one that is gone, that which held it."""
    if new >= 0 or old < 0:
        return new
    return next(
        (found.in_after[at] for at in found.before.ancestors(old) if found.in_after[at] >= 0), 0
    )


def merge_details(details: JsonObject, more: JsonObject) -> None:
    """One cause may reach other properties elsewhere. Each keeps the values that it had first."""
    if "properties" in more:
        properties = {**as_object(details.get("properties"))}
        for name, values in as_object(more["properties"]).items():
            properties.setdefault(name, values)
        details["properties"] = properties


def _drawing_of(found: Match, one: Mismatch) -> int:
    """The `<svg>` that it is in or of, as a position after, or -1."""
    tree, at = (found.after, one["new"]) if one["new"] >= 0 else (found.before, one["old"])
    svg = next((above for above in [at, *tree.ancestors(at)] if tree.tag(above) == "svg"), -1)
    if svg < 0 or one["new"] < 0:
        return svg if svg < 0 else found.in_after[svg]
    return svg if found.in_before[svg] >= 0 else -1


def _redrawn(found: Match, mismatches: list[Mismatch]) -> dict[str, bool]:
    """Another icon is one change, however many of its shapes differ."""
    drawings = [
        _drawing_of(found, one)
        for one in mismatches
        if is_geometry(one["name"])
        or one["kind"] in ("added", "removed")
        or (one["kind"] == "attribute" and one["name"] in ("points", "viewBox"))
    ]
    return {str(at): True for at in drawings if at >= 0}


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


def _excerpts(one: Mismatch) -> list[str]:
    return excerpts(one["before"], one["after"])


def _shape(tree: Tree, at: int) -> str:
    geometry = [value for name, value in tree.style(at).items() if is_geometry(name)]
    return to_text([tree.tag(at), geometry, tree.attributes(at)])


def _values(mismatches: list[Mismatch], sources: dict[str, Source]) -> str:
    """The same for one colour in whichever properties, and for one length at any font size."""
    is_color = all(_COLOR.fullmatch(one["after"]) is not None for one in mismatches)
    lines: list[str] = []
    for one in mismatches:
        source = sources.get(source_key(one["new"], one["name"]))
        values = f"{one['before']} {one['after']}"
        if source is not None and _IN_EMS.search(source["declared"]) is not None:
            values = source["declared"]
        lines.append(values if is_color else f"{one['name']} {values}")
    return "\n".join(sorted({line: True for line in lines}.keys()))


def _holder(tree: Tree, text: int) -> int:
    """The element that is named by a text, or else the one that the text is in."""
    named = [
        at for at in tree.ancestors(text) if tree.text(text) in tree.attributes(at).get("name", "")
    ]
    return named[0] if named else tree.parent(text)


def _most_telling(tree: Tree, partners: list[int], at: int) -> int:
    """Where a wrapper came or went with all that is in it, the first thing that it wraps."""
    inside = list(range(at, tree.ends[at]))
    if any(partners[one] >= 0 for one in inside):
        return at
    return next((one for one in inside if tree.is_noticeable(one) and tree.words(one)), at)


def _neighbours(tree: Tree, partners: list[int], at: int) -> list[int]:
    """The elements that came or went right after this one, and are folded into its change."""
    found: list[int] = []
    following = tree.ends[at]
    while following < len(partners) and tree.parent(following) == tree.parent(at):
        if any(partners[one] >= 0 for one in range(following, tree.ends[following])):
            break
        if not tree.is_text(following) and tree.words(following):
            found.append(_most_telling(tree, partners, following))
        following = tree.ends[following]
    return found


class _Causes:
    def __init__(self, found: Match) -> None:
        self._found = found
        self.changes: dict[str, Change] = {}

    def _add(self, key: str, details: JsonObject, old: int, new: int) -> None:
        fresh: Change = {
            "key": key,
            "details": details,
            "boxes": [],
            "boxesBefore": [],
            "selectors": [],
        }
        change = self.changes.setdefault(key, fresh)
        merge_details(change["details"], details)
        for boxes, tree, at in [
            (change["boxesBefore"], self._found.before, old),
            (change["boxes"], self._found.after, new),
        ]:
            if at >= 0 and len(boxes) < _MOST_BOXES and tree.nodes[at]["box"] not in boxes:
                boxes.append(tree.nodes[at]["box"])
        selectors = change["selectors"]
        selector = self._found.after.snapshot["selectors"].get(str(shown_at(self._found, old, new)))
        if selector and len(selectors) < _MOST_BOXES and selector not in selectors:
            selectors.append(selector)

    def add_single(self, one: Mismatch) -> None:
        kind, old, new = one["kind"], one["old"], one["new"]
        tree, at = (self._found.after, new) if new >= 0 else (self._found.before, old)
        before, after = _excerpts(one)
        if kind == "pixels":
            self._add(kind, {"kind": kind}, -1, -1)
        elif kind == "text":
            element = tree.kind(_holder(tree, at))
            details: JsonObject = {"element": element, "before": before, "after": after}
            self._add(f"text {_edit_in(one, element)}", {"kind": kind, **details}, old, new)
        elif kind == "layout":
            details = {"element": tree.label(at), "properties": {one["name"]: [before, after]}}
            key = f"layout {one['name']} {tree.kind(at)} {tree.classes(at) or tree.words(at)}"
            self._add(key, {"kind": kind, **details}, old, new)
        else:
            key = f"{kind} {tree.kind(at)} {tree.classes(at) or before + after}"
            partners = self._found.in_before if new >= 0 else self._found.in_after
            element = tree.label(_most_telling(tree, partners, at))
            others: list[Json] = [tree.label(one) for one in _neighbours(tree, partners, at)]
            details = {"element": element, **without_empty({"with": others[:_MOST_NEIGHBOURS]})}
            self._add(key, {"kind": kind, **details}, old, new)

    def add_drawing(self, at: int, one: Mismatch) -> None:
        after, old = self._found.after, self._found.in_before[at]
        shapes = [_shape(after, inner) for inner in range(at + 1, after.ends[at])]
        name = one["name"] if one["kind"] in ("style", "attribute") else "shapes"
        count = [str(self._found.before.ends[old] - old - 1), str(after.ends[at] - at - 1)]
        values = count if name == "shapes" else _excerpts(one)
        details: JsonObject = {"element": after.label(at), "properties": {name: [*values]}}
        self._add(f"drawing {' '.join(shapes)}", {"kind": "attribute", **details}, old, at)

    def add_element(self, mismatches: list[Mismatch], states: list[str]) -> None:
        """`states` names the attributes that have changed anywhere in the story."""
        attributes = [one for one in mismatches if one["kind"] == "attribute"]
        styles = [one for one in mismatches if one["kind"] == "style"]
        old, new = mismatches[0]["old"], mismatches[0]["new"]
        # With other classes it may match other rules altogether, all for the one edit of markup.
        is_reclassed = self._found.before.classes(old) != self._found.after.classes(new)
        by_cause: dict[str, list[Mismatch]] = {}
        sources: dict[str, Source] = {}
        unruled: list[Mismatch] = []
        for one in styles:
            source = self._source_of(one)
            if source is None:
                unruled.append(one)
            elif source["token"] or not any(_selects(source["rule"], name) for name in states):
                cause = _cause(source, is_reclassed)
                by_cause.setdefault(cause, []).append(one)
                sources.setdefault(cause, source)
        if attributes:
            element = self._found.after.kind(new)
            key = "attribute " + "\n".join([_edit_in(one, element) for one in attributes])
            self._add(key, self._details([*attributes, *unruled], None), old, new)
        elif unruled:
            first_rule = next((cause for cause in by_cause if cause.startswith("rule ")), "")
            by_cause.setdefault(first_rule, []).extend(unruled)
        for cause, caused in by_cause.items():
            details = self._details(caused, sources.get(cause))
            key = cause or f"values {_values(caused, self._found.after.snapshot['sources'])}"
            self._add(key, details, old, new)

    def _source_of(self, one: Mismatch) -> Source | None:
        """A border that appears brings its colour with it, whichever rule had set that."""
        switch = switch_of(one["name"])
        was_on = switch in self._found.before.style(one["old"])
        is_switched = was_on != (switch in self._found.after.style(one["new"]))
        name = switch if is_switched else one["name"]
        return self._found.after.snapshot["sources"].get(source_key(one["new"], name))

    def _details(self, mismatches: list[Mismatch], source: Source | None) -> JsonObject:
        details: JsonObject = {
            "kind": mismatches[0]["kind"],
            "element": self._found.after.label(mismatches[0]["new"]),
            "properties": {one["name"]: [*_excerpts(one)] for one in mismatches},
        }
        if source is not None:
            details.update(
                without_empty(
                    {"token": source["token"], "rule": source["rule"], "file": source["file"]}
                )
            )
        return details


def _selects(rule: str, state: str) -> bool:
    """The rule applies by a state that has changed, so what it sets only follows from that."""
    return any(start + state in rule for start in [":", "[", "[aria-"])


def _cause(source: Source, is_reclassed: bool) -> str:
    """Empty where only the values can tell one cause from another."""
    if source["token"]:
        return f"token {source['token']}"
    is_shared = source["rule"] and not is_reclassed
    return f"rule {source['rule']} {source['file']} {source['block']}" if is_shared else ""
