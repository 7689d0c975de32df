"""What the Tab key reaches, worked out without moving the focus."""

from typing import Any, Final

from js_browser import String
from js_elements import tabbable
from storybook_webmcp.core.inspecting.outline import CONTROLS, Item
from storybook_webmcp.preview.elements import ancestors_of, top_modal
from storybook_webmcp.preview.inspecting.reader import Reading

# Tab stops once in these, and the arrow keys do the rest.
_GROUPS: Final = ["grid", "listbox", "menu", "menubar", "radiogroup", "tablist", "toolbar", "tree"]


def tab_stops(document: Any) -> list[Any]:
    stops = tabbable(top_modal(document) or document.body, {"getShadowRoot": True})
    # Where no radio button of a group is checked, the library lists them all.
    return [
        stop
        for position, stop in enumerate(stops)
        if position == 0 or not _are_one_group(stop, stops[position - 1])
    ]


def _are_one_group(one: Any, other: Any) -> bool:
    are_radios = all(bool(each.matches("input[type=radio][name]")) for each in [one, other])
    return are_radios and one.name is other.name and one.form is other.form


def tab_order(reading: Reading) -> list[Item]:
    items = [reading.own_item_of(stop) for stop in tab_stops(reading.document)]
    return [item for item in items if item is not None]


def unreachable(reading: Reading, order: list[Item]) -> list[Item]:
    """Controls, and whatever else takes clicks, that the keyboard cannot get to."""
    stops = {item["ref"]: True for item in order}
    holds_a_stop: dict[str, bool] = {}
    radios: dict[str, bool] = {}
    for stop in order:
        element = reading.element_of(stop)
        radios[String(element.name)] = bool(element.matches("input[type=radio]"))
        for around in [reading.item_of(one) for one in ancestors_of(element)]:
            if around is not None:
                holds_a_stop[around["ref"]] = True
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
            or (item["role"] == "radio" and radios.get(String(element.name), False))
        )
        is_served.append(is_reached)
        # React marks what has an onClick in this way, and also the root that it draws in.
        takes_clicks = bool(element.onclick) and item["parent"] >= 0
        is_usable = item["isVisible"] and item["isExposed"] and "disabled" not in item["states"]
        is_control = is_usable and (item["role"] in CONTROLS or takes_clicks)
        if is_control and not is_reached and item["ref"] not in holds_a_stop:
            missed.append(item)
    return missed
