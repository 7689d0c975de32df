"""Reads the user's repository, and never writes to it."""

from typing import Final

from js_node import fs, path, spawnSync
from storybook_webmcp.cli.core.addresses import without_secrets
from storybook_webmcp.cli.core.options import bad_usage
from storybook_webmcp.cli.files import is_folder, read_text, remove, scratch_folder, write_whole
from storybook_webmcp.cli.project.processes import environment

_MOST_BYTES: Final = 1024 * 1024 * 1024
_FILES_A_CALL: Final = 50
_SUBMODULE: Final = "160000"


def run_git(folder: str, words: list[str], variables: dict[str, str]) -> str | None:
    """None where it fails."""
    options = {
        "cwd": folder,
        "env": {**environment(), "GIT_OPTIONAL_LOCKS": "0", **variables},
        "maxBuffer": _MOST_BYTES,
    }
    ended = spawnSync("git", words, options)
    return ended.stdout.toString() if ended.status == 0 and ended.stdout else None


class Repository:
    def __init__(self, root: str) -> None:
        self.root = root
        # `git diff` refreshes the index that it is given.
        self._index = path.join(scratch_folder(), "index")
        own = (run_git(root, ["rev-parse", "--git-path", "index"], {}) or "").strip()
        fs.cpSync(path.resolve(root, own), self._index, {"preserveTimestamps": True})

    def line(self, words: list[str]) -> str:
        return (self._git(words) or "").strip()

    def files(self, words: list[str]) -> list[str]:
        listed = (self._git([*words[:1], "-z", *words[1:]]) or "").split("\x00")
        return [one for one in listed if one and "node_modules" not in one.split("/")]

    def merge_base(self, ref: str) -> str:
        is_shallow = self.line(["rev-parse", "--is-shallow-repository"]) == "true"
        names = [ref, "origin/" + ref]
        commits = [
            self.line(["rev-parse", "--verify", "--quiet", "--end-of-options", x + "^{commit}"])
            for x in names
        ]
        commit = next((one for one in commits if one), "")
        deepen = "git fetch --unshallow origin '+refs/heads/*:refs/remotes/origin/*'"
        advice = f"This is a shallow clone. Run: {deepen}\nIn actions/checkout, set fetch-depth: 0."
        if not commit:
            raise bad_usage(
                f"--against {without_secrets(ref)} is no folder, URL or git ref. "
                + (
                    advice
                    if is_shallow
                    else "`git branch --all` lists the branches, and `git fetch` brings new ones."
                )
            )
        base = self.line(["merge-base", commit, "HEAD"])
        if not base:
            raise bad_usage(
                f"{ref} and HEAD have no commit in common. "
                + (advice if is_shallow else "Name a ref that this branch came from.")
            )
        return base

    def changed_since(self, commit: str) -> list[str]:
        """In the working tree, with new files."""
        edited = self.files(
            [
                "diff",
                "--name-only",
                "--no-renames",
                "--no-ext-diff",
                "--ignore-submodules=dirty",
                commit,
                "--",
            ]
        )
        return sorted({*edited, *self.files(["ls-files", "--others", "--exclude-standard"])})

    def ignored(self) -> list[str]:
        """A folder that is ignored as a whole stands for what is in it."""
        listed = self.files(
            ["ls-files", "--others", "--ignored", "--exclude-standard", "--directory"]
        )
        return [one.rstrip("/") for one in listed]

    def text_at(self, commit: str, file: str) -> str:
        return self._git(["cat-file", "blob", f"{commit}:{file}"]) or ""

    def restore(self, commit: str, files: list[str], copy: str) -> None:
        """Makes those files of a copy of the working tree as they were at that commit."""
        modes = {
            x.split("\t", 1)[1]: x.split(" ")[0] for x in self.files(["ls-tree", "-r", commit])
        }
        for file in files:
            if modes.get(file) == _SUBMODULE:
                raise bad_usage(
                    f"The submodule {file} is at another commit than at {commit[:7]}. Build that "
                    "commit's Storybook, and give its folder to --against."
                )
            remove(path.join(copy, file))
        variables = {"GIT_INDEX_FILE": self._index + ".old"}
        wanted = [one for one in files if one in modes]
        steps = [
            ["-c", "core.sparseCheckout=false", "read-tree", commit],
            *[
                [
                    "checkout-index",
                    "--force",
                    f"--prefix={copy}/",
                    "--",
                    *wanted[at : at + _FILES_A_CALL],
                ]
                for at in range(0, len(wanted), _FILES_A_CALL)
            ],
        ]
        if any(run_git(self.root, step, variables) is None for step in steps):
            raise bad_usage(
                f"git could not check out the files of {commit[:7]}. Is the disk full, or does the "
                "clone lack them? Try: git fetch --refetch"
            )

    def lend_history(self, copy: str, commit: str) -> None:
        """A build may ask git for its commit, and Storybook looks for the repository's root."""
        run_git(copy, ["init", "--quiet", "--template="], {})
        for name, target in [("objects", "objects/info/alternates"), ("shallow", "shallow")]:
            own = path.resolve(self.root, self.line(["rev-parse", "--git-path", name]))
            if fs.existsSync(own):
                write_whole(
                    path.join(copy, ".git", target),
                    own + "\n" if is_folder(own) else read_text(own),
                )
        write_whole(path.join(copy, ".git", "HEAD"), commit + "\n")

    def _git(self, words: list[str]) -> str | None:
        return run_git(self.root, words, {"GIT_INDEX_FILE": self._index})


def repository_of(folder: str) -> Repository | None:
    """None where git has none of its files."""
    root = (run_git(folder, ["rev-parse", "--show-toplevel"], {}) or "").strip()
    return Repository(fs.realpathSync(root)) if root and run_git(folder, ["ls-files"], {}) else None
