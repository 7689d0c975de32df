"""The cascade on a snapshot's rules: what a property would be in a scenario, and by which rule.

The browser can only be asked about things as they are, and not at all about an earlier snapshot.
"""

import re
from typing import Final, Protocol, TypedDict

from storybook_webmcp.core.json_value import to_text
from storybook_webmcp.core.styles.properties import is_inherited, physical_names
from storybook_webmcp.core.styles.queries import Scenario, holds
from storybook_webmcp.core.styles.sources import substituted, tokens_named
from storybook_webmcp.core.styles.states import seen_from, subsets_of
from storybook_webmcp.core.styles.syntax import Declaration
from storybook_webmcp.core.text import unique
from storybook_webmcp.differences.core.colors import as_drawn
from storybook_webmcp.differences.core.snapshot import FRAME, Cascading, Matched, Rule
from storybook_webmcp.differences.core.tree import Tree

_NO_FALLBACK = re.compile(r"(var\( *--[^ ,)]+ *)\)")
# What a token leaves that has no value and no fallback. The whole declaration is then void.
_UNSET: Final = "¬unset¬"
_ALL: Final = "all"
_NO_COLOR: Final = "rgb(1, 2, 3)"
_INHERITING: Final = ["inherit", "unset", "revert", "revert-layer"]


class Resolver(Protocol):
    """What only a browser knows of CSS."""

    def longhands(self, name: str) -> list[str]: ...

    def computed(self, longhand: str, declaration: str, tag: str, inherited: str) -> str:
        """Of an element that has only this declaration, in one that has those `inherited`."""


class Subject(TypedDict):
    """A longhand or a custom property, of an element or of its pseudo-element."""

    at: int
    pseudo: str
    name: str


class Declared(TypedDict):
    rule: Rule
    matched: Matched
    declaration: Declaration


class Source(Declared):
    """A declaration that wins, with where it does so: for what is inherited, on an ancestor."""

    subject: Subject
    scenario: Scenario


def named(subject: Subject, name: str) -> Subject:
    return {**subject, "name": name}


def animated(frame: Subject) -> Subject:
    """What names the animation that a frame is of."""
    pseudo = frame["pseudo"][frame["pseudo"].find("%") + 1 :]
    return {"at": frame["at"], "pseudo": pseudo, "name": "animation-name"}


