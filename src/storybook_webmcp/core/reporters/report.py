"""What every reporter is given. Its texts come from stories, so each reporter escapes them."""

import re
from typing import Final, Literal, TypeAlias, TypedDict

from storybook_webmcp.core.text import counted, cut, one_line

Status: TypeAlias = Literal["failing", "reported", "existing", "known"]
# Worst first.
STATUSES: Final[list[Status]] = ["failing", "reported", "existing", "known"]
HEADINGS: Final = {
    "failing": "Failing",
    "reported": "Reported, not failing",
    "existing": "There before",
    "known": "Known",
}

_CONTROL = re.compile(
    # What steers a terminal, reverses text, or is illegal in XML. Tabs and line feeds stay.
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufffe\uffff]"
    # The start of `##[error]` or `##vso[`, which a CI system obeys anywhere in a line of its log.
    r"|#(?=#[a-z]*\[)"
)
_HEX: Final = "0123456789abcdef"
_BRIEF_LENGTH: Final = 300


class Picture(TypedDict):
    label: str
    # From the `--out` folder.
    file: str
    # Widths and heights: of the file, and of the corner of it that is shown.
    size: list[float]
    shown: list[float]
    # What to outline, each as x, y, width and height.
    boxes: list[list[float]]


class Place(TypedDict):
    """One story under one combination, where something was found."""

    # The story's id and its globals.
    label: str
    file: str
    status: Status
    # "" where the Storybook was a folder.
    link: str
    command: str
    pictures: list[Picture]


class Item(TypedDict):
    """A finding or a difference."""

    kind: str
    message: str
    facts: list[tuple[str, str]]
    # The worst of its places, which are in that order too.
    status: Status
    places: list[Place]


class Case(TypedDict):
    """One story under one combination, whatever came of it."""

    title: str
    name: str
    file: str
    isSkipped: bool
    found: list[tuple[Item, Place]]


class Report(TypedDict):
    fails: bool
    # The counts, as one sentence.
    totals: str
    notes: list[str]
    findings: list[Item]
    differences: list[Item]
    # Short lists, each with its heading: what is fixed, gone, unstable and so on.
    lists: list[tuple[str, list[str]]]
    cases: list[Case]


def printable(text: str) -> str:
    return _CONTROL.sub("�", text.replace("\r\n", "\n"))


def printable_json(json: str) -> str:
    """JSON's own escapes hide the same characters, and lose nothing."""
    found: list[str] = _CONTROL.findall(json)
    for character in {one: True for one in found}:
        digits = [_HEX[ord(character) // place % 16] for place in [4096, 256, 16, 1]]
        json = json.replace(character, "\\u" + "".join(digits))
    return json


def brief(text: str) -> str:
    return printable(cut(one_line(text), _BRIEF_LENGTH))


def verdict(report: Report) -> str:
    return "Failed" if report["fails"] else "Passed"


def with_status(items: list[Item], status: Status) -> list[Item]:
    return [item for item in items if item["status"] == status]


def sections(report: Report) -> list[tuple[str, list[Item]]]:
    """What needs reading. Findings that are known, or were there before, are only counted."""
    parts = [
        (HEADINGS["failing"], with_status(report["findings"], "failing")),
        (HEADINGS["reported"], with_status(report["findings"], "reported")),
        ("Differences", report["differences"]),
    ]
    return [part for part in parts if part[1]]


def worst_places(item: Item) -> list[Place]:
    return [place for place in item["places"] if place["status"] == item["status"]]


def and_more(total: int, shown: int) -> list[str]:
    return [f"and {counted(total - shown, 'other')}"] if total > shown else []
