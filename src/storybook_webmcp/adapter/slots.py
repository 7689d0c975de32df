"""Takes the addon's places in Storybook's Manager. It is part of every page view: keep it small."""

from collections.abc import Callable
from typing import Any

from js_react import Element, createElement
from js_storybook import AddonPanel, addons, types
from storybook_webmcp.core.names import ADDON_ID


def register(start: Callable[[object], None]) -> None:
    """`start` gets the Manager's API, once there is one."""
    addons.register(ADDON_ID, start)


def add_panel(content: Element) -> None:
    def panel(props: Any) -> object:
        return createElement(AddonPanel, {"active": props.active is True}, content)

    addons.add(ADDON_ID + "/panel", {"type": types.PANEL, "title": "WebMCP", "render": panel})


def add_toolbar_item(content: Element) -> None:
    item = {"type": types.TOOL, "title": "Agent", "render": lambda: content}
    addons.add(ADDON_ID + "/tool", item)
