"""The two things that can be built: the addon, and one free-standing module."""

import hashlib
import json
from pathlib import Path

from toolchain.analysis import Module
from toolchain.bundle import Bundle, bundle, entry_point, licences
from toolchain.declarations import declarations, exported_names
from toolchain.entries import ENTRIES, SHARED_PACKAGES, Entry
from toolchain.erase import is_type_only
from toolchain.flow import Function
from toolchain.program import package_modules, translate
from toolchain.refusal import BuildError

_PACKAGES_GLOBAL = 'globalThis["storybook-addon-webmcp/packages"]'


def build_addon(package: Path) -> dict[str, str]:
    """The files of dist/, by name."""
    modules = package_modules(package, package.parent)
    files = translate(modules, [package.parent])
    by_name = {module.name.removeprefix(f"{package.name}."): module for module in modules}
    if missing := [entry.module for entry in ENTRIES if entry.module not in by_name]:
        path = f"{package.name}/{missing[0].replace('.', '/')}.py"
        raise BuildError(f"{path}:1: the entry point is missing; add it")
    output = {"index.d.ts": declarations(by_name["index"])}
    packages: set[str] = set()
    hashes: list[str] = []
    for entry in ENTRIES:
        built = _build_entry(entry, by_name[entry.module], files, hashes)
        output |= built.files
        packages |= built.packages
        if entry.hash_name:
            digest = hashlib.sha256(output[entry.file].encode()).hexdigest()[:12]
            hashes.append(f'--define:{entry.hash_name}="{digest}"')
    return {**output, "THIRD_PARTY_LICENSES.txt": licences(packages)}


def _build_entry(entry: Entry, module: Module, files: dict[str, str], hashes: list[str]) -> Bundle:
    text = entry_point(module.name, _exports(module))
    # The package has no maps, so its files name none.
    flags = ["--sourcemap=external", *hashes, *entry.flags]
    stand_ins = {}
    if entry.gives_packages:
        flags += [f"--external:{name}" for name in SHARED_PACKAGES]
        text += f"{_PACKAGES_GLOBAL} = {{}};\n"
        for number, name in enumerate(map(json.dumps, SHARED_PACKAGES)):
            text += f"import * as p{number} from {name}; {_PACKAGES_GLOBAL}[{name}] = p{number};\n"
    if entry.takes_packages:
        for name in SHARED_PACKAGES:
            stand_ins[f"shared/{name}.cjs"] = f'module.exports = {_PACKAGES_GLOBAL}["{name}"];\n'
            flags.append(f"--alias:{name}=./shared/{name}.cjs")
    source = f"{entry.module}.js"
    return bundle(files | stand_ins, {source: text}, f"--entry-names={entry.file[:-3]}", *flags)


def _exports(module: Module) -> list[str]:
    if "__all__" in module.symbols:
        names = exported_names(module)
        return [name for name in names if not is_type_only(module.symbols.get(name))]
    return [name for name in function_names(module) if not name.startswith("_")]


def build_module(path: Path) -> str:
    """One self-contained ES module that exports the file's top-level functions."""
    module = Module("program", path, str(path))  # A fixed name, so that json.py shadows nothing.
    files = translate([module], [])
    entries = {"out.js": entry_point(module.name, function_names(module))}
    externals = [f"--external:{name}" for name in SHARED_PACKAGES]
    return bundle(files, entries, "--sourcemap=inline", *externals).files["out.js"]


def function_names(module: Module) -> list[str]:
    return list(dict.fromkeys(n.name for n in module.tree.body if isinstance(n, Function)))
