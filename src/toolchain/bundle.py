"""Bundles ES modules with esbuild, in a directory laid out like the repository.

Every path that esbuild sees is relative to that directory, so no machine's path reaches the output.
"""

import json
import re
import subprocess
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from toolchain.links import RUNTIME_FILE, js_file
from toolchain.paths import MIT_TERMS, NODE_MODULES, RUNTIME
from toolchain.refusal import BuildError

_PACKAGE = re.compile(r"node_modules/((?:@[^/]+/)?[^/]+)")
_COMMON_FLAGS = (
    "--bundle", "--format=esm", "--target=es2022", "--minify", "--preserve-symlinks",
    "--legal-comments=none", "--log-level=error", "--outdir=dist", "--metafile=meta.json",
)  # fmt: skip


class Bundle(NamedTuple):
    files: dict[str, str]
    packages: set[str]
    """The npm packages that went into them."""


def entry_point(module_name: str, names: Iterable[str]) -> str:
    return f"export {{{', '.join(names)}}} from {json.dumps(f'./{js_file(module_name)}')};\n"


def bundle(files: dict[str, str], entries: dict[str, str], *flags: str) -> Bundle:
    """The output files by name, for entry points given as name and text."""
    esbuild = NODE_MODULES / ".bin" / "esbuild"
    if not esbuild.exists():
        raise BuildError("esbuild is missing; run `npm ci`")
    with tempfile.TemporaryDirectory() as name:
        directory = Path(name)
        write_files(directory, {**files, **entries, RUNTIME_FILE: RUNTIME.read_text("utf-8")})
        (directory / "node_modules").symlink_to(NODE_MODULES)
        command = [str(esbuild), *entries, *_COMMON_FLAGS, *flags]
        done = subprocess.run(command, cwd=directory, capture_output=True, text=True, check=False)
        if done.returncode:
            raise BuildError(done.stderr)
        inputs = json.loads((directory / "meta.json").read_text("utf-8"))["inputs"]
        packages = {name for path in inputs for name in _PACKAGE.findall(path)}
        return Bundle(read_files(directory / "dist"), packages)


def write_files(directory: Path, files: dict[str, str]) -> None:
    for name, text in files.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_bytes(text.encode())


def read_files(directory: Path) -> dict[str, str]:
    paths = [path for path in directory.rglob("*") if path.is_file()]
    return {path.relative_to(directory).as_posix(): path.read_bytes().decode() for path in paths}


def licences(packages: Iterable[str]) -> str:
    return "\n\n".join(_licence(NODE_MODULES / package) for package in sorted(packages))


def _licence(package: Path) -> str:
    about = json.loads((package / "package.json").read_text("utf-8"))
    heading = f"{about['name']} {about['version']} ({about['license']})"
    texts = [
        path.read_text("utf-8").strip()
        for path in sorted(package.glob("[Ll][Ii][Cc][Ee][Nn][SsCc][Ee]*"))
    ]
    fallback = f"Author: {about.get('author', 'not given')}\nThe package ships no licence file."
    if about["license"] == "MIT":
        fallback += f"\n\n{MIT_TERMS.read_text('utf-8').strip()}"
    return "\n\n".join([heading, *(texts or [fallback])]) + "\n"
