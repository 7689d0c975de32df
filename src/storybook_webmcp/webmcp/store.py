"""What the panel and the toolbar item observe. Nothing is read until one of them asks."""

from collections.abc import Callable
from typing import Generic, TypeVar

from js_browser import globalThis, isSecureContext
from storybook_webmcp.browser.internal_errors import FAULT_LISTENERS, FAULTS
from storybook_webmcp.browser.values import message_of
from storybook_webmcp.core.compilers.view import compile_view, no_controls, no_globals, page_id
from storybook_webmcp.core.panel_model.snapshot import Availability, Presence, Snapshot
from storybook_webmcp.tab.tab import Tab
from storybook_webmcp.webmcp.activity import Activity
from storybook_webmcp.webmcp.registry import Registry

_State = TypeVar("_State")


class Observed(Generic[_State]):
    def __init__(self, read: Callable[[], _State], sources: list[list[Callable[[], None]]]) -> None:
        """Each of `sources` is a list of listeners, which hear when `read` may have news."""
        self._read = read
        self._sources = sources
        self._last: _State | None = None
        self._is_current = False

    def subscribe(self, listener: Callable[[], None]) -> Callable[[], None]:
        def changed() -> None:
            self._is_current = False
            listener()

        def unsubscribe() -> None:
            for source in self._sources:
                source.remove(changed)
            self._is_current = False

        for source in self._sources:
            source.append(changed)
        self._is_current = False
        return unsubscribe

    def snapshot(self) -> _State:
        """The same object until something in it changes, as `useSyncExternalStore` demands."""
        if self._last is None or not self._is_current:
            fresh = self._read()
            self._is_current = True
            if self._last is None or fresh != self._last:
                self._last = fresh
        return self._last


def _availability(registry: Registry | None) -> Availability:
    if registry is None:
        return "no-flag" if isSecureContext else "insecure"
    if registry.descriptors() or not registry.refusal():
        return "on"
    return "refused" if globalThis.top is globalThis else "framed"


def panel_store(tab: Tab, activity: Activity, registry: Registry | None) -> Observed[Snapshot]:
    def read() -> Snapshot:
        try:
            view = tab.view()
        except Exception as error:
            view = compile_view(None, no_controls(), no_globals())
            view["warning"] = "Storybook could not be read: " + message_of(error)
        refusal = "" if registry is None else registry.refusal()
        problems = [view["warning"], *FAULTS.values(), refusal, activity.problem]
        return {
            "availability": _availability(registry),
            "readOnly": tab.storybook.is_read_only(),
            "paused": activity.paused,
            "page": view["page"],
            "disabled": view["disabled"],
            "problems": [problem for problem in problems if problem],
            "tools": [] if registry is None else registry.descriptors(),
            "controls": view["controls"],
            "globals": view["globals"],
            "lastToolChange": activity.last_tool_change,
            "calls": activity.calls,
            "droppedCalls": activity.dropped_calls(),
            "jobs": tab.jobs.progress(),
            "failures": tab.failures.causes(page_id(view)),
        }

    sources = [activity.listeners, tab.jobs.listeners, tab.failures.listeners]
    return Observed(read, [*sources, tab.observers, FAULT_LISTENERS])


def toolbar_store(tab: Tab, activity: Activity) -> Observed[Presence]:
    def read() -> Presence:
        return {
            "calls": activity.calls,
            "jobs": [job for job in tab.jobs.progress() if job["running"]],
            "paused": activity.paused,
            "undoable": activity.undoable[0]["words"] if activity.undoable else "",
            "notice": activity.problem or activity.notice,
            "said": activity.said,
        }

    return Observed(read, [activity.listeners, tab.jobs.listeners])
