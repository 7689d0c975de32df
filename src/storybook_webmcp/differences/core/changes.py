"""Gathers the mismatches of one story by cause, under keys that other stories share."""

from typing import Final, NotRequired, TypedDict

from storybook_webmcp.core.json_value import JsonObject, as_object, to_text
from storybook_webmcp.core.styles.queries import Scenario
from storybook_webmcp.differences.core.assets import FONT_FACE, by_their_bytes
from storybook_webmcp.differences.core.cascade import Resolver
from storybook_webmcp.differences.core.causes import Causes
from storybook_webmcp.differences.core.conditional import showing
from storybook_webmcp.differences.core.folding import folded
from storybook_webmcp.differences.core.matching import Match
from storybook_webmcp.differences.core.mismatch import Mismatch
from storybook_webmcp.differences.core.mismatches import Pairing, is_identical, mismatches_in
from storybook_webmcp.differences.core.snapshot import Box, Screenshot, Snapshot
from storybook_webmcp.differences.core.told_content import (
    Told,
    count_of,
    drawing_of,
    redrawn,
    told_of_content,
    told_of_drawing,
)
from storybook_webmcp.differences.core.told_styles import told_of_element, told_of_font
from storybook_webmcp.differences.core.tree import Tree
from storybook_webmcp.origins.core.origin import Origin

_MOST_BOXES: Final = 20


class Posed(TypedDict):
    """A picture of a change in its scenario."""

    isAfter: bool
    screenshot: Screenshot
    box: Box


class Change(TypedDict):
    """One cause in one story. A style that has other values in other elements has one for each."""

    # The same for the same cause, in any story.
    key: str
    # A difference as a result gives it, without its stories.
    details: JsonObject
    # The same in two snapshots that show the same.
    signature: str
    element: str
    # Where it is, after and before: positions in each snapshot, and boxes.
    nodes: list[int]
    nodesBefore: list[int]
    boxes: list[Box]
    boxesBefore: list[Box]
    # For Show: the nodes or, where they are gone, what held them; and selectors for those.
    shownAt: list[int]
    selectors: list[str]
    scenario: NotRequired[Scenario]
    # In that scenario: what differs in its first element, and pictures.
    restyled: NotRequired[list[Mismatch]]
    posed: NotRequired[list[Posed]]
    # The edited declarations.
    origins: NotRequired[list[Origin]]


def _new_change(told: Told, element: str) -> Change:
    return {
        "key": told["key"],
        "details": told["details"],
        "origins": told["origins"],
        "signature": told["key"] + to_text(told["details"]),
        "element": element,
        "nodes": [],
        "nodesBefore": [],
        "boxes": [],
        "boxesBefore": [],
        "shownAt": [],
        "selectors": [],
    }


def changes_between(before: Snapshot, after: Snapshot, resolver: Resolver) -> list[Change]:
    if is_identical(before, after):
        return []
    old, new = by_their_bytes(before, after)
    pairing = Pairing(old, new, resolver)
    mismatches = folded(pairing, mismatches_in(pairing))
    found, changes = pairing.match, _Changes(pairing)
    drawings = redrawn(found, mismatches)
    by_element: dict[str, list[Mismatch]] = {}
    for one in mismatches:
        drawing = drawing_of(found, one)
        if drawing in drawings and one["kind"] != "text" and "pseudo" not in one:
            whole: Mismatch = {**one, "old": found.in_before[drawing], "new": drawing}
            changes.add(told_of_drawing(found, drawing, one), whole)
        elif one["name"].startswith(FONT_FACE):
            changes.add(told_of_font(new, one), one)
        elif one["kind"] in ("style", "attribute"):
            by_element.setdefault(to_text([one["new"], one.get("pseudo", "")]), []).append(one)
        else:
            changes.add(told_of_content(found, one), one)
    causes = Causes(pairing, mismatches)
    for of_element in by_element.values():
        for told, own in told_of_element(pairing, causes, of_element):
            change = changes.add(told, own[0])
            if change.get("scenario") and own[0]["kind"] == "style" and "restyled" not in change:
                change["restyled"] = own
    return list(changes.by_values.values())


def pixel_change(tree: Tree, node: int, boxes: list[Box], picture: str) -> Change:
    told: Told = {
        "key": "pixels",
        "details": {"kind": "pixels", "element": tree.label(node)},
        "origins": [],
    }
    change = _new_change(told, tree.label(node))
    return {
        **change,
        "signature": picture,
        "nodes": [node],
        "nodesBefore": [node],
        "boxes": boxes,
        "boxesBefore": boxes,
    }


class _Changes:
    def __init__(self, pairing: Pairing) -> None:
        self._pairing = pairing
        self.by_values: dict[str, Change] = {}

    def add(self, told: Told, at: Mismatch) -> Change:
        pairing = self._pairing
        found, details, scenario = pairing.match, told["details"], at.get("scenario", {})
        side, node = (pairing.after, at["new"]) if at["new"] >= 0 else (pairing.before, at["old"])
        if scenario and "pseudo" not in at:
            details["when"] = pairing.conditional.spelt(
                scenario, [x["rule"] for x in showing(side, node)]
            )
        has_own_values = details["kind"] == "style" and "token" not in details
        key = to_text([told["key"], details.get("properties") if has_own_values else None])
        if key in self.by_values:
            known = self.by_values[key]["details"]
            merge_properties(known, details)
            if known["kind"] in ("added", "removed"):
                known["count"] = count_of(known) + count_of(details)
        else:
            self.by_values[key] = {**_new_change(told, side.tree.label(node)), "scenario": scenario}
        change = self.by_values[key]
        if not scenario:
            change["details"].pop("when", None)
            change["scenario"] = {}
        for nodes, boxes, tree, one in [
            (change["nodesBefore"], change["boxesBefore"], found.before, at["old"]),
            (change["nodes"], change["boxes"], found.after, at["new"]),
        ]:
            nodes.extend([one] if one >= 0 else [])
            if one >= 0 and len(boxes) < _MOST_BOXES and tree.nodes[one]["box"] not in boxes:
                boxes.append(tree.nodes[one]["box"])
        change["shownAt"].append(_shown_at(found, at))
        return change


def _shown_at(found: Match, one: Mismatch) -> int:
    holders = (
        [] if one["new"] >= 0 else [found.in_after[x] for x in found.before.ancestors(one["old"])]
    )
    return next((at for at in [one["new"], *holders] if at >= 0), 0)


def merge_properties(details: JsonObject, more: JsonObject) -> None:
    """One cause may reach other properties elsewhere. Each keeps the values that it had first."""
    for field in [one for one in ["properties", "tokens"] if one in more]:
        merged = {**as_object(details.get(field))}
        for name, values in as_object(more[field]).items():
            merged.setdefault(name, values)
        details[field] = merged
