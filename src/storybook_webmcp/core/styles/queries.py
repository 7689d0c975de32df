"""Media and container queries, judged for a screen that is not the one at hand."""

import re
from collections.abc import Callable
from typing import Final, TypeAlias, TypedDict

from storybook_webmcp.core.styles.syntax import split_outside_brackets
from storybook_webmcp.core.text import unique

# By feature, its value. What it leaves out is as it is now. States, such as `hover`, are "on".
Scenario: TypeAlias = dict[str, str]

MEDIA_TYPE: Final = "media-type"
_CHOICES: Final = {
    MEDIA_TYPE: ["screen", "print"],
    "prefers-color-scheme": ["light", "dark"],
    "prefers-reduced-motion": ["no-preference", "reduce"],
    "prefers-reduced-transparency": ["no-preference", "reduce"],
    "prefers-contrast": ["no-preference", "more", "less"],
    "forced-colors": ["none", "active"],
    "orientation": ["landscape", "portrait"],
    "hover": ["hover", "none"],
    "any-hover": ["hover", "none"],
    "pointer": ["fine", "coarse", "none"],
    "any-pointer": ["fine", "coarse", "none"],
}
_SIZES: Final = {
    "width": "width",
    "inline-size": "width",
    "height": "height",
    "block-size": "height",
}
_LENGTH = re.compile(r"([0-9.]+)(px|r?em|)")
_COMPARISON = re.compile(r" *([<>]=?|=|:) *")
_BOUNDED = re.compile(r"(?:min-|max-)?(?:width|height|inline-size|block-size)")
_CONTAINER_NAME = re.compile(r"^(?!not )[^ (]+ ")
_AT_MOST = re.compile(r"\((width|height) *<= *([^ ()<>]+)\)")
_AT_LEAST = re.compile(r"\((width|height) *>= *([^ ()<>]+)\)")
_TURNED: Final = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "=": "="}
_EM_PX: Final = 16


class _Test(TypedDict):
    feature: str
    # For a size, such as ("<=", 600). For any other, the values that pass.
    bounds: list[tuple[str, float]]
    values: list[str]


def as_usually_written(query: str) -> str:
    """A minifier writes `(width<=600px)` for `(max-width: 600px)`."""
    return _AT_LEAST.sub(r"(min-\1: \2)", _AT_MOST.sub(r"(max-\1: \2)", query))


def _pixels(text: str) -> float | None:
    if _LENGTH.fullmatch(text) is None:
        return None
    number, unit = _LENGTH.findall(text)[0]
    return float(number) * (_EM_PX if unit.endswith("em") else 1)


def _bounds(parts: list[str], at: int) -> list[tuple[str, float | None]]:
    """`parts[at]` is the feature, with operators and lengths on either side."""
    prefixed = {"min-": ">=", "max-": "<="}.get(parts[at][:4], "=")
    after = (
        [(parts[at + 1].replace(":", prefixed), _pixels(parts[at + 2]))] if parts[at + 2 :] else []
    )
    return [*after, *([(_TURNED.get(parts[1], "="), _pixels(parts[0]))] if at == 2 else [])]


def _test(leaf: str, prefix: str) -> _Test:
    """One that we cannot judge is a feature of its own, which holds or does not."""
    if leaf in _CHOICES[MEDIA_TYPE]:
        return {"feature": MEDIA_TYPE, "bounds": [], "values": [leaf]}
    parts = [str(one) for one in _COMPARISON.split(leaf[1:-1].strip())]
    at = next((at for at, one in enumerate(parts) if _BOUNDED.fullmatch(one) is not None), -1)
    bounds = [] if at < 0 else _bounds(parts, at)
    known = [(operator, pixels) for operator, pixels in bounds if pixels is not None]
    if known and len(known) == len(bounds):
        size = _SIZES[parts[at].removeprefix("min-").removeprefix("max-")]
        return {"feature": prefix + size, "bounds": known, "values": []}
    if parts[0] in _CHOICES and not prefix:
        any_at_all = [one for one in _CHOICES[parts[0]] if one not in ("none", "no-preference")]
        return {"feature": parts[0], "bounds": [], "values": parts[2:] or any_at_all}
    return {"feature": prefix + leaf, "bounds": [], "values": ["true"]}


def _judge(condition: str, passes: Callable[[str], bool]) -> bool:
    """Asks `passes` about every leaf, so that it can collect them too."""
    for separator in [",", " or "]:
        if (parts := split_outside_brackets(condition, separator)) != [condition]:
            return True in [_judge(part, passes) for part in parts]
    if condition.startswith("not "):
        return not _judge(condition.removeprefix("not "), passes)
    if (parts := split_outside_brackets(condition, " and ")) != [condition]:
        return False not in [_judge(part, passes) for part in parts]
    if condition.startswith(("((", "(not ")):
        return _judge(condition[1:-1], passes)
    leaf = condition.removeprefix("only ")
    return leaf == "all" or passes(leaf)


def _parts_of(query: str) -> tuple[str, str]:
    """What its features' names begin with, and its condition."""
    if query.startswith("@container "):
        return "container ", _CONTAINER_NAME.sub("", query.removeprefix("@container "))
    return "", query.removeprefix("@media ")


def leaves_of(query: str) -> list[str]:
    leaves: list[str] = []

    def note(leaf: str) -> bool:
        leaves.append(leaf)
        return True

    _judge(_parts_of(query)[1], note)
    return leaves


def holds(query: str, scenario: Scenario, now: dict[str, bool]) -> bool:
    """`now` says which leaves of media queries hold as things are."""
    prefix, condition = _parts_of(query)

    def passes(leaf: str) -> bool:
        test = _test(leaf, prefix)
        value = scenario.get(test["feature"])
        if value is None:
            return not prefix and now.get(leaf, False)
        if not test["bounds"]:
            return value in test["values"]
        signs = [
            (op, "<" if float(value) < px else ">" if float(value) > px else "=")
            for op, px in test["bounds"]
        ]
        return all(sign in operator for operator, sign in signs)

    return _judge(condition, passes)


def choices_for(queries: list[str]) -> dict[str, list[str]]:
    """By feature, enough values to meet every way in which these queries can come out."""
    choices: dict[str, list[str]] = {}
    for query in queries:
        for test in [_test(leaf, _parts_of(query)[0]) for leaf in leaves_of(query)]:
            edges = [round(px) + step for _, px in test["bounds"] for step in [0, -1, 1]]
            values = [str(x) for x in edges if x > 0] or _CHOICES.get(
                test["feature"], ["true", "false"]
            )
            choices[test["feature"]] = unique([*choices.get(test["feature"], []), *values])
    return choices


def spell_feature(feature: str, value: str) -> str:
    if feature == MEDIA_TYPE:
        return value
    if feature.endswith(")"):
        return feature if value == "true" else "not " + feature
    size = feature.removeprefix("container ")
    spelt = f"({size}: {value}{'px' if size in _SIZES else ''})"
    return spelt if size == feature else "@container " + spelt


def queries_of_leaves(query: str) -> list[str]:
    return [f"{query.split(' ')[0]} {leaf}" for leaf in leaves_of(query)]


def container_named(query: str) -> str:
    return "".join(_CONTAINER_NAME.findall(query.removeprefix("@container "))).strip()
