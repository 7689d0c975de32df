"""Runs a project's own Storybook."""

from typing import Final

from js_node import fs, jsonc, path, process
from storybook_webmcp.adapter.launching import (
    QUIET,
    angular_target,
    arguments_for,
    main_with_preset,
)
from storybook_webmcp.cli.core.options import bad_usage
from storybook_webmcp.cli.files import package_file, read_json, read_text, write_whole
from storybook_webmcp.cli.output import say
from storybook_webmcp.cli.project.copies import Copy
from storybook_webmcp.cli.project.processes import Program, ancestors_of_folder, run_to_end
from storybook_webmcp.cli.project.project import main_file_in, with_slashes
from storybook_webmcp.cli.reaching import listen
from storybook_webmcp.core.json_value import as_object, as_text
from storybook_webmcp.core.names import WITH_SOURCES

_MEND_A_BUILD: Final = "If it needs a step before Storybook, give that to --prepare."


def _program(folder: str, package: str, name: str) -> str:
    manifests = [
        path.join(x, "node_modules", package, "package.json") for x in ancestors_of_folder(folder)
    ]
    manifest = next((one for one in manifests if fs.existsSync(one)), "")
    if not manifest:
        raise bad_usage(
            f"{package} is not in the project's node_modules. Install its packages first. "
            "Under Yarn's Plug'n'Play, set `nodeLinker: node-modules`, or check a build."
        )
    programs = as_object(read_json(manifest)).get("bin")
    return path.join(path.dirname(manifest), as_text(as_object(programs).get(name) or programs))


def _words(folder: str, config_dir: str, verb: str, place: str) -> list[str]:
    workspace = path.join(folder, "angular.json")
    target = (
        angular_target(jsonc.parse(read_text(workspace)), verb, with_slashes(config_dir))
        if fs.existsSync(workspace)
        else ""
    )
    program = (
        _program(folder, "@angular/cli", "ng")
        if target
        else _program(folder, "storybook", "storybook")
    )
    return [process.execPath, program, *arguments_for(verb, target, config_dir, place)]


def _add_preset(copy: Copy) -> None:
    config_dir = path.join(copy.folder, copy.project.config_dir)
    main = main_file_in(config_dir)
    if not main:
        raise bad_usage(
            f"{copy.name} has no Storybook in {copy.project.config_dir}. Compare with a later ref."
        )
    own = "own-" + path.basename(main)
    fs.renameSync(main, path.join(config_dir, own))
    write_whole(
        path.join(config_dir, "main.ts"),
        main_with_preset(own, path.resolve(package_file("dist/source-preset.js"))),
    )


async def build(copy: Copy, with_sources: bool) -> str:
    """Gives the folder of the build."""
    say(f"{copy.name}: building its Storybook.")
    _add_preset(copy)
    # Source maps give their paths from the build. Tailwind scans all that git does not ignore.
    out = path.join(copy.folder, ".built", "site")
    write_whole(path.join(copy.folder, ".built", ".gitignore"), "*")
    variables = {**QUIET, WITH_SOURCES: "1" if with_sources else ""}
    words = _words(copy.folder, copy.project.config_dir, "build", out)
    await run_to_end(words, copy.folder, variables, (f"{copy.name} does not build", _MEND_A_BUILD))
    return out


async def serve(folder: str, config_dir: str) -> tuple[Program, str]:
    """A dev server that is starting, and its URL."""
    server, port = await listen(lambda _request, _response: None)
    server.close()
    return Program(
        _words(folder, config_dir, "dev", str(port)), folder, QUIET
    ), f"http://localhost:{port}/"


async def serve_copy(copy: Copy) -> tuple[Program, str]:
    say(f"{copy.name}: starting its Storybook.")
    _add_preset(copy)
    return await serve(copy.folder, copy.project.config_dir)
