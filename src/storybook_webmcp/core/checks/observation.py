"""All that a check saw of one render, whichever preview it was in."""

from typing import Literal, TypeAlias, TypedDict

from storybook_webmcp.core.checks.outcome import Outcome, has_rendered
from storybook_webmcp.core.json_value import JsonObject
from storybook_webmcp.core.preview.console import Logged
from storybook_webmcp.core.preview.scan import Scan
from storybook_webmcp.core.preview.state import Preview, scans_by_itself

# Why a story that rendered was not scanned.
Unscanned: TypeAlias = Literal["no-addon", "off", "manual", "no-report"]


class Screen(TypedDict):
    text: str
    overflowX: float
    brokenImages: list[str]


class Observation(TypedDict):
    outcome: Outcome
    scan: Scan | None
    unscanned: Unscanned | None
    console: list[Logged]
    screen: Screen | None
    actions: list[JsonObject]
    # The story has `webmcp.disable`; values that `webmcp.exclude` names; `a11y.test: 'error'`.
    disabled: bool
    hasSecrets: bool
    a11yFails: bool


def bare_observation(outcome: Outcome) -> Observation:
    return {
        "outcome": outcome,
        "scan": None,
        "unscanned": None,
        "console": [],
        "screen": None,
        "actions": [],
        "disabled": False,
        "hasSecrets": False,
        "a11yFails": False,
    }


def is_scanned(observation: Observation) -> bool:
    scan = observation["scan"]
    return scan is not None and not scan["error"]


def _why_unscanned(preview: Preview) -> Unscanned:
    reasons: list[tuple[bool, Unscanned]] = [
        (not preview["globals"]["hasA11yAddon"], "no-addon"),
        (preview["story"]["a11yOff"], "off"),
        (preview["globals"]["a11yManual"], "manual"),
    ]
    return next((reason for holds, reason in reasons if holds), "no-report")


def observation_of(preview: Preview, outcome: Outcome, screen: Screen | None) -> Observation:
    """Not yet masked."""
    render = preview["render"]
    # A scan that the person asked for is not repeated, so it lapses.
    has_lapsed = render["scanIsStale"] and not scans_by_itself(preview)
    scan = render["scan"] if has_rendered(outcome) and not has_lapsed else None
    return {
        "outcome": outcome,
        "scan": scan,
        "unscanned": _why_unscanned(preview) if has_rendered(outcome) and scan is None else None,
        "console": preview["console"],
        "screen": screen if has_rendered(outcome) or outcome["uncaught"] else None,
        "actions": preview["actions"],
        "disabled": preview["story"]["disabled"],
        "hasSecrets": bool(preview["secrets"]),
        "a11yFails": preview["story"]["a11yFails"],
    }
