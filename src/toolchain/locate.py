"""Finds the Python line behind a stack frame, from this checkout's source maps."""

import re
import subprocess

from toolchain.paths import DIST
from toolchain.refusal import BuildError

_FRAME = re.compile(r"([\w-]+\.js)\S*:(\d+):(\d+)")
_LOOK_UP = """
const [line, column] = process.argv.slice(1);
const found = new (require('module').SourceMap)(JSON.parse(require('fs').readFileSync(0)))
  .findEntry(line - 1, column - 1);
console.log(found.originalSource.replaceAll('../', '') + ':' + (found.originalLine + 1));
"""


def locate(frame: str) -> str:
    """`file.py:LINE` for a stack frame, `URL:LINE:COLUMN`."""
    found = _FRAME.search(frame)
    maps = [*DIST.rglob(f"{found[1]}.map")] if found else []
    if not found or not maps:
        raise BuildError(f"{frame!r} is no stack frame in a file of dist/; give URL:LINE:COLUMN")
    command = ["node", "--eval", _LOOK_UP, found[2], found[3]]
    return subprocess.check_output(command, input=maps[0].read_bytes()).decode().strip()
