"""The snippet that Storybook's Code panel shows for a story."""

from typing import Any, Final

from js_storybook import addons
from storybook_webmcp.adapter.docs.frame import DocsFrame
from storybook_webmcp.adapter.manager import Storybook
from storybook_webmcp.browser.promises import Deferred
from storybook_webmcp.browser.values import at, detach, message_of, text_of
from storybook_webmcp.core.json_value import same
from storybook_webmcp.core.text import plain_message

_RENDERED: Final = "storybook/docs/snippet-rendered"
# A snippet can follow the end of the render: it may be formatted, or come from the dev server.
_LATE_MS: Final = 3000


def has_snippet(storybook: Storybook, story: Any) -> bool:
    """Storybook's own rule. Without the docgen service, only addon-docs makes snippets."""
    docs = at(story.parameters, "docs")
    kind = text_of(at(docs, "source", "type"))
    follows_args = kind == "dynamic" or (kind != "code" and bool(story.parameters["__isArgsStory"]))
    can_make = storybook.uses_docgen() or (bool(at(docs, "renderer")) and not story.usesMount)
    return follows_args and can_make and not at(docs, "source", "code")


def shown_snippet(data: Any) -> Any:
    """The person's last snippet, if it was made for this story with the args that it has now."""
    last = at(addons.getChannel().last(_RENDERED), "0")
    is_current = at(last, "id") is data.id and same(detach(last.args), detach(data.args))
    return last if is_current else None


async def rendered_snippet(frame: DocsFrame, story: Any) -> Any:
    """`{source, warning}`. Most renderers make the snippet only by rendering the story."""
    made: Deferred[Any] = Deferred()

    def give_up(why: str, patience: float) -> None:
        warning = "Storybook made no snippet" + why
        frame.after(patience, lambda: made.resolve({"warning": warning}))

    def fail(error: object) -> None:
        cause = at(error, "title") or plain_message(message_of(error))
        give_up(f", since the story threw: {text_of(cause)}.", _LATE_MS / 10)

    frame.channel.on(_RENDERED, made.resolve)
    frame.channel.on("storyFinished", lambda _payload: give_up(".", _LATE_MS))
    callbacks = {"showMain": lambda: None, "showError": fail, "showException": fail}
    root = frame.document.getElementById("storybook-root")
    frame.preview.renderStoryToElement(story, root, callbacks, {})
    return await made.promise
