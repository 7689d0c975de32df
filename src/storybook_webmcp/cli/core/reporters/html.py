"""The report as a page that opens from disk and asks the network for nothing."""

import re
from typing import Final

from storybook_webmcp.cli.core.reporters.html_style import STYLE
from storybook_webmcp.cli.core.reporters.markup import escaped, stage, tag, thumbnail, void, words
from storybook_webmcp.cli.core.reporters.report import (
    HEADINGS,
    LEFT_OUT,
    Item,
    Report,
    awaiting,
    sections,
    story_count,
    with_status,
)
from storybook_webmcp.core.json_value import to_text
from storybook_webmcp.core.text import unique

_POLICY: Final = (
    "default-src 'none'; img-src 'self' file: data:; "
    "style-src 'unsafe-inline'; script-src 'unsafe-inline'"
)
_COLOR = re.compile(r"(#[0-9a-f]{6}(?![0-9a-z])|(?:rgba?|(?:ok)?l(?:ab|ch))\([0-9a-z%., /-]*\))")
_VIEWS: Final = {"side": "Side by side", "swipe": "Swipe", "blink": "Blink"}
# The script draws the rest when they are asked for.
_THUMBNAILS_AT_FIRST: Final = 13


def _with_swatches(line: str) -> str:
    parts = [str(one) for one in _COLOR.split(line)]
    return "".join(
        [
            (tag("i", {"style": "--colour:" + x}) if at % 2 else "") + escaped(x)
            for at, x in enumerate(parts)
        ]
    )


def _views(name: str) -> str:
    choices = [
        tag(
            "label",
            {},
            void(
                "input",
                {
                    "type": "radio",
                    "name": name,
                    "value": value,
                    **({"checked": ""} if value == "side" else {}),
                },
            ),
            text,
        )
        for value, text in _VIEWS.items()
    ]
    outlines = tag(
        "label",
        {},
        void("input", {"type": "checkbox", "class": "outlines", "checked": ""}),
        "Outlines",
    )
    slider = void("input", {"type": "range", "aria-label": "From before to after"})
    return tag(
        "div",
        {"class": "views", "role": "group", "aria-label": "How to compare"},
        *choices,
        outlines,
        slider,
    )


def _stories(item: Item) -> str:
    places = item["places"]
    if len(places) == 1:
        return ""
    shown = [thumbnail(one, at) for at, one in enumerate(places[:_THUMBNAILS_AT_FIRST])]
    more = tag("button", {"type": "button", "class": "all"}, f"Show all {len(places)}")
    data = to_text(places).replace("<", "\\u003c")
    return tag("div", {"class": "grid"}, *shown, more if len(places) > len(shown) else "") + tag(
        "script", {"type": "application/json"}, data
    )


def _title(item: Item) -> str:
    if not item["id"]:
        return tag("h3", {}, words("b", item["kind"]), " ", escaped(item["subject"]))
    tick = void("input", {"type": "checkbox", "class": "tick", "value": item["id"]})
    return tag(
        "header",
        {},
        tag(
            "h3",
            {},
            words("b", item["source"]),
            " ",
            words("code", item["subject"]),
            " ",
            words("small", "in " + story_count(item)),
        ),
        words("small", "Accepted")
        if item["status"] == "known"
        else tag("label", {}, tick, "Accept ", words("code", item["id"])),
    )


def _item(item: Item, name: str) -> str:
    facts = [words("dt", term) + words("dd", text) for term, text in item["facts"]]
    lines = [tag("li", {}, _with_swatches(line)) for line in item["exactLines"]]
    return tag(
        "article",
        {"class": item["status"], "data-kind": item["kind"]},
        _title(item),
        tag("ul", {"class": "values"}, *lines) if lines else "",
        tag("dl", {}, *facts) if facts else "",
        _views(name) if len(item["places"][0]["pictures"]) == 2 else "",
        tag("div", {"class": "stage"}, stage(item["places"][0])),
        _stories(item),
    )


def _items(heading: str, items: list[Item]) -> str:
    return "\n".join([_item(one, f"{heading} {at}") for at, one in enumerate(items)])


def _section(heading: str, markup: str) -> str:
    return tag("section", {}, words("h2", heading), markup)


def _folded(heading: str, count: int, markup: str) -> str:
    return tag(
        "section",
        {},
        tag("details", {}, tag("summary", {}, words("h2", f"{heading} ({count})")), markup),
    )


def _list(heading: str, rows: list[str]) -> str:
    markup = tag("ul", {}, "".join([words("li", row) for row in rows]))
    return _folded(heading, len(rows), markup) if heading == LEFT_OUT else _section(heading, markup)


def _filters(items: list[Item]) -> str:
    kinds = unique([item["kind"] for item in items])
    options = [tag("option", {"value": ""}, "All"), *[words("option", kind) for kind in kinds]]
    return tag(
        "div",
        {"role": "search"},
        tag("label", {}, "Filter ", void("input", {"id": "words", "type": "search"})),
        tag("label", {}, "Kind ", tag("select", {"id": "kind"}, *options)),
        tag("output", {"id": "shown"}),
    )


def _accepting(report: Report) -> str:
    line = {
        "id": "accept",
        "readonly": "",
        "aria-label": "The line that accepts the ticked changes",
        "placeholder": "Tick the changes that were meant",
        "data-start": report["accept"][0],
        "data-end": report["accept"][1],
    }
    return tag(
        "footer",
        {},
        tag("label", {}, void("input", {"type": "checkbox", "id": "every"}), "All"),
        void("input", line),
        tag("button", {"type": "button", "id": "copy"}, "Copy"),
    )


def html_report(report: Report, script: str) -> str:
    """`script` is our own."""
    findings, differences = report["findings"], report["differences"]
    settled = [
        ("Accepted changes", with_status(differences, "known")),
        (HEADINGS["existing"], with_status(findings, "existing")),
        (HEADINGS["known"], with_status(findings, "known")),
    ]
    is_failing = bool(report["problem"] or with_status(findings, "failing"))
    head = [
        void("meta", {"charset": "utf-8"}),
        void("meta", {"name": "viewport", "content": "width=device-width, initial-scale=1"}),
        void("meta", {"http-equiv": "Content-Security-Policy", "content": _POLICY}),
        words("title", "Stories: " + report["heading"]),
        tag("style", {}, STYLE),
    ]
    main = [
        tag(
            "h1",
            {"class": "failing" if is_failing else "reported" if awaiting(report) else "passing"},
            escaped(report["heading"]),
        ),
        words("p", report["totals"]),
        *[
            tag("p", {"class": "note"}, escaped(x))
            for x in [report["problem"], *report["notes"]]
            if x
        ],
        _filters([*findings, *differences]) if findings or differences else "",
        *[_section(heading, _items(heading, items)) for heading, items in sections(report)],
        *[_list(heading, rows) for heading, rows in report["lists"]],
        *[
            _folded(heading, len(items), _items(heading, items))
            for heading, items in settled
            if items
        ],
    ]
    body = [
        tag("main", {}, "\n".join(main)),
        _accepting(report) if awaiting(report) else "",
        tag("script", {"type": "module"}, script) if findings or differences else "",
    ]
    return (
        "<!doctype html>\n"
        + tag("html", {"lang": "en"}, tag("head", {}, *head), tag("body", {}, *body))
        + "\n"
    )
