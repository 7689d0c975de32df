"""One way in which two snapshots differ, after what only follows has been folded in."""

from typing import Literal, TypeAlias, TypedDict

Kind: TypeAlias = Literal["style", "text", "added", "removed", "attribute", "layout", "pixels"]


class Mismatch(TypedDict):
    kind: Kind
    # The node's position on each side, or -1 where it has none.
    old: int
    new: int
    # The property or attribute, if any, and what it was and is.
    name: str
    before: str
    after: str


def mismatch(kind: Kind, old: int, new: int, name: str, values: tuple[str, str]) -> Mismatch:
    before, after = values
    return {"kind": kind, "old": old, "new": new, "name": name, "before": before, "after": after}


def identity(one: Mismatch) -> str:
    """The same in two comparisons with one baseline, if both saw the same thing."""
    return "\n".join([one["kind"], str(one["old"]), one["name"], one["before"], one["after"]])
