"""What every reporter is given. Its texts come from stories, so each reporter escapes them."""

import re
from typing import Final, TypedDict

from storybook_webmcp.cli.core.gate import Status
from storybook_webmcp.core.text import counted, cut, one_line, unique
from storybook_webmcp.differences.core.snapshot import Box
from storybook_webmcp.differences.core.wording import in_hex

UNCOVERED: Final = "Not covered by any story"
LEFT_OUT: Final = "Left out of comparing"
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
_BRIEF_LENGTH: Final = 300


class Picture(TypedDict):
    label: str
    # From the `--out` folder.
    file: str
    # On the page: what the file has, and what to outline.
    area: Box
    boxes: list[Box]


class Place(TypedDict):
    """One story under one combination, where something was found."""

    # The story's id and its globals.
    label: str
    file: str
    status: Status
    # "" where the Storybook was a folder.
    link: str
    command: str
    # Before and after, or just one; and the part of the page to show of each.
    pictures: list[Picture]
    crop: Box


class Item(TypedDict):
    """A finding or a difference."""

    kind: str
    # What `accept` takes, or "" for a finding.
    id: str
    # A finding's message, or a difference's rule, token or element.
    subject: str
    # Where to look, in words; and as a path and a line where those are known.
    source: str
    file: str
    line: float
    # What changed: briefly, and with each token's value.
    lines: list[str]
    exactLines: list[str]
    facts: list[tuple[str, str]]
    # The worst of its places, which are in that order too. Then comes where it shows best.
    status: Status
    places: list[Place]


class Case(TypedDict):
    """One story under one combination, whatever came of it."""

    title: str
    name: str
    file: str
    isSkipped: bool
    seconds: float
    found: list[tuple[Item, Place]]


class Report(TypedDict):
    fails: bool
    # Why it could not check, or "".
    problem: str
    # What the reader has to do, such as "3 changes await a decision".
    heading: str
    # The counts, as a few sentences.
    totals: str
    notes: list[str]
    findings: list[Item]
    # Those that await a decision come first.
    differences: list[Item]
    # Short lists, each with its heading: what is uncovered, fixed, unstable and so on.
    lists: list[tuple[str, list[str]]]
    cases: list[Case]
    # The `--out` folder, or "". And the words before and after the ids in a line that accepts them.
    out: str
    accept: tuple[str, str]


def printable(text: str) -> str:
    return _CONTROL.sub("�", text.replace("\r\n", "\n"))


def printable_json(json: str) -> str:
    """JSON's own escapes hide the same characters, and lose nothing."""
    found: list[str] = _CONTROL.findall(json)
    for character in unique(found):
        json = json.replace(character, "\\u" + in_hex(ord(character), 4))
    return json


def brief(text: str) -> str:
    return printable(cut(one_line(text), _BRIEF_LENGTH))


def with_status(items: list[Item], status: Status) -> list[Item]:
    return [item for item in items if item["status"] == status]


def awaiting(report: Report) -> list[Item]:
    return [one for one in report["differences"] if one["status"] != "known"]


def sections(report: Report) -> list[tuple[str, list[Item]]]:
    """What needs reading. What is known, or was there before, is only counted."""
    parts = [
        (HEADINGS["failing"], with_status(report["findings"], "failing")),
        ("Differences", awaiting(report)),
        (HEADINGS["reported"], with_status(report["findings"], "reported")),
    ]
    return [part for part in parts if part[1]]


def accept_line(report: Report, ids: list[str]) -> str:
    return " ".join([report["accept"][0], *ids, report["accept"][1]])


def story_count(item: Item) -> str:
    count = len({place["label"].split(" ")[0] for place in worst_places(item)})
    return f"{count} {'story' if count == 1 else 'stories'}"


def in_one_line(item: Item) -> str:
    """With its id, where it has one."""
    head = " ".join([one for one in [item["id"], item["source"], item["subject"]] if one])
    return f"{head}: {'; '.join(item['lines'])}" if item["lines"] else head


def worst_places(item: Item) -> list[Place]:
    return [place for place in item["places"] if place["status"] == item["status"]]


def and_more(total: int, shown: int) -> list[str]:
    return [f"and {counted(total - shown, 'other')}"] if total > shown else []
