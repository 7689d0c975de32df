"""JSON in and out for the parts of the core that mutate an argument or take a callback."""

from storybook_webmcp.core.checks.describe import describe_outcome
from storybook_webmcp.core.checks.masked import masked_outcome
from storybook_webmcp.core.checks.outcome import outcome_of
from storybook_webmcp.core.compilers.view import compile_view
from storybook_webmcp.core.cutting import fit
from storybook_webmcp.core.json_value import JsonObject
from storybook_webmcp.core.preview.events import Event, new_event
from storybook_webmcp.core.preview.reducer import reduce
from storybook_webmcp.core.preview.settling import next_move
from storybook_webmcp.core.preview.state import Preview, is_idle, new_preview
from storybook_webmcp.core.state import ControlsSource, GlobalsSource
from storybook_webmcp.webmcp.core.describe import describe_controls, describe_globals


def _after(events: list[Event]) -> Preview:
    preview = new_preview()
    for event in events:
        reduce(preview, event)
    return preview


def outcome_after(events: list[Event], secrets: list[str]) -> dict[str, object]:
    preview = _after(events)
    return {
        "render": describe_outcome(masked_outcome(outcome_of(preview), secrets, False)),
        "idle": is_idle(preview),
        "a11y": preview["render"]["scan"],
        "actions": preview["actions"],
        "saves": preview["code"]["saves"],
    }


def status_while_watched(events: list[Event]) -> JsonObject:
    return describe_outcome(outcome_of(_after([new_event("watch-began", 0), *events])))


def fitted_context(controls: ControlsSource, globals_source: GlobalsSource) -> JsonObject:
    view = compile_view(None, controls, globals_source)
    return fit(
        lambda cutter: {
            "controls": describe_controls(view, cutter),
            "globals": describe_globals(view, cutter),
        }
    )


def move_after(events: list[Event], now: float) -> str:
    return next_move(_after(events), {"began": 0, "lost": 0, "paints": [0, 16], "scans": 0}, now)
