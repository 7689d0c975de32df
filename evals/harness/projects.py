"""The files of each test Storybook, and a place where Storybook can run on them.

- `lab`: evals/lab, the stories that most tests use.
- `demo`: evals/demo.
- `starter-react`, `starter-vue`, `starter-web-components`: what `storybook init` would copy.
- `demo-without-addon`: the benchmarks' baseline.
"""

import functools
import json
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from evals.harness.files import EVALS, ROOT, Files, read_tree, under, write_tree
from evals.harness.npm import installed, manifest

ADDON = "storybook-addon-webmcp"
STARTERS = {
    "starter-react": "react",
    "starter-vue": "vue3",
    "starter-web-components": "web-components",
}

TSCONFIG = b"""{
  "compilerOptions": {
    "target": "ES2022", "module": "ESNext", "moduleResolution": "bundler",
    "jsx": "react-jsx", "strict": true, "skipLibCheck": true
  },
  "include": ["src"]
}
"""
VUE_VITE_CONFIG = b"""import vue from '@vitejs/plugin-vue';
export default { plugins: [vue()] };
"""
# From 11 on, the starter stories are CSF factories and import the preview.
FACTORY_PREVIEW = """import {{ definePreview }} from '{framework}';
import addonDocs from '@storybook/addon-docs';
export default definePreview({{ addons: [addonDocs()] }});
"""


@functools.cache
def addon_files() -> Files:
    """The package, read once, so that a rebuild of dist/ cannot change a run halfway."""
    return read_tree(ROOT, "package.json") | read_tree(ROOT, "dist/**/*")


def project_files(name: str, major: int) -> Files:
    if name == "demo-without-addon":
        demo, main = project_files("demo", major), ".storybook/main.js"
        before, after = demo[main].split(f", '{ADDON}'".encode())
        return demo | {main: before + after}
    own = _starter(STARTERS[name], major) if name in STARTERS else read_tree(EVALS / name)
    return manifest(major) | {"tsconfig.json": TSCONFIG} | own


@contextmanager
def staged(project: Files, major: int) -> Iterator[Path]:
    """A private copy of a project, with the addon in its node_modules and Storybook one above."""
    with tempfile.TemporaryDirectory(prefix="stage-", dir=installed(major)) as folder:
        write_tree(Path(folder), project | under(f"node_modules/{ADDON}", addon_files()))
        yield Path(folder)


def storybook_command(major: int) -> Path:
    return installed(major) / "node_modules/.bin/storybook"


def _starter(renderer: str, major: int) -> Files:
    modules = installed(major) / "node_modules"
    stories = read_tree(modules / "@storybook" / renderer / "template/cli/ts")
    styles = read_tree(modules / "create-storybook/rendererAssets/common", "*.css")
    framework = f"@storybook/{renderer}-vite"
    main = {
        "framework": framework,
        "stories": ["../src/**/*.stories.@(ts|tsx)"],
        "addons": ["@storybook/addon-docs", ADDON],
        "core": {"disableWhatsNewNotifications": True},
    }
    files = under("src/stories", stories | styles)
    files[".storybook/main.js"] = f"export default {json.dumps(main)};\n".encode()
    if major >= 11:
        files[".storybook/preview.ts"] = FACTORY_PREVIEW.format(framework=framework).encode()
    if renderer == "vue3":
        files["vite.config.js"] = VUE_VITE_CONFIG
    return files
