"""Lets `:focus` and its variants match an element that has only a simulated focus.

The element and its ancestors get an attribute, and each such selector is made to accept it.
"""

from typing import Final

from js_browser import WeakSet
from js_dom import Element
from storybook_webmcp.browser.dom import Root, host_of, root_of
from storybook_webmcp.browser.values import is_new_to
from storybook_webmcp.core.styles.focus_marks import FOCUS_MARK, accepting_the_mark
from storybook_webmcp.preview.elements import ancestors_of
from storybook_webmcp.preview.sheets import contents_of

_WITHIN: Final = "data-webmcp-focus-within"
# axe builds its selectors from attributes, but not from one with a value this long.
_MARK: Final = "simulated by storybook-addon-webmcp"


class FocusStyles:
    def __init__(self) -> None:
        self._marked: list[Element] = []
        self._roots: list[Root] = []
        self._rewritten = WeakSet()

    def mark(self, element: Element | None) -> None:
        """Moves the marks to this element, or with None removes them."""
        for one in self._marked:
            one.removeAttribute(FOCUS_MARK)
            one.removeAttribute(_WITHIN)
        self._marked = []
        self._roots = []
        # The host of the element's shadow root has the focus too.
        holder = element
        while holder is not None:
            holder.setAttribute(FOCUS_MARK, _MARK)
            holder = host_of(root_of(holder))
        for one in ancestors_of(element):
            one.setAttribute(_WITHIN, _MARK)
            self._marked.append(one)
            if root_of(one) not in self._roots:
                self._roots.append(root_of(one))
        self.rewrite_sheets()

    def rewrite_sheets(self) -> None:
        """Cheap where no rule has been added."""
        for contents in [one for root in self._roots for one in contents_of(root)]:
            blocks = contents.blocks if is_new_to(self._rewritten, contents) else []
            for rule in [one["rule"] for one in blocks if ":focus" in one["selector"]]:
                if rule is not None:
                    rule.selectorText = accepting_the_mark(rule.selectorText)
