"""Folders under .build/ that are named by their inputs, made once and never changed.

Any number of test runs may share them: a folder appears whole, by a rename, under a lock.
"""

import shutil
import time
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

from evals.harness.files import BUILD

# Longer than any test run, since a run may still be serving an older version.
KEEP_UNUSED_SECONDS = 2 * 60 * 60


def cached(name: str, key: str, make: Callable[[Path], None]) -> Path:
    """Return version `key` of `name`; if there is none, `make` fills an empty folder first."""
    versions = BUILD / "cache" / name
    versions.mkdir(parents=True, exist_ok=True)
    folder = versions / key
    with FileLock(versions / "lock"):
        if not folder.exists():
            draft = versions / "draft"
            shutil.rmtree(draft, ignore_errors=True)
            draft.mkdir()
            make(draft)
            draft.rename(folder)
        folder.touch()
        _prune(versions)
    return folder


def _prune(versions: Path) -> None:
    for version in versions.iterdir():
        if version.is_dir() and time.time() - version.stat().st_mtime > KEEP_UNUSED_SECONDS:
            shutil.rmtree(version)
