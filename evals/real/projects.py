"""The real projects, and a scratch repository of one."""

import json
import shutil
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

from evals.harness.command import Command, Done
from evals.harness.projects import ADDON


@dataclass(frozen=True)
class Known:
    repository: str
    sources: tuple[str, ...]
    """The folders that are taken from a commit. All else is as the clone has it."""
    flags: tuple[str, ...] = ()
    kept: tuple[str, ...] = ()
    """Files that today's preview needs, and that an old commit may lack."""
    renamed: dict[str, str] = field(default_factory=dict)
    """What an old commit imports from an earlier Storybook, and its name now."""


_TWO_BUILDS_AND_RUNS_SECONDS = 1800
# A commit of canopy has one of the two.
_DRAWINGS = ("svg-to-ts-brand-icons.config.json", "svg-to-ts-pictograms.config.json")
# By the name in its package.json.
KNOWN = {
    "@vector-im/compound-web": Known("element-hq/compound-web", ("src",)),
    "course-app": Known(
        "yannbf/mealdrop",
        ("src",),
        kept=("src/helpers/getCurrency.ts",),
        renamed={
            "'@storybook/test'": "'storybook/test'",
            "'@storybook/react'": "'@storybook/react-vite'",
            "'@storybook/components'": "'storybook/internal/components'",
            "'@storybook/blocks'": "'@storybook/addon-docs/blocks'",
            "'@storybook/addon-viewport'": "'storybook/viewport'",
        },
    ),
    "@legal-and-general/canopy": Known(
        "Legal-and-General/canopy",
        ("projects/canopy/src", ".storybook", "scripts", "webpack.global.config.js", *_DRAWINGS),
        (
            "--prepare",
            f"npx svg-to-ts-files --config $(ls {' '.join(_DRAWINGS)}) && "
            "npm run generate:icon-loader && npm run build:styles",
        ),
    ),
}


def known(clone: Path) -> Known:
    return KNOWN[json.loads((clone / "package.json").read_text())["name"]]


def git(folder: Path, *words: str) -> str:
    identity = ["-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.com"]
    return subprocess.check_output(["git", *identity, *words], cwd=folder, text=True)


class Scratch:
    """A repository of its own with the clone's files, on the clone's packages."""

    def __init__(self, clone: Path, folder: Path, browser: str, program: Path) -> None:
        self.clone = clone
        self.known = known(clone)
        self.folder = folder / clone.name
        shutil.copytree(
            clone,
            self.folder,
            symlinks=True,
            ignore=shutil.ignore_patterns(".git", "node_modules", ".angular"),
        )
        subprocess.run(["cp", "-al", clone / "node_modules", self.folder], check=True)
        shutil.rmtree(self.folder / "node_modules/.cache", ignore_errors=True)
        self.command = Command(folder, browser, program)
        self.command.folder = self.folder
        self.command.patience = _TWO_BUILDS_AND_RUNS_SECONDS
        git(self.folder, "init", "--quiet", "--template=")
        self.commit()

    def commit(self) -> None:
        git(self.folder, "add", "--all")
        git(self.folder, "commit", "--quiet", "--allow-empty", "--message", "Base")

    def take_sources(self, commit: str) -> None:
        """A file whose bytes the clone lacks stays as it is."""
        listed = git(self.clone, "ls-tree", "-r", "-z", commit, *self.known.sources)
        blobs = {row.split("\t")[1]: row.split()[2] for row in listed.split("\0") if row}
        rows = git(self.folder, "ls-files", "-z", "--stage", *self.known.sources).split("\0")
        git(self.folder, "checkout", "--quiet", ".")
        had = {row.split("\t")[1]: row.split()[1] for row in rows if row}
        for name in had.keys() - blobs.keys() - {*self.known.kept}:
            (self.folder / name).unlink()
        for name in [name for name, blob in blobs.items() if had.get(name) != blob]:
            read = subprocess.run(
                ["git", "cat-file", "blob", blobs[name]], cwd=self.clone, capture_output=True
            )
            content = read.stdout
            for old, new in self.known.renamed.items():
                content = content.replace(old.encode(), new.encode())
            if read.returncode == 0:
                (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
                (self.folder / name).write_bytes(content)

    def check(self, *flags: str | Path) -> Done:
        return self.command("check", *flags, *self.known.flags)

    def reused_in_baseline(self) -> int:
        """How many checks the last baseline took over from that of another commit."""
        records = self.folder.glob(f"node_modules/.cache/{ADDON}/*/record.json")
        last = max(records, key=lambda record: record.stat().st_mtime, default=None)
        results = json.loads(last.read_text())["results"] if last else []
        return sum(one.get("isReused", False) for one in results)
