"""Storybook's Manager: a thin translation that holds its version differences."""

from collections.abc import Callable
from typing import Any, Final, TypedDict, cast

from js_browser import Number, Proxy, String, fetch, globalThis, undefined
from js_react import flushSync
from js_storybook import (
    MINIMAL_VIEWPORTS,
    Api,
    Badge,
    Button,
    addons,
    manager_api,
    mergeServiceArgTypes,
    types,
    useTheme,
)
from storybook_webmcp.adapter.args import keep_functions
from storybook_webmcp.adapter.events import KINDS, to_event
from storybook_webmcp.adapter.preview import PREVIEW_FRAME, preview_frame, preview_in
from storybook_webmcp.adapter.story_data import (
    hidden_rows,
    is_disabled,
    read_arg_types,
    read_controls,
    read_feature_parameters,
    withheld_among,
)
from storybook_webmcp.adapter.story_index import Index, read_index, read_page
from storybook_webmcp.browser.internal_errors import attempt
from storybook_webmcp.browser.values import (
    at,
    detach,
    keys_of,
    message_of,
    read_each,
    tag_of,
    text_of,
)
from storybook_webmcp.core.json_value import JsonObject, as_names, as_object, as_text
from storybook_webmcp.core.maybe import Maybe
from storybook_webmcp.core.names import ADDON_ID
from storybook_webmcp.core.panel_model.kit import Kit
from storybook_webmcp.core.preview.events import Event
from storybook_webmcp.core.state import (
    ArgType,
    ControlsSource,
    GlobalsSource,
    Page,
    Reading,
)

SNIPPET_RENDERED: Final = "storybook/docs/snippet-rendered"
# How the id of a composed Storybook's frame starts.
_REF_FRAME: Final = "storybook-ref-"
# What docgen reports for stories that only have a `render`. That is no fault.
_NO_COMPONENT: Final = "No component found"
# Each feature, how the id of its toolbar tool starts, and whether docs pages have that tool.
_TOOLBAR: Final = [
    ("viewport", "storybook/viewport", False),
    ("backgrounds", "storybook/background", True),
    ("outline", "storybook/outline", True),
    ("themes", "storybook/themes", True),
    ("vision", "storybook/a11y", False),
]


class Docgen(TypedDict):
    """A component's props from Storybook's docgen service. Only the adapter reads `payload`."""

    payload: object
    problem: str


def _patch(values: dict[str, Maybe]) -> dict[str, object]:
    return {name: undefined if value is None else value["value"] for name, value in values.items()}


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


def default_viewports() -> JsonObject:
    return as_object(detach(MINIMAL_VIEWPORTS))


def is_dev() -> bool:
    return String(globalThis.CONFIG_TYPE) == "DEVELOPMENT"


async def _served_index() -> Any:
    response = await fetch("./index.json").catch(lambda _error: None)
    return await response.json() if response is not None and response.ok else None


