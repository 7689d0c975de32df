"""Baselines of commits, each a folder like `--out`'s. Any of them may be deleted at any time."""

import re
from collections.abc import Callable
from typing import Final

from js_browser import JSON
from js_node import fs, path, process
from storybook_webmcp.browser.clock import real_date
from storybook_webmcp.cli.core.options import Options
from storybook_webmcp.cli.core.record import Found
from storybook_webmcp.cli.files import files_in, is_folder, read_text, remove, sha_of, write_whole
from storybook_webmcp.cli.out_folder import read_out, write_found
from storybook_webmcp.cli.project.processes import ancestors_of_folder
from storybook_webmcp.cli.project.project import Project
from storybook_webmcp.cli.screenshots import Screenshots
from storybook_webmcp.core.json_value import to_text
from storybook_webmcp.core.names import ADDON_ID
from storybook_webmcp.runs.core.inputs import Inputs

_MOST_BYTES: Final = 500 * 1024 * 1024
_MOST_ENTRIES: Final = 12
# The newest entry, and the one whose checks it reused.
_IN_USE: Final = 2
# A draft of this age was left by a command that was killed.
_DRAFT_MS: Final = 3600000
_ENTRY = re.compile(r"[0-9a-f]{24}")
_DRAFT = re.compile(r"[0-9a-f]{24}\.[0-9]+")
_LATER_INPUTS: Final = "inputs.json"


def _size_of(folder: str) -> float:
    return sum([fs.statSync(path.join(folder, one)).size for one in files_in(folder)])


class Cache:
    """Nothing here throws: without the cache, the answer is the same."""

    def __init__(self, project: Project, options: Options, screenshots: Screenshots) -> None:
        modules = [path.join(one, "node_modules") for one in ancestors_of_folder(project.folder)]
        nearest = next((one for one in modules if is_folder(one)), modules[0])
        self._folder = path.join(options["cacheDir"] or path.join(nearest, ".cache"), ADDON_ID)
        self._is_on = options["usesCache"]
        self._screenshots = screenshots

    def read(self, key: str) -> Found | None:
        found = self._as_written(key)
        if found is not None:
            self._quietly(lambda: found["record"]["inputs"].extend(self._later_inputs(key)))
        return found

    def last_used(self) -> Found | None:
        """Most checks of one commit hold for the next."""
        keys: list[str] = []
        self._quietly(lambda: keys.extend(self._by_last_use()))
        return self._as_written(keys[0]) if keys else None

    def _as_written(self, key: str) -> Found | None:
        entry = path.join(self._folder, key)
        if not self._is_on or not is_folder(entry):
            return None
        try:
            found = read_out(entry, self._screenshots)
            fs.utimesSync(entry, real_date() / 1000, real_date() / 1000)
        except Exception:
            self._quietly(lambda: remove(entry))
            return None
        return found

    def write(self, key: str, found: Found) -> None:
        entry = path.join(self._folder, key)
        draft = f"{entry}.{process.pid}"

        def put() -> None:
            write_found(draft, found, self._screenshots)
            fs.renameSync(draft, entry)

        self._quietly(put)
        self._quietly(lambda: remove(draft))
        self._quietly(self._trim)

    def add_inputs(self, key: str, inputs: Inputs) -> None:
        """Other files with which its checks came out the same, as a dev server's may be."""
        text = to_text(inputs)
        if is_folder(path.join(self._folder, key)):
            self._quietly(
                lambda: write_whole(
                    path.join(self._folder, key, _LATER_INPUTS), sha_of(text) + "\n" + text
                )
            )

    def _later_inputs(self, key: str) -> list[Inputs]:
        checksum, text = read_text(path.join(self._folder, key, _LATER_INPUTS)).split("\n", 1)
        return [JSON.parse(text)] if sha_of(text) == checksum else []

    def _age_of(self, name: str) -> float:
        return real_date() - fs.statSync(path.join(self._folder, name)).mtimeMs

    def _by_last_use(self) -> list[str]:
        keys = [x for x in fs.readdirSync(self._folder) if _ENTRY.fullmatch(x) is not None]
        return sorted(keys, key=lambda key: self._age_of(key))

    def _trim(self) -> None:
        room: float = _MOST_BYTES
        for at, key in enumerate(self._by_last_use()):
            room -= _size_of(path.join(self._folder, key))
            if at >= _MOST_ENTRIES or (at >= _IN_USE and room < 0):
                remove(path.join(self._folder, key))
        for name in fs.readdirSync(self._folder):
            if _DRAFT.fullmatch(name) is not None and self._age_of(name) > _DRAFT_MS:
                remove(path.join(self._folder, name))

    def _quietly(self, work: Callable[[], object]) -> None:
        try:
            if self._is_on:
                work()
        except Exception:  # A full disk, or another command at the same entry.
            return
