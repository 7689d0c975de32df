"""For one check: its link, the command that repeats it, and its pictures."""

import re
from typing import Final

from storybook_webmcp.cli.core.flags import COMMAND
from storybook_webmcp.cli.core.gate import Status
from storybook_webmcp.cli.core.globals import label_of, spell_globals
from storybook_webmcp.cli.core.media import MEDIA
from storybook_webmcp.cli.core.record import Record
from storybook_webmcp.cli.core.reporters.pictures import crop_of
from storybook_webmcp.cli.core.reporters.report import Picture, Place
from storybook_webmcp.core.link import Changed, build_link
from storybook_webmcp.core.maybe import some
from storybook_webmcp.runs.core.results import VARIANT, Result

_PLAIN_WORD = re.compile(r"[A-Za-z0-9_+=:./\-]+")
# Between double quotes, these mean something to one shell or another.
_SPECIAL = re.compile(r"[\"$`!%]|\\(?:\\|\Z)")
_NOT_IN_A_LINK = re.compile(r"[\x00-\x20\x7f-\x9f<>\\&#]")
# The oldest, whose links every later one reads.
_LINK_MAJOR: Final = 9


def quoted(word: str) -> str:
    """cmd.exe knows only double quotes."""
    if _PLAIN_WORD.fullmatch(word) is not None:
        return word
    return f'"{word}"' if _SPECIAL.search(word) is None else "'" + word.replace("'", "'\\''") + "'"


def _command(result: Result, record: Record) -> str:
    """It judges as this one did, so that it fails until the cause is mended."""
    given = spell_globals(
        {name: x for name, x in result["combination"]["given"].items() if name != VARIANT}
    )
    flags = [
        ("--fail-on", ",".join(record["failOn"])),
        ("--allow", ",".join(record["allow"])),
        ("--known", record["knownFile"]),
        ("--id", result["storyId"]),
        *[("--media" if one.split("=")[0] in MEDIA else "--global", one) for one in given],
    ]
    words = [*record["arguments"], *[word for flag in flags if flag[1] for word in flag]]
    return " ".join([COMMAND, "check", *[quoted(word) for word in words]])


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
        if name != VARIANT and name not in MEDIA
    ]
    page = f"{url}?path=/story/{_NOT_IN_A_LINK.sub('', result['storyId'])}"
    return build_link(page, changes, _LINK_MAJOR)["url"] if url else ""


def place_of(result: Result, status: Status, pictures: list[Picture], record: Record) -> Place:
    return {
        "label": label_of(result),
        "file": result["file"],
        "status": status,
        "link": _link(result, record["url"]),
        "command": _command(result, record),
        "pictures": pictures,
        "crop": crop_of(pictures),
    }
