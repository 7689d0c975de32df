"""The report as a comment on a pull request."""

import re
from typing import Final

from storybook_webmcp.cli.core.reporters.report import (
    LEFT_OUT,
    Item,
    Place,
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
from storybook_webmcp.core.json_value import byte_size

# GitHub takes 65,536 characters. Three sections and the lists each get a fifth.
_PART_BYTES: Final = 12000
_STORIES_SHOWN: Final = 5
_LINES_SHOWN: Final = 12
_IDS_SHOWN: Final = 40
_BACKTICKS = re.compile(r"`+")
_PLAIN_WORD = re.compile(r"[A-Za-z0-9']*")


def _code(text: str) -> str:
    """Nothing in a code span is markup, a link or a mention."""
    runs: list[str] = _BACKTICKS.findall(text)
    fence = max(runs, key=lambda run: len(run), default="") + "`"
    return f"{fence} {text} {fence}" if runs or not text else f"`{text}`"


def _prose(text: str) -> str:
    def safe(word: str) -> str:
        bare = word.rstrip(".,:;")
        return _code(bare) + word[len(bare) :] if _PLAIN_WORD.fullmatch(bare) is None else word

    return " ".join([safe(word) for word in brief(text).split()])


def _place(place: Place) -> str:
    label = _code(brief(place["label"]))
    return f"[{label}](<{place['link']}>)" if place["link"] else label


def _item(item: Item) -> str:
    places = worst_places(item)
    shown = [_place(place) for place in places[:_STORIES_SHOWN]]
    stories = "  - in: " + ", ".join([*shown, *and_more(len(places), _STORIES_SHOWN)])
    if item["id"]:
        words = [_code(brief(one)) for one in [item["source"], item["subject"]] if one]
        lines = [
            *[_code(brief(x)) for x in item["lines"][:_LINES_SHOWN]],
            *[x + ", in `index.html`" for x in and_more(len(item["lines"]), _LINES_SHOWN)],
        ]
        return "\n".join(
            [
                f"- **`{item['id']}`** {' '.join(words)}, in {story_count(item)}",
                *["  - " + x for x in lines],
                stories,
            ]
        )
    command = printable(places[0]["command"]).replace("\n", " ")
    return "\n".join(
        [
            f"- **{item['kind']}**: {_code(brief(item['subject']))}",
            *[f"  - {name}: {_code(brief(text))}" for name, text in item["facts"]],
            stories,
            f"  - repeat: {_code(command)}",
        ]
    )


def _part(heading: str, rows: list[str], room: int) -> str:
    shown: list[str] = []
    for row in rows:
        room -= byte_size(row)
        if room < 0:
            break
        shown.append(row)
    more = [f"- {text}, in `index.html`" for text in and_more(len(rows), len(shown))]
    return "\n".join([f"### {heading}", "", *shown, *more])


def markdown_report(report: Report) -> str:
    lists = [one for one in report["lists"] if one[0] != LEFT_OUT]
    ids = [one["id"] for one in awaiting(report)]
    accept = _code(
        printable(accept_line(report, ids if len(ids) <= _IDS_SHOWN else [])).replace("\n", " ")
    )
    parts = [
        f"## Stories: {report['heading'][:1].lower()}{report['heading'][1:]}",
        report["totals"],
        *[f"> {_prose(note)}" for note in [report["problem"], *report["notes"]] if note],
        *[
            _part(heading, [_item(item) for item in items], _PART_BYTES)
            for heading, items in sections(report)
        ],
        *[
            _part(heading, [f"- {_code(brief(row))}" for row in rows], _PART_BYTES // len(lists))
            for heading, rows in lists
        ],
        *([f"To accept what was meant, run this and commit the file: {accept}"] if ids else []),
    ]
    return "\n\n".join(parts) + "\n"
