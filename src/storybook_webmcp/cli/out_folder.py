"""The `--out` folder: reports for people, and the record that `merge` and `--against` read."""

import re
from typing import Final, cast

from js_browser import JSON
from js_node import createHash, fs, path, process
from storybook_webmcp.browser.values import message_of
from storybook_webmcp.cli.core.migration import migrated
from storybook_webmcp.cli.core.options import Options, bad_usage
from storybook_webmcp.cli.core.packing import packed, unpacked
from storybook_webmcp.cli.core.picture_files import PICTURES_FOLDER, file_stem, picture_files
from storybook_webmcp.cli.core.record import VERSION, Found
from storybook_webmcp.cli.files import is_folder, read_json, remove
from storybook_webmcp.cli.screenshots import Screenshots
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.json_value import Json, JsonObject, as_object, canonical, same, to_text
from storybook_webmcp.core.text import echo, listing

_RECORD: Final = "record.json"
_SNAPSHOTS: Final = "snapshots.json"
# The last baseline, where this run must not take its place.
_KEPT: Final = "baseline"
_OWN: Final = [
    _RECORD,
    _SNAPSHOTS,
    "report.json",
    "summary.md",
    "index.html",
    PICTURES_FOLDER,
    _KEPT,
]
_DRAFT = re.compile(r"\.draft-[0-9]+|[a-z]+\.[a-z]+\.[0-9]+\.tmp")
# What git and file managers leave in any folder. We never touch these.
_HARMLESS: Final = [
    ".gitignore",
    ".gitattributes",
    ".gitkeep",
    ".DS_Store",
    "Thumbs.db",
    "desktop.ini",
]
_RECORD_START: Final = '{"version":'


def is_out_folder(folder: str) -> bool:
    return fs.existsSync(path.join(folder, _RECORD))


def _has_our_record(folder: str) -> bool:
    """Even one that was cut short, or that a formatter has saved again."""
    text = fs.readFileSync(path.join(folder, _RECORD)).toString() if is_out_folder(folder) else "-"
    start = "".join(text[:100].lstrip("\ufeff").split())
    return start.startswith(_RECORD_START) or _RECORD_START.startswith(start) or '"shard"' in text


def require_usable_out(options: Options) -> None:
    folder = options["out"]
    if not fs.existsSync(folder):
        return
    if not is_folder(folder):
        raise bad_usage(f"--out takes a folder, and {folder} is a file.")
    own = [*_HARMLESS, *(_OWN if _has_our_record(folder) else [])]
    # Other flags may write there too, or in a folder within it.
    written = [path.resolve(one) + path.sep for one in [options["junit"], options["known"]] if one]
    others = [
        name
        for name in fs.readdirSync(folder)
        if name not in own
        and _DRAFT.fullmatch(name) is None
        and not any(one.startswith(path.resolve(folder, name) + path.sep) for one in written)
    ]
    if others:
        raise bad_usage(f"--out {folder} holds other files ({listing(others)}). Name a new folder.")


def _checksum(record: Json, snapshots: Json) -> str:
    """Of the values alone, so that an editor or a formatter may have saved the files again."""
    return createHash("sha256").update(canonical([record, snapshots])).digest("hex")


def read_out(folder: str, screenshots: Screenshots) -> Found:
    if not is_out_folder(folder):
        raise bad_usage(f"{folder} has no {_RECORD}, so no finished check wrote it with --out.")
    record = as_object(read_json(path.join(folder, _RECORD)))
    if not (same(record.get("version"), 1) or same(record.get("version"), VERSION)):
        raise bad_usage(
            f"{folder} is in version {echo(record.get('version'))} of the format, and this release "
            f"reads versions 1 and {VERSION}. Write it again with this release."
        )
    snapshots = read_json(path.join(folder, _SNAPSHOTS))
    # The first release wrote none.
    checksum = record.pop("checksum", None)
    if checksum is not None and not same(checksum, _checksum(record, snapshots)):
        raise bad_usage(
            f"{_RECORD} or {_SNAPSHOTS} in {folder} was edited, or they are of two runs. "
            "Write the folder again with --out."
        )
    is_packed = same(record.get("version"), VERSION)
    found = cast(
        "Found",
        {
            "record": migrated(record),
            "snapshots": unpacked(as_object(snapshots)) if is_packed else snapshots,
        },
    )
    for digest, name in picture_files(found["record"]).items():
        # Earlier releases named each after its digest.
        for file in [name, f"{PICTURES_FOLDER}/{file_stem(digest)}.png"]:
            screenshots.add(digest, path.join(folder, file))
    return found


def read_baseline(folder: str, screenshots: Screenshots) -> Found:
    kept = path.join(folder, _KEPT)
    found = read_out(kept if is_out_folder(kept) else folder, screenshots)
    if found["record"]["problem"]:
        raise bad_usage(
            f"{folder} is no baseline, since its run ended early: {found['record']['problem']}"
        )
    return found


def write_found(folder: str, found: Found, screenshots: Screenshots) -> None:
    """Into a folder that is new."""
    record, snapshots = found["record"], to_text(packed(cast("JsonObject", found["snapshots"])))
    checksum = _checksum(JSON.parse(to_text(record)), JSON.parse(snapshots))
    fs.mkdirSync(path.join(folder, PICTURES_FOLDER), {"recursive": True})
    fs.writeFileSync(path.join(folder, _SNAPSHOTS), snapshots)
    fs.writeFileSync(path.join(folder, _RECORD), to_text({**record, "checksum": checksum}))
    for digest, name in picture_files(record).items():
        if screenshots.file_of(digest):
            fs.copyFileSync(screenshots.file_of(digest), path.join(folder, name))


def _stored_baseline(folder: str, screenshots: Screenshots) -> Found | None:
    try:
        return read_baseline(folder, screenshots)
    except RefusalError:
        return None


def write_out(
    folder: str,
    found: Found,
    reports: dict[str, str],
    keeps_baseline: bool,
    screenshots: Screenshots,
) -> None:
    """All is written beside the old files first, so a full disk leaves those whole.

    Nothing here waits, so Ctrl-C is heard only before it or after it.
    """
    draft = path.join(folder, f".draft-{process.pid}")
    kept = _stored_baseline(folder, screenshots) if keeps_baseline else None
    try:
        write_found(draft, found, screenshots)
        if kept is not None:
            write_found(path.join(draft, _KEPT), kept, screenshots)
        for name, text in reports.items():
            fs.writeFileSync(path.join(draft, name), text)
        for name in _OWN:
            remove(path.join(folder, name))
            if fs.existsSync(path.join(draft, name)):
                fs.renameSync(path.join(draft, name), path.join(folder, name))
    except Exception as error:
        raise bad_usage(f"Could not write {folder}: {message_of(error)}") from None
    finally:
        for name in fs.readdirSync(folder) if is_folder(folder) else []:
            if _DRAFT.fullmatch(name) is not None:
                remove(path.join(folder, name))
