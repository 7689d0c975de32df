"""The report for a terminal: each cause once, and short enough for an agent to read."""

from collections.abc import Callable
from typing import Final, TypeAlias

from storybook_webmcp.cli.core.picture_files import PICTURES_FOLDER
from storybook_webmcp.cli.core.reporters.report import (
    LEFT_OUT,
    Item,
    Report,
    accept_line,
    and_more,
    awaiting,
    brief,
    printable,
    sections,
    story_count,
    worst_places,
)
from storybook_webmcp.core.text import unique

# Takes a style and a text.
Paint: TypeAlias = Callable[[str, str], str]

_ITEMS_SHOWN: Final = 20
_STORIES_SHOWN: Final = 3
_LINES_SHOWN: Final = 30
_ONE_LINE: Final = 100
_THE_REST: Final = " (--json has all)"
_ROWS_SHOWN: Final = 10
_BAR_WIDTH: Final = 20


def _stories(item: Item, report: Report) -> list[tuple[str, str]]:
    places = worst_places(item)
    labels = [brief(place["label"]) for place in places[:_STORIES_SHOWN]]
    more = [text + _THE_REST for text in and_more(len(places), _STORIES_SHOWN)]
    files = [f"{report['out'].rstrip('/')}/{one['file']}" for one in places[0]["pictures"]]
    return [("in", ", ".join([*labels, *more])), ("look at", printable(" ".join(unique(files))))]


def _rows(rows: list[tuple[str, str]], paint: Paint) -> list[str]:
    """No line begins with a story's own text, which a CI system could take for a command."""
    return [f"    {paint('dim', name + ':')} {text}" for name, text in rows if text]


def _finding_lines(item: Item, report: Report, paint: Paint) -> list[str]:
    first = item["places"][0]
    kind = paint("red" if item["status"] == "failing" else "yellow", item["kind"])
    rows = [
        *[(name, brief(text)) for name, text in item["facts"]],
        *_stories(item, report),
        ("open", first["link"]),
        ("repeat", printable(first["command"]).replace("\n", " ")),
    ]
    return [f"  {kind}: {brief(item['subject'])}", *_rows(rows, paint)]


def _difference_lines(item: Item, report: Report, paint: Paint) -> list[str]:
    lines = [brief(one) for one in item["lines"]]
    is_short = len("; ".join(lines)) <= _ONE_LINE
    words = [
        paint("yellow", item["id"]),
        brief(item["source"]),
        brief(item["subject"]),
        "; ".join(lines) if is_short else "",
        paint("dim", "in " + story_count(item)),
    ]
    more = [text + _THE_REST for text in and_more(len(lines), _LINES_SHOWN)]
    own = [] if is_short else [f"    · {line}" for line in [*lines[:_LINES_SHOWN], *more]]
    return [
        "  " + "  ".join([one for one in words if one]),
        *own,
        *_rows(_stories(item, report), paint),
    ]


def _cut(lines: list[list[str]], most: int) -> list[str]:
    more = [f"  {text}{_THE_REST}" for text in and_more(len(lines), most)]
    return [*[line for own in lines[:most] for line in own], *more]


def terminal_report(report: Report, paint: Paint) -> str:
    lines: list[str] = []
    for heading, items in sections(report):
        told = [
            (_difference_lines if one["id"] else _finding_lines)(one, report, paint)
            for one in items
        ]
        lines.extend([paint("bold", heading), *_cut(told, _ITEMS_SHOWN)])
    for heading, rows in [one for one in report["lists"] if one[0] != LEFT_OUT]:
        # A line that begins with two colons is a command to GitHub.
        own = [[("  - " if brief(row).startswith(":") else "  ") + brief(row)] for row in rows]
        lines.extend([paint("bold", heading), *_cut(own, _ROWS_SHOWN)])
    lines.extend([f"Note: {brief(note)}" for note in report["notes"]])
    if report["out"]:
        lines.append(
            printable(
                f"Report: {report['out'].rstrip('/')}/index.html, with each story's picture in "
                f"{PICTURES_FOLDER}/"
            )
        )
    if any(one["status"] == "failing" for one in report["differences"]):
        start = "To" if report["out"] else "Add --out DIR, and then"
        lines.append(
            printable(f"{start} accept what was meant: {accept_line(report, ['[ID...]'])}")
        )
    is_calm = not awaiting(report) and not report["problem"]
    verdict = (
        paint("red", "Failed. ")
        if report["fails"]
        else paint("green", "Passed. ")
        if is_calm
        else ""
    )
    return "\n".join([*lines, verdict + report["totals"]])


def progress_bar(done: int, total: int) -> str:
    filled = _BAR_WIDTH * done // max(total, 1)
    return "".join(["█" if at < filled else "░" for at in range(_BAR_WIDTH)])
