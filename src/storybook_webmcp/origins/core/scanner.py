"""Finds the declarations in a source file: CSS, Sass or Less, a `<style>`, or a script's templates.

It reads only braces and semicolons, which all of those share, and so never fails on the rest.
"""

import re
from typing import Final, TypedDict

from storybook_webmcp.core.text import one_line

_TOKEN = re.compile(
    r"url\([^)\n\"'`$]*\)|/\*[^*]*\*+(?:[^/*][^*]*\*+)*/|//[^\n]*|\"[^\"\n]*\"|'[^'\n]*'|\\[^\n]"
    r"|[$#@]\{|[{};`\n]|[^{};`\n/\"'$#@\\u]+|[^\n]"
)
_STYLE_TAG = re.compile(r"(<style[^>]*>|</style>)")
_SCRIPT = re.compile(r"\.[cm]?[jt]sx?\Z")
_MARKUP = re.compile(r"\.(?:vue|svelte|astro|html)\Z")
_SHEET = re.compile(r"\.(?:p?css|scss|less)\Z")
_DECLARATION = re.compile(r"[$@]?[A-Za-z-][A-Za-z0-9_-]* *:[^\x01]*")
_LEADING_HOLES = re.compile(r"^(?:[ \n]*\$\{\} *\n)+")
# What stands for an interpolation.
HOLE: Final = "${}"


class Written(TypedDict):
    name: str
    value: str
    line: int
    column: int
    # The selectors and at-rules around it, outermost first.
    path: list[str]
    # Which pair of braces, or which template, it is in; and the line on which that begins.
    block: int
    blockLine: int


class _Level(TypedDict):
    # "css" between braces, "template" between backticks, or "code".
    kind: str
    prelude: str
    block: int
    line: int
    # What has been read of the statement in hand, and where it begins.
    text: str
    textLine: int
    textColumn: int


class _Scanner:
    def __init__(self, kind: str) -> None:
        self.found: list[Written] = []
        self._line = 1
        self._column = 0
        self._blocks = 0
        self._levels: list[_Level] = []
        self._open(kind, "", 1)

    def read(self, text: str) -> None:
        for token in _TOKEN.findall(text):
            (self._in_code if self._levels[-1]["kind"] == "code" else self._in_css)(token)
            lines = token.split("\n")
            self._line += len(lines) - 1
            self._column = len(lines[-1]) + (self._column if len(lines) == 1 else 0)

    def _open(self, kind: str, prelude: str, line: int) -> None:
        self._blocks += 1
        self._levels.append(
            {
                "kind": kind,
                "prelude": prelude,
                "block": self._blocks,
                "line": line,
                "text": "",
                "textLine": line,
                "textColumn": 0,
            }
        )

    def _close(self) -> None:
        if len(self._levels) > 1:
            self._levels.pop()

    def _in_code(self, token: str) -> None:
        if token == "`":
            self._open("template", "", self._line)
        elif token.endswith("{") and len(token) <= 2:
            self._open("code", "", self._line)
        elif token == "}":
            self._close()

    def _in_css(self, token: str) -> None:
        level = self._levels[-1]
        if token == "{":
            prelude, level["text"] = one_line(level["text"]), ""
            self._open("css", prelude, level["textLine"])
        elif token in (";", "}", "`"):
            self._end_statement()
            # A template may end with a brace still open.
            while token == "`" and self._levels[-1]["kind"] == "css" and len(self._levels) > 1:
                self._close()
            if token == "`" or (token == "}" and level["kind"] == "css"):
                self._close()
        elif token in ("${", "#{", "@{"):
            self._add(HOLE)
            self._open("code", "", self._line)
        elif not token.startswith(("/*", "//")):
            self._add(token)

    def _add(self, token: str) -> None:
        level = self._levels[-1]
        # A mixin on a line of its own needs no semicolon.
        level["text"] = (
            _LEADING_HOLES.sub("", level["text"]) if token.strip() != "" else level["text"]
        )
        if not level["text"].strip():
            level["textLine"] = self._line
            level["textColumn"] = self._column + len(token) - len(token.lstrip())
        level["text"] += token

    def _end_statement(self) -> None:
        level = self._levels[-1]
        text, level["text"] = level["text"].strip(), ""
        if _DECLARATION.fullmatch(text) is not None:
            name, value = text.split(":", 1)
            self.found.append(
                {
                    "name": name.strip(),
                    "value": one_line(value.replace("!important", "").replace("!default", "")),
                    "line": level["textLine"],
                    "column": level["textColumn"],
                    "path": [one["prelude"] for one in self._levels if one["prelude"]],
                    "block": level["block"],
                    "blockLine": level["line"],
                }
            )


def is_script(file: str) -> bool:
    return _SCRIPT.search(file) is not None


def is_sheet(file: str) -> bool:
    return _SHEET.search(file) is not None


def is_source(file: str) -> bool:
    return is_script(file) or is_sheet(file) or _MARKUP.search(file) is not None


def written_in(file: str, text: str) -> list[Written]:
    if _MARKUP.search(file) is not None:
        parts = [str(one) for one in _STYLE_TAG.split(text)]
        text = "".join(
            [
                part
                if at and parts[at - 1].startswith("<style")
                else "\n" * (len(part.split("\n")) - 1)
                for at, part in enumerate(parts)
            ]
        )
    scanner = _Scanner("code" if is_script(file) else "css")
    scanner.read(text.replace("\r\n", "\n") + ";" if is_source(file) else "")
    return scanner.found
