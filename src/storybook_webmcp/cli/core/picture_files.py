"""The names of an `--out` folder's pictures."""

import re
from typing import Final

from storybook_webmcp.cli.core.globals import label_of
from storybook_webmcp.cli.core.record import Record
from storybook_webmcp.core.json_value import as_text
from storybook_webmcp.differences.core.snapshot import Screenshot
from storybook_webmcp.runs.core.results import changes_in, check_key

PICTURES_FOLDER: Final = "pictures"

_UNSAFE = re.compile(r"[^A-Za-z0-9_=\u00c0-\ud7ff-]+")
_LONGEST: Final = 70


def file_stem(text: str) -> str:
    """A record that was read from a folder is not trusted to name a path."""
    return "".join(list(_UNSAFE.sub("_", text))[:_LONGEST])


def picture_files(record: Record) -> dict[str, str]:
    """By digest. Each is named after the first story that has it, so that an agent can find it."""
    earlier = {} if record["before"] is None else record["before"]["screenshots"]
    names: dict[str, str] = {}
    taken: set[str] = set()

    def name(shot: Screenshot | None, stem: str, suffix: str) -> None:
        if shot is not None and shot["digest"] not in names:
            # Some file systems ignore case.
            is_taken = (stem + suffix).lower() in taken
            stem += suffix + ("." + file_stem(shot["digest"]) if is_taken else "")
            taken.add(stem.lower())
            names[shot["digest"]] = f"{PICTURES_FOLDER}/{stem}.png"

    for shots, suffix in [(record["screenshots"], ""), (earlier, ".before")]:
        for result in record["results"]:
            name(shots.get(check_key(result)), file_stem(label_of(result)), suffix)
    for result in record["results"]:
        for change in changes_in(result):
            state = file_stem(as_text(change["details"].get("when"))).strip("_")
            for posed in change.get("posed", []):
                name(
                    posed["screenshot"],
                    f"{file_stem(label_of(result))}.{state}",
                    "" if posed["isAfter"] else ".before",
                )
    for key, shot in earlier.items():
        name(shot, file_stem(key.split(" ")[0]), ".before")
    return names
