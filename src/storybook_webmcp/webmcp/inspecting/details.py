"""One element: what it is, how it is styled and why, and how far from another."""

from typing import Final

from js_dom import Document, Element
from storybook_webmcp.browser.css_values import longhands_of
from storybook_webmcp.browser.dom import document_of, style_of, style_reader
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.json_value import Json, JsonObject, without_empty
from storybook_webmcp.core.text import echo
from storybook_webmcp.origins.components import component_name
from storybook_webmcp.origins.locating import find_origins
from storybook_webmcp.preview.elements import ancestors_of, is_within
from storybook_webmcp.webmcp.inspecting.cascade import StyleQuery, style_sources
from storybook_webmcp.webmcp.inspecting.contrast import contrast_of
from storybook_webmcp.webmcp.inspecting.core.boxes import aligned_edges, gap_between, inset_within
from storybook_webmcp.webmcp.inspecting.core.outline import Item, mention
from storybook_webmcp.webmcp.inspecting.core.styles import Longhand, describe_style
from storybook_webmcp.webmcp.inspecting.geometry import clipper_of, cover_of, cuts_its_content
from storybook_webmcp.webmcp.inspecting.reader import Reading

_ALWAYS_LISTED: Final = ["color", "background-color", "font-size"]
_LISTED_IF_SET: Final = [
    *["font-family", "font-weight", "line-height", "display", "position", "width", "height"],
    *["padding", "margin", "gap", "border", "border-radius", "box-shadow", "opacity"],
]
# For each axis: the side on which the earlier box faces the later, the opposite, and the gap.
_AXES: Final = {"x": ("right", "left", "column-gap"), "y": ("bottom", "top", "row-gap")}


async def _styles(
    document: Document, wanted: list[tuple[Element, str]]
) -> list[dict[str, JsonObject]]:
    queries: list[StyleQuery] = [
        {"element": element, "property": longhand, "pseudo": ""}
        for element, name in wanted
        for longhand in longhands_of(name)
    ]
    sources = style_sources(document, queries)
    known = [one for one in sources if one is not None]
    origins = [
        *[one["origin"] for one in known],
        *[x["origin"] for one in known for x in one["tokens"]],
    ]
    await find_origins(document, [one for one in origins if one is not None])
    described: list[dict[str, JsonObject]] = []
    for element, name in wanted:
        value_of = style_reader(element)
        longhands: list[Longhand] = [
            {"name": one, "value": value_of(one), "source": sources.pop(0)}
            for one in longhands_of(name)
        ]
        described.append(describe_style(name, value_of(name), longhands))
    return described


async def styles_of(element: Element, properties: list[str]) -> JsonObject:
    """With no properties, the usual ones that a rule sets."""
    for name in properties:
        if name == "all" or not longhands_of(name):
            advice = "Write it as in a style sheet, such as background-color or --brand."
            raise RefusalError("INVALID_VALUE", f"{echo(name)} is not a CSS property. {advice}")
    always = properties or _ALWAYS_LISTED
    names = properties or [*_ALWAYS_LISTED, *_LISTED_IF_SET]
    styles = await _styles(document_of(element), [(element, name) for name in names])
    return {
        name: entry
        for entries in styles
        for name, entry in entries.items()
        if name in always or len(entry) > 1 or len(entries) > 1
    }


def _named(reading: Reading, element: Element | None) -> str:
    item = None if element is None else reading.item_of(element)
    return "" if item is None else mention(item)


def _first_text(reading: Reading, element: Element) -> Element | None:
    """The element that draws its text: often a span inside."""
    for item in reading.items:
        has_text = item["isVisible"] and (item["text"] or "value" in item["states"])
        if has_text and is_within(reading.element_of(item), element):
            return reading.element_of(item)
    return None


def element_details(reading: Reading, item: Item) -> JsonObject:
    element = reading.element_of(item)
    text = _first_text(reading, element)
    box = item["box"]
    details: JsonObject = {
        "ref": item["ref"],
        "tag": item["tag"],
        "role": item["role"],
        "name": item["name"],
        "text": "" if item["text"] == item["name"] else item["text"],
        "states": dict(item["states"].items()),
        "box": {"x": box["x"], "y": box["y"], "width": box["width"], "height": box["height"]},
        "invisible": not item["isVisible"],
        "contrast": None if text is None else contrast_of(text),
        "clippedBy": _named(reading, clipper_of(element, False)),
        "cutsItsContent": cuts_its_content(element),
        "coveredBy": _named(reading, cover_of(element)),
        "component": reading.masked(component_name(element)),
    }
    return without_empty(details)


def _spacers(first: Element, second: Element, axis: str) -> list[tuple[Element, str]]:
    """The properties that can put space between two elements, the first being left or above."""
    end, start, gap = _AXES[axis]
    found: list[tuple[Element, str]] = []
    for own, other, side in [(first, second, end), (second, first, start)]:
        for one in [one for one in ancestors_of(own) if not is_within(other, one)]:
            found.append((one, f"margin-{side}"))
            if one is not own:
                found.extend([(one, f"padding-{side}"), (one, f"border-{side}-width")])
    shared = [one for one in ancestors_of(first) if is_within(second, one)]
    holders = [one for one in shared if style_of(one).display != "contents"]
    found.extend((one, gap) for one in holders[:1])
    return [(one, name) for one, name in found if style_reader(one)(name) not in ("0px", "normal")]


async def distance(reading: Reading, item: Item, other: Item) -> JsonObject:
    gap = gap_between(item["box"], other["box"])
    inset = inset_within(item["box"], other["box"])
    spacers: list[tuple[Element, str]] = []
    for axis in [axis for axis in _AXES if gap[axis] > 0]:
        pair = sorted(
            [item, other], key=lambda one: one["box"]["x"] if axis == "x" else one["box"]["y"]
        )
        spacers.extend(_spacers(reading.element_of(pair[0]), reading.element_of(pair[1]), axis))
    styles = await _styles(reading.document, spacers)
    spacing: list[Json] = [
        {"element": _named(reading, spacer[0]), "property": spacer[1], **styles[index][spacer[1]]}
        for index, spacer in enumerate(spacers)
    ]
    told: JsonObject = {
        "to": mention(other),
        "gap": {"x": gap["x"], "y": gap["y"]},
        "aligned": [*aligned_edges(item["box"], other["box"])],
        "inset": None if inset is None else dict(inset.items()),
        "spacing": spacing,
    }
    return without_empty(told)
