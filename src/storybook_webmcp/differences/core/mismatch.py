"""One way in which two snapshots differ."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from storybook_webmcp.core.styles.queries import Scenario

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
    # Where it shows, if not as things are.
    scenario: NotRequired[Scenario]
    # Only where it was worked out from the rules. A pseudo-element or frame of the node, or "".
    pseudo: NotRequired[str]


def mismatch(kind: Kind, old: int, new: int, name: str, values: tuple[str, str]) -> Mismatch:
    before, after = values
    return {"kind": kind, "old": old, "new": new, "name": name, "before": before, "after": after}
