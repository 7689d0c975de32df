"""Finds the Python line behind a stack frame, from the source map that is served with the file."""

import re
import subprocess
import urllib.request
from urllib.error import URLError

from toolchain.refusal import BuildError

_FRAME = re.compile(r"(https?://[^\s?]+)\S*:(\d+):(\d+)")
_LOOK_UP = """
const [line, column] = process.argv.slice(1);
const found = new (require('module').SourceMap)(JSON.parse(require('fs').readFileSync(0)))
  .findEntry(line - 1, column - 1);
console.log(found.originalSource.replaceAll('../', '') + ':' + (found.originalLine + 1));
"""


def locate(frame: str) -> str:
    """`file.py:LINE` for a stack frame, `URL:LINE:COLUMN`."""
    found = _FRAME.search(frame)
    if not found:
        raise BuildError(f"{frame!r} is not a stack frame; give URL:LINE:COLUMN")
    try:
        with urllib.request.urlopen(f"{found[1]}.map") as response:
            source_map = response.read()
    except URLError as error:
        raise BuildError(f"{found[1]}.map: {error}; give a frame of sb-webmcp/addon.js") from None
    command = ["node", "--eval", _LOOK_UP, found[2], found[3]]
    return subprocess.check_output(command, input=source_map).decode().strip()
