"""Where the arrow keys take a person who is picking an element."""

from typing import Final

from storybook_webmcp.webmcp.inspecting.core.outline import Item, outlined

_ALONG: Final = {"ArrowDown": 1, "Tab": 1, "ArrowUp": -1, "Shift+Tab": -1}
PICKING_KEYS: Final = [*_ALONG.keys(), "ArrowLeft", "ArrowRight"]


def _has_box(item: Item) -> bool:
    return item["isVisible"] and item["box"]["width"] > 0 and item["box"]["height"] > 0


def moved(items: list[Item], current: Item | None, key: str) -> Item | None:
    """Down and up go through the outline, and wrap. Left goes outwards, and right inwards."""
    places = {item["ref"]: place for place, item in enumerate(items)}
    stops = [item for item, _ in outlined(items) if _has_box(item)]
    stops = stops or [item for item in items if _has_box(item)]
    if current is None or not stops:
        return stops[-1 if _ALONG.get(key) == -1 else 0] if stops else None
    here = places[current["ref"]]
    if key == "ArrowLeft":
        place = current["parent"]
        while place >= 0 and not _has_box(items[place]):
            place = items[place]["parent"]
        return items[place] if place >= 0 else None
    if key == "ArrowRight":
        for item in items[here + 1 :]:
            if item["parent"] < here or _has_box(item):
                return item if item["parent"] >= here else None
        return None
    way = _ALONG[key]
    ahead = [item for item in stops if (places[item["ref"]] - here) * way > 0] or stops
    return ahead[0 if way > 0 else -1]
