"""Translates the regular expressions that mean the same in CPython and in JavaScript."""

import ast
import importlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from toolchain.refusal import Refusal

# CPython's own parser, so that no escape is read twice in two ways. It has no type stubs.
_parser = importlib.import_module("re._parser")

_ANCHORS = {"AT_BEGINNING": "^", "AT_BEGINNING_STRING": "^", "AT_END_STRING": "$"}
_ADVICE = {
    "CATEGORY": (r"\w, \d or \s", "spell the class out, as in [0-9]"),
    "ANY": ("`.`", r"write [^\n]"),
    "AT": (r"`$` or \b", r"use \Z, fullmatch or a lookaround"),
}
_REPLACEMENT_PART = re.compile(r"\\([1-9])(?![0-9])|\\g<([1-9])>|\\.?|\$", re.DOTALL)


@dataclass(frozen=True)
class Pattern:
    source: str
    groups: int
    scans_alike: bool
    """After an empty match CPython tries for a longer one in place; JavaScript moves on."""


def translate(node: ast.expr, text: str) -> Pattern:
    try:
        re.compile(text)
    except re.error as error:
        raise Refusal(node, f"a broken pattern ({error})", "mend it") from None
    parsed = _parser.parse(text)
    if parsed.state.flags != re.UNICODE:
        raise Refusal(node, "a flag in a pattern", "spell the cases out, as in [Aa]")
    translator = _Translator(node)
    source = translator.sequence(parsed) or "(?:)"
    shortest, longest = parsed.getwidth()
    if shortest == 0 and "ASSERT_NOT" in repr(parsed):
        source += "(?:^|(?<=[^]))"  # V8 would also find it between the halves of a surrogate pair.
    scans_alike = shortest > 0 or longest == 0 or not translator.may_prefer_empty
    return Pattern(source, parsed.state.groups - 1, scans_alike)


def replacement(node: ast.expr, text: str, pattern: Pattern) -> str:
    def part(found: re.Match[str]) -> str:
        group = found[1] or found[2]
        if group and int(group) <= pattern.groups:
            return f"$0{group}"
        if found[0] in ("$", "\\\\"):
            return "$$" if found[0] == "$" else "\\"
        advice = r"use plain text, and \1 to \9 for groups that exist"
        raise Refusal(node, f"`{found[0]}` in a replacement", advice)

    return _REPLACEMENT_PART.sub(part, text)


def _character(code: int) -> str:
    if not 32 <= code < 127:
        return f"\\u{{{code:x}}}"
    # `-` may be escaped only inside a class, and must be there.
    return r"\x2d" if chr(code) == "-" else "\\" * (chr(code) in "^$\\.*+?()[]{}|/") + chr(code)


class _Translator:
    def __init__(self, node: ast.expr) -> None:
        self.node = node
        self.may_prefer_empty = False
        self.captures = 0

    def sequence(self, items: Any) -> str:
        return "".join(self.item(str(operator), value) for operator, value in items)

    def item(self, operator: str, value: Any) -> str:
        match operator:
            case "LITERAL":
                return _character(value)
            case "NOT_LITERAL":
                return f"[^{_character(value)}]"
            case "NEGATE":
                return "^"
            case "RANGE":
                return "-".join(map(_character, value))
            case "IN":
                return f"[{self.sequence(value)}]"
            case "AT" if str(value) in _ANCHORS:
                return _ANCHORS[str(value)]
            case "BRANCH":
                return f"(?:{'|'.join(self.branches(value[1]))})"
            case "SUBPATTERN" if not value[1] and not value[2]:
                self.captures += 1
                return f"({self.sequence(value[3])})"
            case "ASSERT" | "ASSERT_NOT":
                opening = ("<" if value[0] < 0 else "") + ("=" if operator == "ASSERT" else "!")
                return f"(?{opening}{self.sequence(value[1])})"
            case "MAX_REPEAT" | "MIN_REPEAT":
                return self.repeat(value[0], value[1], value[2], lazy=operator == "MIN_REPEAT")
        other = ("a flag, backreference or atomic group", "use literals, classes and groups")
        what, advice = _ADVICE.get(operator, other)
        raise Refusal(self.node, f"{what} in a pattern differs in JavaScript", advice)

    def branches(self, branches: list[Any]) -> Iterator[str]:
        self.may_prefer_empty |= any(branch.getwidth()[0] == 0 for branch in branches[:-1])
        return map(self.sequence, branches)

    def repeat(self, least: int, most: int, body: Any, lazy: bool) -> str:
        self.may_prefer_empty |= lazy
        before = self.captures
        source = self.sequence(body)
        if body.getwidth()[0] == 0:
            raise Refusal(
                self.node, "a repeated group that can be empty", "make it match something"
            )
        nested = self.captures - before - (str(body[0][0]) == "SUBPATTERN")
        if most > 1 and nested:
            raise Refusal(self.node, "a capture inside a repeated group", "write it as (?:...)")
        limit = "" if most == _parser.MAXREPEAT else most
        count = {(0, ""): "*", (1, ""): "+", (0, 1): "?", (most, most): f"{{{most}}}"}.get(
            (least, limit)
        )
        atom = source if len(body) == 1 and "REPEAT" not in str(body[0][0]) else f"(?:{source})"
        return atom + (count or f"{{{least},{limit}}}") + ("?" if lazy else "")
