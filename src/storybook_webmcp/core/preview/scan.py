"""The little that we keep of an accessibility report, which has tens of kilobytes."""

from typing import TypedDict


class FailingElement(TypedDict):
    """The first of the elements that fail a rule in the same way."""

    # The same in every story and build. See `element_identity`.
    identity: str
    count: int
    # What tells each of them from the like elements that pass. See `element_marks`.
    marks: list[list[str]]
    html: str
    text: str
    # A selector.
    target: str
    why: str


class Violation(TypedDict):
    id: str
    impact: str | None
    help: str
    count: int
    targets: list[str]
    elements: list[FailingElement]


class Scan(TypedDict):
    violations: list[Violation]
    # What axe could not decide.
    incomplete: list[Violation]
    # Why the scan failed, or "".
    error: str
