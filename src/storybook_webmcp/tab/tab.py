"""The person's tab. Follows its events, and says when the screen can be read and what is on it."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from js_browser import Date, Promise, Reflect
from js_dom import URL, NavigationHistoryEntry, document, location, navigation
from storybook_webmcp.adapter.controls_panel import hidden_by_conditions, read_panel
from storybook_webmcp.adapter.docgen import DocgenFollower
from storybook_webmcp.adapter.manager import Storybook
from storybook_webmcp.adapter.preview_config import read_preview_config
from storybook_webmcp.adapter.sidebar import open_panel_from_marks
from storybook_webmcp.adapter.toolbar import read_toolbar
from storybook_webmcp.browser.clock import CLOCK
from storybook_webmcp.browser.internal_errors import attempt
from storybook_webmcp.core.checks.outcome import Outcome, pending, with_caveat
from storybook_webmcp.core.compilers.view import (
    View,
    compile_view,
    empty_view,
    no_controls,
    no_globals,
)
from storybook_webmcp.core.deadline import wake_all
from storybook_webmcp.core.limits import WAIT_MS
from storybook_webmcp.core.preview.events import FREQUENT, Event, new_event
from storybook_webmcp.core.preview.hot_updates import own_shared_error, runs_a_deleted_file
from storybook_webmcp.core.preview.state import Preview, has_failed, is_dead, tells_of
from storybook_webmcp.core.state import GlobalsSource, Page
from storybook_webmcp.core.text import short
from storybook_webmcp.preview.session import PreviewSession
from storybook_webmcp.preview.watcher import Watcher
from storybook_webmcp.tab.core.activity import Activity
from storybook_webmcp.tab.edit_keeper import EditKeeper
from storybook_webmcp.tab.failures import KnownFailures
from storybook_webmcp.tab.frame import OwnFrame
from storybook_webmcp.tab.jobs import Jobs

# After these, Storybook's getters are behind until its next commit.
_LAGGING = ["booted", "globals-updated", "missing"]
# These too can change which story is shown, or what can be edited in it.
_MAY_CHANGE_THE_VIEW = ["selected", "unchanged", "prepared", "docs-prepared"]

# A request on the channel, or a simulated click or key.
Act: TypeAlias = Literal["request", "input"]


class Tab:
    def __init__(self, storybook: Storybook) -> None:
        self.storybook = storybook
        self.activity = Activity(lambda: Date.now())
        self.jobs = Jobs(self.activity)
        self.failures = KnownFailures(self.activity)
        self.keeper = EditKeeper(storybook, self._send_own_request)
        # Told that the screen may have changed, that anything happened, and of the person's edits.
        self.observers: list[Callable[[], None]] = []
        self.waiters: list[Callable[[], None]] = []
        self._edit_listeners: list[Callable[[Event], None]] = []
        # Told just before each of our own acts, which it may refuse by raising.
        self.before_acting: Callable[[Act], None] = lambda _act: None
        self._acting = False
        self.flushing: Promise[None] | None = None
        self._flushes = 0
        # As the observers last saw it. None while there are none.
        self._hidden: list[str] | None = None
        self._frame = OwnFrame(storybook)
        # By composed Storybook, with the local one under "".
        self._sessions: dict[str, PreviewSession] = {}
        self.local = self.session("")
        self._docgen = DocgenFollower(lambda: Promise.resolve(self._publish_soon()))
        self.has_had_index = False
        # preview.js, as it was when this page loaded.
        self.first_config: Promise[str] | None = None
        storybook.listen(self._receive)
        self._catch_up()

    def _catch_up(self) -> None:
        """The addon loads on demand, so a story may be on screen already."""
        page = self.storybook.current_page()
        if page is not None and page["prepared"]:
            session = self.session(page["ref"])
            session.receive({**new_event("selected", 0), "storyId": page["id"]})
            session.receive({**new_event("unchanged", 0), "storyId": page["id"]})

    def watch(self) -> None:
        """Begins to watch the preview's frame and the URL. Only where WebMCP is on."""
        if not self._frame.watch(self._on_frame_event):
            self.local.report("reloading")
        self._follow_routes()
        self.failures.start()
        open_panel_from_marks(self.storybook)
        self.first_config = Promise.resolve(read_preview_config(self.storybook))

    def watcher_of(self, story_id: str) -> Watcher | None:
        return None if self.storybook.ref_of(story_id) else self._frame.watcher

    def reload(self, page: Page | None) -> None:
        """Loads the local preview again, for when no event could reach it or mend it."""
        if self._frame.watcher is not None:
            self.local.report("reloading")
            self._frame.reload(None if page is None or page["ref"] else page)

    def _on_frame_event(self, event: Event) -> None:
        local = self.local.state
        saves = local["code"]["saves"]
        self._receive(event)
        watcher = self._frame.watcher
        if watcher is None:
            return
        own_error = own_shared_error(local["code"])
        if own_error is not None and watcher.server is not None:
            watcher.server.let_through(own_error)
        # A preview whose start has failed, or is not over, takes no hot update.
        if local["code"]["saves"] > saves and (is_dead(local) or not watcher.has_started()):
            self.reload(self.storybook.current_page())
        elif runs_a_deleted_file(local["code"]) and local["stage"] != "booting":
            self.keeper.guard(WAIT_MS)
            self.reload(self.storybook.current_page())

    def _follow_routes(self) -> None:
        """Storybook emits nothing on going to its settings or to an unknown id."""

        def path_in(href: str) -> str | None:
            return URL(href).searchParams.get("path")

        def on_entry(change: object) -> None:
            left: NavigationHistoryEntry = Reflect.get(change, "from")
            if path_in(left.url or location.href) != path_in(location.href):
                self._flush(True)

        navigation.addEventListener("currententrychange", on_entry)

    def session(self, ref: str) -> PreviewSession:
        if ref not in self._sessions:
            frame = OwnFrame(self.storybook) if ref else self._frame
            self._sessions[ref] = PreviewSession(frame, CLOCK)
        return self._sessions[ref]

    def session_of(self, story_id: str) -> PreviewSession:
        return self.session(self.storybook.ref_of(story_id))

    def preview(self, ref: str) -> Preview:
        return self.session(ref).state

    def preview_of(self, story_id: str) -> Preview:
        return self.preview(self.storybook.ref_of(story_id))

    def losses(self, story_id: str) -> int:
        """Goes up with each load of the story's preview that discards edited args."""
        ref = self.storybook.ref_of(story_id)
        return max(self.preview(ref)["boots"], 1) - (0 if ref else self.keeper.reloads)

    def current_preview(self) -> Preview:
        return self.preview_of(self.storybook.routed_id() or "")

    def shown_id(self) -> str:
        """Of the story or docs page on screen, or ""."""
        page = self.storybook.current_page()
        return "" if page is None else page["id"]

    def has_left(self, story_id: str) -> bool:
        return not story_id or self.shown_id() != story_id

    def outcome(self, story_id: str) -> Outcome:
        """How its render stands, with no wait."""
        if self.has_left(story_id):
            return pending("left")
        outcome = self.session_of(story_id).outcome(story_id)
        return with_caveat(outcome, "not-painted", document.hidden)

    def on_person_edit(
        self, story_id: str, receive: Callable[[list[str]], None]
    ) -> Callable[[], None]:
        """Tells the paths, "args.*" for a reset of them all, until its result is called."""

        def listener(event: Event) -> None:
            group = "args." if event["kind"] == "args-requested" else "globals."
            if group == "globals." or event["storyId"] == story_id:
                receive([group + name for name in event.get("names", ["*"])])

        self._edit_listeners.append(listener)
        return lambda: self._edit_listeners.remove(listener)

    def as_ourselves(self, action: Callable[[], None]) -> None:
        self.before_acting("request")
        self._send_own_request(action)

    def _send_own_request(self, action: Callable[[], None]) -> None:
        """The channel tells its listeners at once, so our own requests are known by their time."""
        self._acting = True
        try:
            action()
        finally:
            self._acting = False

    def _receive(self, event: Event) -> None:
        session = self.session(event.get("ref", ""))
        kind = event["kind"]
        stage = session.state["stage"]
        session.receive(event)
        if kind in FREQUENT:
            return
        if not event.get("ref"):
            self.keeper.follow(session.state, event)
        self._frame.follow()
        is_request = kind in ("args-requested", "globals-requested")
        if is_request and event.get("fromManager") and not self._acting:
            for listener in self._edit_listeners:
                listener(event)
        if kind in _LAGGING:
            self._flush(False)
        elif kind == "configured":
            # The channel records an event, and the Manager reacts to it, after our listener.
            Promise.resolve(self._publish_soon())
        elif kind == "args-updated":
            # A value changes what can be edited only through an `if`.
            self._publish(
                not self.observers or hidden_by_conditions(self.storybook) != self._hidden
            )
        else:
            self._publish(kind in _MAY_CHANGE_THE_VIEW or session.state["stage"] != stage)

    async def _publish_soon(self) -> None:
        await Promise.resolve(None)
        attempt("Following the story", lambda: self._publish(True))

    def _flush(self, rerender: bool) -> None:
        if self.observers:
            self._flushes += 1
            self.flushing = Promise.resolve(self._publish_flushed(self._flushes, rerender))

    async def _publish_flushed(self, flush: int, rerender: bool) -> None:
        # A route change reaches React only after the browser has told us of it.
        await Promise.resolve(None)
        await self.storybook.flush(rerender)
        if flush == self._flushes:
            self.flushing = None
            self._frame.follow()
            if self.storybook.has_dropped_previews():
                for session in self._sessions.values():
                    session.report("removed")
            attempt("Following the story", lambda: self._publish(True))

    def _publish(self, view_changed: bool) -> None:
        if view_changed and self.flushing is None:
            self.has_had_index = self.has_had_index or self.storybook.current_page() is not None
            if self.has_had_index:
                self.failures.publish()
            self._hidden = hidden_by_conditions(self.storybook) if self.observers else None
            for observer in self.observers:
                observer()
        wake_all(self.waiters)

    def give_up(self) -> None:
        self.session_of(self.storybook.routed_id() or "").report("gave-up")
        self._publish(True)

    def shows(self, page: Page) -> bool:
        preview = self.preview(page["ref"])
        return preview["storyId"] == page["id"] and preview["stage"] == "ready" and page["prepared"]

    def has_failed(self, page: Page) -> bool:
        preview = self.preview(page["ref"])
        return tells_of(preview, page["id"]) and has_failed(preview)

    def is_readable(self, page: Page) -> bool:
        """The preview shows the page, and its controls are known."""
        if not self.shows(page):
            return False
        if not page["isStory"] or not self.storybook.uses_docgen():
            return True
        return self._docgen.follow(self.storybook.component_id()) is not None

    def is_decided(self) -> bool:
        """Nothing that `view` would tell is still loading."""
        page = self.storybook.current_page()
        if page is not None:
            return self.has_failed(page) or self.is_readable(page)
        routed = self.storybook.routed_id()
        local = self.local.state
        if routed is None:
            return True
        if self.storybook.ref_of(routed) in self.storybook.loading_refs():
            return False
        # The index has loaded if it knows the story that the preview chose.
        has_index = self.has_had_index or self.storybook.page(local["storyId"]) is not None
        return (routed != "" and has_index) or (has_failed(local) and local["storyId"] != routed)

    def globals_source(self, is_story: bool) -> GlobalsSource:
        return read_toolbar(self.storybook, is_story, self.local.state["globals"]["initial"])

    def view(self) -> View:
        """Between two stories, and in one that opts out, nothing can be edited."""
        page = self.storybook.current_page()
        if page is None or not self.is_readable(page):
            return empty_view(page)
        if self.storybook.is_disabled():
            return {**empty_view(page), "disabled": True}
        docgen = self._docgen.latest
        controls = read_panel(self.storybook, docgen) if page["isStory"] else no_controls()
        # Globals go to the local preview, whichever is on screen.
        toolbar = no_globals() if page["ref"] else self.globals_source(page["isStory"])
        view = compile_view(page, controls, toolbar)
        problem = "" if docgen is None else docgen["problem"]
        # A composed story is not expected in the local docgen.
        if problem and page["isStory"] and not page["ref"]:
            view["warning"] = (
                "Storybook's docgen failed, so props known only from their types are missing: "
                + short(problem)
            )
        return view
