"""The events of a move of the focus, for where the browser raises none."""

from js_browser import Reflect
from js_dom import Element
from storybook_webmcp.browser.dom import window_of


def _dispatch(target: Element | None, names: list[str], related: Element | None) -> None:
    if target is not None:
        for name in names:
            options = {"bubbles": name != names[0], "composed": True, "relatedTarget": related}
            event = Reflect.construct(window_of(target).FocusEvent, [name, options])
            target.dispatchEvent(event)


def dispatch_blur(old: Element | None, new: Element | None) -> None:
    _dispatch(old, ["blur", "focusout"], new)


def dispatch_focus(old: Element | None, new: Element | None) -> None:
    _dispatch(new, ["focus", "focusin"], old)
