"""What a story leaves behind in a second preview, so that the next one starts clean."""

from typing import Any, Final

from js_browser import Number, Object, String, WeakSet
from storybook_webmcp.browser.dom import listed, select_all

# What several stories leave is a library's, and a new frame would come to have it too.
_USUAL_FROM: Final = 3
_STORYBOOKS_OWN: Final = ["axe", "IS_REACT_ACT_ENVIRONMENT", "STORYBOOK_HOOKS_CONTEXT"]
_TRACE_LENGTH: Final = 100
_OUTSIDE_THE_STORY: Final = "head > :is(style, link[rel=stylesheet]), body > :not(.sb-wrapper)"


def _attributes(element: Any) -> dict[str, str]:
    return {String(one.name): String(one.value) for one in listed(element.attributes)}


class Leftovers:
    """Made when a story's file has been imported, and before the story renders."""

    def __init__(self, document: Any) -> None:
        self._document = document
        self._window = document.defaultView
        self._elements = WeakSet()
        for element in select_all(document, _OUTSIDE_THE_STORY):
            self._elements.add(element)
        self._keys = {one: True for one in [*Object.keys(self._window), *_STORYBOOKS_OWN]}
        self._attributes = [
            (one, _attributes(one)) for one in [document.documentElement, document.body]
        ]
        self._first_timer = self._next_timer()

    def _next_timer(self) -> int:
        """A window numbers its timers in order."""
        return int(Number(self._window.setTimeout(lambda: None)))

    def _undo(self) -> None:
        for timer in range(self._first_timer, self._next_timer()):
            self._window.clearTimeout(timer)
        for element, before in self._attributes:
            for name in _attributes(element):
                element.removeAttribute(name)
            for name, value in before.items():
                element.setAttribute(name, value)

    def clear(self, counts: dict[str, int]) -> bool:
        """Once the story is unmounted. False where only a new frame would be clean.

        `counts` has how many of the run's stories have left each trace.
        """
        # In any other mode Storybook hides all that is in the body.
        self._document.body.className = "sb-show-main"
        traces = [key for key in Object.keys(self._window) if key not in self._keys]
        for element in select_all(self._document, _OUTSIDE_THE_STORY):
            if not self._elements.has(element):
                if Number(element.offsetWidth) * Number(element.offsetHeight) > 1:
                    return False
                # Bundlers and style libraries label theirs, and add them for good.
                if element.sheet and not Object.keys(element.dataset):
                    traces.append(String(element.outerHTML)[:_TRACE_LENGTH])
        self._undo()
        for trace in traces:
            counts[trace] = counts.get(trace, 0) + 1
        return all(counts[trace] >= _USUAL_FROM for trace in traces)
