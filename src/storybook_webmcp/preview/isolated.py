"""A run's preview in a browser: a hidden frame that shows stories one after another."""

from typing import Final, TypedDict

from storybook_webmcp.adapter.preview import NO_STORY, PreviewApi
from storybook_webmcp.adapter.unseen import after_start, before_start
from storybook_webmcp.browser.large_pages import in_turn
from storybook_webmcp.core.checks.lag import lag_of, with_delays
from storybook_webmcp.core.checks.observation import Observation, is_scanned
from storybook_webmcp.core.deadline import Deadline
from storybook_webmcp.core.json_value import JsonObject
from storybook_webmcp.core.limits import MOST_STORY_MS, QUIET_MS
from storybook_webmcp.core.maybe import some
from storybook_webmcp.core.preview.state import has_failed, is_dead, is_idle
from storybook_webmcp.core.runs.previews import CheckRequest, Reset
from storybook_webmcp.preview.hidden_frame import HiddenFrame
from storybook_webmcp.preview.isolation.leftovers import Leftovers
from storybook_webmcp.preview.isolation.storage import StorageCopy
from storybook_webmcp.preview.snapshot.replay import Replay
from storybook_webmcp.preview.snapshot.story import add_snapshot, fonts_loaded

# A cold dev server may be slow to hand out the file, which is no fault of the story's.
_IMPORT_MS: Final = 60000
_UNMOUNT_MS: Final = 12000
_FONTS_MS: Final = 5000


class IsolationSettings(TypedDict):
    # What each story starts with.
    storage: StorageCopy
    # Storybook is 10.2 or later.
    takesAnySize: bool
    # The most that one story may take to render and play: with no progress, and with it.
    stuckMs: float
    storyMs: float


class IsolatedPreview:
    """A `RunPreview`. `deadline` is that of the whole run."""

    def __init__(
        self, settings: IsolationSettings, global_values: JsonObject, deadline: Deadline
    ) -> None:
        self._settings = settings
        self._global_values = global_values
        self._deadline = deadline
        self._has_started = False
        self._leftovers: Leftovers | None = None
        self._has_changed_globals = False
        self._replay: Replay | None = None
        self.frame = HiddenFrame(settings["storage"], self._on_api)
        self.session = self.frame.session

    async def check(self, request: CheckRequest) -> Observation:
        if not self._has_started:
            await self._start()
        if request.get("takesSnapshot") and self._replay is None:
            self._replay = Replay(self.frame.document().defaultView, request.get("before"))
        seen, delays = await with_delays(lambda: self._observe(request), self._deadline)
        seen["lag"] = lag_of(delays, self.session.state, seen["outcome"], self._settings["storyMs"])
        has_failed_scan = seen["scan"] is not None and not is_scanned(seen)
        if seen["outcome"]["status"] != "ok" or has_failed_scan:
            await self.frame.require_server(self._deadline)
        if has_failed(self.session.state) or has_failed_scan:
            self.frame.require_files()
        return seen

    async def reset(self) -> Reset:
        state = self.session.state
        if is_dead(state) or not is_idle(state) or state["code"]["saves"] > 0:
            return {"isClean": False, "error": ""}
        is_unmounted = await self._show(NO_STORY, QUIET_MS * 2, MOST_STORY_MS)
        if is_dead(state):
            return {"isClean": False, "error": self.session.outcome(NO_STORY)["message"]}
        leftovers = self._leftovers
        self._leftovers = None
        self.frame.poll()
        is_clean = is_unmounted and (leftovers is None or leftovers.clear())
        return {"isClean": is_clean and not self._has_changed_globals, "error": ""}

    async def saves(self) -> int:
        return self.session.state["code"]["saves"]

    async def close(self) -> None:
        self.session.close()
        await self.frame.storage.discarded()

    async def _start(self) -> None:
        await self.frame.started(self._deadline)
        self._has_started = True
        after_start(self.frame.element.contentWindow)
        values = self._global_values
        self.session.set_values("", {}, {name: some(value) for name, value in values.items()})

    async def _observe(self, request: CheckRequest) -> Observation:
        settings = self._settings
        has_ended = await self._show(request["storyId"], settings["stuckMs"], settings["storyMs"])
        watch = self._deadline.part(MOST_STORY_MS if has_ended else 0)
        seen = await self.session.observe(watch, lambda: False)

        async def take_snapshot() -> None:
            watch.signal.throwIfAborted()
            secrets = self.session.state["secrets"]
            add_snapshot(seen, self.frame.document(), secrets, request.get("before"))

        if self._replay is not None:
            await watch.part(_FONTS_MS).within(lambda: fonts_loaded(self.frame.document()))
            await in_turn(self.frame.document(), take_snapshot)
            if "snapshot" in seen:
                seen["snapshot"]["seeds"] = self._replay.seeds
        return seen

    async def _show(self, story_id: str, patience: float, most: float) -> bool:
        """False where the story does not come to an end."""
        state = self.session.state

        def is_imported() -> bool:
            return is_dead(state) or (state["storyId"] == story_id and state["stage"] != "selected")

        self.session.show(story_id)
        importing = self._deadline.part(_UNMOUNT_MS if story_id == NO_STORY else _IMPORT_MS)
        return await importing.until(
            is_imported, self.session.waiters
        ) and await self.session.until_idle(patience, self._deadline.part(most))

    def _on_api(self, api: PreviewApi) -> None:
        def on_imported() -> None:
            if self._replay is not None:
                self._replay.begin_story()
            self._leftovers = Leftovers(self.frame.document(), self.frame.storage)

        def on_globals_requested() -> None:
            self._has_changed_globals = self._has_changed_globals or self._leftovers is not None

        before_start(self.frame.element.contentWindow, api)
        api.on_imported(on_imported)
        api.on_globals_requested(on_globals_requested)
        api.on_viewport(self._settings["takesAnySize"], lambda size: self.frame.resize(size))
