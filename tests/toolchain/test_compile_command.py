"""compile.py as a user runs it, on a small addon in a copy of the project."""

import hashlib
import json
import queue
import re
import shutil
import subprocess
import sys
import threading

import pytest

from toolchain.bundle import read_files, write_files
from toolchain.entries import ENTRIES
from toolchain.paths import NODE_MODULES, ROOT, RUNTIME, TYPE_CACHE

SHAPES = """\
from typing import Final, Literal, NotRequired, TypeAlias, TypedDict

Tree: TypeAlias = "int | list[Tree] | dict[str, Tree] | None"
LIMIT: Final = 3


class Named(TypedDict, total=False):
    name: str


class Row(Named):
    kind: Literal["a", "b"]
    tree: NotRequired[Tree]


def first(rows: list[Row], fallback: object = None) -> Row:
    if not rows:
        raise ValueError("no rows")
    return rows[0]


async def size(pair: tuple[str, float]) -> int:
    return len(pair[0])


def unused() -> object:
    return sorted(["never shipped"])
"""
ADDON = {
    "stubs/js_host.pyi": (
        '__origins__ = {"addons": "storybook/manager-api", "toId": "@storybook/csf"}\n'
        "from typing import Any\n"
        "addons: Any\n"
        "ADDON_HASH: str\n"
        "def toId(title: str, name: str) -> str: ...\n"
    ),
    "stubs/js_browser.pyi": "from typing import TypeAlias\nPromise: TypeAlias = list\n",
    "stubs/js_dom.pyi": "",
    "storybook_webmcp/__init__.py": "",
    "storybook_webmcp/core/__init__.py": "",
    "storybook_webmcp/core/shapes.py": SHAPES,
    **{f"storybook_webmcp/{entry.module.replace('.', '/')}.py": "" for entry in ENTRIES},
    "storybook_webmcp/manager.py": (
        "from js_host import ADDON_HASH, addons\naddons.register(ADDON_HASH)\n"
    ),
    "storybook_webmcp/addon.py": (
        'from js_host import addons, toId\naddons.register(toId("a", "b"))\n'
    ),
    "storybook_webmcp/index.py": (
        "from storybook_webmcp.core.shapes import LIMIT, Row, first, size, unused\n"
        '__all__ = ["LIMIT", "Row", "first", "size"]\n'
    ),
}
DECLARATIONS = """\
// Generated from src/storybook_webmcp/index.py.

export type Tree = number | Array<Tree> | { [key: string]: Tree } | null;

export type Row = {
  name?: string;
  kind: "a" | "b";
  tree?: Tree;
};

export declare const LIMIT: 3;

export declare function first(rows: Array<Row>, fallback?: unknown): Row;

export declare function size(pair: [string, number]): Promise<number>;
"""


def lay_out(directory):
    shutil.copytree(RUNTIME.parent, directory / "src" / "toolchain")
    shutil.copy(ROOT / "compile.py", directory)
    write_files(directory / "src", ADDON)
    write_files(directory, {"package.json": '{"type": "module"}'})
    (directory / "node_modules").symlink_to(NODE_MODULES)
    TYPE_CACHE.mkdir(parents=True, exist_ok=True)
    (directory / ".build").symlink_to(TYPE_CACHE.parent)
    assert run(directory, "--dom").returncode == 0
    return directory


def run(project, *args, program=(sys.executable, "compile.py")):
    return subprocess.run([*program, *args], cwd=project, capture_output=True, text=True)


def run_node(project, script):
    return run(
        project, script, program=("node", "--enable-source-maps", "--input-type=module", "-e")
    )


@pytest.fixture
def project(tmp_path):
    return lay_out(tmp_path)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    directory = lay_out(tmp_path_factory.mktemp("built"))
    done = run(directory)
    assert done.returncode == 0, done.stderr
    return directory


def test_index_exports_exactly_its_all(built):
    done = run_node(built, 'console.log(Object.keys(await import("./dist/index.js")).join())')
    assert done.stdout == "LIMIT,first,size\n"


def test_declarations_come_from_the_annotations(built):
    assert (built / "dist/index.d.ts").read_text() == DECLARATIONS


def test_unused_code_and_runtime_are_left_out(built):
    code = (built / "dist/index.js").read_text()
    assert "never shipped" not in code
    assert len(code) < 2500


def test_storybook_is_external_and_the_rest_is_bundled_with_its_licence(built):
    assert 'from"storybook/manager-api"' in (built / "dist/manager.js").read_text()
    assert "alphanumeric" in (built / "dist/static/addon.js").read_text()
    assert "alphanumeric" not in (built / "dist/index.js").read_text()
    notices = (built / "dist/THIRD_PARTY_LICENSES.txt").read_text()
    assert "@storybook/csf" in notices
    assert "Permission is hereby granted" in notices


