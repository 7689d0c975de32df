"""The `init` verb. It only adds, so it can be run twice."""

from js_node import fs, path, process
from storybook_webmcp.cli.core.flags import COMMAND
from storybook_webmcp.cli.core.known import nothing_known
from storybook_webmcp.cli.core.known_file import stored_known
from storybook_webmcp.cli.core.options import Options, bad_usage
from storybook_webmcp.cli.core.reporters.places import quoted
from storybook_webmcp.cli.core.reporters.report import printable
from storybook_webmcp.cli.core.setup_texts import (
    SKILL,
    WORKFLOW_FILE,
    agents_section,
    with_addon,
    workflow,
)
from storybook_webmcp.cli.files import is_folder, json_text, package_file, read_text, write_whole
from storybook_webmcp.cli.output import print_out
from storybook_webmcp.cli.project.copies import INSTALLS
from storybook_webmcp.cli.project.processes import ancestors_of_folder
from storybook_webmcp.cli.project.project import CONFIG_DIR, Project, main_file_in, with_slashes
from storybook_webmcp.core.names import ADDON_ID


class _Setup:
    """Nothing is written until all is known to be possible."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.files: dict[str, str] = {}

    def create(self, file: str, text: str) -> None:
        if not fs.existsSync(file):
            self.write(file, text, "Wrote")
        elif fs.readFileSync(file).toString().replace("\r\n", "\n") != text:
            self.lines.append(f"Kept your own {_shown(file)}")

    def write(self, file: str, text: str, done: str) -> None:
        self.files[file] = text
        self.lines.append(f"{done} {_shown(file)}")


def _shown(file: str) -> str:
    return with_slashes(path.relative(process.cwd(), file))


def _as_saved(file: str) -> str:
    """With its byte order mark, which `read_text` drops. That refuses another encoding."""
    return read_text(file) and fs.readFileSync(file).toString()


def _add_addon(setup: _Setup, project: Project) -> None:
    file = main_file_in(path.join(project.folder, project.config_dir))
    text = _as_saved(file)
    if any(ADDON_ID in line.split("//")[0] for line in text.split("\n")):
        return
    if edited := with_addon(text):
        setup.write(file, edited, "Added the addon to")
    else:
        setup.lines.append(f"To do: add '{ADDON_ID}' to the addons in {_shown(file)}")


def _add_for_agents(setup: _Setup, project: Project, check: str) -> None:
    homes = [".agents", *([".claude"] if is_folder(path.join(project.folder, ".claude")) else [])]
    for home in homes:
        setup.create(path.join(project.folder, home, SKILL), read_text(package_file(SKILL)))
    file = path.join(project.folder, "AGENTS.md")
    text = _as_saved(file) if fs.existsSync(file) else ""
    if f"{COMMAND} check" not in text:
        newline = "\r\n" if "\r\n" in text else "\n"
        gap = "" if not text else newline if text.endswith("\n") else newline + newline
        section = agents_section(f"{homes[0]}/{SKILL}", check).replace("\n", newline)
        setup.write(file, text + gap + section, "Added a section to" if text else "Wrote")


def _add_workflow(setup: _Setup, project: Project, check: str, known: str) -> None:
    if project.repository is None:
        raise bad_usage(f"--ci github needs a git repository, and {project.folder} is in none.")
    above = [
        x for x in ancestors_of_folder(project.folder) if not project.from_root(x).startswith("..")
    ]
    locks = [
        path.join(x, name) for x in above for name in INSTALLS if fs.existsSync(path.join(x, name))
    ]
    folder = project.from_root(project.folder)
    lock = project.from_root(locks[0]) if locks else (folder + "/").lstrip("/")
    text = workflow(
        folder, lock, INSTALLS.get(lock.split("/")[-1], "npm install"), check, quoted(known)
    )
    setup.create(path.join(project.root, WORKFLOW_FILE), text)


async def init(options: Options) -> int:
    project, setup = Project(options["targets"][0], options), _Setup()
    config_dir = with_slashes(project.config_dir)
    check = f"{COMMAND} check ." + (
        "" if config_dir == CONFIG_DIR else " --config-dir " + quoted(config_dir)
    )
    known = config_dir + "/known.json"
    _add_addon(setup, project)
    _add_for_agents(setup, project, check)
    if not fs.existsSync(path.join(project.folder, known)):
        setup.write(
            path.join(project.folder, known), json_text(stored_known(nothing_known())), "Wrote"
        )
    if options["ci"]:
        _add_workflow(setup, project, check, known)
    for file, text in setup.files.items():
        write_whole(file, text)
    folders = [path.join(x, "node_modules", ADDON_ID) for x in ancestors_of_folder(project.folder)]
    missing = (
        []
        if any(is_folder(x) for x in folders)
        else [f"To do: add {ADDON_ID} to devDependencies, and install it"]
    )
    lines = [*setup.lines, *missing] or ["Everything is set up already."]
    await print_out(
        printable("\n".join([*lines, f"After an edit, run: {check} --against HEAD"])) + "\n"
    )
    return 0
