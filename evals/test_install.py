"""The package works where a user puts it: in a project of their own, outside this checkout."""

import hashlib
import json
import shutil
import tarfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from evals.harness.files import ROOT, read_tree, write_tree
from evals.harness.npm import installed, run
from evals.harness.package import SOURCES, install
from evals.harness.projects import ADDON, project_files, staged
from evals.harness.server import serve

USE_THE_EXPORT = """
import { ADDON_ID, capabilityHash, compileControls, compileGlobals } from 'storybook-addon-webmcp';

const rating = { control: { type: 'range', min: 0, max: 5 } };
const controls = compileControls({ argTypes: { rating }, args: { rating: 4 } }).schema;
const units = { toolbar: { items: ['m', 'ft'] } };
const globals = compileGlobals({ globalTypes: { units } }).schema;
const hash = await capabilityHash('review--default', controls);
console.log(JSON.stringify({ ADDON_ID, controls, globals, hash }));
"""


@pytest.mark.majors(10, 11)
@pytest.mark.matrix
def test_an_agent_restyles_the_starter_button(tab, major, packed, tmp_path):
    write_tree(tmp_path, project_files("starter-react", major))
    install(packed("git" if major % 2 else "tarball"), tmp_path)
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
def test_a_tarball_and_a_git_url_install_the_same_files(project_with):
    tarball, git = (project_with(source) for source in ("tarball", "git"))
    assert "git+" in json.loads((git / "package.json").read_text())["devDependencies"][ADDON]
    assert read_tree(git / "node_modules" / ADDON) == read_tree(tarball / "node_modules" / ADDON)


@pytest.mark.matrix
@pytest.mark.parametrize("source", SOURCES)
def test_the_command_needs_only_playwright_and_names_its_skill(project_with, source):
    project = project_with(source)
    packages = sorted(path.name for path in project.glob("node_modules/[!.]*"))
    assert packages == ["playwright-core", ADDON]
    printed = run("npx", "--no", "--", ADDON, "--help", cwd=project)
    skill = Path(printed.split("For coding agents: ")[1].strip())
    assert skill.read_text().startswith("---\nname: storybook-webmcp")


def test_the_main_export_works_in_plain_node_without_storybook(project_with):
    project = project_with("tarball")
    assert not (project / "node_modules/storybook").exists()
    assert (project / "node_modules/storybook-addon-webmcp/dist/index.d.ts").exists()

    printed = json.loads(run("node", "--input-type=module", "-e", USE_THE_EXPORT, cwd=project))
    assert "webmcp" in printed["ADDON_ID"]
    assert printed["controls"]["properties"]["rating"]["maximum"] == 5
    assert printed["globals"]["properties"]["units"]["enum"] == ["m", "ft"]
    hashed = {"schema": printed["controls"], "storyId": "review--default"}
    canonical = json.dumps(hashed, sort_keys=True, separators=(",", ":"))
    assert printed["hash"] == hashlib.sha256(canonical.encode()).hexdigest()[:8]


def test_the_tarball_has_no_source_maps_and_passes_publint(packed):
    with tarfile.open(packed("tarball")) as archive:
        assert [name for name in archive.getnames() if name.endswith(".map")] == []
    assert "All good" in run(ROOT / "node_modules/.bin/publint", packed("tarball"), cwd=ROOT)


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