def test_the_entry_hands_storybook_to_the_addon_and_knows_its_hash(built):
    addon = (built / "dist/static/addon.js").read_bytes()
    assert b"import" not in addon
    assert hashlib.sha256(addon).hexdigest()[:12] in (built / "dist/manager.js").read_text()
    api = '{"storybook/manager-api": {addons: {register: console.log}}}'
    given = f'globalThis["storybook-addon-webmcp/packages"] = {api}'
    assert run_node(built, given + '; await import("./dist/static/addon.js")').stdout == "a--b\n"


def test_source_maps_lead_to_python_lines(built):
    source_map = json.loads((built / "dist/index.js.map").read_text())
    contents = dict(zip(source_map["sources"], source_map["sourcesContent"], strict=True))
    assert contents["../src/storybook_webmcp/core/shapes.py"] == SHAPES
    done = run_node(built, '(await import("./dist/index.js")).first([])')
    assert "no rows" in done.stderr.partition("\n\n")[2]
    frames = re.findall(r"index\.js:\d+:\d+", done.stderr)
    line = SHAPES.splitlines().index('        raise ValueError("no rows")') + 1
    places = [run(built, "--locate", frame).stdout.strip() for frame in frames]
    assert f"src/storybook_webmcp/core/shapes.py:{line}" in places


def test_a_build_elsewhere_is_the_same(built, project):
    shutil.copytree(built / "dist", project / "dist")
    assert run(project, "--check").returncode == 0
    assert not any(str(ROOT) in text for text in read_files(built / "dist").values())


def test_check_names_what_is_stale_and_changes_nothing(built, project):
    stale = {**read_files(built / "dist"), "index.js": "edited", "left.js": ""}
    write_files(project / "dist", stale)
    done = run(project, "--check")
    assert done.returncode == 1
    assert "(index.js, left.js)" in done.stderr
    assert read_files(project / "dist") == stale


def test_module_is_self_contained(project):
    write_files(project, {"in/re.py": "def new(xs: list[int]) -> int:\n    return xs[-1]\n"})
    assert run(project, "--module", "in/re.py", "--out", "out/m.mjs").returncode == 0
    shutil.rmtree(project / "src")
    done = run_node(project, 'console.log((await import("./out/m.mjs")).new([1, 2]))')
    assert done.stdout == "2\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("def f() -> object:\n    yield 1\n", "bad.py:2: `yield`; return a list\n"),
        ("\ndef f(:\n", "bad.py:2: invalid syntax; mend the syntax\n"),
    ],
)
def test_a_refusal_is_one_line_and_writes_nothing(project, text, message):
    write_files(project, {"bad.py": text})
    done = run(project, "--module", "bad.py", "--out", "bad.mjs")
    assert (done.returncode, done.stderr) == (1, message)
    assert not (project / "bad.mjs").exists()


def test_imports_that_would_behave_differently_are_refused(project):
    modules = {
        "a.py": "from storybook_webmcp.b import g\ndef f() -> None: g()\n",
        "b.py": "from storybook_webmcp.a import f\ndef g() -> None: f()\n",
        "c.py": "N = 0\ndef bump() -> None:\n    global N\n    N += 1\n",
        "d.py": "from storybook_webmcp.c import N\n",
    }
    write_files(project / "src/storybook_webmcp", modules)
    errors = run(project).stderr
    assert "src/storybook_webmcp/a.py:1: a circular import; " in errors
    assert "src/storybook_webmcp/d.py:1: `N` changes after import; " in errors


def test_watch_rebuilds_on_save_and_outlives_a_refusal(project):
    source = project / "src/storybook_webmcp/core/shapes.py"
    command = [sys.executable, "compile.py", "--watch"]
    lines = queue.Queue()

    def wait_for(text):
        while text not in (line := lines.get(timeout=60)):
            pass
        return line

    with subprocess.Popen(
        command, cwd=project, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as watcher:
        reader = threading.Thread(target=lambda: [lines.put(line) for line in watcher.stdout])
        reader.start()
        try:
            wait_for("Built")
            source.write_text(SHAPES + "BAD = b'1'\n")
            assert "shapes.py:28: " in wait_for("the literal")
            source.write_text(SHAPES.replace("no rows", "saved again"))
            wait_for("Built")
            assert "saved again" in (project / "dist/index.js").read_text()
        finally:
            watcher.kill()
            reader.join()


def test_the_runtime_stays_small():
    lines = RUNTIME.read_text().splitlines()
    assert len(lines) < 310
    assert max(map(len, lines)) <= 100


def test_a_misspelt_member_of_the_dom_is_refused(tmp_path):
    project = lay_out(tmp_path)
    source = "from js_dom import document\ndocument.body and document.body.{}\n"
    write_files(project / "src", {"storybook_webmcp/addon.py": source.format("scrollHeight")})
    assert run(project).returncode == 0
    write_files(project / "src", {"storybook_webmcp/addon.py": source.format("scrollHieght")})
    assert '"HTMLElement" has no attribute "scrollHieght"' in run(project).stderr
