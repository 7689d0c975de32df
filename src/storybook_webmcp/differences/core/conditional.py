"""The changes of style that no computed style shows: in other states, under other queries, in
keyframes, and in parts such as a slider's thumb. They are worked out from each side's rules.
"""

import re
from typing import Final

from storybook_webmcp.core.json_value import to_text
from storybook_webmcp.core.styles.queries import MEDIA_TYPE, Scenario
from storybook_webmcp.core.styles.states import seen_from
from storybook_webmcp.differences.core.alignment import Pair
from storybook_webmcp.differences.core.cascade import Cascade, Declared, Subject, animated, named
from storybook_webmcp.differences.core.matching import Match
from storybook_webmcp.differences.core.mismatch import Mismatch, mismatch
from storybook_webmcp.differences.core.properties import is_of_text, is_read, switch_of
from storybook_webmcp.differences.core.scenarios import scenarios_for, spell_scenario
from storybook_webmcp.differences.core.snapshot import FRAME, Rule
from storybook_webmcp.differences.core.tree import Tree

_GENERATED_CONTENT: Final = ["::before", "::after"]
_BORDER_SIDE = re.compile(r"^border-(?:top|right|bottom|left)-(?=width|style|color)")
_OFF: Final = ["none", "normal", "0px", "0s"]
_MOST_HEIRS: Final = 30


def _lineages(tree: Tree) -> list[int]:
    """Elements have the same number where they and their ancestors have the same rules."""
    numbers: dict[str, int] = {}
    found: list[int] = []
    for node in tree.nodes:
        above = found[node["parent"]] if node["parent"] >= 0 else -1
        key = f"{above} {node['tag']} {node.get('rules', -1)} {node['style']}"
        found.append(numbers.setdefault(key, len(found)))
    return found


def _signature(involved: list[tuple[Declared, bool]]) -> str:
    return to_text(
        [
            [
                x["declaration"],
                x["rule"]["queries"],
                x["matched"]["states"],
                x["matched"]["holds"],
                is_above,
            ]
            for x, is_above in involved
        ]
    )


def _is_compared(name: str) -> bool:
    return is_read(name) or name.startswith(("break-", "page"))


def _shows_text(tree: Tree, at: int) -> bool:
    return tree.is_noticeable(at) and (
        "attributes" not in tree.nodes[at] or tree.is_leaf(at) or tree.paints(at)
    )


