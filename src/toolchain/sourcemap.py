"""Marks carry Python positions through emitted text, and come out as a source map."""

import ast
import base64
import json
import re
import string

# String literals are emitted escaped, so a NUL is always ours.
_MARK = re.compile(r"\0(\d+):(\d+)\0")
_DIGITS = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"


def mark(node: ast.stmt | ast.expr) -> str:
    return f"\0{node.lineno - 1}:{max(node.col_offset, 0)}\0"


def with_inline_map(marked: str, source_name: str, source_text: str) -> str:
    mappings = []
    line = column = 0
    for text in marked.split("\n"):
        segments = []
        removed = previous = 0
        for found in _MARK.finditer(text):
            at, to_line, to_column = found.start() - removed, int(found[1]), int(found[2])
            segments.append(_vlq(at - previous, 0, to_line - line, to_column - column))
            previous, line, column = at, to_line, to_column
            removed += len(found[0])
        mappings.append(",".join(segments))
    source_map = {
        "version": 3,
        "sources": [source_name],
        "sourcesContent": [source_text],
        "mappings": ";".join(mappings),
    }
    encoded = base64.b64encode(json.dumps(source_map).encode()).decode()
    return f"{_MARK.sub('', marked)}\n//# sourceMappingURL=data:application/json;base64,{encoded}\n"


def _vlq(*values: int) -> str:
    digits = []
    for value in values:
        rest = abs(value) << 1 | (value < 0)
        while rest > 31:
            digits.append(_DIGITS[rest & 31 | 32])
            rest >>= 5
        digits.append(_DIGITS[rest])
    return "".join(digits)
