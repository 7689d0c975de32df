"""The stubs say what the platform and our libraries have."""

import ast
import subprocess
import sys

from toolchain.paths import NODE_MODULES, ROOT, STUBS


def test_playwright_has_each_method_with_that_many_arguments(tmp_path):
    classes = [
        node
        for node in ast.parse((STUBS / "js_playwright.pyi").read_text()).body
        if isinstance(node, ast.ClassDef)
    ]
    calls = [
        f"(x: Own.{one.name}, a: any) => x.{method.name}({'a, ' * (len(method.args.args) - 1)});"
        for one in classes
        for method in one.body
    ]
    (tmp_path / "node_modules").symlink_to(NODE_MODULES)

    def errors(*lines):
        source = "\n".join(["import type * as Own from 'playwright-core';", *lines])
        (tmp_path / "calls.ts").write_text(source)
        flags = ["--noEmit", "--skipLibCheck", "--module", "nodenext", "calls.ts"]
        tsc = [NODE_MODULES / ".bin/tsc", *flags]
        return subprocess.run(tsc, cwd=tmp_path, capture_output=True, text=True).stdout.splitlines()

    [error] = errors(*calls, "(x: Own.Page) => x.gotto();")
    assert "'gotto' does not exist" in error


def test_a_misspelt_property_of_the_dom_fails_the_lint(tmp_path):
    source = tmp_path / "misspelt.py"
    source.write_text("from js_dom import document\n\nprint(document.title, document.titel)\n")
    mypy = [sys.executable, "-m", "mypy", "--cache-dir", tmp_path, source]
    printed = subprocess.run(mypy, cwd=ROOT, capture_output=True, text=True).stdout
    assert ('has no attribute "titel"' in printed, "Found 1 error" in printed) == (True, True)
