"""The Controls panel: which rows it has, and what its fields show."""

import re
from typing import cast

from js_browser import Promise, globalThis, undefined
from js_dom import HTMLInputElement, document
from storybook_webmcp.adapter.docgen import Docgen, merged_rows
from storybook_webmcp.adapter.manager import Storybook
from storybook_webmcp.adapter.story_data import hidden_rows, read_arg_types, read_controls
from storybook_webmcp.browser.delivery import after_delivery
from storybook_webmcp.browser.values import at, keys_of
from storybook_webmcp.core.state import ArgType, ControlsSource

_SPACES = re.compile(r"[ \t\r\n\xa0]+")


def hidden_by_conditions(storybook: Storybook) -> list[str]:
    """Far cheaper than `read_panel`. Conditions are hand-written, so docgen adds none."""
    story = storybook.api.getCurrentStoryData()
    rows = at(story, "argTypes")
    conditions = {name: at(rows, name, "if") for name in keys_of(rows)}
    return list(hidden_rows(conditions, at(story, "args") or {}, storybook.api.getGlobals()).keys())


def read_panel(storybook: Storybook, docgen: Docgen | None) -> ControlsSource:
    """The current story's rows, made as the Controls panel makes them."""
    story = storybook.api.getCurrentStoryData()
    rows = story.argTypes
    declared = keys_of(rows)
    if docgen is not None:
        rows = merged_rows(story, docgen["payload"])
        declared.extend(keys_of(at(docgen["payload"], "argTypes")))
    source = read_controls(story, rows, declared, storybook.api.getGlobals())
    if at(globalThis.FEATURES, "controls") is False:
        source["panelDisabled"] = True
    return source


def preview_arg_types(storybook: Storybook) -> dict[str, ArgType]:
    """The types by which the preview reads args from a URL. It never sees docgen's."""
    story = storybook.api.getCurrentStoryData()
    infers = storybook.uses_docgen() and storybook.version[0] > 10
    return read_arg_types(merged_rows(story, undefined) if infers else story.argTypes)


def _field_in_use(names: list[str]) -> HTMLInputElement | None:
    """The JSON editor is left alone: it is the one that writes its text when it loses focus."""
    focused = cast("HTMLInputElement | None", document.activeElement)
    ids = ["control-" + _SPACES.sub("-", name) for name in names]
    if focused is None or focused.id not in ids:
        return None
    is_json = "JSON" in (focused.getAttribute("placeholder") or "")
    return None if is_json else focused


async def _redraw_around(storybook: Storybook, field: HTMLInputElement) -> None:
    """A field ignores new values while it has the focus."""
    field.blur()
    await storybook.flush(True)
    field.focus({"preventScroll": True})


def show_in_controls(storybook: Storybook, names: list[str]) -> None:
    """Else the person's next keystroke brings the old value back."""
    if field := _field_in_use(names):
        Promise.resolve(_redraw_around(storybook, field))
    elif storybook.version[0] > 10:
        # It draws the panel again only if something else changes too, such as the URL.
        after_delivery(lambda: Promise.resolve(storybook.flush(True)))
