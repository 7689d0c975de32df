"""Storybook's Manager: its events, pages and values, and the requests that change them."""

from collections.abc import Callable
from typing import Any, Final, cast

from js_browser import Number, Proxy, String, globalThis, undefined
from js_react import flushSync
from js_storybook import Api, Badge, Button, addons, useTheme
from storybook_webmcp.adapter.args import keep_functions
from storybook_webmcp.adapter.core.kit import Kit
from storybook_webmcp.adapter.events import KINDS, to_event
from storybook_webmcp.adapter.own_preview import own_document
from storybook_webmcp.adapter.preview import PREVIEW_FRAME, preview_frame
from storybook_webmcp.adapter.story_data import is_disabled, withheld_among
from storybook_webmcp.adapter.story_index import Index, read_index, read_page, served_index
from storybook_webmcp.browser.internal_errors import attempt
from storybook_webmcp.browser.values import at, detach, keys_of, read_each, tag_of, text_of
from storybook_webmcp.core.compilers.globals import takes_any_size
from storybook_webmcp.core.json_value import as_text
from storybook_webmcp.core.maybe import Maybe
from storybook_webmcp.core.names import ADDON_ID
from storybook_webmcp.core.preview.events import Event
from storybook_webmcp.core.search.search import component_of
from storybook_webmcp.core.state import Page, Reading

# How the id of a composed Storybook's frame starts.
_REF_FRAME: Final = "storybook-ref-"


def _patch(values: dict[str, Maybe]) -> dict[str, object]:
    return {name: undefined if value is None else value["value"] for name, value in values.items()}


def is_dev() -> bool:
    return String(globalThis.CONFIG_TYPE) == "DEVELOPMENT"


