"""This checkout as a user gets it: a tarball or a git URL, which npm installs."""

from pathlib import Path

from evals.harness.files import ROOT
from evals.harness.npm import run


def _tarball(folder: Path) -> str:
    run("npm", "pack", "--pack-destination", folder, cwd=ROOT)
    return str(next(folder.glob("*.tgz")))


def _git_url(folder: Path) -> str:
    """A repository of its own, holding this checkout as it would be committed."""
    run("git", "init", "--bare", cwd=folder)
    git = ("git", "--git-dir", folder, "--work-tree", ROOT)
    author = ("-c", "user.name=evals", "-c", "user.email=evals@example.com")
    run(*git, "add", ".", cwd=ROOT)
    run(*git, *author, "commit", "--no-gpg-sign", "--message", "Snapshot", cwd=ROOT)
    return f"git+{folder.as_uri()}"


# Each fills an empty folder, and returns what `npm install` takes.
SOURCES = {"tarball": _tarball, "git": _git_url}


def install(source: str, project: Path) -> None:
    flags = ("--save-dev", "--prefer-offline", "--no-audit", "--no-fund")
    run("npm", "install", *flags, source, cwd=project)
