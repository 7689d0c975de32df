"""Each failure and difference as a command that puts it on its line of a pull request's diff."""

from typing import Final

from storybook_webmcp.cli.core.reporters.report import (
    Item,
    Report,
    brief,
    sections,
    story_count,
    worst_places,
)
from storybook_webmcp.core.text import listing

# GitHub shows ten of each level for a step.
_LEVELS: Final = ["error", "warning", "notice"]
_OF_A_LEVEL: Final = 10
_IN_A_MESSAGE: Final = {"%": "%25", "\r": "%0D", "\n": "%0A"}
_IN_A_PROPERTY: Final = {**_IN_A_MESSAGE, ":": "%3A", ",": "%2C"}
_LINES_SHOWN: Final = 20


def _escaped(text: str, codes: dict[str, str]) -> str:
    for character, code in codes.items():
        text = text.replace(character, code)
    return text


def _from_the_root(folder: str, file: str) -> str:
    steps: list[str] = []
    for step in f"{folder}/{file}".split("/"):
        steps = steps[:-1] if step == ".." else steps if step in ("", ".") else [*steps, step]
    return "/".join(steps)


def _annotation(item: Item, level: str, folder: str) -> str:
    title = f"{item['id']} {item['subject']}" if item["id"] else item["kind"]
    stories = listing([place["label"] for place in worst_places(item)])
    lines = [
        *(item["lines"][:_LINES_SHOWN] or [item["subject"]]),
        f"In {story_count(item)}: {stories}",
    ]
    properties = {
        "file": _from_the_root(folder, item["file"]),
        "line": str(round(item["line"]) or 1),
        "title": title,
    }
    spelt = ",".join(
        [f"{name}={_escaped(brief(x), _IN_A_PROPERTY)}" for name, x in properties.items()]
    )
    return f"::{level} {spelt}::" + _escaped(
        "\n".join([brief(line) for line in lines]), _IN_A_MESSAGE
    )


def annotations(report: Report, folder: str) -> list[str]:
    """`folder` is the project's, from the repository's root. Past a level's ten comes the next."""
    items = [
        one for _, own in sections(report) for one in own if one["id"] or one["status"] == "failing"
    ]
    room = {level: _OF_A_LEVEL for level in _LEVELS}
    found: list[str] = []
    for item in items:
        levels = _LEVELS if item["status"] == "failing" else _LEVELS[1:]
        for level in [one for one in levels if room[one]][:1]:
            room[level] -= 1
            found.append(_annotation(item, level, folder))
    return found