class Storybook:
    def __init__(self, api: object) -> None:
        # For the adapter alone.
        self.api = cast(Api, api)
        numbers = String(self.api.getCurrentVersion().version).split(".")
        # The major and the minor.
        self.version = [int(Number(one)) for one in numbers[:2]]
        self._flushes = 0

    def listen(self, receive: Callable[[Event], None]) -> None:
        def deliver(envelope: Any, payloads: Any) -> None:
            name: str = envelope.type
            from_manager = envelope.source is None
            ref = as_text(detach(envelope.refId))
            if from_manager and name != "updateGlobals":
                ref = as_text(detach(at(self.api.getCurrentStoryData(), "refId")))
            target = text_of(at(payloads[0], "options", "target"))
            if from_manager and (target == PREVIEW_FRAME or target.startswith(_REF_FRAME)):
                ref = "" if target == PREVIEW_FRAME else target.removeprefix(_REF_FRAME)
            page = None if ref else own_document()
            event: Event = {**to_event(name, payloads[0], ref, page), "fromManager": from_manager}
            if event["kind"] == "args-requested":
                parameters = at(self.story_data(event["storyId"]), "parameters")
                event["withheld"] = withheld_among(parameters, [payloads[0].updatedArgs])
            receive(event)

        def on_event(_target: object, envelope: Any, payloads: Any) -> None:
            attempt("Following " + String(envelope.type), lambda: deliver(envelope, payloads))

        # The channel tells which preview sent an event only through the listener's `this`.
        listener = Proxy(on_event, {"apply": on_event})
        for name in KINDS:
            addons.getChannel().on(name, listener)

    async def flush(self, rerender: bool) -> None:
        """Ends once the getters are current. They lag events until React has committed.

        Storybook 11 skips the commit for an equal value, which is enough for all but a new route.
        """
        self._flushes += 1 if rerender else 0
        await self.api.setAddonState(ADDON_ID, self._flushes)

    def takes_any_size(self) -> bool:
        return takes_any_size(self.version)

    def detects_changes(self) -> bool:
        return self.version >= [10, 6]

    def kit(self) -> Kit:
        return {
            "Badge": Badge,
            "Button": Button,
            "useTheme": useTheme,
            # On Storybook 9 a coloured badge is pale in both themes, and its text too faint.
            "badgeStyle": {"color": "#2e3438"} if self.version[0] < 10 else {},
        }

    def is_read_only(self) -> bool:
        return bool(detach(at(addons.getConfig(), "webmcp", "readOnly")))

    def story_data(self, story_id: str) -> Any:
        ref = self.ref_of(story_id)
        own_id = story_id[len(ref) + 1 :] if ref else story_id
        return self.api.getData(own_id, ref or undefined)

    def ref_of(self, story_id: str) -> str:
        # As Storybook's router splits a path: a story's own id has no underscore.
        ref = "_".join(story_id.split("_")[:-1])
        return ref if ref in keys_of(self.api.getRefs()) else ""

    def current_page(self) -> Page | None:
        return read_page(self.api.getCurrentStoryData())

    def page(self, story_id: str) -> Page | None:
        return read_page(self.story_data(story_id))

    def routed_id(self) -> str | None:
        """The id in the URL, "" before there is one, and None on a page such as the settings."""
        parts = String(self.api.getUrlState().path).split("/")[1:]
        if len(parts) > 1 and parts[0] in ("story", "docs"):
            return parts[1]
        return None if "".join(parts) else ""

    def has_dropped_previews(self) -> bool:
        """Storybook 10 and 11 unmount them on a page such as the settings, with no event."""
        return preview_frame() is None and self.routed_id() is None

    def loading_refs(self) -> list[str]:
        refs = self.api.getRefs()
        checked = ("lazy", "auto-inject")
        return [ref for ref in keys_of(refs) if String(refs[ref].type) not in checked]

    def has_index(self) -> bool:
        return self.api.getIndex is None or self.api.getIndex() is not None

    async def index(self) -> Index | None:
        # Storybook 9 has no getter for its index, so we read the file that it reads.
        local = await served_index() if self.api.getIndex is None else self.api.getIndex()
        return None if local is None else read_index(local.entries, self.api.getRefs())

    def uses_docgen(self) -> bool:
        flag = "docgenServer" if self.version[0] > 10 else "experimentalDocgenServer"
        return bool(detach(at(globalThis.FEATURES, flag)))

    def component_id(self) -> str:
        return component_of(self.api.getCurrentStoryData().id)

    def is_disabled(self) -> bool:
        return is_disabled(self.api.getCurrentStoryData().parameters)

    def args(self, story_id: str, initial: bool) -> dict[str, Reading]:
        return read_each(at(self.story_data(story_id), "initialArgs" if initial else "args"))

    def globals(self) -> dict[str, Reading]:
        return read_each(self.api.getGlobals())

    def user_globals(self) -> dict[str, Reading]:
        """Without what the story on screen pins."""
        return read_each(self.api.getUserGlobals())

    def select(self, story_id: str) -> None:
        story = self.story_data(story_id)
        # Until React commits, Storybook can write the old story back into the URL.
        flushSync(lambda: self.api.selectStory(story.id, undefined, {"ref": story.refId}))

    def shares_current_id(self, story_id: str) -> bool:
        return at(self.api.getCurrentStoryData(), "id") is self.story_data(story_id).id

    def tell_preview(self, story_id: str) -> None:
        story = self.story_data(story_id)
        options = {"target": story.refId or "storybook_internal"}
        self.api.emit(
            "setCurrentStory", {"storyId": story.id, "viewMode": "story", "options": options}
        )

    def _addressed(self, story_id: str) -> object:
        """Unless a request names its frame, it goes to whichever preview is on screen."""
        ref = self.ref_of(story_id)
        return {
            "id": self.story_data(story_id).id,
            "refId": _REF_FRAME + ref if ref else PREVIEW_FRAME,
        }

    def update_args(self, story_id: str, values: dict[str, Maybe]) -> None:
        self.send_args(story_id, _patch(values))

    def send_args(self, story_id: str, patch: dict[str, object]) -> None:
        if not self.ref_of(story_id):
            objects = [name for name in patch if tag_of(patch[name]) in ("Object", "Array")]
            keep_functions(story_id, objects)
        self.api.updateStoryArgs(self._addressed(story_id), patch)

    def reset_args(self, story_id: str, names: list[str]) -> None:
        self.api.resetStoryArgs(self._addressed(story_id), names)

    def update_globals(self, values: dict[str, Maybe]) -> None:
        self.api.updateGlobals(_patch(values))

    def remount(self, story_id: str) -> None:
        story = self.story_data(story_id)
        self.api.emit("forceRemount", {"storyId": story.id, "options": {"target": story.refId}})

    def highlight(self, selectors: list[str]) -> None:
        """In place of our last highlight. Storybook removes it when the story renders again."""
        self.api.emit("storybook/highlight/remove", ADDON_ID)
        if selectors:
            self.api.emit("storybook/highlight/add", {"id": ADDON_ID, "selectors": selectors})
