"""Finds the Python line behind a position in the bundle that Storybook makes of dist/manager.js.

Storybook renames variables, rewrites some syntax and keeps no source map. So the code around the
position is matched, token by token, to dist/manager.js, which has one.
"""

import bisect
import difflib
import re
import subprocess
import urllib.request
from collections import Counter
from pathlib import Path

from toolchain.refusal import BuildError

_FRAME = re.compile(r"(https?://\S+):(\d+):(\d+)")
_TOKEN = re.compile(r"[\w$]+|\S")
_RENAMABLE = re.compile(r"[A-Za-z_$][\w$]?\d*")
_AROUND = 150
_RUN = 8
_LOOK_UP = """
const [map, line, column] = process.argv.slice(1);
const found = new (require('module').SourceMap)(JSON.parse(require('fs').readFileSync(map)))
  .findEntry(+line, +column);
console.log(found.originalSource.replace('../', '') + ':' + (found.originalLine + 1));
"""


def _tokens(text: str) -> tuple[list[str], list[int]]:
    found = list(_TOKEN.finditer(text))
    names = ["x" if _RENAMABLE.fullmatch(token[0]) else token[0] for token in found]
    return names, [token.start() for token in found]


def _runs(tokens: list[str]) -> list[tuple[str, ...]]:
    return [tuple(tokens[at : at + _RUN]) for at in range(len(tokens) - _RUN)]


def _counterpart(theirs: str, offset: int, ours: str) -> int:
    their_tokens, their_starts = _tokens(theirs)
    our_tokens, our_starts = _tokens(ours)
    target = bisect.bisect_right(their_starts, offset) - 1
    first = max(target - _AROUND, 0)
    window = their_tokens[first : target + _AROUND]
    places = {run: at for at, run in enumerate(_runs(window))}
    votes = Counter(at - places[run] for at, run in enumerate(_runs(our_tokens)) if run in places)
    if not votes or votes.most_common(1)[0][1] < _RUN:
        raise BuildError("That position is not in this dist/manager.js; is it another version's?")
    start = max(votes.most_common(1)[0][0] - _AROUND, 0)
    nearby = our_tokens[start : start + 4 * _AROUND]
    blocks = difflib.SequenceMatcher(None, window, nearby, autojunk=False).get_matching_blocks()
    block = next(one for one in blocks if one.a + one.size > target - first or not one.size)
    return our_starts[start + block.b + max(target - first - block.a, 0)]


def locate(frame: str, dist: Path) -> str:
    """`file.py:LINE` for a stack frame, `URL:LINE:COLUMN`."""
    found = _FRAME.search(frame)
    if not found:
        raise BuildError(f"{frame!r} is not a stack frame; give URL:LINE:COLUMN")
    with urllib.request.urlopen(found[1]) as response:
        theirs: str = response.read().decode()
    above = theirs.split("\n")[: int(found[2]) - 1]
    offset = sum(len(line) + 1 for line in above) + int(found[3]) - 1
    ours = (dist / "manager.js").read_text("utf-8")
    lines = ours[: _counterpart(theirs, offset, ours)].split("\n")
    position = [str(dist / "manager.js.map"), str(len(lines) - 1), str(len(lines[-1]))]
    return subprocess.check_output(["node", "--eval", _LOOK_UP, *position], text=True).strip()
