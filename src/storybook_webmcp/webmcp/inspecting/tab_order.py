"""What the Tab key reaches, worked out without moving the focus."""

from typing import Final, cast

from js_dom import Document, Element, HTMLElement, HTMLInputElement
from js_elements import tabbable
from storybook_webmcp.browser.dom import body_of
from storybook_webmcp.preview.elements import ancestors_of, top_modal
from storybook_webmcp.webmcp.inspecting.core.outline import CONTROLS, Item
from storybook_webmcp.webmcp.inspecting.reader import Reading

# Tab stops once in these, and the arrow keys do the rest.
_GROUPS: Final = ["grid", "listbox", "menu", "menubar", "radiogroup", "tablist", "toolbar", "tree"]


def tab_stops(document: Document) -> list[Element]:
    stops = tabbable(top_modal(document) or body_of(document), {"getShadowRoot": True})
    # Where no radio button of a group is checked, the library lists them all.
    return [
        stop
        for position, stop in enumerate(stops)
        if position == 0 or not _are_one_group(stop, stops[position - 1])
    ]


def _radio_group(element: Element) -> str:
    return (element.getAttribute("name") or "") if element.matches("input[type=radio]") else ""


def _are_one_group(one: Element, other: Element) -> bool:
    forms = [cast("HTMLInputElement", each).form for each in [one, other]]
    return (
        _radio_group(one) != ""
        and _radio_group(one) == _radio_group(other)
        and forms[0] is forms[1]
    )


def tab_order(reading: Reading) -> list[Item]:
    items = [reading.own_item_of(stop) for stop in tab_stops(reading.document)]
    return [item for item in items if item is not None]


def unreachable(reading: Reading, order: list[Item]) -> list[Item]:
    """Controls, and whatever else takes clicks, that the keyboard cannot get to."""
    stops = {item["ref"] for item in order}
    radio_groups = {_radio_group(reading.element_of(item)) for item in order}
    radio_groups.discard("")
    holds_a_stop: set[str] = set()
    for stop in order:
        element = reading.element_of(stop)
        for around in [reading.item_of(one) for one in ancestors_of(element)]:
            if around is not None:
                holds_a_stop.add(around["ref"])
    # For each item, whether it lies in something that the keyboard operates as a whole.
    is_served: list[bool] = []
    missed: list[Item] = []
    for item in reading.items:
        element = reading.element_of(item)
        is_group = item["role"] in _GROUPS and (
            item["ref"] in holds_a_stop or item["role"] in ("listbox", "menu")
        )
        is_reached = (
            (item["parent"] >= 0 and is_served[item["parent"]])
            or (item["ref"] in stops and item["role"] in CONTROLS)
            or is_group
            or _radio_group(element) in radio_groups
        )
        is_served.append(is_reached)
        # React marks what has an onClick in this way, and also the root that it draws in.
        takes_clicks = bool(cast("HTMLElement", element).onclick) and item["parent"] >= 0
        is_usable = item["isVisible"] and item["isExposed"] and "disabled" not in item["states"]
        is_control = is_usable and (item["role"] in CONTROLS or takes_clicks)
        if is_control and not is_reached and item["ref"] not in holds_a_stop:
            missed.append(item)
    return missed
