"""A view is one reading of the page on screen: its values, and what can be edited in it.

It is built when needed and never kept, so it cannot fall behind Storybook.
"""

from typing import TypedDict

from storybook_webmcp.core.compilers.controls import Controls, compile_controls, control_value
from storybook_webmcp.core.compilers.field import Field
from storybook_webmcp.core.compilers.globals import Globals, compile_globals
from storybook_webmcp.core.masking.mask import mask_copies
from storybook_webmcp.core.maybe import Maybe, some
from storybook_webmcp.core.state import ControlsSource, GlobalsSource, Page, Reading


class View(TypedDict):
    page: Page | None
    # The story has `parameters.webmcp.disable`.
    disabled: bool
    controlsSource: ControlsSource
    globalsSource: GlobalsSource
    controls: Controls
    globals: Globals
    # Why the controls may be incomplete, or "".
    warning: str


def no_controls() -> ControlsSource:
    return {
        "argTypes": {},
        "args": {},
        "initialArgs": {},
        "hidden": {},
        "filtered": [],
        "panelDisabled": False,
        "excluded": [],
        "secrets": [],
    }


def no_globals() -> GlobalsSource:
    return {
        "globalTypes": {},
        "globals": {},
        "initialGlobals": {},
        "pinned": [],
        "parameters": {},
        "features": [],
        "defaultViewports": {},
        "themes": [],
        "defaultTheme": "",
        "version": [0, 0],
    }


def compile_view(
    page: Page | None, controls: ControlsSource, globals_source: GlobalsSource
) -> View:
    return {
        "page": page,
        "disabled": False,
        "controlsSource": controls,
        "globalsSource": globals_source,
        "controls": compile_controls(controls),
        "globals": compile_globals(globals_source),
        "warning": "",
    }


def empty_view(page: Page | None) -> View:
    return compile_view(page, no_controls(), no_globals())


def page_id(view: View) -> str:
    return "" if view["page"] is None else view["page"]["id"]


def arg_in(field: Field, args: dict[str, Reading]) -> Maybe:
    return some(control_value(field, args[field["name"]])) if field["name"] in args else None


def masked_value(field: Field, value: Maybe, secrets: list[str]) -> Maybe:
    """A value as a result may give it. A choice is never masked, since its options are listed."""
    return (
        value if value is None or "options" in field else some(mask_copies(value["value"], secrets))
    )
