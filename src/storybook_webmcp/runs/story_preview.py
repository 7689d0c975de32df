"""Checks stories one after another in one preview: a hidden frame, or a page of the command."""

from collections.abc import Callable
from math import inf
from typing import Final, Protocol

from js_browser import Promise
from js_dom import Element, Window, document
from storybook_webmcp.adapter.comparing import ComparingParameters, comparing_parameters
from storybook_webmcp.adapter.preview import NO_STORY, PreviewApi
from storybook_webmcp.adapter.unseen import after_start, announce_a_test, before_start
from storybook_webmcp.browser.clock import real_date
from storybook_webmcp.browser.dom import window_of
from storybook_webmcp.browser.large_pages import in_turn
from storybook_webmcp.core.checks.observation import is_scanned
from storybook_webmcp.core.checks.outcome import has_rendered, outcome_of, with_caveat
from storybook_webmcp.core.deadline import Deadline
from storybook_webmcp.core.json_value import JsonObject
from storybook_webmcp.core.limits import MOST_STORY_MS, QUIET_MS
from storybook_webmcp.core.masking.mask import mask_text
from storybook_webmcp.core.maybe import some
from storybook_webmcp.core.preview.settling import has_stale_scan
from storybook_webmcp.core.preview.state import has_failed, is_dead, is_idle, withheld_from_results
from storybook_webmcp.differences.capture import IGNORED, Capture
from storybook_webmcp.differences.closed_roots import note_closed_roots
from storybook_webmcp.differences.core.comparison import comparison_of
from storybook_webmcp.differences.core.snapshot import Box, Screenshot
from storybook_webmcp.differences.listing import listings_of
from storybook_webmcp.differences.sheet_text import note_inserted_rules
from storybook_webmcp.differences.state_pictures import add_state_pictures
from storybook_webmcp.differences.story import look_at
from storybook_webmcp.preview.masker import Masker
from storybook_webmcp.preview.offscreen import Offscreen
from storybook_webmcp.runs.core.finishing import Finishing
from storybook_webmcp.runs.core.previews import (
    CheckRequest,
    PreviewSettings,
    Replay,
    Reset,
    Seen,
    bare_seen,
)
from storybook_webmcp.runs.leftovers import Leftovers
from storybook_webmcp.runs.randomness import Randomness
from storybook_webmcp.runs.surroundings import PageSurroundings
from storybook_webmcp.runs.timers import Timers

# A cold dev server may be slow to hand out the file, which is no fault of the story's.
_IMPORT_MS: Final = 60000
_UNMOUNT_MS: Final = 12000
_MOST_SCANS: Final = 2


class Host(Protocol):
    """What differs between a hidden frame and a page."""

    async def set_up(self, size: list[str], media: JsonObject) -> None: ...

    def checkpoint(self) -> Callable[[], bool]:
        """Returns the way back to this storage, which says whether that was possible."""

    async def is_loading(self, idle_ms: float) -> bool:
        """Of what no script can see, such as an `import()`."""

    async def picture(
        self, ignored: list[str], width: str, targets: list[Element]
    ) -> tuple[Screenshot, list[Box]] | None:
        """With the boxes of `targets`. `width` is the page's for this once, or ""."""


class _Instruments:
    """What is put into a preview's window before its scripts run."""

    def __init__(
        self, window: Window, preview: Offscreen, host: Host, replay: Replay | None
    ) -> None:
        self.timers = Timers(window, real_date() if replay is None else replay["time"])
        self.clock = self.timers.clock
        self.randomness = None if replay is None else Randomness(window, replay["seed"])
        self.page = PageSurroundings(preview, window, self.clock, host.is_loading)


