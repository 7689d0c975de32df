"""A tree of files as a value, so that what is hashed is exactly what is built."""

import hashlib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
EVALS = ROOT / "evals"
BUILD = ROOT / ".build"

Files = dict[str, bytes]


def read_tree(folder: Path, pattern: str = "**/*") -> Files:
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.glob(pattern)
        if path.is_file()
    }


def write_tree(folder: Path, files: Files) -> None:
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


def digest(*trees: Files) -> str:
    listing = repr([sorted(tree.items()) for tree in trees])
    return hashlib.sha256(listing.encode()).hexdigest()[:12]
