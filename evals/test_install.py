"""The package works where a user puts it: in a project of their own, outside this checkout."""

import hashlib
import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from evals.harness import chromium
from evals.harness.builds import build
from evals.harness.command import Command
from evals.harness.files import ROOT, read_tree, write_tree
from evals.harness.npm import installed, newest_major, run
from evals.harness.projects import ADDON, project_files, staged
from evals.harness.server import serve
from evals.scenarios.planted import PLANTED, assert_finds_exactly

INSTALL = ("npm", "install", "--save-dev", "--prefer-offline", "--no-audit", "--no-fund")
USE_THE_EXPORT = """
import { ADDON_ID, capabilityHash, compileControls, compileGlobals } from 'storybook-addon-webmcp';

const rating = { control: { type: 'range', min: 0, max: 5 } };
const controls = compileControls({ argTypes: { rating }, args: { rating: 4 } }).schema;
const units = { toolbar: { items: ['m', 'ft'] } };
const globals = compileGlobals({ globalTypes: { units } }).schema;
const hash = await capabilityHash('review--default', controls);
console.log(JSON.stringify({ ADDON_ID, controls, globals, hash }));
"""


@pytest.fixture(scope="module")
def tarball(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packed")
    run("npm", "pack", "--pack-destination", folder, cwd=ROOT)
    return str(next(folder.glob("*.tgz")))


@pytest.fixture(scope="module")
def git_url(tmp_path_factory):
    """A repository of its own, holding this checkout as it would be committed."""
    repository = tmp_path_factory.mktemp("addon.git")
    run("git", "init", "--bare", cwd=repository)
    git = ("git", "--git-dir", repository, "--work-tree", ROOT)
    author = ("-c", "user.name=evals", "-c", "user.email=evals@example.com")
    run(*git, "add", ".", cwd=ROOT)
    run(*git, *author, "commit", "--no-gpg-sign", "--message", "Snapshot", cwd=ROOT)
    return f"git+{repository.as_uri()}"


@pytest.mark.majors(10, 11)
@pytest.mark.matrix
def test_an_agent_restyles_the_starter_button(tab, major, tarball, git_url, tmp_path):
    write_tree(tmp_path, project_files("starter-react", major))

    def install(source):
        run(*INSTALL, source, cwd=tmp_path)
        return read_tree(tmp_path / "node_modules" / ADDON)

    # Both ways give the same files, so one build proves both.
    from_tarball = install(tarball)
    shutil.rmtree(tmp_path / "node_modules" / ADDON)
    assert install(git_url) == from_tarball
    assert "git+" in json.loads((tmp_path / "package.json").read_text())["devDependencies"][ADDON]
    run("npx", "--no", "storybook", "build", "--quiet", cwd=tmp_path)

    with serve(tmp_path / "storybook-static") as url:
        tab.open(url, "example-header--logged-out")
        found = tab.call("storybook_find_stories", {"query": "secondary button"})
        opened = tab.call("storybook_open_story", {"storyId": found["matches"][0]["id"]})
        assert opened["after"] == "example-button--secondary"

        patch = {"size": "large", "primary": True, "backgroundColor": "#663399"}
        assert tab.call("storybook_update_controls", patch)["verified"] is True
        button = tab.preview.story.get_by_role("button")
        expect(button).to_contain_class("storybook-button--large storybook-button--primary")
        expect(button).to_have_css("background-color", "rgb(102, 51, 153)")


@pytest.mark.matrix
@pytest.mark.parametrize("source", ["tarball", "git_url"])
def test_the_command_needs_only_this_package(playwright, request, source, tmp_path):
    write_tree(tmp_path, {"package.json": b"{}"})
    run(*INSTALL, request.getfixturevalue(source), cwd=tmp_path)
    packages = sorted(path.name for path in tmp_path.glob("node_modules/[!.]*"))
    assert packages == ["playwright-core", ADDON]

    command = Command(tmp_path, chromium.find(playwright))
    command.program = ["npx", "--no", "--", ADDON]
    skill = command("--help").out.split("For coding agents: ")[1].strip()
    assert Path(skill).read_text().startswith("---\nname: storybook-webmcp")
    site = build("planted", newest_major())
    assert_finds_exactly(command("check", site, "--json", "--out", "out").json, PLANTED)


def test_the_main_export_works_in_plain_node_without_storybook(tarball, tmp_path):
    write_tree(tmp_path, {"package.json": b"{}", "use.mjs": USE_THE_EXPORT.encode()})
    run(*INSTALL, "--legacy-peer-deps", tarball, cwd=tmp_path)
    assert not (tmp_path / "node_modules/storybook").exists()
    assert (tmp_path / "node_modules/storybook-addon-webmcp/dist/index.d.ts").exists()

    printed = json.loads(run("node", "use.mjs", cwd=tmp_path))
    assert "webmcp" in printed["ADDON_ID"]
    assert printed["controls"]["properties"]["rating"]["maximum"] == 5
    assert printed["globals"]["properties"]["units"]["enum"] == ["m", "ft"]
    hashed = {"schema": printed["controls"], "storyId": "review--default"}
    canonical = json.dumps(hashed, sort_keys=True, separators=(",", ":"))
    assert printed["hash"] == hashlib.sha256(canonical.encode()).hexdigest()[:8]


@pytest.mark.matrix
def test_storybook_8_is_told_which_versions_we_need():
    main = {"framework": "@storybook/html-vite", "stories": [], "addons": [ADDON]}
    project = {"package.json": b"{}", ".storybook/main.js": f"export default {main}".encode()}
    message = r"needs Storybook 9\.1, 10 or 11, and this is 8\."
    with staged(project, 8) as folder, pytest.raises(RuntimeError, match=message):
        run(installed(8) / "node_modules/.bin/storybook", "build", "--quiet", cwd=folder)


def test_a_canary_of_storybook_is_accepted(tmp_path):
    manifest = {"exports": {"./internal/common": "./common.mjs"}}
    versions = b"export const versions = { storybook: '0.0.0-pr-123-sha-abc' };"
    storybook = {"package.json": json.dumps(manifest).encode(), "common.mjs": versions}
    write_tree(tmp_path / "node_modules/storybook", storybook)
    shutil.copy(ROOT / "dist/preset.js", tmp_path / "preset.mjs")
    script = "console.log((await import('./preset.mjs')).managerEntries(['ours']).join())"
    assert run("node", "--input-type=module", "-e", script, cwd=tmp_path) == "ours\n"
