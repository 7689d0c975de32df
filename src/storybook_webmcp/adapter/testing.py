"""A preview's own `storybook/test`, so that a step does just what a play function will."""

from collections.abc import Awaitable
from typing import Any, Protocol, TypeAlias

from js_browser import Object, Reflect
from js_dom import Document, Element
from storybook_webmcp.adapter.core.query import Query
from storybook_webmcp.browser.dom import Root, document_of, window_of
from storybook_webmcp.browser.values import at, keys_of, read_each

# For each arg that is an `fn()`, the arguments of its calls so far.
SpyCalls: TypeAlias = dict[str, list[object]]


class User(Protocol):
    """user-event. It remembers where the pointer is."""

    def clear(self, element: Element) -> Awaitable[None]: ...
    def click(self, element: Element) -> Awaitable[None]: ...
    def hover(self, element: Element) -> Awaitable[None]: ...
    def keyboard(self, keys: str) -> Awaitable[None]: ...
    def selectOptions(self, element: Element, option: Element) -> Awaitable[None]: ...  # noqa: N802


def _test_module(document: Document) -> Any:
    return at(window_of(document), "__STORYBOOK_MODULE_TEST__")


def new_user(document: Document) -> User:
    """Not the instrumented one, whose calls the Interactions panel would take for a play's."""
    navigator = window_of(document).navigator
    clipboard = Reflect.getOwnPropertyDescriptor(navigator, "clipboard")
    user: User = _test_module(document).uninstrumentedUserEvent.setup({"delay": None})
    # Setting up replaces the clipboard for good, and the person may want theirs.
    if clipboard is None:
        Reflect.deleteProperty(navigator, "clipboard")
    else:
        Object.defineProperty(navigator, "clipboard", clipboard)
    return user


def query_all(root: Root | Element, query: Query) -> list[Element]:
    instrumented = _test_module(document_of(root))["queryAllBy" + query["by"]]
    found: list[Element] = instrumented["__originalFn__"](root, query["value"], query["options"])
    return found


def _story_render(document: Document) -> Any:
    return at(document.defaultView, "__STORYBOOK_PREVIEW__", "currentRender")


def has_play_function(document: Document) -> bool:
    return at(_story_render(document), "story", "playFunction") is not None


def spy_calls(document: Document) -> SpyCalls:
    args = at(_story_render(document), "story", "initialArgs")
    return {
        name: Object.values(args[name].mock.calls)
        for name in keys_of(args)
        if at(args[name], "_isMockFunction") is True
    }


def has_other_args(document: Document) -> bool:
    """The story is drawn with args that it was not written with."""
    story = at(_story_render(document), "story")
    args = _story_render(document).store.args.get(story.id)
    return read_each(args) != read_each(story.initialArgs)
