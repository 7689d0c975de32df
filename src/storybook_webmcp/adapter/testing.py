"""A preview's own `storybook/test`, so that a step does just what a play function will."""

from collections.abc import Awaitable
from typing import Any, Protocol

from js_browser import Object, Reflect, String
from storybook_webmcp.browser.dom import listed
from storybook_webmcp.browser.values import at, keys_of, read_each
from storybook_webmcp.core.inspecting.play import Query


class User(Protocol):
    """user-event. It remembers where the pointer is."""

    def clear(self, element: object) -> Awaitable[None]: ...
    def click(self, element: object) -> Awaitable[None]: ...
    def hover(self, element: object) -> Awaitable[None]: ...
    def keyboard(self, keys: str) -> Awaitable[None]: ...
    def selectOptions(self, element: object, option: object) -> Awaitable[None]: ...  # noqa: N802


def _test_module(document: Any) -> Any:
    return document.defaultView["__STORYBOOK_MODULE_TEST__"]


def new_user(document: Any) -> User:
    """Not the instrumented one, whose calls the Interactions panel would take for a play's."""
    navigator = document.defaultView.navigator
    clipboard = Reflect.getOwnPropertyDescriptor(navigator, "clipboard")
    user: User = _test_module(document).uninstrumentedUserEvent.setup({"delay": None})
    # Setting up replaces the clipboard for good, and the person may want theirs.
    if clipboard is None:
        Reflect.deleteProperty(navigator, "clipboard")
    else:
        Object.defineProperty(navigator, "clipboard", clipboard)
    return user


def query_all(root: Any, query: Query) -> list[Any]:
    instrumented = _test_module(root.ownerDocument)["queryAllBy" + query["by"]]
    return listed(instrumented["__originalFn__"](root, query["value"], query["options"]))


def _story_render(document: Any) -> Any:
    return at(document.defaultView, "__STORYBOOK_PREVIEW__", "currentRender")


def has_play_function(document: Any) -> bool:
    return at(_story_render(document), "story", "playFunction") is not None


def spy_calls(document: Any) -> dict[str, list[Any]]:
    """For each arg that is an `fn()`, the arguments of its calls so far."""
    args = at(_story_render(document), "story", "initialArgs")
    return {
        String(name): listed(args[name].mock.calls)
        for name in keys_of(args)
        if at(args[name], "_isMockFunction") is True
    }


def has_other_args(document: Any) -> bool:
    """The story is drawn with args that it was not written with."""
    story = at(_story_render(document), "story")
    args = _story_render(document).store.args.get(story.id)
    return read_each(args) != read_each(story.initialArgs)
