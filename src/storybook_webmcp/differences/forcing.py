"""Makes a page look as it would in a scenario, by rewriting its rules for a moment."""

from collections.abc import Callable
from typing import Final

from js_dom import CSSMediaRule, CSSStyleRule, CSSStyleSheet, Document, Element, Window
from storybook_webmcp.browser.dom import Root, roots_of, select_all, window_of
from storybook_webmcp.core.styles.queries import Scenario, holds, leaves_of
from storybook_webmcp.core.styles.states import ELSEWHERE, able_to_be, as_if, is_state
from storybook_webmcp.core.text import unique
from storybook_webmcp.preview.elements import ancestors_of
from storybook_webmcp.preview.sheets import contents_of

_MARK: Final = "data-webmcp-as"
# An element's ancestors are in these with it.
_SPREADING: Final = [":hover", ":active", ":focus-within"]
_STILL: Final = "*, ::before, ::after { transition: none !important }"


def _holders(state: str, target: Element, scenario: Scenario) -> list[Element]:
    """Where another element must be in it, the nearest that can be: a group, a peer or a child."""
    around = ancestors_of(target)
    if state in _SPREADING:
        before = [x for x in [target.previousElementSibling] if x and state not in scenario]
        return [*around, *before]
    near = [one for above in around for one in [above, *select_all(above, "*")]]
    return [one for one in near if one.matches(able_to_be(state))][:1]


class Forced:
    """Always `end` it."""

    def __init__(self, page: Document, scenario: Scenario, targets: list[Element]) -> None:
        self._undo: list[Callable[[], object]] = []
        self._roots = roots_of(page)
        self._scenario = scenario
        self._states = unique([x.removesuffix(ELSEWHERE) for x in scenario if is_state(x)])
        for state in self._states:
            for holder in [x for target in targets for x in _holders(state, target, scenario)]:
                self.mark(holder, state)
        for contents in [one for root in self._roots for one in contents_of(root)]:
            for rule in [one["rule"] for one in contents.blocks if self._states]:
                if rule is not None:
                    self._rewrite_selector(rule)
            for media in contents.media:
                self._rewrite_query(media, window_of(page))
        self.add_rules(_STILL)

    def mark(self, element: Element, word: str) -> str:
        """Gives a selector of the elements with that mark."""
        element.setAttribute(_MARK, f"{element.getAttribute(_MARK) or ''} {word}")
        self._undo.append(lambda: element.removeAttribute(_MARK))
        return f'[{_MARK}~="{word}"]'

    def add_rules(self, text: str) -> None:
        sheet = window_of(self._roots[0]).CSSStyleSheet()
        sheet.replaceSync(text)
        for root in self._roots:
            self._adopt(root, sheet)

    def end(self) -> None:
        while self._undo:
            self._undo.pop()()

    def _adopt(self, root: Root, sheet: CSSStyleSheet) -> None:
        def drop() -> None:
            root.adoptedStyleSheets = [one for one in root.adoptedStyleSheets if one is not sheet]

        root.adoptedStyleSheets.append(sheet)
        self._undo.append(drop)

    def _rewrite_selector(self, rule: CSSStyleRule) -> None:
        def form(state: str, able: str) -> str:
            """An attribute is as specific as a pseudo-class."""
            return (
                able
                if state.startswith(":not")
                else f'[{_MARK}~="{state.removesuffix(ELSEWHERE)}"]'
            )

        written = rule.selectorText

        def restore() -> None:
            rule.selectorText = written

        forced = as_if(written, [x + end for x in self._states for end in ["", ELSEWHERE]], form)
        if forced != written:
            rule.selectorText = forced
            self._undo.append(restore)

    def _rewrite_query(self, rule: CSSMediaRule, view: Window) -> None:
        written = rule.media.mediaText

        def restore() -> None:
            rule.media.mediaText = written

        now = {leaf: view.matchMedia(leaf).matches for leaf in leaves_of("@media " + written)}
        would_hold = holds("@media " + written, self._scenario, now)
        if would_hold != holds("@media " + written, {}, now):
            rule.media.mediaText = "all" if would_hold else "not all"
            self._undo.append(restore)
