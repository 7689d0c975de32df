"""The report as a page that opens from disk and asks the network for nothing."""

from typing import Final

from storybook_webmcp.core.json_value import to_text
from storybook_webmcp.core.reporters.html_style import STYLE
from storybook_webmcp.core.reporters.report import (
    HEADINGS,
    Item,
    Picture,
    Place,
    Report,
    printable,
    sections,
    verdict,
    with_status,
)

_ESCAPES: Final = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"}
_POLICY: Final = (
    "default-src 'none'; img-src 'self' file: data:; "
    "style-src 'unsafe-inline'; script-src 'unsafe-inline'"
)


def _text(text: str) -> str:
    escaped = printable(text)
    for character, entity in _ESCAPES.items():
        escaped = escaped.replace(character, entity)
    return escaped


def _open(name: str, attributes: dict[str, str]) -> str:
    return f"<{name}" + "".join([f' {key}="{_text(one)}"' for key, one in attributes.items()]) + ">"


def _tag(name: str, attributes: dict[str, str], *markup: str) -> str:
    return f"{_open(name, attributes)}{''.join(markup)}</{name}>"


def _words(name: str, text: str) -> str:
    return _tag(name, {}, _text(text))


def _percent(part: float, whole: float) -> str:
    return to_text(round(part * 10000 / whole) / 100) + "%"


def _outline(box: list[float], shown: list[float]) -> str:
    sides = [
        f"{side}:{_percent(box[at], shown[at % 2])}"
        for at, side in enumerate(["left", "top", "width", "height"])
    ]
    return _tag("span", {"class": "outline", "style": ";".join(sides)})


def _picture(picture: Picture, place: Place) -> str:
    width, height = [round(side) for side in picture["shown"]]
    image = {
        "src": picture["file"],
        "alt": f"{picture['label']}: {place['label']}",
        "style": f"width:{_percent(picture['size'][0], width)}",
        "loading": "lazy",
    }
    framed = _tag(
        "a",
        {"href": picture["file"], "style": f"max-width:{width}px;aspect-ratio:{width}/{height}"},
        _open("img", image),
        *[_outline(box, picture["shown"]) for box in picture["boxes"]],
    )
    return _tag("figure", {}, _words("figcaption", picture["label"]), framed)


def _place(place: Place, item: Item, is_open: bool) -> str:
    status = "" if place["status"] == item["status"] else f" ({place['status']})"
    link = _tag("a", {"href": place["link"]}, "Open in Storybook")
    return _tag(
        "details",
        {"open": ""} if is_open else {},
        _tag("summary", {}, _text(place["label"] + status), " ", _words("small", place["file"])),
        _tag("div", {"class": "pictures"}, *[_picture(one, place) for one in place["pictures"]]),
        _tag("p", {}, link) if place["link"] else "",
        _tag("p", {}, _words("code", place["command"])),
    )


def _item(item: Item) -> str:
    count = len(item["places"])
    rows = [*item["facts"], *([("found in", f"{count} checks")] if count > 1 else [])]
    facts = [_words("dt", name) + _words("dd", text) for name, text in rows]
    needs_reading = item["status"] in ("failing", "reported")
    places = [_place(one, item, needs_reading and at == 0) for at, one in enumerate(item["places"])]
    return _tag(
        "article",
        {"class": item["status"], "data-kind": item["kind"]},
        _tag("h3", {}, _words("b", item["kind"]), " ", _text(item["message"])),
        _tag("dl", {}, *facts) if facts else "",
        "".join(places),
    )


def _section(heading: str, markup: str) -> str:
    return _tag("section", {}, _words("h2", heading), markup)


def _filters(items: list[Item]) -> str:
    kinds = {item["kind"]: True for item in items}
    options = [_tag("option", {"value": ""}, "All"), *[_words("option", kind) for kind in kinds]]
    return _tag(
        "div",
        {"role": "search"},
        _tag("label", {}, "Filter ", _open("input", {"id": "words", "type": "search"})),
        _tag("label", {}, "Kind ", _tag("select", {"id": "kind"}, *options)),
        _tag("output", {"id": "shown"}),
    )


def html_report(report: Report, script: str) -> str:
    """`script` is our own, and filters the page."""
    items = [*report["findings"], *report["differences"]]
    groups = [
        *sections(report),
        (HEADINGS["existing"], with_status(report["findings"], "existing")),
        (HEADINGS["known"], with_status(report["findings"], "known")),
    ]
    title = f"Stories: {verdict(report).lower()}"
    head = [
        _open("meta", {"charset": "utf-8"}),
        _open("meta", {"name": "viewport", "content": "width=device-width, initial-scale=1"}),
        _open("meta", {"http-equiv": "Content-Security-Policy", "content": _POLICY}),
        _words("title", title),
        _tag("style", {}, STYLE),
    ]
    main = [
        _tag("h1", {"class": "failing" if report["fails"] else "passing"}, title),
        _words("p", report["totals"]),
        *[_tag("p", {"class": "note"}, _text(note)) for note in report["notes"]],
        _filters(items) if items else "",
        *[_section(name, "\n".join([_item(one) for one in of])) for name, of in groups if of],
        *[
            _section(name, _tag("ul", {}, "".join([_words("li", row) for row in rows])))
            for name, rows in report["lists"]
        ],
    ]
    filtering = _tag("script", {"type": "module"}, script) if items else ""
    body = _tag("body", {}, _tag("main", {}, "\n".join(main)), filtering)
    return "<!doctype html>\n" + _tag("html", {"lang": "en"}, _tag("head", {}, *head), body) + "\n"
