"""Calls a Python function in CPython, or its compiled form in Node, with JSON in and out."""

import asyncio
import inspect
import json
import math
import select
import subprocess
from functools import partial
from pathlib import Path

import pytest

from toolchain.builds import function_names
from toolchain.bundle import bundle, entry_point, write_files
from toolchain.links import js_file
from toolchain.paths import PACKAGE, SOURCES
from toolchain.program import package_modules

PATIENCE_SECONDS = 60


def _map_leaves(value, convert):
    if isinstance(value, dict):
        return {key: _map_leaves(item, convert) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_map_leaves(item, convert) for item in value]
    return convert(value)


def _encode(leaf):
    if isinstance(leaf, str):
        return f"s{leaf}"
    return json.dumps(leaf) if isinstance(leaf, float) and not math.isfinite(leaf) else leaf


def _decode(leaf):
    if isinstance(leaf, str):
        return leaf[1:] if leaf.startswith("s") else float(leaf)
    return float(leaf) if isinstance(leaf, int) and abs(leaf) > 2**53 else leaf


def _detached(value):
    return json.loads(json.dumps(value))


def call_in_cpython(function, *args):
    result = function(*_detached(args))
    return _detached(asyncio.run(result) if inspect.iscoroutine(result) else result)


class Node:
    """One Node process for many calls."""

    def __init__(self):
        self.process = subprocess.Popen(
            ["node", "--enable-source-maps", Path(__file__).with_name("serve_calls.mjs")],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )

    def call(self, file, name, *args):
        request = _map_leaves({"file": str(file), "name": name, "args": args}, _encode)
        print(json.dumps(request), file=self.process.stdin, flush=True)
        ready, _, _ = select.select([self.process.stdout], [], [], PATIENCE_SECONDS)
        line = self.process.stdout.readline() if ready else ""
        if not line:
            self.close()
            self.__init__()
            pytest.fail(f"Node gave no answer to {name}")
        reply = _map_leaves(json.loads(line), _decode)
        if "error" in reply:
            raise AssertionError(f"{name} threw in Node: {reply['error']}")
        return reply["value"]

    def close(self):
        self.process.kill()
        self.process.communicate()


class Functions:
    """`Functions(call).name(*args)` is `call("name", *args)`."""

    def __init__(self, call):
        self._call = call

    def __getattr__(self, name):
        if name.startswith("__"):
            raise AttributeError(name)
        return partial(self._call, name)


def bundle_each(modules, files, directory):
    """Writes `<module name>.js`, minified like dist/, for each module that compiled."""
    entries = {
        f"{module.name}.js": entry_point(module.name, function_names(module))
        for module in modules
        if js_file(module.name) in files
    }
    output = bundle(files, entries, "--sourcemap=inline", "--external:node:*").files
    write_files(directory, {**output, "package.json": '{"type": "module"}'})


def pure_modules():
    return [one for one in package_modules(PACKAGE, SOURCES) if ".core." in one.name]
