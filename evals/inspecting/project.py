"""The Storybook of evals/inspected, with two real component libraries."""

import functools
from pathlib import Path

from evals.harness.builds import build
from evals.harness.cache import cached
from evals.harness.files import ROOT, Files, digest, read_tree, under
from evals.harness.npm import installed, manifest, run
from evals.harness.projects import project_files

_SHOELACE = "@shoelace-style/shoelace/dist"
_ELEMENTS = "button checkbox dialog dropdown input menu menu-item option select"
_COMPONENTS = (
    "Button, Checkbox, ComboBox, Dialog, DialogTrigger, Form, Heading, Input, Label, ListBox, "
    "ListBoxItem, Menu, MenuItem, MenuTrigger, Modal, ModalOverlay, Popover, TextField"
)
_ENTRIES = {
    "react-aria.js": f"export {{ {_COMPONENTS} }} from 'react-aria-components';",
    "shoelace.js": f"import '{_SHOELACE}/themes/light.css';"
    + "".join(f"import '{_SHOELACE}/components/{name}/{name}.js';" for name in _ELEMENTS.split()),
}
_FLAGS = (
    *("--bundle", "--format=esm", "--minify", "--outdir=out"),
    *("--external:react", "--external:react-dom"),
    # The shim would `require` React, which a module cannot.
    "--alias:use-sync-external-store/shim/index.js=react",
)


@functools.cache
def _libraries() -> Files:
    """Bundled ahead, so that one small install serves every major and each build stays quick."""
    entries = {name: text.encode() for name, text in _ENTRIES.items()}

    def bundle(folder: Path) -> None:
        for name, text in entries.items():
            (folder / name).write_bytes(text)
        packages = {"NODE_PATH": str(installed("libraries") / "node_modules")}
        esbuild = ROOT / "node_modules/.bin/esbuild"
        run(esbuild, *entries, *_FLAGS, cwd=folder, env=packages)

    key = digest(entries, manifest("libraries"), {"flags": " ".join(_FLAGS).encode()})
    return read_tree(cached("libraries", key, bundle) / "out")


def files(major: int) -> Files:
    return project_files("inspected", major) | under("src/libraries", _libraries())


def site(major: int) -> Path:
    return build("inspected", major, files(major))
