"""Watches a render until it has settled, and gives its verdict. The same for every preview."""

from collections.abc import Callable
from typing import Final, TypedDict

from js_browser import AbortSignal, document, performance, requestAnimationFrame
from storybook_webmcp.browser.clock import next_event
from storybook_webmcp.browser.message_order import caught_up
from storybook_webmcp.core.checks.observation import Verdict, bare_verdict, has_rendered, verdict_of
from storybook_webmcp.core.checks.outcome import NOT_DRAWN, UNFINISHED, pending, with_note
from storybook_webmcp.core.preview.settling import (
    Move,
    Watch,
    is_undrawn,
    needs_a_frame,
    next_move,
    still_at,
    unsettled_note,
)
from storybook_webmcp.core.preview.state import Preview, is_idle
from storybook_webmcp.preview.watcher import Watcher

# Animations end with no event that we can rely on, so a watch looks this often.
_LOOK_MS: Final = 100
# A background tab holds back every timer but those of no delay.
_SHORTEST_HELD_MS: Final = 1
# A story's timer only sets work off. React renders, runs effects and throws in later tasks, and a
# busy thread splits those further. Each turn lets one such task go ahead of us.
_LAST_TURNS: Final = 10


class Subject(TypedDict):
    preview: Preview
    watcher: Watcher | None
    waiters: list[Callable[[], None]]
    hasA11yAddon: bool
    requestScan: Callable[[], None]
    # False once the story has been left.
    isShown: Callable[[], bool]


def _begin_watch() -> Watch:
    frames: list[float] = []

    def on_frame(_time: float) -> None:
        frames.append(performance.now())
        if needs_a_frame(frames):
            requestAnimationFrame(on_frame)

    if not document.hidden:
        requestAnimationFrame(on_frame)
    return {"began": performance.now(), "frames": None if document.hidden else frames, "scans": 0}


def _conclude(subject: Subject, watch: Watch, has_settled: bool) -> Verdict:
    preview = subject["preview"]
    watcher = subject["watcher"]
    screen = None if watcher is None else watcher.screen()
    verdict = verdict_of(preview, screen, subject["hasA11yAddon"])
    if verdict["render"]["status"] == "ok" and not has_settled:
        verdict = {**bare_verdict(pending(UNFINISHED)), "console": verdict["console"]}
    if has_rendered(verdict["render"]):
        verdict["render"] = with_note(verdict["render"], unsettled_note(preview, performance.now()))
    if verdict["render"]["status"] != "error" and is_undrawn(watch, performance.now()):
        verdict["render"] = with_note(verdict["render"], NOT_DRAWN)
    preview["render"]["settled"] = preview["render"]["settled"] or has_settled
    return verdict


def _pause_after(move: Move, until_still: float) -> float:
    if move == "judge":
        return _SHORTEST_HELD_MS
    return max(min(until_still, _LOOK_MS), _SHORTEST_HELD_MS) if until_still > 0 else _LOOK_MS


async def _watch_to_the_end(subject: Subject, signal: AbortSignal, deadline: float) -> Verdict:
    preview = subject["preview"]
    watcher = subject["watcher"]
    watch = _begin_watch()
    drawn_at = preview["render"]["drawnAt"]
    timers_have_run = False
    is_confirming = False
    while True:
        if watcher is not None and is_idle(preview):
            watcher.look()
        for _ in range(_LAST_TURNS if is_confirming else 1):
            await caught_up()
        signal.throwIfAborted()
        if not subject["isShown"]():
            return bare_verdict(pending("The story is no longer on screen."))
        if preview["render"]["drawnAt"] != drawn_at:
            drawn_at = preview["render"]["drawnAt"]
            watch = _begin_watch()
        now = performance.now()
        move = next_move(preview, watch, now)
        if (move == "judge" and is_confirming) or now >= deadline:
            return _conclude(subject, watch, move == "judge")
        # A busy thread or a background tab keeps a story's timer waiting. So two looks must agree,
        # and the first must follow a timer of ours, which has waited with it.
        is_confirming = move == "judge" and timers_have_run
        if move == "scan":
            watch["scans"] += 1
            preview["render"]["a11y"] = None
            subject["requestScan"]()
        pause = 0 if is_confirming else _pause_after(move, still_at(preview) - now)
        was_woken = await next_event([] if move == "judge" else subject["waiters"], signal, pause)
        timers_have_run = pause > 0 and not was_woken


async def judge(subject: Subject, signal: AbortSignal, deadline: float) -> Verdict:
    subject["preview"]["judges"] += 1
    try:
        return await _watch_to_the_end(subject, signal, deadline)
    finally:
        subject["preview"]["judges"] -= 1
