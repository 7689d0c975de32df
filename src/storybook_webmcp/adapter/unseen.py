"""Turns off what Storybook does only for a person, in a preview that nobody looks at."""

from collections.abc import Awaitable, Callable
from typing import Any, Final

from js_browser import Object, Promise, Proxy, Reflect
from js_dom import Document, Window
from storybook_webmcp.adapter.preview import NO_STORY, PreviewApi, channel_in, preview_in, when_set
from storybook_webmcp.adapter.quick_scan import quicken_scans
from storybook_webmcp.adapter.story_page import OWN_SCREENS
from storybook_webmcp.browser.dom import inline_style, select_all
from storybook_webmcp.browser.values import at

# Storybook and many projects look for the first in the user agent, and `isChromatic()` the second.
_TEST_RUNNER: Final = " StorybookTestRunner"
_CHROMATIC: Final = " Chromatic"


def _keep_animations(page: Document) -> None:
    """In a test, Storybook adds sheets that turn off every transition, which a snapshot must see.

    It does so at once in its phase "completing", so no code of the story's runs meanwhile.
    """
    names = ["appendChild", "removeChild"]

    def restore(_nothing: None) -> None:
        for name in names:
            Reflect.deleteProperty(page.head, name)

    for name in names:
        Reflect.set(page.head, name, lambda: None)
    Promise.resolve(None).then(restore)


def announce_a_test(window: Window, api: PreviewApi, is_chromatic: bool) -> None:
    """Storybook then waits for no animation, and projects skip their demos."""
    agent = window.navigator.userAgent + _TEST_RUNNER + (_CHROMATIC if is_chromatic else "")
    Object.defineProperty(window.Navigator.prototype, "userAgent", {"get": lambda: agent})
    api.on_phase(lambda phase: _keep_animations(window.document) if phase == "completing" else None)


def before_start(
    window: Window, api: PreviewApi, before_scan: Callable[[], Awaitable[None]]
) -> None:
    """Call it before the window's scripts run."""

    def on_axe(axe: object) -> None:
        # axe sets its global first, and its methods after.
        Promise.resolve(None).then(lambda _: quicken_scans(axe, window.document, before_scan))

    def on_features(features: object) -> None:
        # Highlights measure every element after each change of the page, though none is shown.
        Reflect.set(features, "highlight", False)

    def refuse(call: Any) -> None:
        # Each story asks the server for its source, and would wait on timers for an answer.
        sender = {"runtimeId": "", "clientId": ""}
        reply = {**sender, "serviceId": call.serviceId, "callId": call.callId, "error": {}}
        channel_in(window).emit("services:command-error", reply)

    when_set(window, "axe", on_axe)
    when_set(window, "FEATURES", on_features)
    # Each would be laid out, in fonts of its own, between any two stories.
    api.on("setGlobals", lambda _raw: show_own_screens(window.document, False))
    api.on("services:command-invoke", refuse)


def after_start(window: Window) -> None:
    """It then sends nothing, to its parent or the server.

    We hear its events at their source, and turning them into text is a fifth of a run's work.
    """
    channel_in(window).transports = []
    # Its spinner hides the page after 100 ms. A story that mounts then can take no focus.
    at(preview_in(window), "view").showPreparingStory = lambda _options: None
    selections = at(preview_in(window), "selectionStore")

    def select(real: object, this: object, given: list[object]) -> None:
        # Each new address makes the browser draw its toolbar, which costs as much as a story.
        if at(given[0], "storyId") == NO_STORY:
            selections.selection = given[0]
        else:
            Reflect.apply(real, this, given)

    selections.setSelection = Proxy(selections.setSelection, {"apply": select})


def show_own_screens(page: Document, are_shown: bool) -> None:
    """In a picture, a crash is Storybook's error screen."""
    for screen in select_all(page, OWN_SCREENS):
        inline_style(screen).display = "" if are_shown else "none"
