"""A copy of a project to build in, so that nothing is written to the user's own."""

from typing import Final

from js_node import fs, path
from storybook_webmcp.browser.values import message_of
from storybook_webmcp.cli.core.options import bad_usage
from storybook_webmcp.cli.files import is_folder, scratch_folder
from storybook_webmcp.cli.output import say
from storybook_webmcp.cli.project.processes import ancestors_of_folder, run_to_end
from storybook_webmcp.cli.project.project import Project, Revision
from storybook_webmcp.cli.project.workspaces import stale_builds
from storybook_webmcp.core.text import unique

# Ignored folders that no build of a Storybook reads.
_OUTPUTS: Final = [
    ".angular",
    ".cache",
    ".next",
    ".nuxt",
    ".nx",
    ".turbo",
    ".venv",
    ".yarn/cache",
    "coverage",
    "playwright-report",
    "storybook-static",
    "target",
    "test-results",
]
_MODULES: Final = "node_modules"
_CLONE_IF_POSSIBLE: Final = 2
# By its lock file, the line that installs exactly that.
INSTALLS: Final = {
    "package-lock.json": "npm ci",
    "npm-shrinkwrap.json": "npm ci",
    "pnpm-lock.yaml": "pnpm install --frozen-lockfile",
    "yarn.lock": "yarn install --frozen-lockfile",
    "bun.lock": "bun install --frozen-lockfile",
    "bun.lockb": "bun install --frozen-lockfile",
}


def _packages_in(modules: str) -> list[str]:
    names = [x for x in fs.readdirSync(modules) if not x.startswith(".") or x == ".bin"]
    folders = [one for one in names if is_folder(path.join(modules, one))]
    return [
        name
        for one in folders
        for name in (
            [f"{one}/{x}" for x in fs.readdirSync(path.join(modules, one))]
            if one.startswith("@")
            else [one]
        )
        if is_folder(path.join(modules, name))
    ]


def _link(target: str, link: str) -> None:
    fs.mkdirSync(path.dirname(link), {"recursive": True})
    fs.symlinkSync(target, link, "junction")


class Copy:
    """Of the working tree, or with a revision of that. Await `prepare` before a build."""

    def __init__(self, project: Project, revision: Revision | None) -> None:
        self.project = project
        self.name = "The working tree" if revision is None else revision.name
        self.scratch = scratch_folder()
        self.root = path.join(self.scratch, "project", path.basename(project.root))
        self.folder = path.join(self.root, project.from_root(project.folder))
        self._revision = revision
        self._ignored = [] if project.repository is None else project.repository.ignored()
        # The project's `node_modules` folders, and the packages of its own that they link to.
        self._modules: list[str] = []
        self._linked: list[str] = []

    async def prepare(self, command: str, changed: list[str]) -> None:
        """`changed` are the files that differ between the two sides, from the root."""
        project, revision = self.project, self._revision
        try:
            fs.cpSync(
                project.root,
                self.root,
                {
                    "recursive": True,
                    "verbatimSymlinks": True,
                    "mode": _CLONE_IF_POSSIBLE,
                    "filter": self._is_copied,
                },
            )
        except Exception as error:
            raise bad_usage(
                f"Could not copy the project to {self.scratch}: {message_of(error)}"
            ) from None
        if revision is not None:
            revision.repository.restore(revision.commit, revision.changed, self.root)
        if project.repository is not None:
            project.repository.lend_history(
                self.root,
                project.repository.line(["rev-parse", "HEAD"])
                if revision is None
                else revision.commit,
            )
        lock = self._other_lock()
        self._link_packages(not lock)
        if lock:
            line = INSTALLS[path.basename(lock)]
            say(f"{self.name} has another {lock}, so it gets packages of its own: {line}")
            failure = (
                f"The packages of {self.name} do not install",
                "Compare with a later ref, or with a build of that one.",
            )
            await run_to_end(
                [line], path.join(self.root, path.dirname(lock)), {"CI": "true"}, failure
            )
        steps = (
            [(command, self.folder)]
            if command
            else stale_builds(self.root, unique(self._linked), changed, self._ignored)
        )
        for line, folder in steps:
            say(f"{self.name}: {line}")
            await run_to_end(
                [line],
                folder,
                {},
                (
                    f"{self.name} failed at `{line}`",
                    "--prepare COMMAND says what to run before its Storybook is built.",
                ),
            )

    def _is_copied(self, source: str) -> bool:
        name, own = path.basename(source), self.project.from_root(source)
        if name == _MODULES:
            self._modules.append(source)
        is_an_output = any(("/" + own).endswith("/" + one) for one in _OUTPUTS) and (
            own in self._ignored or self.project.repository is None
        )
        if name in (_MODULES, ".git") or is_an_output or own in self.project.own:
            return False
        kind = fs.lstatSync(source)
        return kind.isFile() or kind.isDirectory() or kind.isSymbolicLink()

    def _other_lock(self) -> str:
        """The revision's lock file above the project, where that is not the same as now."""
        above = [
            self.project.from_root(path.join(x, name))
            for x in ancestors_of_folder(self.project.folder)
            for name in INSTALLS
        ]
        changed = [] if self._revision is None else self._revision.changed
        return next(
            (x for x in above if x in changed and fs.existsSync(path.join(self.root, x))), ""
        )

    def _link_packages(self, are_shared: bool) -> None:
        """Each by itself, so that caches stay apart and a workspace's packages are the copy's."""
        project = self.project
        outer = [path.join(x, _MODULES) for x in ancestors_of_folder(path.dirname(project.root))]
        places = [(x, path.join(self.root, project.from_root(x))) for x in self._modules]
        places.extend(
            [(x, path.join(path.dirname(self.root), _MODULES)) for x in outer if is_folder(x)][:1]
        )
        for modules, own in [one for one in places if is_folder(one[0])]:
            for name in _packages_in(modules):
                real = fs.realpathSync(path.join(modules, name))
                inside = project.from_root(real)
                is_the_projects = (
                    not inside.startswith("..")
                    and _MODULES not in inside.split("/")
                    and name != ".bin"
                )
                self._linked.extend([inside] if is_the_projects else [])
                if are_shared:
                    _link(
                        path.join(self.root, inside) if is_the_projects else real,
                        path.join(own, name),
                    )
