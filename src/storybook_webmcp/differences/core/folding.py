"""Drops the mismatches that only follow from others, or that nobody could notice."""

import re
from collections.abc import Callable
from typing import Final

from storybook_webmcp.differences.core.content import follows_its_element, without_derived
from storybook_webmcp.differences.core.layout import first_moved, may_follow_layout, regrouped
from storybook_webmcp.differences.core.mismatch import Mismatch
from storybook_webmcp.differences.core.mismatches import Pairing
from storybook_webmcp.differences.core.properties import can_move_boxes
from storybook_webmcp.differences.core.snapshot import FRAME, PIXELS, can_be_replayed, records
from storybook_webmcp.differences.core.styles import without_sibling_effects

_PLACING = re.compile(
    r"top|right|bottom|left|transform|translate|(?:max-|min-)?(?:width|height)|[a-z]+-origin"
)
# Those that a keyboard reaches with no `tabindex`.
_TABBABLE: Final = ["button", "input", "select", "textarea", "summary"]
_GIVE_FOCUS: Final = ["disabled", "tabindex", "href", "contenteditable", "role"]


def is_structural(one: Mismatch) -> bool:
    return one["kind"] in ("added", "removed", "layout") or min(one["old"], one["new"]) < 0


def _is_computed_style(one: Mismatch) -> bool:
    return one["kind"] == "style" and "pseudo" not in one


def _can_move_boxes(one: Mismatch) -> bool:
    is_in_effect = not one.get("scenario") or "pseudo" not in one
    return is_in_effect and (one["kind"] != "style" or can_move_boxes(one["name"]))


def _unrecorded(pairing: Pairing, found: list[Mismatch]) -> list[Mismatch]:
    """What a baseline of an earlier release cannot speak for."""
    before, after = pairing.match.before.snapshot, pairing.match.after

    def is_recorded(one: Mismatch) -> bool:
        if one["name"] == PIXELS:
            return can_be_replayed(before) and not before.get("hasOtherPixels")
        is_dormant = one["old"] < 0 and after.is_dormant(one["new"])
        return records(before, one["name"]) and (can_be_replayed(before) or not is_dormant)

    return [one for one in found if is_recorded(one)]


def _never_shown(pairing: Pairing, found: list[Mismatch]) -> list[Mismatch]:
    """A change in a dormant element counts where some scenario shows that, and is given it."""
    kept: list[Mismatch] = []
    for one in found:
        sides = [
            (x, at)
            for x, at in [(pairing.after, one["new"]), (pairing.before, one["old"])]
            if at >= 0
        ]
        if one.get("scenario") or not all(side.tree.is_dormant(at) for side, at in sides):
            kept.append(one)
        elif shown := [
            x for x in [pairing.conditional.when_shown(side, at) for side, at in sides] if x
        ]:
            kept.append({**one, "scenario": shown[0]})
    return kept


def _needless_tabindex(pairing: Pairing, found: list[Mismatch]) -> list[Mismatch]:
    def is_needless(one: Mismatch) -> bool:
        tree, at = pairing.match.after, one["new"]
        is_tabbable = tree.tag(at) in _TABBABLE or "href" in tree.attributes(at)
        return is_tabbable and one["before"] + one["after"] == "0"

    return [one for one in found if one["name"] != "tabindex" or not is_needless(one)]


def _focus_of_another_state(_pairing: Pairing, found: list[Mismatch]) -> list[Mismatch]:
    """A button that is now disabled has lost its focus ring too."""
    changed = {
        one["new"] for one in found if one["kind"] == "attribute" and one["name"] in _GIVE_FOCUS
    }
    return [x for x in found if x["new"] not in changed or ":focus" not in x.get("scenario", {})]


def _sibling_effects(pairing: Pairing, found: list[Mismatch]) -> list[Mismatch]:
    match, structure = pairing.match, [one for one in found if is_structural(one)]
    olds = [match.before.parent(one["old"]) for one in structure if one["old"] >= 0]
    news = [match.after.parent(one["new"]) for one in structure if one["new"] >= 0]
    old_parents = [at for at in [*olds, *[match.in_before[new] for new in news]] if at >= 0]
    new_parents = [at for at in [*news, *[match.in_after[old] for old in olds]] if at >= 0]
    added = {one["new"] for one in structure if one["kind"] == "added"}
    styles = [one for one in found if _is_computed_style(one) and one["new"] not in added]
    return [
        *[one for one in found if not _is_computed_style(one)],
        *without_sibling_effects(match, styles, old_parents, new_parents),
    ]


