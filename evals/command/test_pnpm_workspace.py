"""The README's line, installed in one package of a pnpm workspace."""

import json
import os

import pytest

from evals.command.repository import Repository
from evals.harness.files import under, write_tree
from evals.harness.npm import installed, manifest, run
from evals.harness.projects import ADDON, addon_files

BOOK = "apps/book"
MAIN = {
    "framework": "@storybook/react-webpack5",
    "stories": ["../src/*.stories.js"],
    "addons": ["@storybook/addon-webpack5-compiler-swc"],
}
SOURCES = {
    ".gitignore": "node_modules",
    "package.json": '{"private": true}',
    "packages/ui/package.json": '{"name": "ui", "version": "1.0.0", "main": "tag.js"}',
    "packages/ui/tag.js": "import './tag.css';\n"
    "export const tag = { className: 'tag', children: 'New' };",
    "packages/ui/tag.css": ".tag {\n  padding: 4px;\n}",
    f"{BOOK}/.storybook/main.js": f"export default {json.dumps(MAIN)};",
    f"{BOOK}/src/Tag.stories.js": "import { createElement } from 'react'; import { tag } from 'ui';"
    "export default {}; export const One = () => createElement('b', tag);",
}


def workspace(store):
    """With the locked packages of webpack-react as those of the Storybook's package."""
    locked = manifest("webpack-react")
    settings = f"packages: [apps/*, packages/*]\nstoreDir: {store}\n".encode()
    return {
        **{name: text.encode() for name, text in SOURCES.items()},
        **under("addon", addon_files()),
        f"{BOOK}/package.json": locked["package.json"],
        "pnpm-workspace.yaml": locked["pnpm-workspace.yaml"] + settings,
        "pnpm-lock.yaml": locked["pnpm-lock.yaml"].replace(b"\n  .:", f"\n  {BOOK}:".encode()),
    }


@pytest.mark.matrix
def test_the_old_stories_get_the_old_package_whether_or_not_the_lock_file_has_changed(
    command, tmp_path
):
    home, root = installed("pnpm"), tmp_path / "workspace"
    command.env["PATH"] = f"{home / 'node_modules/.bin'}{os.pathsep}{command.env['PATH']}"
    write_tree(root, workspace(home / "store"))
    added = f"{ADDON}@file:../../addon", "ui@workspace:*"
    run(home / "node_modules/.bin/pnpm", "add", "-D", "--prefer-offline", *added, cwd=root / BOOK)
    repository = Repository(root, command)
    repository.git("checkout", "-b", "topic")
    repository.edit("packages/ui/tag.css", "4px", "6px")
    repository.edit("packages/ui/tag.js", "New", "Fresh")
    command.folder = root / BOOK

    def ask(*flags):
        done = command.in_a_shell(f"npx {ADDON} check . --against main", "--json", *flags)
        told = {(x["kind"], x["file"], x.get("line")) for x in done.json["differences"]}
        assert told == {
            ("style", "../../packages/ui/tag.css", 2),
            ("text", "../../packages/ui/tag.js", 2),
        }, done
        return done.err

    assert "pnpm install" not in ask()
    repository.edit("pnpm-lock.yaml", "settings:", "# Edited\nsettings:")
    assert "pnpm install --frozen-lockfile" in ask("--no-cache")