class Storybook:
    def __init__(self, api: Api) -> None:
        self._api = api
        self._flushes = 0

    def listen(self, receive: Callable[[Event], None]) -> None:
        def deliver(envelope: Any, payloads: Any) -> None:
            name: str = envelope.type
            from_manager = envelope.source is None
            ref = as_text(detach(envelope.refId))
            if from_manager and name != "updateGlobals":
                ref = as_text(detach(at(self._api.getCurrentStoryData(), "refId")))
            target = text_of(at(payloads[0], "options", "target"))
            if from_manager and (target == PREVIEW_FRAME or target.startswith(_REF_FRAME)):
                ref = "" if target == PREVIEW_FRAME else target.removeprefix(_REF_FRAME)
            page = None if ref else at(preview_frame(), "contentDocument")
            event: Event = {**to_event(name, payloads[0], ref, page), "fromManager": from_manager}
            if event["kind"] == "args-requested":
                parameters = at(self._data(event["storyId"]), "parameters")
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
        await self._api.setAddonState(ADDON_ID, self._flushes)

    def _version(self, part: int) -> int:
        return int(Number(String(self._api.getCurrentVersion().version).split(".")[part]))

    def major(self) -> int:
        return self._version(0)

    def takes_any_size(self) -> bool:
        return self.major() > 10 or (self.major() == 10 and self._version(1) >= 2)

    def detects_changes(self) -> bool:
        return self.major() > 10 or (self.major() == 10 and self._version(1) >= 6)

    def kit(self) -> Kit:
        return {
            "Badge": Badge,
            "Button": Button,
            "useTheme": useTheme,
            # On Storybook 9 a coloured badge is pale in both themes, and its text too faint.
            "badgeStyle": {"color": "#2e3438"} if self.major() < 10 else {},
        }

    def is_read_only(self) -> bool:
        return bool(detach(at(addons.getConfig(), "webmcp", "readOnly")))

    def _data(self, story_id: str) -> Any:
        ref = self.ref_of(story_id)
        own_id = story_id[len(ref) + 1 :] if ref else story_id
        return self._api.getData(own_id, ref or undefined)

    def ref_of(self, story_id: str) -> str:
        # As Storybook's router splits a path: a story's own id has no underscore.
        ref = "_".join(story_id.split("_")[:-1])
        return ref if ref in keys_of(self._api.getRefs()) else ""

    def current_page(self) -> Page | None:
        return read_page(self._api.getCurrentStoryData())

    def page(self, story_id: str) -> Page | None:
        return read_page(self._data(story_id))

    def routed_id(self) -> str | None:
        """The id in the URL, "" before there is one, and None on a page such as the settings."""
        parts = String(self._api.getUrlState().path).split("/")[1:]
        if len(parts) > 1 and parts[0] in ("story", "docs"):
            return parts[1]
        return None if "".join(parts) else ""

    def has_dropped_previews(self) -> bool:
        """Storybook 10 and 11 unmount them on a page such as the settings, with no event."""
        return preview_frame() is None and self.routed_id() is None

    def loading_refs(self) -> list[str]:
        refs = self._api.getRefs()
        checked = ("lazy", "auto-inject")
        return [ref for ref in keys_of(refs) if String(refs[ref].type) not in checked]

    def has_index(self) -> bool:
        return self._api.getIndex is None or self._api.getIndex() is not None

    async def _local_index(self) -> Any:
        if self._api.getIndex is not None:
            return self._api.getIndex()
        # Storybook 9 has no getter for its index, so we read the file that it reads.
        return await _served_index()

    async def is_indexed(self, story_id: str) -> bool:
        """By the server, which knows of a saved file before the Manager does."""
        return at(await _served_index(), "entries", story_id) is not None

    async def index(self) -> Index | None:
        local = await self._local_index()
        if local is None:
            return None
        index: Index = {"entries": [], "docs": [], "checkable": [], "unavailable": []}
        read_index(local.entries, "", index)
        refs = self._api.getRefs()
        for ref in keys_of(refs):
            if refs[ref].index is None:
                index["unavailable"].append(ref)
            else:
                read_index(refs[ref].index, ref, index)
        return index

    def uses_docgen(self) -> bool:
        flag = "docgenServer" if self.major() > 10 else "experimentalDocgenServer"
        return bool(detach(at(globalThis.FEATURES, flag)))

    def component_id(self) -> str:
        return String(self._api.getCurrentStoryData().id).split("--")[0]

    def watch_docgen(self, component: str, receive: Callable[[Docgen], None]) -> Callable[[], None]:
        def deliver(state: Any) -> None:
            if state.isInitialLoading is not True:
                # Only the error's name: its message quotes the story's source.
                failure = at(state.data, "error", "name") or at(state.error, "message")
                problem = as_text(detach(failure))
                receive(
                    {"payload": state.data, "problem": "" if problem == _NO_COMPONENT else problem}
                )

        try:
            service = manager_api.getService("core/docgen", {"internal": True})
            stop: Callable[[], None] = service.queries.docgen.subscribe({"id": component}, deliver)
        except Exception as error:
            receive({"payload": undefined, "problem": message_of(error)})
            return lambda: None
        return stop

    async def story_docs(self, component: str) -> Any:
        service = manager_api.getService("core/story-docs", {"internal": True})
        return await service.queries.storyDocs.loaded({"id": component, "scope": "all"})

    def story_data(self, story_id: str) -> Any:
        return self._data(story_id)

    def last_snippet(self) -> Any:
        return at(addons.getChannel().last(SNIPPET_RENDERED), "0")

    def raw_user_globals(self) -> object:
        return self._api.getUserGlobals()

    def own_preview(self) -> Any:
        return preview_in(at(preview_frame(), "contentWindow"))

    def is_disabled(self) -> bool:
        return is_disabled(self._api.getCurrentStoryData().parameters)

    def hidden_by_conditions(self) -> list[str]:
        """Far cheaper than `controls`. Conditions are hand-written, so docgen adds none."""
        story = self._api.getCurrentStoryData()
        rows = at(story, "argTypes")
        conditions = {name: at(rows, name, "if") for name in keys_of(rows)}
        return list(hidden_rows(conditions, at(story, "args") or {}, self._api.getGlobals()).keys())

    def controls(self, docgen: Docgen | None) -> ControlsSource:
        """The current story's rows, made as the Controls panel makes them."""
        story = self._api.getCurrentStoryData()
        rows = story.argTypes
        declared = keys_of(rows)
        if docgen is not None:
            rows = merged_rows(story, docgen["payload"])
            declared.extend(keys_of(at(docgen["payload"], "argTypes")))
        source = read_controls(story, rows, declared, self._api.getGlobals())
        if at(globalThis.FEATURES, "controls") is False:
            source["panelDisabled"] = True
        return source

    def preview_arg_types(self) -> dict[str, ArgType]:
        """The types by which the preview reads args from a URL. It never sees docgen's."""
        story = self._api.getCurrentStoryData()
        infers = self.uses_docgen() and self.major() > 10
        return read_arg_types(merged_rows(story, undefined) if infers else story.argTypes)

    def args(self, story_id: str, initial: bool) -> dict[str, Reading]:
        return read_each(at(self._data(story_id), "initialArgs" if initial else "args"))

    def globals(self) -> dict[str, Reading]:
        return read_each(self._api.getGlobals())

    def user_globals(self) -> dict[str, Reading]:
        """Without what the story on screen pins."""
        return read_each(self._api.getUserGlobals())

    def _features(self, is_story: bool) -> list[str]:
        hidden = at(addons.getConfig(), "toolbar")
        tools = keys_of(self._api.getElements(types.TOOL))
        shown = [tool for tool in tools if at(hidden, tool, "hidden") is not True]
        # Older versions of addon-a11y have the tool, but keep its state out of the globals.
        has_vision = "vision" in keys_of(self._api.getGlobals())
        return [
            feature
            for feature, prefix, on_docs in _TOOLBAR
            if (is_story or on_docs)
            and (feature != "vision" or has_vision)
            and any(tool.startswith(prefix) for tool in shown)
        ]

    def _themes(self) -> JsonObject:
        registered = addons.getChannel().last("storybook/themes/REGISTER_THEMES")
        return as_object(detach(at(registered, "0")))

    def default_theme(self) -> str:
        return as_text(self._themes().get("defaultTheme"))

    def globals_source(self, is_story: bool) -> GlobalsSource:
        return {
            "globalTypes": as_object(detach(self._api.getGlobalTypes())),
            "globals": self.globals(),
            "pinned": keys_of(self._api.getStoryGlobals()),
            "parameters": read_feature_parameters(
                at(self._api.getCurrentStoryData(), "parameters")
            ),
            "features": self._features(is_story),
            "defaultViewports": default_viewports(),
            "themes": as_names(self._themes().get("themes")),
            "defaultTheme": self.default_theme(),
            "storybookMajor": self.major(),
            "storybookMinor": self._version(1),
        }

    def select(self, story_id: str) -> None:
        story = self._data(story_id)
        # Until React commits, Storybook can write the old story back into the URL.
        flushSync(lambda: self._api.selectStory(story.id, undefined, {"ref": story.refId}))

    def shares_current_id(self, story_id: str) -> bool:
        return at(self._api.getCurrentStoryData(), "id") is self._data(story_id).id

    def tell_preview(self, story_id: str) -> None:
        story = self._data(story_id)
        options = {"target": story.refId or "storybook_internal"}
        self._api.emit(
            "setCurrentStory", {"storyId": story.id, "viewMode": "story", "options": options}
        )

    def _addressed(self, story_id: str) -> object:
        """Unless a request names its frame, it goes to whichever preview is on screen."""
        ref = self.ref_of(story_id)
        return {"id": self._data(story_id).id, "refId": _REF_FRAME + ref if ref else PREVIEW_FRAME}

    def update_args(self, story_id: str, values: dict[str, Maybe]) -> None:
        self.send_args(story_id, _patch(values))

    def send_args(self, story_id: str, patch: dict[str, object]) -> None:
        if not self.ref_of(story_id):
            objects = [name for name in patch if tag_of(patch[name]) in ("Object", "Array")]
            keep_functions(story_id, objects)
        self._api.updateStoryArgs(self._addressed(story_id), patch)

    def reset_args(self, story_id: str, names: list[str]) -> None:
        self._api.resetStoryArgs(self._addressed(story_id), names)

    def update_globals(self, values: dict[str, Maybe]) -> None:
        self._api.updateGlobals(_patch(values))

    def remount(self, story_id: str) -> None:
        story = self._data(story_id)
        self._api.emit("forceRemount", {"storyId": story.id, "options": {"target": story.refId}})

    def changed_stories(self) -> list[str]:
        statuses = manager_api.experimental_getStatusStore(ADDON_ID).getAll()
        return [one for one in keys_of(statuses) if statuses[one]["storybook/change-detection"]]

    def open_own_panel(self) -> None:
        self._api.setSelectedPanel(ADDON_ID + "/panel")
        self._api.togglePanel(True)

    def highlight(self, selectors: list[str]) -> None:
        """In place of our last highlight. Storybook removes it when the story renders again."""
        self._api.emit("storybook/highlight/remove", ADDON_ID)
        if selectors:
            self._api.emit("storybook/highlight/add", {"id": ADDON_ID, "selectors": selectors})


def connect(api: object) -> Storybook:
    return Storybook(cast(Api, api))
