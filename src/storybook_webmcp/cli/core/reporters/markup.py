"""HTML from text, and the pictures of one story. The report's own script draws those too."""

from typing import Final

from storybook_webmcp.cli.core.reporters.report import Picture, Place, printable
from storybook_webmcp.core.json_value import to_text
from storybook_webmcp.differences.core.snapshot import Box

_ESCAPES: Final = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"}
# A small element is shown larger than it is.
_MOST_ZOOM: Final = 2


def escaped(text: str) -> str:
    found = printable(text)
    for character, entity in _ESCAPES.items():
        found = found.replace(character, entity)
    return found


def void(name: str, attributes: dict[str, str]) -> str:
    return f"<{name}" + "".join([f' {key}="{escaped(x)}"' for key, x in attributes.items()]) + ">"


def tag(name: str, attributes: dict[str, str], *markup: str) -> str:
    return f"{void(name, attributes)}{''.join(markup)}</{name}>"


def words(name: str, text: str) -> str:
    return tag(name, {}, escaped(text))


def _placed(box: Box, crop: Box) -> str:
    offsets = [box[0] - crop[0], box[1] - crop[1], box[2], box[3]]
    sides = ["left", "top", "width", "height"]
    return ";".join(
        [
            f"{x}:{to_text(round(offsets[at] * 10000 / crop[2 + at % 2]) / 100)}%"
            for at, x in enumerate(sides)
        ]
    )


def _frame(picture: Picture, crop: Box, description: str) -> str:
    image = {
        "src": picture["file"],
        "alt": description,
        "style": _placed(picture["area"], crop),
        "loading": "lazy",
    }
    outlines = [
        tag("span", {"class": "outline", "style": _placed(x, crop)}) for x in picture["boxes"]
    ]
    return tag(
        "span",
        {"class": "frame", "style": f"--ratio:{round(crop[2])}/{round(crop[3])}"},
        void("img", image),
        *outlines,
    )


def stage(place: Place) -> str:
    """Its pictures, large, and the ways to see it for oneself."""
    crop, pictures = place["crop"], place["pictures"]
    figures = [
        tag(
            "figure",
            {},
            tag("figcaption", {}, tag("a", {"href": x["file"]}, escaped(x["label"]))),
            _frame(x, crop, f"{x['label']}: {place['label']}"),
        )
        for x in pictures
    ]
    width = f"--width:{round(crop[2]) * _MOST_ZOOM}px" if crop else ""
    link = tag("a", {"href": place["link"]}, "Open in Storybook") if place["link"] else ""
    return "".join(
        [
            tag("p", {}, words("b", place["label"]), " ", link),
            tag(
                "div",
                {"class": "pair" if len(pictures) == 2 else "single", "style": width},
                *figures,
            ),
            tag("details", {}, words("summary", "Check it again"), words("code", place["command"]))
            if place["command"]
            else "",
        ]
    )


def thumbnail(place: Place, position: int) -> str:
    frames = [_frame(one, place["crop"], "") for one in place["pictures"][-1:]]
    state = {
        "type": "button",
        "data-place": str(position),
        "aria-pressed": "false" if position else "true",
    }
    return tag(
        "button",
        state,
        *frames,
        words("span", place["label"] + (" (accepted)" if place["status"] == "known" else "")),
    )
