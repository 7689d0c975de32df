"""The args inside the person's own preview, which has what the Manager's copies have lost."""

from collections.abc import Callable
from typing import Any

from js_browser import Object
from js_dom import URL
from storybook_webmcp.adapter.own_preview import own_document, own_window
from storybook_webmcp.adapter.preview import channel_in, preview_in
from storybook_webmcp.browser.internal_errors import attempt
from storybook_webmcp.browser.values import at, detach, keys_of, tag_of
from storybook_webmcp.core.json_value import canonical, same


def _store() -> Any:
    return at(preview_in(own_window()), "storyStoreValue", "args")


def edited_among(args: Any, initial: Any) -> dict[str, object]:
    return {
        name: args[name]
        for name in [*keys_of(initial), *keys_of(args)]
        if not same(detach(args[name]), detach(at(initial, name)))
    }


def edited_args() -> dict[str, dict[str, object]]:
    """Of every story that the preview has loaded, those on docs pages too."""
    held = at(_store(), "argsByStoryId")
    return {
        story_id: edited_among(held[story_id], _store().initialArgsByStoryId[story_id])
        for story_id in keys_of(held)
    }


def before_unload(listener: Callable[[], None]) -> None:
    """While the preview still has its args. Adding a listener twice adds it once."""
    if inner := own_window():
        inner.addEventListener("pagehide", listener)


def initial_values_of_url_args(story_id: str) -> dict[str, object]:
    """A preview that starts gives its first story the args in its URL, whoever they were for."""
    page = own_document()
    pairs = (page and URL(page.URL).searchParams.get("args")) or ""
    names = [pair.split(":")[0].split(".")[0].split("[")[0] for pair in pairs.split(";") if pair]
    return {name: at(_store(), "initialArgsByStoryId", story_id, name) for name in names}


async def load_story(story_id: str) -> bool:
    """Without showing it. A preview throws on args for a story that it has not loaded."""
    try:
        await preview_in(own_window()).loadStory({"storyId": story_id})
    except Exception:
        return False
    return True


def _data_of(raw: Any) -> object:
    """Less its functions, as the channel would deliver it."""
    if tag_of(raw) == "Array":
        return [_data_of(item) for item in Object.values(raw)]
    if tag_of(raw) != "Object":
        return raw
    return {key: _data_of(raw[key]) for key in keys_of(raw) if not callable(raw[key])}


def _paired(old: list[Any], new: list[Any]) -> list[tuple[Any, Any]]:
    """Each item with its former self: an equal one, or else the one that it took the place of."""
    equals: dict[str, list[Any]] = {}
    texts = [canonical(detach(_data_of(item))) for item in old]
    for text, item in zip(reversed(texts), reversed(old)):  # noqa: B905 - no keyword arguments.
        equals.setdefault(text, []).append(item)
    pairs: list[tuple[Any, Any]] = []
    edited: list[Any] = []
    for item in new:
        candidates = equals.get(canonical(detach(item)), [])
        if candidates:
            pairs.append((candidates.pop(), item))
        else:
            edited.append(item)
    gone = [item for at_, item in enumerate(old) if any(x is item for x in equals[texts[at_]])]
    return [*pairs, *(list(zip(gone, edited)) if len(gone) == len(edited) else [])]  # noqa: B905


def _copy_functions(old: Any, new: Any) -> None:
    if tag_of(old) == tag_of(new) == "Array":
        for former, item in _paired(Object.values(old), Object.values(new)):
            _copy_functions(former, item)
    elif tag_of(old) == tag_of(new) == "Object":
        for key in keys_of(old):
            if callable(old[key]) and key not in keys_of(new):
                new[key] = old[key]
            else:
                _copy_functions(old[key], new[key])


def keep_functions(story_id: str, names: list[str]) -> None:
    """The channel drops functions, so they are put back as the next write of these args arrives."""
    channel = channel_in(own_window())
    listeners = None if channel is None else channel.listeners("updateStoryArgs")

    def mend(patch: Any) -> None:
        for name in names:
            _copy_functions(at(_store(), "argsByStoryId", story_id, name), patch[name])

    def on_write(payload: Any) -> None:
        if payload.storyId is story_id and names[0] in keys_of(payload.updatedArgs):
            channel.off("updateStoryArgs", on_write)
            attempt("Keeping an arg's functions", lambda: mend(payload.updatedArgs))

    if names and listeners is not None:
        # Ahead of the preview's own listener.
        listeners.unshift(on_write)
