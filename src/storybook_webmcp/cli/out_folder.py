"""The `--out` folder: reports for people, and the record that `merge` and `--against` read."""

import re
from typing import Final, cast

from js_node import fs, path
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
from storybook_webmcp.core.json_value import as_object, same, to_text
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


def read_record(folder: str) -> Record:
    if not is_out_folder(folder):
        raise bad_usage(f"{folder} has no {_RECORD}, so no finished check wrote it with --out.")
    stored = as_object(read_json(path.join(folder, _RECORD)))
    if not same(stored.get("version"), VERSION):
        raise bad_usage(
            f"{folder} is in version {echo(stored.get('version'))} of the format, and this release "
            f"reads version {VERSION}. Write it again with this release."
        )
    return cast("Record", stored)


def read_snapshots(folder: str) -> dict[str, Snapshot]:
    return cast("dict[str, Snapshot]", read_json(path.join(folder, _SNAPSHOTS)))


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


def write_out(
    folder: str,
    record: Record,
    report: Report,
    snapshots: dict[str, Snapshot],
    screenshots: Screenshots,
) -> None:
    """Nothing here waits, so Ctrl-C is heard only before it or after it."""
    script = read_text(package_file("dist/report-page.js"))
    texts = {
        _RECORD: to_text(record),
        _SNAPSHOTS: to_text(snapshots),
        "report.json": json_text(result_of(record)),
        "summary.md": markdown_report(report),
        "index.html": html_report(report, script),
    }
    for name, text in texts.items():
        write_whole(path.join(folder, name), text)
    _write_pictures(folder, record, screenshots)
