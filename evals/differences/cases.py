"""An edit to a plain page, with the differences that it must give, in any order."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

Expected = dict[str, object]


@dataclass(frozen=True)
class Case:
    page: str
    """HTML. `«a|b»` is `a` before the edit and `b` after it."""
    expected: tuple[Expected, ...]
    """Some fields of each difference. A list under `properties` gives their names alone."""

    def is_met_by(self, differences: Sequence[Mapping[str, object]]) -> bool:
        return len(differences) == len(self.expected) and all(
            any(_has(difference, fields) for difference in differences) for fields in self.expected
        )


def _has(difference: Mapping[str, object], fields: Expected) -> bool:
    def shown(name: str) -> object:
        value = difference.get(name, "")
        return (
            sorted(value) if isinstance(fields[name], list) and isinstance(value, dict) else value
        )

    return all(shown(name) == value for name, value in fields.items())


def case(page: str, *expected: Expected) -> Case:
    return Case(page, expected)


def style(*properties: str, **fields: str) -> Expected:
    return {"kind": "style", **({"properties": list(properties)} if properties else {}), **fields}


def attribute(*properties: str, **fields: str) -> Expected:
    return style(*properties, **fields) | {"kind": "attribute"}


def text(before: str, after: str, **fields: str) -> Expected:
    return {"kind": "text", "before": before, "after": after, **fields}


def added(element: str) -> Expected:
    return {"kind": "added", "element": element}


def removed(element: str) -> Expected:
    return {"kind": "removed", "element": element}


def layout(*properties: str, **fields: str) -> Expected:
    return style(*properties, **fields) | {"kind": "layout"}
