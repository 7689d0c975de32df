"""From a changed style to the edit behind it: of a rule, of a token, or of an element's classes."""

import re
from typing import Literal, TypeAlias, TypedDict

from storybook_webmcp.core.json_value import to_text
from storybook_webmcp.core.styles.queries import as_usually_written
from storybook_webmcp.core.styles.sources import tokens_named
from storybook_webmcp.core.text import unique
from storybook_webmcp.differences.core.cascade import Cascade, Declared, Source, Subject, named
from storybook_webmcp.differences.core.conditional import is_off, switches_of
from storybook_webmcp.differences.core.folding import is_structural
from storybook_webmcp.differences.core.mismatch import Mismatch
from storybook_webmcp.differences.core.mismatches import Pairing
from storybook_webmcp.differences.core.snapshot import FRAME, Rule, can_be_replayed
from storybook_webmcp.differences.core.tree import Tree
from storybook_webmcp.origins.core.search import plain_selector, plain_value
from storybook_webmcp.origins.core.selectors import classes_in

_BY_POSITION = re.compile(r":(?:first|last|nth|only)-|:has\(|:empty|[+~]")

# rule     A declaration was edited, added or removed.
# token    So was that of a custom property.
# classes  The element, or one around it, has other classes.
# inline   Its style attribute is another.
# follows  The same rules meet another state or other siblings, which is told by itself.
# unknown  No rule that we can read gives it.
CauseKind: TypeAlias = Literal["rule", "token", "classes", "inline", "follows", "unknown"]


class Cause(TypedDict):
    kind: CauseKind
    # The declarations that win on each side, and the one of those that was edited.
    was: Source | None
    now: Source | None
    edited: Source | None
    # The rule as it is now, where only a declaration went from it.
    rule: Rule | None


def _cause(kind: CauseKind, was: Source | None, now: Source | None, edited: Source | None) -> Cause:
    return {
        "kind": kind,
        "was": was,
        "now": now,
        "edited": edited,
        "rule": edited and edited["rule"],
    }


def rule_identity(rule: Rule) -> str:
    return to_text(
        [
            plain_selector(rule["selector"]),
            [as_usually_written(x) for x in rule["queries"]],
            rule["rule"] if rule["pseudo"].startswith(FRAME) else rule["owner"],
        ]
    )


def _text(one: Declared) -> str:
    return plain_value(one["declaration"]["value"])


def _most_alike(rule: Rule, others: list[Rule]) -> Rule:
    """A selector may have several blocks, as Sass writes them around a mixin."""
    names = {one["name"] for one in rule["declarations"]}
    return max(others, key=lambda x: len([y for y in x["declarations"] if y["name"] in names]))


def subjects_of(pairing: Pairing, one: Mismatch) -> tuple[Subject, Subject]:
    def subject(tree: Tree, at: int) -> Subject:
        if tree.is_pseudo(at):
            return {
                "at": tree.parent(at),
                "pseudo": tree.tag(at).split(" ")[0],
                "name": one["name"],
            }
        return {
            "at": tree.parent(at) if tree.is_text(at) else at,
            "pseudo": one.get("pseudo", ""),
            "name": one["name"],
        }

    return subject(pairing.match.before, one["old"]), subject(pairing.match.after, one["new"])