class Cascade:
    def __init__(self, tree: Tree, resolver: Resolver) -> None:
        self.tree = tree
        self.cascading: Cascading = tree.snapshot.get("cascading") or {
            "rules": [],
            "matches": [],
            "media": {},
            "defaults": {},
            "uninherited": [],
        }
        self._resolver = resolver
        self._declared: dict[str, dict[str, list[Declared]]] = {}
        self._values: dict[str, str] = {}

    def declared(self, at: int) -> dict[str, list[Declared]]:
        """By pseudo-element and longhand, with a space between. The weakest first."""
        position = self.tree.nodes[at].get("rules", -1)
        flow = [self.tree.value(at, "writing-mode"), self.tree.value(at, "direction")]
        key = f"{position} {flow[0]} {flow[1]}"
        if key not in self._declared:
            matches = self.cascading["matches"][position] if position >= 0 else []
            self._declared[key] = self._by_longhand(matches, physical_names(flow[0], flow[1]))
        return self._declared[key]

    def candidates(self, subject: Subject) -> list[Declared]:
        declared, pseudo = self.declared(subject["at"]), subject["pseudo"]
        own = declared.get(f"{pseudo} {subject['name']}")
        return own or (
            [] if subject["name"].startswith("--") else declared.get(f"{pseudo} {_ALL}", [])
        )

    def involved(self, subject: Subject) -> list[tuple[Declared, bool]]:
        """Its candidates and those of the tokens in them, each with whether it is an ancestor's."""
        found: list[tuple[Declared, bool]] = []
        names = [subject["name"]]
        for name in names:
            above = self._above(named(subject, name)) if name.startswith("--") else []
            for holder in [named(subject, name), *above]:
                for one in self.candidates(holder):
                    found.append((one, holder["at"] != subject["at"]))
                    names.extend(
                        [x for x in tokens_named(one["declaration"]["value"]) if x not in names]
                    )
        return found

    def applies(self, one: Declared, subject: Subject, scenario: Scenario) -> bool:
        matched, rule = one["matched"], one["rule"]
        if rule["pseudo"].startswith(FRAME):
            running = self.value(animated(subject), scenario)
            if rule["built"].removeprefix("@keyframes ") not in running.split(", "):
                return False
        subset = subsets_of(matched["states"]).index(
            [x for x in matched["states"] if x in scenario]
        )
        sized = {**matched.get("container", {}), **scenario}
        return matched["holds"][subset] == "1" and all(
            holds(query, sized, self.cascading["media"]) for query in rule["queries"]
        )

    def source(self, subject: Subject, scenario: Scenario) -> Source | None:
        """None where no rule gives the value."""
        winner = next(
            (x for x in reversed(self.candidates(subject)) if self.applies(x, subject, scenario)),
            None,
        )
        text = "revert" if winner is None else winner["declaration"]["value"]
        parent = self._parent(subject)
        if parent is not None and self._takes_from(subject, parent, text):
            is_own = parent["at"] == subject["at"]
            return self.source(parent, scenario if is_own else seen_from(scenario, "above"))
        return None if winner is None else {**winner, "subject": subject, "scenario": scenario}

    def value(self, subject: Subject, scenario: Scenario) -> str:
        key = to_text([subject, scenario])
        if key not in self._values:
            # A token that refers to itself has no value.
            self._values[key] = ""
            self._values[key] = self._value(subject, scenario)
        return self._values[key]

    def text_of(self, source: Source, tokens: dict[str, str]) -> str:
        """With each `var()` filled in. `tokens` take the place of their own values."""
        return substituted(
            _NO_FALLBACK.sub(r"\1,¬unset¬)", source["declaration"]["value"]),
            lambda name: (
                tokens.get(name) or self.value(named(source["subject"], name), source["scenario"])
            ),
        )

    def is_void(self, subject: Subject, scenario: Scenario) -> bool:
        """Its winner names a token that has no value there."""
        source = self.source(subject, scenario)
        return source is not None and _UNSET in self.text_of(source, {})

    def value_by(self, source: Source, tokens: dict[str, str]) -> str:
        text = self.text_of(source, tokens)
        if source["subject"]["name"].startswith("--"):
            return "" if text == "initial" or _UNSET in text else text
        return self.computed(
            source["subject"],
            source["scenario"],
            source["declaration"]["name"],
            "unset" if _UNSET in text else text,
        )

    def computed(self, subject: Subject, scenario: Scenario, name: str, text: str) -> str:
        tree, at, longhand = self.tree, subject["at"], subject["name"]
        is_own = longhand in ("font-size", "color") and not subject["pseudo"]
        outer = max(tree.parent(at), 0) if is_own else at
        inherited = {
            one: tree.value(outer, one)
            for one in ["font-size", "color", "direction", "writing-mode"]
        }
        if "light-dark(" in text:
            offered = self.value(named(subject, "color-scheme"), scenario)
            preferred = scenario.get("prefers-color-scheme", "light")
            inherited["color-scheme"] = preferred if preferred in offered else offered
        context = "".join([f"{one}:{value};" for one, value in inherited.items() if value])
        tag = "span" if subject["pseudo"] else tree.tag(at)
        return as_drawn(longhand, self._resolver.computed(longhand, f"{name}:{text}", tag, context))

    def initial(self, name: str) -> str:
        """A line that is not drawn has no width."""
        is_a_line = name.endswith("-width") and name.startswith(("border", "outline"))
        return self._resolver.computed(
            name, f"{name}:{'0' if is_a_line else 'initial'}", "span", ""
        )

    def as_color(self, text: str) -> str:
        """Empty where it is none."""
        color = self._resolver.computed("color", "color:" + text, "span", "color:" + _NO_COLOR)
        return "" if color == _NO_COLOR else as_drawn("color", color)

    def _value(self, subject: Subject, scenario: Scenario) -> str:
        source, name = self.source(subject, scenario), subject["name"]
        if source is not None:
            return self.value_by(source, {})
        if name.startswith("--"):
            return self.cascading["defaults"].get(name, "")
        is_as_now = is_inherited(name) and self.source(subject, {}) is None
        now = self.tree.value(subject["at"], name) if is_as_now else ""
        return now or self.computed(subject, scenario, name, "revert")

    def _parent(self, subject: Subject) -> Subject | None:
        at = subject["at"]
        if subject["pseudo"]:
            return {**subject, "pseudo": ""}
        return None if self.tree.tag(at) == "html" else {**subject, "at": self.tree.parent(at)}

    def _above(self, subject: Subject) -> list[Subject]:
        parent = self._parent(subject)
        is_cut_off = subject["name"] in self.cascading["uninherited"]
        return [] if parent is None or is_cut_off else [parent, *self._above(parent)]

    def _takes_from(self, subject: Subject, parent: Subject, text: str) -> bool:
        name = subject["name"]
        if text == "inherit" or text not in _INHERITING:
            return text == "inherit"
        if name.startswith("--"):
            return name not in self.cascading["uninherited"]
        # The browser's own sheet may have set it, as it does the colour of a link.
        is_same = self.tree.value(subject["at"], name) == self.tree.value(parent["at"], name)
        is_ruled = any(self.applies(one, subject, {}) for one in self.candidates(subject))
        return is_inherited(name) and (is_same or is_ruled or name == "line-height")

    def _by_longhand(
        self, matches: list[Matched], physical: dict[str, str]
    ) -> dict[str, list[Declared]]:
        rules = self.cascading["rules"]
        declared: list[Declared] = [
            {"rule": rules[one["rule"]], "matched": one, "declaration": declaration}
            for one in matches
            for declaration in rules[one["rule"]]["declarations"]
        ]
        important = [one for one in declared if one["declaration"]["isImportant"]]
        important.sort(key=lambda one: -(one["matched"]["tier"] or 0))
        found: dict[str, list[Declared]] = {}
        for one in [*[x for x in declared if not x["declaration"]["isImportant"]], *important]:
            name, start = one["declaration"]["name"], one["rule"]["pseudo"] + " "
            if name == _ALL:
                keys = unique(
                    [start + _ALL, *[x for x in found if x.startswith(start) and " --" not in x]]
                )
            else:
                longhands = [name] if name.startswith("--") else self._resolver.longhands(name)
                keys = [start + physical.get(longhand, longhand) for longhand in longhands]
            for key in keys:
                found.setdefault(
                    key, [] if " --" in key else [*found.get(start + _ALL, [])]
                ).append(one)
        return found
