"""Each case in cases/*.txt gives CPython's answer in Node, or is refused where it says.

A case is `## name` and a module that defines `t()`, or `## name = expression`. A line that must be
refused ends in `# refused: <part of the message>`. A case that uses the stub in edge/ cannot run
in CPython, and states its answer as `# gives: <JSON>`.
"""

import json
import re
from pathlib import Path

import pytest

from tests.engines import bundle_each, call_in_cpython
from toolchain.analysis import Module
from toolchain.program import report, translate_each

HERE = Path(__file__).parent


def read_cases():
    for path in sorted((HERE / "cases").glob("*.txt")):
        for block in re.split(r"^## ", path.read_text("utf-8"), flags=re.MULTILINE)[1:]:
            heading, _, body = block.partition("\n")
            name, _, expression = heading.partition(" = ")
            text = f"{body}def t() -> object: return {expression}\n" if expression else body
            yield f"{path.stem}_{name}", text


CASES = dict(read_cases())
REFUSED = [name for name, text in CASES.items() if "# refused: " in text]
ACCEPTED = [name for name in CASES if name not in REFUSED]


@pytest.fixture(scope="module")
def modules(tmp_path_factory):
    directory = tmp_path_factory.mktemp("cases")
    found = {}
    for name, text in CASES.items():
        (directory / f"{name}.py").write_text(text, "utf-8")
        found[name] = Module(name, directory / f"{name}.py", f"{name}.py")
    batch = list(found.values())
    bundle_each(batch, translate_each(batch, [HERE / "edge"]), directory)
    return found


def spelled(value):
    """Text that tells true from 1 and sees key order, but takes 1.0 for 1."""
    return json.dumps(json.loads(json.dumps(value), parse_int=float))


def expected_answer(text):
    if stated := re.search(r"# gives: (.*)", text):
        return json.loads(stated[1])
    namespace = {"__name__": __name__}
    exec(text, namespace)
    return call_in_cpython(namespace["t"])


def test_no_case_hides_another():
    assert len(CASES) == len(list(read_cases()))


@pytest.mark.parametrize("name", ACCEPTED)
def test_node_agrees(name, modules, node):
    assert report(modules[name]) == []
    node.call(HERE / "edge" / "globals.mjs", "install")
    answer = node.call(modules[name].path.with_suffix(".js"), "t")
    assert spelled(answer) == spelled(expected_answer(CASES[name]))


@pytest.mark.parametrize("name", REFUSED)
def test_refused_with_line_and_advice(name, modules):
    messages = report(modules[name])
    assert all(re.fullmatch(r"\w+\.py:\d+: .+; .+", message) for message in messages)
    for number, line in enumerate(CASES[name].splitlines(), 1):
        if part := line.partition("# refused: ")[2]:
            assert any(m.startswith(f"{name}.py:{number}: ") and part in m for m in messages), (
                messages
            )
