"""The files of each test Storybook, and a place where Storybook can run on them.

- `lab`: evals/lab, the stories that most tests use.
- `demo`: evals/demo.
- `starter-react`, `starter-vue`, `starter-web-components`: what `storybook init` would copy.
- `angular`, `svelte`, `lit`, `webpack-react`: the same, each on its major in `FRAMEWORK_MAJORS`.
- `demo-without-addon`: the benchmarks' baseline.

A starter or a framework also has the files in its folder of evals/frameworks.
"""

import functools
import json
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from evals.harness.files import EVALS, ROOT, Files, read_tree, under, write_tree
from evals.harness.npm import installed, manifest, run

ADDON = "storybook-addon-webmcp"


@dataclass(frozen=True)
class Starter:
    framework: str
    stories: str
    """Where the starter stories are, under node_modules/@storybook."""
    addons: tuple[str, ...] = ()


STARTERS = {
    "starter-react": Starter("react-vite", "react/template/cli/ts"),
    "starter-vue": Starter("vue3-vite", "vue3/template/cli/ts"),
    "starter-web-components": Starter("web-components-vite", "web-components/template/cli/ts"),
}
FRAMEWORKS = {
    "angular": Starter("angular", "angular/template/cli"),
    "svelte": Starter("svelte-vite", "svelte-vite/template/cli/ts"),
    "lit": STARTERS["starter-web-components"],
    "webpack-react": Starter(
        "react-webpack5", "react/template/cli/ts", ("@storybook/addon-webpack5-compiler-swc",)
    ),
}
FRAMEWORK_MAJORS = dict.fromkeys(FRAMEWORKS, 11)
# These have a set of their own in evals/storybooks. Every other project runs on its major's.
OWN_NPM_SET = ("angular", "svelte", "react-18")
OWN_PNPM_SET = ("webpack-react",)

TSCONFIG = b"""{
  "compilerOptions": {
    "target": "ES2022", "module": "ESNext", "moduleResolution": "bundler",
    "jsx": "react-jsx", "strict": true, "skipLibCheck": true
  },
  "include": ["src"]
}
"""
# From 11 on, the starter stories are CSF factories and import the preview.
FACTORY_PREVIEW = """import {{ definePreview }} from '{framework}';
import addonA11y from '@storybook/addon-a11y';
import addonDocs from '@storybook/addon-docs';
export default definePreview({{ addons: [addonA11y(), addonDocs()] }});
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
    if FRAMEWORK_MAJORS.get(name, major) != major:
        raise ValueError(f"{name} runs on Storybook {FRAMEWORK_MAJORS[name]} only")
    own = _starter(name, major) if name in STARTERS | FRAMEWORKS else read_tree(EVALS / name)
    locked = manifest(name if name in OWN_NPM_SET + OWN_PNPM_SET else major)
    return locked | {"tsconfig.json": TSCONFIG} | own


@contextmanager
def staged(project: Files, dependencies: int | str) -> Iterator[Path]:
    """A private copy of a project, with the addon in its node_modules and Storybook one above."""
    with tempfile.TemporaryDirectory(prefix="stage-", dir=installed(dependencies)) as folder:
        write_tree(Path(folder), project | under(f"node_modules/{ADDON}", addon_files()))
        yield Path(folder)


@contextmanager
def _staged_by_pnpm(project: Files) -> Iterator[Path]:
    """A private copy in which pnpm has installed everything, the addon too, in its own layout."""
    home = installed("pnpm")
    with tempfile.TemporaryDirectory(prefix="stage-", dir=home) as name:
        folder = Path(name)
        write_tree(folder, project | under("addon", addon_files()))
        pnpm = (home / "node_modules/.bin/pnpm", "--store-dir", home / "store")
        run(*pnpm, "install", "--frozen-lockfile", cwd=folder)
        run(*pnpm, "add", "--save-dev", "--prefer-offline", "file:addon", cwd=folder)
        yield folder


@dataclass(frozen=True)
class Stage:
    folder: Path
    bin: Path
    """The folder of the commands that the project's dependencies bring."""


@contextmanager
def stage(name: str, major: int, project: Files) -> Iterator[Stage]:
    """Put a project's files where the dependencies of the project `name` are installed."""
    if name in OWN_PNPM_SET:
        with _staged_by_pnpm(project) as folder:
            yield Stage(folder, folder / "node_modules/.bin")
    else:
        with staged(project, _npm_set(name, major)) as folder:
            yield Stage(folder, folder.parent / "node_modules/.bin")


def _npm_set(name: str, major: int) -> int | str:
    return name if name in OWN_NPM_SET else major


def _starter(name: str, major: int) -> Files:
    starter = (STARTERS | FRAMEWORKS)[name]
    packages = installed(_npm_set(name, major)) / "node_modules/@storybook"
    assets = installed(major) / "node_modules/create-storybook/rendererAssets/common"
    framework = f"@storybook/{starter.framework}"
    main = {
        "framework": framework,
        "stories": ["../src/**/*.stories.@(js|ts|tsx|svelte)"],
        "addons": [*starter.addons, "@storybook/addon-a11y", "@storybook/addon-docs", ADDON],
        "core": {"disableWhatsNewNotifications": True},
    }
    own = read_tree(EVALS / "frameworks" / name)
    files = under("src/stories", read_tree(packages / starter.stories) | read_tree(assets, "*.css"))
    files[".storybook/main.js"] = f"export default {json.dumps(main)};\n".encode()
    if major >= 11 and ".storybook/preview.js" not in own:
        files[".storybook/preview.ts"] = FACTORY_PREVIEW.format(framework=framework).encode()
    return files | own
