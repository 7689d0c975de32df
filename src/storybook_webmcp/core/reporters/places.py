"""For one check: its link, the command that repeats it, and its pictures."""

import re
from typing import Final

from storybook_webmcp.core.command.flags import COMMAND
from storybook_webmcp.core.command.globals import label_of, spell_globals
from storybook_webmcp.core.command.record import Record, Screenshot
from storybook_webmcp.core.differences.snapshot import Box
from storybook_webmcp.core.maybe import some
from storybook_webmcp.core.reporters.report import Picture, Place, Status
from storybook_webmcp.core.results.link import Changed, build_link
from storybook_webmcp.core.runs.results import Result

PICTURES_FOLDER: Final = "pictures"

_PLAIN_WORD = re.compile(r"[A-Za-z0-9_@%+=:,./\-]+")
_NOT_IN_A_LINK = re.compile(r"[\x00-\x20\x7f-\x9f<>\\&#]")
# The oldest, whose links every later one reads.
_LINK_MAJOR: Final = 9
_MARGIN: Final = 24
_LEAST_SHOWN: Final = [400, 120]
_MOST_OUTLINES: Final = 20


def picture_file(screenshot: Screenshot) -> str:
    return f"{PICTURES_FOLDER}/{screenshot['digest']}.png"


def _quoted(word: str) -> str:
    return (
        word if _PLAIN_WORD.fullmatch(word) is not None else "'" + word.replace("'", "'\\''") + "'"
    )


def _command(result: Result, record: Record) -> str:
    """It judges as this one did, so that it fails until the cause is mended."""
    flags = [
        ("--fail-on", ",".join(record["failOn"])),
        ("--known", record.get("knownFile", "")),
        ("--id", result["storyId"]),
        *[("--global", one) for one in spell_globals(result["combination"]["given"])],
    ]
    words = [*record["arguments"], *[word for flag in flags if flag[1] for word in flag]]
    return " ".join([COMMAND, "check", *[_quoted(word) for word in words]])


def _link(result: Result, url: str) -> str:
    changes: list[Changed] = [
        {
            "group": "globals",
            "name": name,
            "value": some(value),
            "initial": None,
            "type": None,
            "allowed": True,
        }
        for name, value in result["combination"]["given"].items()
    ]
    page = f"{url}?path=/story/{_NOT_IN_A_LINK.sub('', result['storyId'])}"
    return build_link(page, changes, _LINK_MAJOR)["url"] if url else ""


def pictures_of(sides: list[tuple[str, Screenshot | None, list[Box]]]) -> list[Picture]:
    """Each side has a label and what to outline. All are cropped alike, to what matters in any."""
    ends = [shot["filled"] for _, shot, _ in sides if shot is not None]
    ends.extend([[box[0] + box[2], box[1] + box[3]] for _, _, boxes in sides for box in boxes])
    shown = [max([_LEAST_SHOWN[at], *[end[at] + _MARGIN for end in ends]]) for at in range(2)]
    return [
        {
            "label": label,
            "file": picture_file(shot),
            "size": shot["size"],
            "shown": [min(shown[at], shot["size"][at]) for at in range(2)],
            "boxes": boxes[:_MOST_OUTLINES],
        }
        for label, shot, boxes in sides
        if shot is not None
    ]


def place_of(result: Result, status: Status, pictures: list[Picture], record: Record) -> Place:
    return {
        "label": label_of(result),
        "file": result["file"],
        "status": status,
        "link": _link(result, record["url"]),
        "command": _command(result, record),
        "pictures": pictures,
    }
