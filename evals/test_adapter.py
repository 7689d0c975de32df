"""Only the adapter spells Storybook's globals, event names, DOM ids and classes.

The event names are Storybook's own list, so a new one is covered as soon as the lock file has it.
"""

import ast
import functools
import json
import re

import pytest

from evals.harness.files import ROOT
from evals.harness.npm import installed, newest_major, run

PACKAGE = ROOT / "src/storybook_webmcp"
LIST_EVENTS = """const events = await import('storybook/internal/core-events');
console.log(JSON.stringify(Object.values(events).filter((one) => typeof one === 'string')));"""
GLOBAL = re.compile(r"__STORYBOOK|\bSTORYBOOK_(?!NOT_READY)|^(CONFIG_TYPE|FEATURES)$")
# An id or a class, though not our own names; or an addon's event, though not a path or an import.
ID_OR_CLASS = re.compile(
    r"(?<![\w/@-])(storybook-(?!addon-webmcp|webmcp|static)|sb-(?!webmcp)|sbdocs|docblock)"
    r"|^storybook/"
)
# A key of the published TOOL_NAMES that an event happens to share.
NAMESAKE = ("core/names.py", "updateGlobals")


@functools.cache
def event_names():
    folder = installed(newest_major())
    return set(json.loads(run("node", "--input-type=module", "-e", LIST_EVENTS, cwd=folder)))


def leaks_in(source):
    tree = ast.parse(source)
    prose = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        match node:
            case ast.Constant(value=str(word)) if node not in prose:
                if word in event_names() or GLOBAL.search(word) or ID_OR_CLASS.search(word):
                    yield node.lineno, word
            case ast.Attribute(attr=word) | ast.Name(id=word) if GLOBAL.search(word):
                yield node.lineno, word


def test_no_other_module_knows_storybook():
    leaks = [
        f"{path.relative_to(PACKAGE)}:{line}: {word[:80]}"
        for path in sorted(PACKAGE.rglob("*.py"))
        if not path.is_relative_to(PACKAGE / "adapter")
        for line, word in leaks_in(path.read_text())
        if (path.relative_to(PACKAGE).as_posix(), word) != NAMESAKE
    ]
    assert not leaks, "Move these into adapter/:\n" + "\n".join(leaks)


@pytest.mark.parametrize(
    "line",
    [
        'preview = window["__STORYBOOK_PREVIEW__"]',
        "api = window.__STORYBOOK_API__",
        "kind = globalThis.CONFIG_TYPE",
        'channel.on("storyFinished", done)',
        'channel.emit("storybook/a11y/manual")',
        'root = page.getElementById("storybook-root")',
        'found = page.querySelector(f"body.sb-show-main > {tag}")',
    ],
)
def test_a_planted_name_is_found(line):
    assert len(list(leaks_in(line))) == 1
