"""When a render has come to rest, and when a story is stuck."""

from typing import Final, Literal, TypeAlias, TypedDict

from storybook_webmcp.core.limits import MOST_WATCH_MS, STILL_MS, WATCH_MS
from storybook_webmcp.core.preview.play import is_in_a_call
from storybook_webmcp.core.preview.state import Preview, is_crashed, is_idle, scans_by_itself

Move: TypeAlias = Literal["wait", "scan", "observe"]

# A check waits for a timer of up to this delay, as it waits for a request.
AWAITED_TIMER_MS: Final = 2000
# For a render that no call is watching. Longer than a check watches, since a busy machine delays
# the story's timers, and a background tab runs them once a second.
_LATE_MS: Final = 2000
# A tab in the background may call itself visible, and paint once a second. A busy thread can
# delay one paint as much, so it takes two slow ones in a row.
SLOW_PAINT_MS: Final = 900
_STILL_AFTER_INPUT_MS: Final = 100
_MOST_PAINTS: Final = 3
_MOST_SCANS: Final = 2


class Watch(TypedDict):
    """One check's watch over a preview."""

    began: float
    # How long others have held the thread since. That is not held against the story.
    lost: float
    # When the first paints after it began came; None in a hidden tab.
    paints: list[float] | None
    # The scans that we asked for.
    scans: int


def is_awaiting(preview: Preview) -> bool:
    activity = preview["render"]["activity"]
    delays = list(activity["timers"].values())
    return bool(activity["requests"]) or any(delay <= AWAITED_TIMER_MS for delay in delays)


def is_settling(preview: Preview, now: float) -> bool:
    """What happens now still belongs to the last render."""
    activity = preview["render"]["activity"]
    if activity["settled"] or preview["watches"] > 0 or not is_idle(preview):
        return not activity["settled"]
    last = max(activity["drawnAt"], activity["changedAt"], activity["timerAt"])
    is_active = is_awaiting(preview) or now < last + _LATE_MS
    return is_active and now < activity["drawnAt"] + MOST_WATCH_MS + _LATE_MS


def still_at(preview: Preview) -> float:
    """The earliest time at which the render can count as still."""
    activity = preview["render"]["activity"]
    last = max(activity["changedAt"], activity["timerAt"])
    return max(activity["drawnAt"] + WATCH_MS, last + STILL_MS)


def is_changing(preview: Preview, now: float) -> bool:
    return now < preview["render"]["activity"]["changedAt"] + STILL_MS


def has_quick_paint(paints: list[float]) -> bool:
    return any(time - paints[at] < SLOW_PAINT_MS for at, time in enumerate(paints[1:]))


def needs_a_paint(paints: list[float]) -> bool:
    """Two at least: one for the story's own callback, and one to show what that did."""
    return len(paints) < _MOST_PAINTS and not has_quick_paint(paints)


def is_unpainted(watch: Watch, now: float) -> bool:
    paints = watch["paints"]
    has_waited = now > watch["began"] + 2 * SLOW_PAINT_MS
    return paints is None or (has_waited and not has_quick_paint(paints))


def has_stale_scan(preview: Preview) -> bool:
    render = preview["render"]
    return render["scan"] is not None and render["scanIsStale"] and scans_by_itself(preview)


def next_move(preview: Preview, watch: Watch, now: float) -> Move:
    render = preview["render"]
    if not is_idle(preview):
        return "wait"
    if preview["stage"] != "ready" or is_crashed(preview):
        return "observe"
    drawn_at = render["activity"]["drawnAt"]
    longest = MOST_WATCH_MS + min(watch["lost"], 2 * MOST_WATCH_MS)
    has_time = now < max(drawn_at, watch["began"]) + longest
    is_busy = (
        now < still_at(preview)
        or (is_awaiting(preview) and now < drawn_at + longest)
        or (watch["paints"] is not None and needs_a_paint(watch["paints"]))
    )
    scan = render["scan"]
    if (has_time and is_busy) or (watch["scans"] > 0 and scan is None):
        return "wait"
    is_stale = has_stale_scan(preview)
    return "scan" if is_stale and watch["scans"] < (_MOST_SCANS if has_time else 1) else "observe"


def has_answered_input(preview: Preview, watch: Watch, now: float) -> bool:
    """The story has done all that a click or a key set off just before the watch began."""
    activity = preview["render"]["activity"]
    last = max(watch["began"], activity["changedAt"], activity["timerAt"])
    is_painted = watch["paints"] is None or not needs_a_paint(watch["paints"])
    is_quiet = now >= last + _STILL_AFTER_INPUT_MS and not is_awaiting(preview)
    return is_idle(preview) and is_painted and is_quiet


def is_making_progress(preview: Preview, since: float) -> bool:
    """A scan and a call of a testing library end by themselves, and so does a timer."""
    render = preview["render"]
    awaits_its_play = render["play"] == "playing" and (
        is_in_a_call(render["calls"])
        or bool(render["activity"]["timers"])
        or render["activity"]["timerAt"] > since
    )
    is_scanning = render["phase"] == "afterEach" and scans_by_itself(preview)
    return preview["progressAt"] > since or awaits_its_play or is_scanning
