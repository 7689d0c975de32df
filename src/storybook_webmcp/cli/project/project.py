"""A project with a Storybook, and what has changed in it since a commit."""

import re
from typing import Final

from js_node import fs, path
from storybook_webmcp.cli.core.addresses import without_secrets
from storybook_webmcp.cli.core.options import Options, bad_usage
from storybook_webmcp.cli.files import is_folder, sha_of
from storybook_webmcp.cli.out_folder import is_out_folder
from storybook_webmcp.cli.project.git import repository_of
from storybook_webmcp.cli.project.workspaces import is_used_built
from storybook_webmcp.cli.reaching import is_build
from storybook_webmcp.core.text import unique
from storybook_webmcp.origins.core.edits import Edits
from storybook_webmcp.origins.core.scanner import is_script, is_source

CONFIG_DIR: Final = ".storybook"
_MAIN = re.compile(r"main\.[cm]?[jt]sx?")
_FOR_PACKAGES = re.compile(
    r"lock|shrinkwrap|package\.json|config|(?:^|/)(?:main\.|\.env|patches/|packages/)"
)
_LARGEST_SOURCE: Final = 1000000


def main_file_in(config_dir: str) -> str:
    """Empty where that is no Storybook's folder."""
    names = fs.readdirSync(config_dir) if is_folder(config_dir) else []
    return next((path.join(config_dir, x) for x in names if _MAIN.fullmatch(x) is not None), "")


def is_project(folder: str, options: Options) -> bool:
    return bool(main_file_in(path.resolve(folder, options["configDir"] or CONFIG_DIR)))


def with_slashes(name: str) -> str:
    return name.replace(path.sep, "/")


def _folders_above(file: str) -> list[str]:
    steps = file.split("/")
    return ["/".join(steps[:at]) for at in range(1, len(steps))]


def _folders_of(files: list[str]) -> list[str]:
    return unique([x for file in files for x in _folders_above(file)])


class Project:
    def __init__(self, folder: str, options: Options) -> None:
        config_dir = options["configDir"] or CONFIG_DIR
        if not is_project(folder, options):
            raise bad_usage(
                f"There is no Storybook in {path.resolve(folder, config_dir)}. Run this in the "
                "project's folder, or name its own with --config-dir."
            )
        self.folder = fs.realpathSync(path.resolve(folder))
        # From `folder`.
        self.config_dir = path.relative(
            self.folder, fs.realpathSync(path.resolve(folder, config_dir))
        )
        self.repository = repository_of(self.folder)
        self.root = self.folder if self.repository is None else self.repository.root
        # What this command writes is no edit, and no part of a build.
        self.own = [
            self.from_root(path.resolve(x))
            for x in [options["out"], options["cacheDir"], options["junit"], options["known"]]
            if x
        ]

    def from_root(self, file: str) -> str:
        return with_slashes(path.relative(self.root, file))

    def from_folder(self, file: str) -> str:
        """Of a file that is named from the root."""
        return with_slashes(path.relative(self.folder, path.join(self.root, file)))

    def text_of(self, file: str) -> str:
        """Empty where it is gone, or is no source."""
        whole = path.join(self.root, file)
        is_read = is_source(file) and fs.existsSync(whole) and fs.statSync(whole).isFile()
        return (
            fs.readFileSync(whole).toString()
            if is_read and fs.statSync(whole).size < _LARGEST_SOURCE
            else ""
        )

    def digest_of(self, file: str) -> str:
        """Of a file that is named from the folder. Empty where it is gone."""
        whole = path.join(self.folder, file)
        is_there = fs.existsSync(whole) and fs.statSync(whole).isFile()
        return sha_of(fs.readFileSync(whole).toString("latin1")) if is_there else ""

    def sheets(self) -> dict[str, str]:
        """Those that git has or would take, by their paths from the folder."""
        repository = self.repository
        files = (
            []
            if repository is None
            else repository.files(["ls-files", "--cached", "--others", "--exclude-standard"])
        )
        return {
            self.from_folder(x): self.text_of(x) for x in files if is_source(x) and not is_script(x)
        }


class Revision:
    """The merge base of a ref and HEAD."""

    def __init__(self, project: Project, ref: str) -> None:
        if project.repository is None:
            raise bad_usage(
                f"--against {without_secrets(ref)} is no folder or URL, and {project.folder} is in "
                "no git repository."
            )
        self.project = project
        self.repository = project.repository
        self.commit = self.repository.merge_base(ref)
        self.name = f"{ref} ({self.commit[:7]})"
        changed = self.repository.changed_since(self.commit)
        # An earlier run's report or build is no edit.
        folders = _folders_of(changed)
        outputs = [
            x
            for x in folders
            if is_out_folder(path.join(project.root, x)) or is_build(path.join(project.root, x))
        ]
        # From the root.
        self.changed = [
            x
            for x in changed
            if not any((x + "/").startswith(one + "/") for one in [*project.own, *outputs])
        ]

    def edits(self) -> Edits:
        project = self.project
        return {
            project.from_folder(file): (
                self.repository.text_at(self.commit, file) if is_source(file) else "",
                project.text_of(file),
            )
            for file in self.changed
        }

    def untraceable(self, is_prepared: bool) -> list[str]:
        """Changed files that may reach a page through another package's build, or `--prepare`."""
        project, ignored = self.project, self.repository.ignored()
        own = project.from_root(project.folder)
        folders = _folders_of(self.changed)
        built = {x for x in folders if x != own and is_used_built(project.root, x, ignored)}
        return [
            project.from_folder(file)
            for file in self.changed
            if any(one in built for one in _folders_above(file))
            or (is_prepared and not is_script(file))
        ]

    def keeps_packages(self) -> bool:
        """Nothing has changed that goes into the packages as a dev server bundles them."""
        own = self.project.from_root(self.project.folder)
        return all(
            ("/" + file).startswith(f"/{own}/" if own else "/")
            and _FOR_PACKAGES.search(file) is None
            for file in self.changed
        )
