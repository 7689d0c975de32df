"""Makes the Controls panel show new args. Else the person's next keystroke brings the old back."""

from typing import Any

from js_browser import String, globalThis
from storybook_webmcp.adapter.manager import Storybook


def _field_in_use(names: list[str]) -> Any:
    """The JSON editor is left alone: it is the one that writes its text when it loses focus."""
    focused = globalThis.document.activeElement
    if focused is None or String(focused.id) not in ["control-" + name for name in names]:
        return None
    is_json = String(focused.placeholder).find("JSON") >= 0
    return None if is_json else focused


async def show_in_controls(storybook: Storybook, names: list[str]) -> None:
    # A field ignores new values while it has the focus.
    field = _field_in_use(names)
    if field is not None:
        field.blur()
    # Storybook 11 draws the panel again only if something else changes too, such as the URL.
    if field is not None or storybook.version[0] > 10:
        await storybook.flush(True)
    if field is not None:
        field.focus({"preventScroll": True})
