"""The `--out` folder: reports for people, and the record that `merge` and `--against` read."""

import re
from typing import Final, TypedDict, cast

from js_browser import JSON
from js_node import createHash, fs, path
from storybook_webmcp.cli.files import (
    is_folder,
    json_text,
    package_file,
    read_json,
    read_text,
    write_whole,
)
from storybook_webmcp.cli.screenshots import Screenshots
from storybook_webmcp.core.command.options import Options, bad_usage
from storybook_webmcp.core.command.record import VERSION, Record
from storybook_webmcp.core.command.verdict import result_of
from storybook_webmcp.core.differences.snapshot import Snapshot
from storybook_webmcp.core.json_value import Json, as_object, canonical, same, to_text
from storybook_webmcp.core.reporters.html import html_report
from storybook_webmcp.core.reporters.markdown import markdown_report
from storybook_webmcp.core.reporters.places import PICTURES_FOLDER, picture_file
from storybook_webmcp.core.reporters.report import Report
from storybook_webmcp.core.text import echo, listing

_RECORD: Final = "record.json"
_SNAPSHOTS: Final = "snapshots.json"
_OWN: Final = [_RECORD, _SNAPSHOTS, "report.json", "summary.md", "index.html", PICTURES_FOLDER]
# What git and file managers leave in any folder. We never touch these.
_HARMLESS: Final = [
    ".gitignore",
    ".gitattributes",
    ".gitkeep",
    ".DS_Store",
    "Thumbs.db",
    "desktop.ini",
]
_PICTURE = re.compile(r"[0-9a-f]+\.png")


class Found(TypedDict):
    record: Record
    snapshots: dict[str, Snapshot]


def is_out_folder(folder: str) -> bool:
    return fs.existsSync(path.join(folder, _RECORD))


def _pictures_in(folder: str) -> list[str]:
    pictures = path.join(folder, PICTURES_FOLDER)
    names = fs.readdirSync(pictures) if is_folder(pictures) else []
    return [f"{PICTURES_FOLDER}/{name}" for name in names if _PICTURE.fullmatch(name) is not None]


def require_usable_out(options: Options) -> None:
    folder = options["out"]
    if not fs.existsSync(folder):
        return
    if not is_folder(folder):
        raise bad_usage(f"--out takes a folder, and {folder} is a file.")
    is_ours = is_out_folder(folder) and "shard" in as_object(read_json(path.join(folder, _RECORD)))
    # Other flags may write there too, or in a folder within it.
    written = [path.resolve(one) + path.sep for one in [options["junit"], options["known"]] if one]
    others = [
        name
        for name in fs.readdirSync(folder)
        if name not in (_OWN if is_ours else [])
        and name not in _HARMLESS
        and not any(one.startswith(path.resolve(folder, name) + path.sep) for one in written)
    ]
    if others:
        raise bad_usage(f"--out {folder} holds other files ({listing(others)}). Name a new folder.")


def _checksum(record: Json, snapshots: Json) -> str:
    """Of the values alone, so that an editor or a formatter may have saved the files again."""
    return createHash("sha256").update(canonical([record, snapshots])).digest("hex")


def read_out(folder: str) -> Found:
    if not is_out_folder(folder):
        raise bad_usage(f"{folder} has no {_RECORD}, so no finished check wrote it with --out.")
    record = as_object(read_json(path.join(folder, _RECORD)))
    if not same(record.get("version"), VERSION):
        raise bad_usage(
            f"{folder} is in version {echo(record.get('version'))} of the format, and this release "
            f"reads version {VERSION}. Write it again with this release."
        )
    snapshots = read_json(path.join(folder, _SNAPSHOTS))
    # The first release wrote none.
    checksum = record.pop("checksum", None)
    if checksum is not None and not same(checksum, _checksum(record, snapshots)):
        raise bad_usage(
            f"{_RECORD} or {_SNAPSHOTS} in {folder} was edited, or they are of two runs. "
            "Write the folder again with --out."
        )
    return cast("Found", {"record": record, "snapshots": snapshots})


def _write_pictures(folder: str, record: Record, screenshots: Screenshots) -> None:
    earlier = {} if record["before"] is None else record["before"]["screenshots"]
    shots = [*record["screenshots"].values(), *earlier.values()]
    # A record that was read from a folder is not trusted to name a path.
    wanted = {
        picture_file(one): True
        for one in shots
        if _PICTURE.fullmatch(one["digest"] + ".png") is not None
    }
    present = {name: True for name in _pictures_in(folder)}
    fs.mkdirSync(path.join(folder, PICTURES_FOLDER), {"recursive": True})
    for name in [one for one in wanted if one not in present and screenshots.file_of(one)]:
        fs.copyFileSync(screenshots.file_of(name), path.join(folder, name))
    for name in [one for one in present if one not in wanted]:
        fs.rmSync(path.join(folder, name), {})


def write_out(folder: str, found: Found, report: Report, screenshots: Screenshots) -> None:
    """Nothing here waits, so Ctrl-C is heard only before it or after it."""
    script = read_text(package_file("dist/report-page.js"))
    record, snapshots = found["record"], to_text(found["snapshots"])
    checksum = _checksum(JSON.parse(to_text(record)), JSON.parse(snapshots))
    texts = {
        _RECORD: to_text({**record, "checksum": checksum}),
        _SNAPSHOTS: snapshots,
        "report.json": json_text(result_of(record)),
        "summary.md": markdown_report(report),
        "index.html": html_report(report, script),
    }
    for name, text in texts.items():
        write_whole(path.join(folder, name), text)
    _write_pictures(folder, record, screenshots)
