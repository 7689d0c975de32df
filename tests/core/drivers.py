"""JSON in and out for the parts of the core that mutate an argument or take a callback."""

from storybook_webmcp.core.checks.findings import Checked
from storybook_webmcp.core.checks.outcome import render_status
from storybook_webmcp.core.compilers.view import compile_view
from storybook_webmcp.core.cutting import fit
from storybook_webmcp.core.json_value import JsonObject
from storybook_webmcp.core.preview.events import Event
from storybook_webmcp.core.preview.reducer import track
from storybook_webmcp.core.preview.settling import next_move
from storybook_webmcp.core.preview.state import is_idle, new_preview
from storybook_webmcp.core.results.describe import describe_controls, describe_globals
from storybook_webmcp.core.runs.results import (
    Tally,
    describe_finding,
    fixed_since,
    new_tally,
    record,
    worst_first,
)
from storybook_webmcp.core.state import ControlsSource, GlobalsSource


def outcome_after(events: list[Event], secrets: list[str]) -> JsonObject:
    preview = new_preview()
    for event in events:
        track(preview, event)
    preview["secrets"] = secrets
    return {
        "render": render_status(preview),
        "idle": is_idle(preview),
        "a11y": preview["render"]["a11y"],
        "actions": preview["actions"],
    }


def status_while_judged(events: list[Event]) -> JsonObject:
    preview = new_preview()
    preview["judges"] = 1
    for event in events:
        track(preview, event)
    return render_status(preview)


def fitted_context(controls: ControlsSource, globals_source: GlobalsSource) -> JsonObject:
    view = compile_view(None, controls, globals_source)
    return fit(
        lambda cutter: {
            "controls": describe_controls(view, cutter),
            "globals": describe_globals(view, cutter),
        }
    )


def move_after(events: list[Event], now: float) -> str:
    preview = new_preview()
    for event in events:
        track(preview, event)
    return next_move(preview, {"began": 0, "frames": [0, 16], "scans": 0}, now)


def _tally(themes: list[str], checks: list[tuple[str, str, Checked]]) -> Tally:
    combinations: list[JsonObject] = [{"theme": theme} for theme in themes]
    tally = new_tally(combinations, combinations)
    for story_id, theme, outcome in checks:
        record(tally, story_id, themes.index(theme), outcome)
    return tally


def compared_runs(
    themes: list[str],
    earlier: list[tuple[str, str, Checked]],
    later: list[tuple[str, str, Checked]],
) -> JsonObject:
    last = _tally(themes, earlier)
    tally = _tally(themes, later)
    return {
        "findings": [describe_finding(tally, one, last) for one in worst_first(tally)],
        "fixed": fixed_since(last, tally),
    }
