"""A call's result in a word and a few lines, for a person. Only a clean result is a green "ok"."""

from typing import Final

from storybook_webmcp.core.json_value import Json, JsonObject, as_list, as_object, as_text, to_text
from storybook_webmcp.core.text import counted
from storybook_webmcp.tab.core.panel_types import Summary, Tone

_MOST_LINES = 6
_RENDER_OUTCOMES: Final[dict[str, str]] = {"error": "crashed", "play-failed": "play failed"}


def _objects(value: Json) -> list[JsonObject]:
    return [as_object(one) for one in as_list(value)]


def _count(value: Json) -> int:
    return int(value) if isinstance(value, (int, float)) else 0


def _in_words(finding: JsonObject) -> str:
    """An a11y violation, a console message or a run's finding."""
    impact = as_text(finding.get("impact"))
    words = as_text(finding.get("help", finding.get("message")))
    return f"{words} ({impact})" if impact else words


def _found(result: JsonObject) -> list[str]:
    """What a check found, besides how the story rendered."""
    screen = as_object(result.get("screen"))
    sweep = as_object(result.get("sweep"))
    failed = _count(sweep.get("failureCount")) or len(as_list(sweep.get("failures")))
    findings = [
        *_objects(as_object(result.get("a11y")).get("violations")),
        *[one for one in _objects(result.get("console")) if one.get("level") == "error"],
        *_objects(result.get("findings")),
        *_objects(result.get("finding") and [result["finding"]]),
    ]
    others = [
        (failed, f"{failed} of {counted(_count(sweep.get('tried')), 'combination')} failed."),
        (screen.get("overflowX"), "The story is wider than the viewport."),
        (screen.get("brokenImages"), "Images failed: " + to_text(screen.get("brokenImages"))),
    ]
    return [*[_in_words(one) for one in findings], *[line for holds, line in others if holds]]


def summarise(result: JsonObject) -> Summary:
    error = as_object(result.get("error"))
    render = as_object(result.get("render"))
    sweep = as_object(result.get("sweep"))
    status = as_text(render.get("status"))
    stopped = sweep.get("stopped", result.get("stopped"))
    found = _found(result)
    steps = _objects(result.get("steps"))
    is_unfinished = status in ("pending", "playing") or result.get("done") is False
    unscanned = sweep.get("unscanned", result.get("unscanned"))
    # The first that holds gives the outcome.
    outcomes: list[tuple[object, str, Tone]] = [
        (error, as_text(error.get("code")), "negative"),
        (status in _RENDER_OUTCOMES, _RENDER_OUTCOMES.get(status, ""), "negative"),
        (found, "problems found", "negative"),
        (stopped, "stopped", "warning"),
        (any(not step.get("done") for step in steps), "not done", "warning"),
        (result.get("verified") is False, "unverified", "warning"),
        (is_unfinished or "nextOffset" in sweep, "unfinished", "warning"),
        (unscanned or "a11ySkipped" in result, "not scanned", "neutral"),
    ]
    _, outcome, tone = next((row for row in outcomes if row[0]), (True, "ok", "positive"))
    if len(found) > _MOST_LINES:
        found = [*found[: _MOST_LINES - 1], f"And {len(found) - _MOST_LINES + 1} more."]
    remarks = [
        error.get("message"),
        render.get("message"),
        *found,
        stopped,
        render.get("note"),
        result.get("note"),
        result.get("a11ySkipped"),
    ]
    return {
        "outcome": outcome,
        "tone": tone,
        "lines": [as_text(one) for one in remarks if as_text(one)],
    }
