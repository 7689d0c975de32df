"""The import contracts of pyproject.toml catch what they are meant to, in new modules too."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from evals.harness.files import ROOT

LAYERS = "Imports point down the layers"
ORDER = "The shared core has an order"
PANEL = "The panel knows only plain data"
CORE = "Every folder named core is pure Python"
ADAPTER = "Only the adapter imports Storybook"


def lint_with(folder, module, source):
    package = shutil.copytree(ROOT / "src/storybook_webmcp", folder / "storybook_webmcp")
    (package / module).write_text(source)
    command = [Path(sys.executable).with_name("lint-imports"), "--no-cache"]
    command += ["--config", ROOT / "pyproject.toml"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def test_an_import_down_the_layers_passes(tmp_path):
    linted = lint_with(tmp_path, "webmcp/planted.py", "import storybook_webmcp.adapter.manager")
    assert linted.returncode == 0, linted.stdout


@pytest.mark.parametrize(
    ("module", "imported", "contract"),
    [
        ("core/planted.py", "storybook_webmcp.tab", LAYERS),
        ("tab/planted.py", "storybook_webmcp.webmcp", LAYERS),
        ("webmcp/planted.py", "storybook_webmcp.panel", LAYERS),
        ("webmcp/tools/planted.py", "storybook_webmcp.manager", LAYERS),
        ("panel/planted.py", "storybook_webmcp.webmcp", LAYERS),
        ("in_no_layer.py", "storybook_webmcp.core", LAYERS),
        ("panel/planted.py", "storybook_webmcp.tab", PANEL),
        ("core/search/planted.py", "storybook_webmcp.core.checks.findings", ORDER),
        ("core/planted.py", "js_browser", CORE),
        ("cli/core/planted.py", "storybook_webmcp.browser.dom", CORE),
        ("webmcp/inspecting/core/planted.py", "js_browser", CORE),
        ("core/planted.py", "js_not_written_yet", CORE),
        ("tab/planted.py", "js_storybook", ADAPTER),
        ("panel/planted.py", "js_storybook", ADAPTER),
        ("manager.py", "js_storybook", ADAPTER),
    ],
)
def test_a_planted_import_breaks_its_contract(tmp_path, module, imported, contract):
    linted = lint_with(tmp_path, module, f"import {imported}")
    assert linted.returncode == 1
    assert f"{contract} BROKEN" in linted.stdout
