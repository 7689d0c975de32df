"""Compiled by test_operations.py, which feeds it generated values."""

import re
from collections.abc import Callable

HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
NOT_AFTER_A = re.compile(r"(?<!a)")
RUN = re.compile(r"[^ a,]*")
PAIR = re.compile(r"(a|😀+)(B)?|^,{2,}?|\n\Z")


def _outcome(job: Callable[[], object]) -> object:
    try:
        return job()
    except (ValueError, LookupError, ArithmeticError) as error:
        return ["raised", isinstance(error, ValueError), isinstance(error, LookupError)]


def numbers(a: float, b: float) -> object:
    divisions = [_outcome(lambda: a / b), _outcome(lambda: a // b), _outcome(lambda: a % b)]
    return [divisions, round(a), int(a), abs(a), min(a, b), max(a, b), a < b, a == b, bool(a)]


def numerals(text: str) -> object:
    return [_outcome(lambda: int(text)), _outcome(lambda: float(text))]


def texts(a: str, b: str, limit: int) -> object:
    return [
        [a.strip(), a.strip(b), a.split(), _outcome(lambda: a.split(b, limit)), a.replace(b, "$1")],
        [a < b, a >= b, b in a, a.startswith(b), a.removesuffix(b), a.lower(), a.upper(), repr(a)],
    ]


def matches(text: str) -> object:
    return [
        [HUMP.sub(" ", text), RUN.sub("-", text), PAIR.sub(r"<\2\1>", text)],
        [HUMP.split(text), RUN.split(text), PAIR.split(text), NOT_AFTER_A.split(text)],
        [RUN.findall(text), PAIR.findall(text), NOT_AFTER_A.sub("|", text)],
        [RUN.fullmatch(text) is None, PAIR.fullmatch(text) is None, PAIR.search(text) is None],
    ]


def lists(items: list[int], i: int, j: int) -> object:
    read = [_outcome(lambda: items[i]), items[i:j], items[:j], list(range(i, j, j or 1))]
    items.insert(i, 9)
    return [read, _outcome(lambda: items.pop(j)), items]


def orders(words: list[str], reverse: bool) -> object:
    rows = [(word, at) for at, word in enumerate(words)]
    by_start = sorted(rows, key=lambda row: list(row[0])[:1], reverse=reverse)
    return [sorted(rows, reverse=reverse), by_start, min(words, default=None)]


def data(a: object, b: object) -> object:
    return [a == b, a != b, a in [b], bool(a), a or b, str(a), isinstance(a, (dict, list))]


def echo(value: object) -> object:
    return value


def fail() -> None:
    raise ValueError("as asked")
