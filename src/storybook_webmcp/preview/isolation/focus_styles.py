"""Lets `:focus` and its kin match an element that has only a simulated focus.

The element and its ancestors get an attribute, and each such selector is made to accept it.
"""

import re
from typing import Any, Final

from js_browser import String
from js_elements import Map
from storybook_webmcp.browser.dom import rule_count, rules_of, sheets_of

FOCUS_MARK: Final = "data-webmcp-focus"
_WITHIN: Final = "data-webmcp-focus-within"
# axe builds its selectors from attributes, but not from one with a value this long.
_MARK: Final = "simulated by storybook-addon-webmcp"
# Not the escaped colon of a class name such as `md\:focus\:ring`.
_PLAIN = re.compile(r"(?<!\\):focus(?![-a-z])")
_VISIBLE = re.compile(r"(?<!\\):focus-visible")
_INSIDE = re.compile(r"(?<!\\):focus-within")


def accepting_the_mark(selector: str) -> str:
    """An attribute is as specific as a pseudo-class, so the cascade stays as it was."""
    if ":focus" not in selector or FOCUS_MARK in selector:
        return selector
    selector = _PLAIN.sub(":is(:focus, [data-webmcp-focus])", selector)
    selector = _VISIBLE.sub(":is(:focus-visible, [data-webmcp-focus])", selector)
    return _INSIDE.sub(":is(:focus-within, [data-webmcp-focus-within])", selector)


def as_written(selector: str) -> str:
    for pseudo, mark in [("", ""), ("-visible", ""), ("-within", "-within")]:
        selector = selector.replace(f":is(:focus{pseudo}, [{FOCUS_MARK}{mark}])", f":focus{pseudo}")
    return selector


def _rewrite(rule: Any) -> None:
    if rule.selectorText and ":focus" in String(rule.selectorText):
        rule.selectorText = accepting_the_mark(String(rule.selectorText))
    for child in rules_of(rule.styleSheet or rule):
        _rewrite(child)


class FocusStyles:
    def __init__(self) -> None:
        self._marked: list[Any] = []
        self._roots: list[Any] = []
        # How many rules each sheet had when it was last rewritten.
        self._rewritten: Map[float] = Map()

    def mark(self, element: Any) -> None:
        """In place of the last element. None only takes the marks away."""
        for one in self._marked:
            one.removeAttribute(FOCUS_MARK)
            one.removeAttribute(_WITHIN)
        self._marked = []
        self._roots = []
        # The host of the element's shadow root has the focus too.
        holder = element
        while holder is not None:
            holder.setAttribute(FOCUS_MARK, _MARK)
            holder = holder.getRootNode().host
        while element is not None:
            element.setAttribute(_WITHIN, _MARK)
            self._marked.append(element)
            root = element.getRootNode()
            self._roots.extend([] if any(one is root for one in self._roots) else [root])
            element = element.assignedSlot or element.parentElement or root.host
        self.rewrite_sheets()

    def rewrite_sheets(self) -> None:
        """Cheap where no rule has been added."""
        for root in self._roots:
            for sheet in sheets_of(root):
                count = rule_count(sheet)
                if self._rewritten.get(sheet) != count:
                    self._rewritten.set(sheet, count)
                    _rewrite(sheet)
