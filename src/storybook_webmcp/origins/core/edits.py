"""The declarations and lines that an edit has added to the sources, or taken from them."""

import re
from typing import TypeAlias

from storybook_webmcp.core.json_value import to_text
from storybook_webmcp.core.text import counts_of, unique
from storybook_webmcp.origins.core.origin import Origin
from storybook_webmcp.origins.core.scanner import is_source
from storybook_webmcp.origins.core.search import (
    Candidate,
    candidates_in,
    find_edited,
    has_selector,
    long_hex,
    names_for,
    selectors_of,
    words_in,
)

# By a file's path, its text before and after. Both are "" where it is no source.
Edits: TypeAlias = dict[str, tuple[str, str]]

_SHOWN = re.compile(r"\.(?:json|svg|png|jpe?g|gif|webp|avif|woff2?|[ot]tf|mdx?)\Z")
# Tests, types and the settings of tools.
_NOT_FOR_A_PAGE = re.compile(
    r"\.(?:test|spec|cy|d|config|setup)\.|(?:^|/)(?:__tests__|__snapshots__|e2e|scripts|\.[^/.][^/]*)/"
    r"|(?:^|/)(?:\.[^/.][^/]*|package(?:-lock)?\.json|known\.json|[tj]sconfig[^/]*|[^/]*\.mdx?)\Z"
)


def may_be_loaded(file: str) -> bool:
    is_a_preview = ".storybook/preview" in file
    return (is_source(file) or _SHOWN.search(file) is not None) and (
        is_a_preview or _NOT_FOR_A_PAGE.search(file) is None
    )


def _are_extra(own: list[str], other: list[str]) -> list[bool]:
    """Whether each is one more than `other` has of it."""
    left = counts_of(other)
    found: list[bool] = []
    for one in own:
        left[one] = left.get(one, 0) - 1
        found.append(left[one] < 0)
    return found


def _only_in(own: list[Candidate], other: list[Candidate]) -> list[Candidate]:
    spelt = [[to_text([x["path"], x["name"], x["value"]]) for x in side] for side in [own, other]]
    return [own[at] for at, is_extra in enumerate(_are_extra(spelt[0], spelt[1])) if is_extra]


def _lines_only_in(own: str, other: str) -> str:
    lines, others = [[line.strip() for line in text.split("\n")] for text in [own, other]]
    return "\n".join([lines[at] if x else "" for at, x in enumerate(_are_extra(lines, others))])


class Edited:
    def __init__(self, edits: Edits) -> None:
        self.added: list[Candidate] = []
        self.gone: list[Candidate] = []
        self.all: list[Candidate] = []
        # By file, its text with only the new lines left; and so its old text.
        self.lines: dict[str, str] = {}
        self.lines_gone: dict[str, str] = {}
        for file, texts in [one for one in edits.items() if may_be_loaded(one[0])]:
            were, are = candidates_in(file, texts[0]), candidates_in(file, texts[1])
            self.added.extend(_only_in(are, were))
            self.gone.extend(_only_in(were, are))
            self.all.extend(are)
            self.lines[file] = _lines_only_in(texts[1], texts[0])
            self.lines_gone[file] = _lines_only_in(texts[0], texts[1])

    def declaration(self, origin: Origin) -> tuple[str, int] | None:
        """One that is gone is given by the line of its rule, if that is still there."""
        names = names_for(origin["name"], origin["longhands"])
        found = find_edited(self.gone if origin["isGone"] else self.added, origin, names)
        if found is None or not origin["isGone"]:
            return None if found is None else (found["file"], found["line"])
        line, own = found["line"], selectors_of(found)
        kept = [
            x["blockLine"]
            for x in self.all
            if x["file"] == found["file"] and selectors_of(x) == own
        ]
        return found["file"], min(kept, key=lambda one: abs(one - line), default=0)

    def files_with(self, origin: Origin) -> list[str]:
        """Those in which its rule was edited, or else those that have it."""
        edited = [x for x in [*self.added, *self.gone] if has_selector(x, origin)]
        found = edited or [x for x in self.all if has_selector(x, origin)]
        return unique([x["file"] for x in found])

    def variable(self, origin: Origin, values: list[str]) -> tuple[Candidate, str] | None:
        """The variable of Sass or Less that it names or has the new value of, and its old value."""
        found = [
            one
            for one in self.added
            if one["name"].startswith(("$", "@"))
            and (
                one["name"] in words_in(origin["written"])
                or (not origin["written"] and long_hex(one["value"]) in values)
            )
        ]
        olds = [x["value"] for x in self.gone if len(found) == 1 and x["name"] == found[0]["name"]]
        return (found[0], olds[0]) if olds else None
