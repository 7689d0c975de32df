"""Reads what a docs page shows only after a click: its other tabs, and the rest of a long union."""

import re
from collections.abc import Awaitable, Callable
from typing import Final, TypeAlias, cast

from js_browser import Reflect
from js_dom import Element, HTMLElement
from storybook_webmcp.adapter.docs.markdown import read_as, to_markdown
from storybook_webmcp.browser.dom import select_all, style_of, window_of
from storybook_webmcp.core.text import one_line

# Ends once the page has stopped changing.
Settle: TypeAlias = Callable[[], Awaitable[None]]

# The id is that of Storybook's older tabs.
_PANEL: Final = "[role=tabpanel],#panel-tab-content"
# Storybook's menu of the tabs that do not fit has the role too.
_TAB: Final = "[role=tab]:not(#addons-menu-button)"
_BUBBLES: Final = {"bubbles": True}
# Nothing but its words marks the props table's button.
_SHOW_MORE = re.compile(r"Show [0-9]+ more\.\.\.")


def _own(region: Element, selector: str) -> list[Element]:
    """Not those of an embedded story, nor of a tab panel further down."""
    home = region.closest(_PANEL)
    return [
        one
        for one in select_all(region, selector)
        if one.closest(".sb-story") is None and (one.parentElement or one).closest(_PANEL) is home
    ]


async def _unfold_unions(region: Element, settle: Settle) -> None:
    buttons = [
        one
        for one in _own(region, ".docblock-argstable td :is(summary, button):not(:has(*))")
        if _SHOW_MORE.fullmatch(one.textContent or "") is not None
    ]
    unions = [(one.closest("details") or one).parentElement or one for one in buttons]
    for button in buttons:
        cast("HTMLElement", button).click()
    if buttons:
        await settle()
    for union in unions:
        read_as(union, ", ".join([one.textContent or "" for one in select_all(union, "span")]))


def _open_panel(region: Element, tab_list: Element) -> Element | None:
    """The first one shown after the list. Many tabs name theirs by no `aria-controls`."""
    after = [
        one
        for one in _own(region, "[role=tablist]," + _PANEL)
        if one is tab_list or (one.matches(_PANEL) and style_of(one).display != "none")
    ]
    place = after.index(tab_list) + 1 if tab_list in after else len(after)
    return after[place] if place < len(after) else None


async def _read_tab(region: Element, tab_list: Element, tab: Element, settle: Settle) -> str:
    label = f"**Tab: {one_line(tab.textContent or '')}**\n\n"
    # A link would take the frame away.
    if not tab.matches("[href]"):
        # Some libraries' tabs open on the press, and others on the click.
        press = Reflect.construct(window_of(tab).MouseEvent, ["mousedown", _BUBBLES])
        tab.dispatchEvent(press)
        cast("HTMLElement", tab).click()
        await settle()
    panel = _open_panel(region, tab_list)
    if panel is None or tab.matches("[href], [aria-selected=false]"):
        return label + "(It could not be opened.)"
    await unfold(panel, settle)
    return label + to_markdown(panel)


async def unfold(region: Element, settle: Settle) -> None:
    """After this, `to_markdown(region)` has all of it."""
    await _unfold_unions(region, settle)
    for tab_list in _own(region, "[role=tablist]"):
        if _open_panel(region, tab_list) is not None:
            tabs = select_all(tab_list, _TAB)
            texts: list[str] = []
            for tab in tabs:
                texts.append(await _read_tab(region, tab_list, tab, settle))
            read_as(tab_list, "\n\n".join(texts))
            last = _open_panel(region, tab_list)
            if last is not None:
                read_as(last, "")
