"""Static builds of the test Storybooks.

Storybook bundles only the addon's small entry, and copies dist/static as it is. So a build is made
again only when its project, that entry or the preset changes; otherwise we do the copying.
"""

import hashlib
import json
import os
import shutil
from pathlib import Path

from evals.harness.cache import cached
from evals.harness.files import Files, digest, under, write_tree
from evals.harness.npm import run
from evals.harness.projects import addon_files, project_files, stage

# The port of a composed Storybook is known only when it is served; the server fills it in.
REMOTE_PLACEHOLDER = "remote-storybook-placeholder"
# Storybook builds an Angular project only through the Angular CLI.
BUILD_COMMANDS = {"angular": ("ng", "run", "app:build-storybook")}
ENTRY = "sb-addons/*webmcp*/manager-bundle.js"
STATIC_FOLDER = "sb-webmcp"
_STATIC = "dist/static/"


def build(name: str, major: int, generated: Files | None = None) -> Path:
    """The folder of a project's static build, with the current dist/. Do not write to it.

    A project that is not in this checkout is given as `generated`.
    """
    project, addon = generated or project_files(name, major), addon_files()
    static = {k.removeprefix(_STATIC): v for k, v in addon.items() if k.startswith(_STATIC)}
    addon_hash = hashlib.sha256(static["addon.js"]).hexdigest()[:12].encode()
    exports = json.loads(addon["package.json"])["exports"]
    seen_by_storybook = {
        "exports": f"{exports['./manager']} {exports['./preset']}".encode(),
        "entry": addon["dist/manager.js"].replace(addon_hash, b""),
        "preset": addon["dist/preset.js"],
    }

    def build_whole(output: Path) -> None:
        program, *verb = BUILD_COMMANDS.get(name, ("storybook", "build"))
        with stage(name, major, project) as place:
            command = (*verb, "--quiet", "--output-dir", str(output / "site"))
            remote = {"REMOTE_STORYBOOK": REMOTE_PLACEHOLDER}
            run(place.bin / program, *command, cwd=place.folder, env=remote)
        (output / "addon-hash").write_bytes(addon_hash)

    whole = cached(f"{name}-{major}", digest(project, seen_by_storybook), build_whole)

    def replace_addon(output: Path) -> None:
        site = shutil.copytree(whole / "site", output / "site", copy_function=os.link)
        # A project without the addon has no entry.
        for entry in site.glob(ENTRY):
            code = entry.read_bytes().replace((whole / "addon-hash").read_bytes(), addon_hash)
            # Writing through a link would change the first build too.
            entry.unlink()
            entry.write_bytes(code)
            shutil.rmtree(site / STATIC_FOLDER)
            write_tree(site, under(STATIC_FOLDER, static))

    return cached(f"{name}-{major}-current", whole.name + digest(static), replace_addon) / "site"