class Causes:
    def __init__(self, pairing: Pairing, mismatches: list[Mismatch]) -> None:
        before, after = pairing.match.before, pairing.match.after
        self._pairing = pairing
        self._states = unique([one["name"] for one in mismatches if one["kind"] == "attribute"])
        self._has_other_siblings = any(is_structural(one) for one in mismatches)
        self.lost: set[str] = set()
        self.gained: set[str] = set()
        for old, new in pairing.pairs if can_be_replayed(before.snapshot) else []:
            were, are = before.names(old), after.names(new)
            self.lost.update([name for name in were if name not in are])
            self.gained.update([name for name in are if name not in were])
        styles = [one for one in mismatches if one["kind"] == "style"]
        self.has_an_edit = any(x["edited"] is not None for one in styles for x in self.of(one))

    def of(self, one: Mismatch) -> list[Cause]:
        """More than one where several tokens that it is made of were edited."""
        was, now = subjects_of(self._pairing, one)
        scenario = one.get("scenario", {}) if "pseudo" in one else {}
        # A border that appears brings its colour with it, whichever rule had set that.
        for switch in [] if was["pseudo"].startswith(FRAME) else switches_of(now):
            values = [
                self._pairing.before.value(named(was, switch["name"]), scenario),
                self._pairing.after.value(switch, scenario),
            ]
            if is_off(values[0]) != is_off(values[1]) and self._pairing.before.cascading["matches"]:
                return self._between(
                    self._pairing.before.source(named(was, switch["name"]), scenario),
                    self._pairing.after.source(switch, scenario),
                )
        return self._between(
            self._pairing.before.source(was, scenario), self._pairing.after.source(now, scenario)
        )

    def classes_named(self, rules: list[Rule]) -> list[list[str]]:
        """Those in their selectors that elements have lost, and those that they have gained."""
        names = unique([name for rule in rules for name in classes_in(rule["selector"])])
        return [[x for x in names if x in self.lost], [x for x in names if x in self.gained]]

    def _between(self, was: Source | None, now: Source | None) -> list[Cause]:
        if tokens := was and now and self._of_tokens(was, now):
            return tokens
        before, after = self._pairing.before, self._pairing.after
        is_new = now is not None and not self._was_there(now, after, before)
        is_gone = was is not None and not self._was_there(was, before, after)
        edited = now if is_new else was if is_gone else now or was
        if edited is None or edited["matched"]["tier"] is None:
            return [_cause("unknown", was, now, None)]
        is_same_rule = (
            was is not None
            and now is not None
            and rule_identity(was["rule"]) == rule_identity(now["rule"])
        )
        if is_same_rule and not is_new and not is_gone:
            return [_cause("unknown", was, now, None)]
        kind = (
            self._by_markup([x for x in [was, now] if x is not None]) if not is_same_rule else None
        )
        if not edited["rule"]["selector"]:
            return [_cause("inline", was, now, edited)]
        is_a_token = edited["subject"]["name"].startswith("--")
        cause = _cause(kind or ("token" if is_a_token else "rule"), was, now, edited)
        kept = [
            x
            for x in after.cascading["rules"]
            if edited is was and rule_identity(x) == rule_identity(edited["rule"])
        ]
        return [{**cause, "rule": _most_alike(edited["rule"], kept)} if kept else cause]

    def _of_tokens(self, was: Source, now: Source) -> list[Cause]:
        """Where the declaration is as it was, the edits of the tokens that give it its value."""
        before, after = self._pairing.before, self._pairing.after
        found: list[Cause] = []
        for name in (
            unique(tokens_named(now["declaration"]["value"])) if _text(was) == _text(now) else []
        ):
            old, new = named(was["subject"], name), named(now["subject"], name)
            value = after.value(new, now["scenario"])
            is_felt = before.value_by(was, {name: value or " "}) != before.value_by(was, {})
            if plain_value(value) != plain_value(before.value(old, was["scenario"])) and is_felt:
                found.extend(
                    self._between(
                        before.source(old, was["scenario"]), after.source(new, now["scenario"])
                    )
                )
        return found

    def _was_there(self, source: Source, own: Cascade, other: Cascade) -> bool:
        """Whether the other side's element has the same declaration, be it overridden there."""
        match, subject = self._pairing.match, source["subject"]
        at = (match.in_before if own is self._pairing.after else match.in_after)[subject["at"]]
        there: Subject = {**subject, "at": at}

        def is_same(one: Declared) -> bool:
            value = other.value_by({**one, "subject": there, "scenario": source["scenario"]}, {})
            is_alike = tokens_named(one["declaration"]["value"]) == tokens_named(
                source["declaration"]["value"]
            )
            return one["declaration"]["isImportant"] == source["declaration"]["isImportant"] and (
                _text(one) == _text(source) or (is_alike and value == own.value_by(source, {}))
            )

        identity = rule_identity(source["rule"])
        return at >= 0 and any(
            rule_identity(x["rule"]) == identity and is_same(x) for x in other.candidates(there)
        )

    def _by_markup(self, winners: list[Source]) -> CauseKind | None:
        """Where it is the element that changed, so that other rules meet it."""
        rules = [one["rule"] for one in winners]
        if any(_selects(one["selector"], state) for one in rules for state in self._states):
            return "follows"
        if any(bool(names) for names in self.classes_named(rules)):
            return "classes"
        sides = [self._pairing.before, self._pairing.after]
        is_unedited = all(
            any(x["block"] == one["block"] for x in side.cascading["rules"])
            for one in rules
            for side in sides
        )
        is_by_position = any(_BY_POSITION.search(one["selector"]) is not None for one in rules)
        return "follows" if self._has_other_siblings and is_by_position and is_unedited else None


def _selects(selector: str, state: str) -> bool:
    return any(start + state in selector for start in [":", "[", "[aria-", "[data-"])
