"""Gives a change its file and line, where those are certain."""

from collections.abc import Callable
from typing import Final

from storybook_webmcp.core.json_value import as_names, as_object, as_text, to_text
from storybook_webmcp.core.text import unique
from storybook_webmcp.differences.core.changes import Change
from storybook_webmcp.differences.core.wording import with_hex_colors
from storybook_webmcp.origins.core.origin import Origin, is_generated
from storybook_webmcp.origins.core.scanner import HOLE
from storybook_webmcp.origins.core.search import long_hex, words_in
from storybook_webmcp.origins.core.selectors import readable

_SHORTEST_TEXT: Final = 4
_BEFORE_TEXT: Final = ["", '"', "'", "`", ">", "}"]
_AFTER_TEXT: Final = ["", '"', "'", "`", "<", "{", "$"]


def _written(change: Change) -> list[Origin]:
    """A colour that a template only takes in was written elsewhere, in a theme."""
    is_by_value = change["key"].startswith("values ")
    origins = change.get("origins", [])
    return [x for x in origins if x["file"] and not (is_by_value and HOLE in x["written"])]


def _is_written_in(line: str, text: str, is_cut: bool) -> bool:
    """In a string or between tags. A word such as "document" is also found in code."""
    pieces = line.split(text)
    return any(
        pieces[at].strip()[-1:] in _BEFORE_TEXT and (is_cut or rest.strip()[:1] in _AFTER_TEXT)
        for at, rest in enumerate(pieces[1:])
    )


def _sought(change: Change) -> Callable[[str], bool] | None:
    """Tells the line of a script that has a change's new classes, text or colour."""
    details = change["details"]
    classes = "".join(as_names(details.get("classes"))[1:]).split()
    label = "".join(as_text(details.get("element")).split('"')[1:2])
    texts = {
        "text": as_text(details.get("after")),
        "added": label.removesuffix("…"),
        "removed": label.removesuffix("…"),
    }
    text = texts.get(as_text(details["kind"]), "")
    values = unique([as_names(x)[1] for x in as_object(details.get("properties")).values()])
    color = (
        with_hex_colors(values[0])
        if len(values) == 1 and change["key"].startswith("values ")
        else ""
    )
    if classes:
        return lambda line: all(one in words_in(line) for one in classes)
    if len(text) >= _SHORTEST_TEXT:
        return lambda line: _is_written_in(line, text, label.endswith("…"))
    if color.startswith("#"):
        return lambda line: color in words_in(long_hex(line))
    return None


def is_unplaced(change: Change) -> bool:
    """An element's text is no sign of the line that added it, unless that line is new."""
    is_an_element = change["details"]["kind"] in ("added", "removed")
    return not is_an_element and not _written(change) and _sought(change) is not None


def lines_with(change: Change, sources: dict[str, str]) -> list[tuple[str, int]]:
    has_it = _sought(change)
    return [
        (file, at + 1)
        for file, text in sources.items()
        for at, line in enumerate(text.split("\n"))
        if has_it is not None and has_it(line)
    ]


def note_place(change: Change, where: tuple[str, int]) -> None:
    """Only its place tells one styled component's rule from another's."""
    change["details"]["file"], change["details"]["line"] = where
    if (
        where[1]
        and any(is_generated(one) for one in change.get("origins", []))
        and not change["key"].startswith("values ")
    ):
        change["key"] = to_text(where)


def place(change: Change, sources: dict[str, str]) -> None:
    """`sources` are the author's scripts, by their paths."""
    written, details = _written(change), change["details"]
    places = [(one["file"], one["line"]) for one in written] or lines_with(
        change, sources if is_unplaced(change) else {}
    )
    if len({file for file, _ in places}) == 1 and (written or len(places) == 1):
        note_place(change, min(places))
    if written and "rule" in details:
        details["rule"] = readable(written[0]["rule"])