def _derived_attributes(pairing: Pairing, found: list[Mismatch]) -> list[Mismatch]:
    styles = [one for one in found if one["kind"] == "style"]
    others = [one for one in found if one["kind"] != "style"]
    return [*without_derived(pairing.match, others, styles), *styles]


def _pseudo_elements_of_a_state(pairing: Pairing, found: list[Mismatch]) -> list[Mismatch]:
    return [one for one in found if not follows_its_element(pairing.match, one)]


def _digests_of_keyframes(pairing: Pairing, found: list[Mismatch]) -> list[Mismatch]:
    """Where the frames or the timing say what changed."""
    tree = pairing.match.after
    told = {
        x["new"]
        for x in found
        if x.get("pseudo", "").startswith(FRAME)
        or (x["name"].startswith("animation-") and x["name"] != "animation-name")
    }

    def is_told(one: Mismatch) -> bool:
        at = one["new"]
        is_a_digest = one["before"].startswith("keyframes ") and one["after"].startswith(
            "keyframes "
        )
        return is_a_digest and (at in told or (tree.is_pseudo(at) and tree.parent(at) in told))

    return [one for one in found if one["name"] != "animation-name" or not is_told(one)]


def _timing_of_no_animation(pairing: Pairing, found: list[Mismatch]) -> list[Mismatch]:
    """An animation that is gone is told by its name. Its timing may still be declared."""

    def told(one: Mismatch) -> Mismatch:
        if not _is_computed_style(one) or not one["name"].startswith("animation-"):
            return one
        was, now = [
            side.value({"at": at, "pseudo": "", "name": "animation-name"}, {})
            for side, at in [(pairing.before, one["old"]), (pairing.after, one["new"])]
        ]
        is_gone = was not in ("", "none") and now == "none"
        return {**one, "name": "animation-name", "before": was, "after": now} if is_gone else one

    return [told(one) for one in found] if pairing.before.cascading["matches"] else found


def _placed_by_script(pairing: Pairing, found: list[Mismatch]) -> list[Mismatch]:
    """A tooltip follows the box that it belongs to, by way of its style attribute."""
    tree = pairing.match.after

    def is_placed(one: Mismatch) -> bool:
        if one["kind"] != "style" or _PLACING.fullmatch(one["name"]) is None:
            return False
        source = pairing.after.source({"at": one["new"], "pseudo": "", "name": one["name"]}, {})
        is_inline = any(
            not x["rule"]["selector"]
            for x, _ in ([] if source is None else pairing.after.involved(source["subject"]))
        )
        return is_inline and any(
            tree.value(at, "position") in ("absolute", "fixed")
            for at in [one["new"], *tree.ancestors(one["new"])][:2]
        )

    others = [one for one in found if not is_placed(one)]
    return others if any(_can_move_boxes(one) for one in others) else found


def _pushed_boxes(pairing: Pairing, found: list[Mismatch]) -> list[Mismatch]:
    """Boxes and laid-out lengths are told only where nothing else can have moved them."""
    match = pairing.match
    sizes = [one for one in found if _is_computed_style(one) and may_follow_layout(match, one)]
    causes = [x for x in found if not (_is_computed_style(x) and may_follow_layout(match, x))]
    is_explained = match.before.snapshot["ignored"] != match.after.snapshot["ignored"]
    if is_explained or any(_can_move_boxes(one) for one in causes):
        return causes
    return [*causes, *(sizes or first_moved(match, pairing.moved))] or regrouped(
        match, pairing.pairs
    )


_PASSES: Final[list[Callable[[Pairing, list[Mismatch]], list[Mismatch]]]] = [
    _unrecorded,
    _never_shown,
    _needless_tabindex,
    _focus_of_another_state,
    _sibling_effects,
    _derived_attributes,
    _pseudo_elements_of_a_state,
    _digests_of_keyframes,
    _timing_of_no_animation,
    _placed_by_script,
    _pushed_boxes,
]


def folded(pairing: Pairing, found: list[Mismatch]) -> list[Mismatch]:
    for drop in _PASSES:
        found = drop(pairing, found)
    return found
