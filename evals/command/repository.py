"""The project of evals/asked in a repository of its own, with the command run in it."""

import hashlib
from pathlib import Path

from evals.harness.command import Command, Done
from evals.harness.files import Files, write_tree
from evals.harness.npm import newest_major, run
from evals.harness.projects import project_files

AUTHOR = ("-c", "user.name=Test", "-c", "user.email=test@example.com")
IGNORED = {".gitignore": b"node_modules\ndist\n.env\n", ".env": b"STORYBOOK_SHOP=Corner\n"}


def files() -> Files:
    """Write them before a dev server starts. Vite restarts for a new .env, and can miss an edit."""
    return project_files("asked", newest_major()) | IGNORED


class Repository:
    def __init__(self, folder: Path, command: Command) -> None:
        self.folder = folder
        self.command = command
        command.folder = folder
        self.git("init", "--initial-branch=main")
        self.commit()

    def git(self, *words: str | Path) -> str:
        return run("git", *AUTHOR, *words, cwd=self.folder)

    def commit(self) -> None:
        self.git("add", "--all")
        self.git("commit", "--no-gpg-sign", "--message", "Edit")

    def write(self, files: Files) -> None:
        write_tree(self.folder, files)

    def edit(self, file: str, old: str, new: str) -> None:
        text = (self.folder / file).read_text()
        assert old in text, f"{file} does not contain {old!r}"
        (self.folder / file).write_text(text.replace(old, new, 1))

    def ask(self, *flags: str | Path, target: str = ".") -> Done:
        return self.command("check", target, "--against", "HEAD", "--json", *flags)

    def state(self) -> dict[Path, str]:
        """Of all but the packages, with git's own files."""
        files = [
            one
            for one in self.folder.rglob("*")
            if "node_modules" not in one.parts[len(self.folder.parts) :]
        ]
        return {one: hashlib.sha256(one.read_bytes()).hexdigest() for one in files if one.is_file()}
