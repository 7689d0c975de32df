"""The report for a terminal: each cause once, and short enough for an agent to read."""

from collections.abc import Callable
from typing import Final, TypeAlias

from storybook_webmcp.core.reporters.report import (
    Item,
    Report,
    and_more,
    brief,
    printable,
    sections,
    verdict,
    worst_places,
)

# Takes a style and a text.
Paint: TypeAlias = Callable[[str, str], str]

_ITEMS_SHOWN: Final = 20
_STORIES_SHOWN: Final = 5
_ROWS_SHOWN: Final = 10
_BAR_WIDTH: Final = 20


def _item_lines(item: Item, paint: Paint) -> list[str]:
    """No line begins with a story's own text, which a CI system could take for a command."""
    places = worst_places(item)
    labels = [place["label"] for place in places[:_STORIES_SHOWN]]
    facts = [*item["facts"], ("in", ", ".join([*labels, *and_more(len(places), _STORIES_SHOWN)]))]
    rows = [
        *[(name, brief(text)) for name, text in facts],
        ("open", places[0]["link"]),
        ("repeat", printable(places[0]["command"]).replace("\n", " ")),
    ]
    kind = paint("red" if item["status"] == "failing" else "yellow", item["kind"])
    return [
        f"  {kind}: {brief(item['message'])}",
        *[f"    {paint('dim', name + ':')} {text}" for name, text in rows if text],
    ]


def terminal_report(report: Report, paint: Paint) -> str:
    lines: list[str] = []
    for heading, items in sections(report):
        lines.append(paint("bold", heading))
        lines.extend([line for item in items[:_ITEMS_SHOWN] for line in _item_lines(item, paint)])
        lines.extend([f"  {more}; --json has all" for more in and_more(len(items), _ITEMS_SHOWN)])
        lines.append("")
    for heading, rows in report["lists"]:
        shown = [*rows[:_ROWS_SHOWN], *and_more(len(rows), _ROWS_SHOWN)]
        lines.extend([paint("bold", heading), *[f"  - {brief(row)}" for row in shown], ""])
    lines.extend([f"Note: {brief(note)}" for note in report["notes"]])
    ending = paint("red" if report["fails"] else "green", verdict(report))
    return "\n".join([*lines, f"{ending}. {report['totals']}"])


def progress_bar(done: int, total: int) -> str:
    filled = _BAR_WIDTH * done // max(total, 1)
    return "".join(["█" if at < filled else "░" for at in range(_BAR_WIDTH)])
