"""Turns off what Storybook does only for a person, in a preview that nobody looks at."""

from typing import Any

from js_browser import Promise, Reflect
from storybook_webmcp.adapter.preview import PreviewApi, channel_in, when_set
from storybook_webmcp.adapter.quick_scan import quicken_scans
from storybook_webmcp.adapter.story_page import OWN_SCREENS
from storybook_webmcp.browser.dom import select_all


def before_start(window: Any, api: PreviewApi) -> None:
    """Call it before the window's scripts run."""

    def on_axe(axe: object) -> None:
        # axe sets its global first, and its methods after.
        Promise.resolve(None).then(lambda _: quicken_scans(axe, window.document))

    def on_features(features: object) -> None:
        # Highlights measure every element after each change of the page, though none is shown.
        Reflect.set(features, "highlight", False)

    def hide_own_screens(_event: object) -> None:
        # Each would be laid out, in fonts of its own, between any two stories.
        for screen in select_all(window.document, OWN_SCREENS):
            screen.style.display = "none"

    def refuse(call: Any) -> None:
        # Each story asks the server for its source, and would wait on timers for an answer.
        sender = {"runtimeId": "", "clientId": ""}
        reply = {**sender, "serviceId": call.serviceId, "callId": call.callId, "error": {}}
        channel_in(window).emit("services:command-error", reply)

    when_set(window, "axe", on_axe)
    when_set(window, "FEATURES", on_features)
    api.on("setGlobals", hide_own_screens)
    api.on("services:command-invoke", refuse)


def after_start(window: Any) -> None:
    """It then sends nothing, to its parent or the server.

    We hear its events at their source, and turning them into text is a fifth of a run's work.
    """
    channel_in(window).transports = []


def show_own_screens(page: Any) -> None:
    """For a picture, in which a crash is Storybook's error screen."""
    for screen in select_all(page, OWN_SCREENS):
        screen.style.display = ""