class Conditional:
    def __init__(self, found: Match, before: Cascade, after: Cascade) -> None:
        self._found = found
        self._before = before
        self._after = after
        self._now = {**before.cascading["media"], **after.cascading["media"]}

    def mismatches(self, pairs: list[Pair]) -> list[Mismatch]:
        before, after = self._before, self._after
        if not before.cascading["matches"] or not after.cascading["matches"]:
            return []
        olds, news = _lineages(before.tree), _lineages(after.tree)
        known: dict[str, list[Mismatch]] = {}
        found: list[Mismatch] = []
        for old, new in [
            (x, y) for x, y in pairs if not after.tree.is_text(y) and not after.tree.is_pseudo(y)
        ]:
            key = f"{olds[old]} {news[new]}"
            if key not in known:
                names = sorted({*before.declared(old).keys(), *after.declared(new).keys()})
                known[key] = [x for name in names for x in self._of_property(old, new, name)]
            own: list[Mismatch] = [{**one, "old": old, "new": new} for one in known[key]]
            found.extend([one for one in own if self._shows(one)])
        return found

    def spelt(self, scenario: Scenario, rules: list[Rule]) -> str:
        return spell_scenario(scenario, rules, self._now)

    def when_shown(self, side: Cascade, at: int) -> Scenario | None:
        """The first scenario in which a dormant node is shown, if there is any."""
        scenarios = scenarios_for([(one, True) for one in showing(side, at)], self._now)[1:]
        return next((x for x in scenarios if _is_shown(side, at, seen_from(x, "above"))), None)

    def _of_property(self, old: int, new: int, key: str) -> list[Mismatch]:
        pseudo, name = key[: key.rfind(" ")], key[key.rfind(" ") + 1 :]
        was: Subject = {"at": old, "pseudo": pseudo, "name": name}
        now: Subject = {"at": new, "pseudo": pseudo, "name": name}
        if not _is_compared(name):
            return []
        olds, news = self._before.involved(was), self._after.involved(now)
        if _signature(olds) == _signature(news):
            return []
        # What does not show as things are may do so once its switch is on.
        switches = [x for one in switches_of(now) for x in self._after.involved(one)]
        found: list[Mismatch] = []
        seen: set[str] = set()
        for scenario in scenarios_for([*olds, *news, *switches], self._now):
            values = (_shown(self._before, was, scenario), _shown(self._after, now, scenario))
            winner = self._after.source(now, scenario)
            outcome = to_text([values, winner and winner["matched"]["rule"]])
            if values[0] != values[1] and "" not in values and outcome not in seen:
                seen.add(outcome)
                if not self._lacks_tokens(was, now, scenario) and (
                    scenario or not self._is_computed(was, now)
                ):
                    one = mismatch("style", old, new, name, values)
                    found.append({**one, "scenario": scenario, "pseudo": pseudo})
        return found

    def _lacks_tokens(self, was: Subject, now: Subject, scenario: Scenario) -> bool:
        """A project that has its tokens only on screens has no design for paper."""
        return scenario.get(MEDIA_TYPE) == "print" and any(
            side.is_void(x, scenario)
            for side, one in [(self._before, was), (self._after, now)]
            for x in [one, *switches_of(one)]
        )

    def _is_computed(self, was: Subject, now: Subject) -> bool:
        """A snapshot has its style as things are, which is compared as that."""
        return not now["pseudo"] or any(
            tree.tag(child).split(" ")[0] == now["pseudo"]
            for tree, at in [(self._before.tree, was["at"]), (self._after.tree, now["at"])]
            for child in tree.children(at)
        )

    def _shows(self, one: Mismatch) -> bool:
        scenario, name = one.get("scenario", {}), one["name"]
        before, after = self._before, self._after
        if not _is_shown(before, one["old"], scenario) and not _is_shown(
            after, one["new"], scenario
        ):
            return False
        if one.get("pseudo") or not is_of_text(name) or _shows_text(after.tree, one["new"]):
            return True
        # It may have moved here from the elements that inherit it.
        inside = list(range(one["new"] + 1, after.tree.ends[one["new"]]))
        heirs = [
            at for at in inside if self._found.in_before[at] >= 0 and _shows_text(after.tree, at)
        ]
        below = seen_from(scenario, "below")
        return len(heirs) > _MOST_HEIRS or any(
            before.value({"at": self._found.in_before[at], "pseudo": "", "name": name}, below)
            != after.value({"at": at, "pseudo": "", "name": name}, below)
            for at in heirs
        )


def _shown(side: Cascade, subject: Subject, scenario: Scenario) -> str:
    """Its value, or the initial one where it has no effect. A frame then has none."""
    name = subject["name"]
    if any(is_off(side.value(one, scenario)) for one in switches_of(subject)):
        return "" if subject["pseudo"].startswith(FRAME) else side.initial(name)
    value = side.value(subject, scenario)
    # A build may generate the name of an animation, and its frames are compared by themselves.
    return "keyframes" if name == "animation-name" and value != "none" else value


def _is_shown(side: Cascade, at: int, scenario: Scenario) -> bool:
    def value(one: int, name: str) -> str:
        return side.value(
            {"at": one, "pseudo": "", "name": name},
            scenario if one == at else seen_from(scenario, "above"),
        )

    holders = [
        x
        for x in [at, *side.tree.ancestors(at)]
        if side.candidates({"at": x, "pseudo": "", "name": "display"})
    ]
    return value(at, "visibility") == "visible" and all(
        value(x, "display") != "none" for x in holders
    )


def switches_of(subject: Subject) -> list[Subject]:
    """The properties without which it has no effect."""
    name, pseudo = subject["name"], subject["pseudo"]
    if pseudo.startswith(FRAME):
        return [animated(subject)]
    side = "".join(_BORDER_SIDE.findall(name))
    switches = [side + "style", side + "width"] if side else [switch_of(name)]
    content = ["content"] if pseudo in _GENERATED_CONTENT else []
    return [named(subject, one) for one in [*content, *switches] if one]


def is_off(value: str) -> bool:
    return value in _OFF


def showing(side: Cascade, at: int) -> list[Declared]:
    """The declarations that decide whether a dormant node is shown."""
    return [
        declared
        for one in [at, *side.tree.ancestors(at)]
        if side.tree.is_dormant(one)
        for name in ["display", "visibility"]
        for declared, _ in side.involved({"at": one, "pseudo": "", "name": name})
    ]