class StoryPreview:
    """Give `on_window` to its `Offscreen`. `deadline` is that of the whole run."""

    def __init__(
        self,
        settings: PreviewSettings,
        host: Host,
        preview: Callable[[], Offscreen],
        deadline: Deadline,
    ) -> None:
        self._settings = settings
        self._host = host
        self._preview = preview
        self._deadline = deadline
        self._installed: list[_Instruments] = []
        self._has_started = False
        self._withheld: set[str] = set()
        self._has_changed_globals = False
        self._sizing: Promise[None] = Promise.resolve(None)
        # The rest is of the story in hand.
        self._replay = settings["replay"]
        self._leftovers: Leftovers | None = None
        self._is_playing = False
        self._was_called = False
        self._finishing: Finishing | None = None
        self._running: Promise[None] | None = None
        self._finished_at = -inf

    def on_window(self, window: Window, api: PreviewApi) -> None:
        settings = self._settings
        self._installed.append(
            _Instruments(window, self._preview(), self._host, settings["replay"])
        )
        announce_a_test(window, api, settings["actsAsChromatic"])
        before_start(window, api, self._before_scan)
        note_closed_roots(window)
        note_inserted_rules(window)
        api.on_imported(lambda: self._begin_story(window))
        api.on_globals_requested(self._on_globals_requested)
        api.on_viewport(settings["takesAnySize"], lambda size: self._set_up(window, size))
        api.before_each_story(lambda: self._sizing, self._on_story_called)
        api.on_phase(self._on_phase)

    def used(self) -> list[str]:
        """What its stories have drawn on that no list of loaded files shows."""
        return sorted(self._instruments().page.used) if self._installed else []

    def has_secret(self, url: str) -> bool:
        """An excluded value or a password of one of its stories."""
        return mask_text(url, sorted(self._withheld)) != url

    async def check(self, request: CheckRequest) -> Seen:
        preview, settings = self._preview(), self._settings
        session, state = preview.session, preview.session.state
        if not self._has_started:
            await self._start()
        self._replay = request["replay"]
        self._restart_numbers("import")
        session.report("watch-began")
        try:
            if await self._show(request["storyId"], settings["stuckMs"], settings["storyMs"]):
                await self._come_to_rest()
            seen = await self._see(request)
        finally:
            session.report("watch-ended")
        observation = seen["observation"]
        self._withheld.update(withheld_from_results(state))
        has_failed_scan = observation["scan"] is not None and not is_scanned(observation)
        if observation["outcome"]["status"] != "ok" or has_failed_scan:
            await preview.require_server(self._deadline)
        if has_failed(state) or has_failed_scan:
            preview.require_files()
        return seen

    async def reset(self) -> Reset:
        session = self._preview().session
        state = session.state
        if is_dead(state) or not is_idle(state) or state["code"]["saves"] > 0:
            return {"isClean": False, "error": ""}
        self._instruments().clock.run_in_real_time()
        is_unmounted = await self._show(NO_STORY, QUIET_MS * 2, MOST_STORY_MS)
        if is_dead(state):
            return {"isClean": False, "error": session.outcome(NO_STORY)["message"]}
        leftovers, self._leftovers = self._leftovers, None
        self._instruments().timers.release()
        is_clean = is_unmounted and (leftovers is None or leftovers.clear())
        return {"isClean": is_clean and not self._has_changed_globals, "error": ""}

    def _instruments(self) -> _Instruments:
        return self._installed[-1]

    def _parameters(self) -> ComparingParameters:
        return comparing_parameters(window_of(self._preview().document()))

    async def _start(self) -> None:
        preview = self._preview()
        await preview.started(self._deadline)
        self._has_started = True
        after_start(window_of(preview.document()))
        values = self._settings["globals"]
        preview.session.set_values("", {}, {name: some(value) for name, value in values.items()})

    async def _show(self, story_id: str, patience: float, most: float) -> bool:
        """False where the story does not come to an end."""
        session = self._preview().session
        state = session.state

        def is_imported() -> bool:
            return is_dead(state) or (state["storyId"] == story_id and state["stage"] != "selected")

        self._finishing = None
        session.show(story_id)
        importing = self._deadline.part(_UNMOUNT_MS if story_id == NO_STORY else _IMPORT_MS)
        return await importing.until(is_imported, session.waiters) and await session.until_idle(
            patience, self._deadline.part(most)
        )

    def _begin_story(self, window: Window) -> None:
        instruments = self._instruments()
        instruments.clock.begin_story(real_date() if self._replay is None else self._replay["time"])
        self._is_playing = self._was_called = instruments.page.has_asked = False
        self._finished_at = -inf
        self._restart_numbers("loaders")
        self._leftovers = Leftovers(window.document, self._host.checkpoint())

    def _restart_numbers(self, stage: str) -> None:
        randomness = self._instruments().randomness
        if randomness is not None and self._replay is not None:
            randomness.restart(self._replay["seed"], stage)

    def _on_story_called(self) -> None:
        if not self._was_called:
            self._restart_numbers("story")
            self._instruments().clock.begin_drawing()
        self._was_called = True

    def _on_globals_requested(self) -> None:
        self._has_changed_globals = self._has_changed_globals or self._leftovers is not None

    def _set_up(self, window: Window, size: list[str]) -> None:
        media = comparing_parameters(window)["media"] if self._settings["actsAsChromatic"] else {}
        self._sizing = Promise.resolve(self._host.set_up(size, media))

    def _on_phase(self, phase: str) -> None:
        """A play function that sets args goes through the other phases while it plays."""
        if phase == "playing":
            self._is_playing = True
            self._instruments().clock.run_in_real_time()
        elif phase in ("played", "errored"):
            self._is_playing = False
        elif phase == "completing" and not self._is_playing:
            self._finish()

    def _finish(self) -> Promise[None]:
        instruments = self._instruments()

        async def run(finishing: Finishing) -> None:
            try:
                await finishing.run(self._deadline.part(MOST_STORY_MS))
            finally:
                self._running, self._finished_at = None, instruments.page.changed_at()

        if self._finishing is None:
            delay = self._parameters()["delayMs"] if self._settings["actsAsChromatic"] else 0
            self._finishing = Finishing(instruments.clock, instruments.page, delay)
        if self._running is None and self._finished_at != instruments.page.changed_at():
            # A stopped run is told by the wait that the check itself is in.
            self._running = Promise.resolve(run(self._finishing)).catch(lambda _error: None)
        return self._running or Promise.resolve(None)

    async def _before_scan(self) -> None:
        if self._running is not None:
            await self._running
            self._preview().watcher.report_scan()

    async def _come_to_rest(self) -> None:
        session, page = self._preview().session, self._instruments().page
        deadline = self._deadline.part(MOST_STORY_MS)
        for scans in range(_MOST_SCANS + 1):
            if page.has_crashed():
                return
            await self._finish()
            await session.until_idle(self._settings["stuckMs"], deadline)
            if scans == _MOST_SCANS or page.has_crashed() or not has_stale_scan(session.state):
                return
            await session.scan_again(deadline)

    async def _see(self, request: CheckRequest) -> Seen:
        self._deadline.signal.throwIfAborted()
        preview, instruments = self._preview(), self._instruments()
        session, render = preview.session, preview.session.state["render"]
        activity = render["activity"]
        outcome = with_caveat(outcome_of(session.state), "not-painted", document.hidden)
        seen = bare_seen(session.observation(outcome))
        is_late = (
            outcome["status"] == "play-failed"
            and activity["contentChangedAt"] > activity["playEndedAt"]
        )
        seen["wasOutrun"] = seen["wasOutrun"] or is_late
        seen["hasPlayed"] = render["play"] != "none"
        has_raced = self._finishing is not None and self._finishing.has_raced
        seen["mayVary"] = seen["hasPlayed"] or has_raced or instruments.page.has_asked
        if request["replay"] is not None and not is_dead(session.state):
            seen["isMoving"] = self._finishing is not None and self._finishing.is_moving()
            await self._add_snapshot(seen, request)
        if has_rendered(outcome) and self._finishing is not None:
            instruments.timers.has_thrown = False
            await self._finishing.run_late_timers()
            if instruments.timers.has_thrown or render["crash"] is not None:
                late = outcome_of(session.state)
                is_crash = late["status"] == "error" and not is_dead(session.state)
                return bare_seen(session.observation(late)) if is_crash else seen
        return seen

    async def _add_snapshot(self, seen: Seen, request: CheckRequest) -> None:
        preview, observation = self._preview(), seen["observation"]
        page, parameters = preview.document(), self._parameters()
        capture: Capture | None = None
        if observation["disabled"]:
            return
        if parameters["isLeftOut"]:
            seen["comparison"] = comparison_of("leftOut", "")
        elif has_rendered(observation["outcome"]) and request["replay"] is not None:
            secrets, time = preview.session.state["secrets"], request["replay"]["time"]
            capture, comparison = await in_turn(
                page, lambda: look_at(page, secrets, request["before"], time)
            )
            seen["snapshot"], seen["comparison"] = (
                None if capture is None else capture.snapshot,
                comparison,
            )
            seen["listings"] = listings_of(page, request["listed"], Masker(secrets))
            modes = parameters["modes"] if self._settings["actsAsChromatic"] else {}
            seen["variants"] = [{"name": name, "values": one} for name, one in modes.items()]
        # No mask can be trusted to find an excluded value in a picture.
        if observation["hasSecrets"]:
            return
        ignored = [*IGNORED, *parameters["ignored"]]
        taken = await self._host.picture(ignored, "", [])
        seen["screenshot"] = None if taken is None else taken[0]
        if request["posesChanges"] and capture is not None and seen["comparison"] is not None:
            await add_state_pictures(
                capture,
                seen["comparison"]["changes"],
                lambda width, targets: self._host.picture(ignored, width, targets),
            )
