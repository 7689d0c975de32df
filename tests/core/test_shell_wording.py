"""The command rewords some of the tab's advice, and must notice when that advice changes."""

import ast
from pathlib import Path

from storybook_webmcp.core.command import wording

PACKAGE = Path(wording.__file__).parents[2]


def test_each_sentence_that_is_reworded_is_still_said():
    said = [
        node.value
        for path in PACKAGE.rglob("*.py")
        if path != Path(wording.__file__)
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    ]
    assert [one for one in wording.IN_A_SHELL if not any(one in text for text in said)] == []
