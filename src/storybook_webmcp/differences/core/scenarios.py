"""The states and screens in which some declarations can come out differently, and their names."""

from typing import Final

from storybook_webmcp.core.json_value import to_text
from storybook_webmcp.core.styles.queries import (
    MEDIA_TYPE,
    Scenario,
    as_usually_written,
    choices_for,
    holds,
    queries_of_leaves,
    spell_feature,
)
from storybook_webmcp.core.styles.states import (
    ELSEWHERE,
    is_state,
    spell_states,
    subsets_of,
    with_implied,
)
from storybook_webmcp.core.text import unique
from storybook_webmcp.differences.core.cascade import Declared
from storybook_webmcp.differences.core.snapshot import Rule

_MOST_SCENARIOS: Final = 400
_BY_SCHEME: Final = "@media (prefers-color-scheme: dark)"


def _queries_of(one: Declared) -> list[str]:
    is_by_scheme = "light-dark(" in one["declaration"]["value"]
    return [*one["rule"]["queries"], *([_BY_SCHEME] if is_by_scheme else [])]


def _states(involved: list[tuple[Declared, bool]]) -> list[Scenario]:
    found: dict[str, Scenario] = {}
    for one, is_above in involved:
        asked = one["matched"]["states"]
        asked = (
            unique([x.removesuffix(ELSEWHERE) + ELSEWHERE for x in asked]) if is_above else asked
        )
        for subset in subsets_of(asked)[1:]:
            states = with_implied(subset)
            found[" ".join(sorted(states))] = {state: "on" for state in states}
    return sorted(found.values(), key=lambda one: len(one))


def _values_of(
    feature: str, values: list[str], queries: list[str], now: dict[str, bool]
) -> list[Scenario]:
    """One for each way in which the queries' leaves can come out, other than as they do now."""
    leaves = [leaf for query in queries for leaf in queries_of_leaves(query)]

    def outcome(scenario: Scenario) -> str:
        return to_text([holds(leaf, scenario, now) for leaf in leaves])

    by_outcome: dict[str, Scenario] = {} if feature.startswith("container ") else {outcome({}): {}}
    for value in values:
        by_outcome.setdefault(outcome({feature: value}), {feature: value})
    return [one for one in by_outcome.values() if one]


def scenarios_for(involved: list[tuple[Declared, bool]], now: dict[str, bool]) -> list[Scenario]:
    """Things as they are come first, and then those that need the least to be otherwise."""
    queries = unique([query for one, _ in involved for query in _queries_of(one)])
    choices = [_values_of(x, values, queries, now) for x, values in choices_for(queries).items()]
    scenarios: list[Scenario] = [{}]
    for options in [*choices, _states(involved)]:
        more = [{**one, **option} for option in options for one in scenarios]
        # Nothing is hovered on paper.
        possible = [x for x in more if x.get(MEDIA_TYPE) != "print" or not spell_states(x)]
        scenarios = sorted([*scenarios, *possible], key=_distance)[:_MOST_SCENARIOS]
    return scenarios


def _distance(scenario: Scenario) -> tuple[int, int]:
    features = [one for one in scenario if not is_state(one)]
    return (len(features) + (1 if len(features) < len(scenario) else 0), len(scenario))


def spell_scenario(scenario: Scenario, rules: list[Rule], now: dict[str, bool]) -> str:
    """In the words of these rules' own queries, where those hold in it and do not now."""
    queries = [query for rule in rules for query in rule["queries"]]
    own = [x for x in queries if holds(x, scenario, now) and not holds(x, {}, now)][:1]
    told = choices_for(own)
    others = [
        spell_feature(x, value)
        for x, value in scenario.items()
        if not is_state(x) and x not in told
    ]
    conditions = " and ".join(
        [*[as_usually_written(x).removeprefix("@media ") for x in own], *others]
    )
    return f"{spell_states(scenario)} {conditions}".strip()
