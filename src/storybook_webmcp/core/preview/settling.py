"""How long a render is watched before it is judged."""

from typing import Final, Literal, TypeAlias, TypedDict

from storybook_webmcp.core.checks.a11y import scans_by_itself
from storybook_webmcp.core.json_value import as_object
from storybook_webmcp.core.limits import MOST_WATCH_MS, STILL_MS, WATCH_MS
from storybook_webmcp.core.preview.state import Preview, is_crashed, is_idle

Move: TypeAlias = Literal["wait", "scan", "judge"]

# For a render that no call is judging. Longer than a check watches, since a busy machine delays the
# story's timers, and a background tab runs them once a second.
_LATE_MS: Final = 2000
# A tab in the background may call itself visible, and draw a frame a second. A busy thread can
# delay one frame as much, so it takes two slow ones in a row.
_SLOW_FRAME_MS: Final = 900
_MOST_FRAMES: Final = 3
_MOST_SCANS: Final = 2
# Storybook completes a render on a timer this long. A busy thread delays that timer as it does the
# story's effects, so the rest of the watch counts from there.
_COMPLETING_MS: Final = 100


class Watch(TypedDict):
    """One check's watch over a preview."""

    began: float
    # When the first frames after it began were drawn; None in a hidden tab, which draws none.
    frames: list[float] | None
    # The scans that we asked for.
    scans: int


def is_settling(preview: Preview, now: float) -> bool:
    """What happens now still belongs to the last render."""
    render = preview["render"]
    if render["settled"] or preview["judges"] > 0 or not is_idle(preview):
        return not render["settled"]
    is_active = (
        bool(render["requests"]) or now < max(render["drawnAt"], render["changedAt"]) + _LATE_MS
    )
    return is_active and now < render["drawnAt"] + MOST_WATCH_MS + _LATE_MS


def still_at(preview: Preview) -> float:
    """The earliest time at which the render can count as still."""
    render = preview["render"]
    watched_from = max(render["drawnAt"], render["completedAt"] - _COMPLETING_MS)
    return max(watched_from + WATCH_MS, render["changedAt"] + STILL_MS)


def _has_quick_frame(frames: list[float]) -> bool:
    return any(time - frames[at] < _SLOW_FRAME_MS for at, time in enumerate(frames[1:]))


def needs_a_frame(frames: list[float]) -> bool:
    """Two at least: one for the story's own callback, and one to show what that did."""
    return len(frames) < _MOST_FRAMES and not _has_quick_frame(frames)


def is_undrawn(watch: Watch, now: float) -> bool:
    frames = watch["frames"]
    has_waited = now > watch["began"] + 2 * _SLOW_FRAME_MS
    return frames is None or (has_waited and not _has_quick_frame(frames))


def next_move(preview: Preview, watch: Watch, now: float) -> Move:
    render = preview["render"]
    if not is_idle(preview):
        return "wait"
    if preview["stage"] != "ready" or is_crashed(preview):
        return "judge"
    awaits_request = bool(render["requests"]) and now < render["drawnAt"] + MOST_WATCH_MS
    awaits_frames = watch["frames"] is not None and needs_a_frame(watch["frames"])
    awaits_scan = watch["scans"] > 0 and render["a11y"] is None
    has_time = now < max(render["drawnAt"], watch["began"]) + MOST_WATCH_MS
    if awaits_scan or (has_time and (now < still_at(preview) or awaits_request or awaits_frames)):
        return "wait"
    is_stale = render["moved"] and "violations" in as_object(render["a11y"])
    may_scan = watch["scans"] < (_MOST_SCANS if has_time else 1)
    return "scan" if is_stale and may_scan and scans_by_itself(preview) else "judge"


def unsettled_note(preview: Preview, now: float) -> str:
    """For a render that was judged before it came to rest."""
    if preview["render"]["requests"]:
        return "A request of the story's is still in flight, so it may yet change."
    return "The story was still changing when the watch ended." if now < still_at(preview) else ""
