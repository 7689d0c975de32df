"""Storybook's docgen service, which gives a component's props in the Manager."""

from collections.abc import Callable
from typing import Any, Final, TypedDict

from js_browser import undefined
from js_storybook import manager_api, mergeServiceArgTypes
from storybook_webmcp.browser.values import at, detach, message_of
from storybook_webmcp.core.json_value import as_text

# What docgen reports for stories that only have a `render`. That is no fault.
_NO_COMPONENT: Final = "No component found"


class Docgen(TypedDict):
    """A component's props from Storybook's docgen service. Only the adapter reads `payload`."""

    payload: object
    problem: str


def merged_rows(story: Any, payload: object) -> object:
    return mergeServiceArgTypes(
        {
            "payload": payload,
            "storyId": story.id,
            "parameters": story.parameters,
            "initialArgs": story.initialArgs,
            "customArgTypes": story.argTypes,
        }
    )


def watch_docgen(component: str, receive: Callable[[Docgen], None]) -> Callable[[], None]:
    def deliver(state: Any) -> None:
        if state.isInitialLoading is not True:
            # Only the error's name: its message quotes the story's source.
            failure = at(state.data, "error", "name") or at(state.error, "message")
            problem = as_text(detach(failure))
            receive({"payload": state.data, "problem": "" if problem == _NO_COMPONENT else problem})

    try:
        service = manager_api.getService("core/docgen", {"internal": True})
        stop: Callable[[], None] = service.queries.docgen.subscribe({"id": component}, deliver)
    except Exception as error:
        receive({"payload": undefined, "problem": message_of(error)})
        return lambda: None
    return stop


class DocgenFollower:
    """Follows one component at a time."""

    def __init__(self, changed: Callable[[], object]) -> None:
        self.latest: Docgen | None = None
        self._changed = changed
        self._component = ""
        self._stop: Callable[[], None] = lambda: None

    def follow(self, component: str) -> Docgen | None:
        """None until it has arrived."""
        if component != self._component:
            self._stop()
            self._component = component
            self.latest = None
            self._stop = watch_docgen(component, self._receive)
        return self.latest

    def _receive(self, docgen: Docgen) -> None:
        self.latest = docgen
        self._changed()
