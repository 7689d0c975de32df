"""One whole run of `storybook_check_stories`, and what it found."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from evals.bench.shop_stories import Check
from evals.harness.calls import Json

CHECK_STORIES = "storybook_check_stories"
# A story that is flaky here failed where it should not have.
BROKEN_KINDS = ("error", "play-failed", "timeout", "flaky")

Call = Callable[[str, Json], Json]


@dataclass(frozen=True)
class Run:
    seconds: float
    checked: int
    broken: set[Check]
    """What crashed, or failed its play function."""
    inaccessible: set[Check]


def to_the_end(call: Call, given: Json) -> Json:
    """Start a run, and wait for it as an agent does: by calling again."""
    result = _succeeds(call, given)
    while not result["done"]:
        result = _succeeds(call, {"runId": result["runId"]})
    return result


def check_every_story(call: Call, themes: tuple[str, ...]) -> Run:
    """Only the run is timed, and not the paging through its findings."""
    start = time.perf_counter()
    result = to_the_end(call, {"globals": {"theme": list(themes)}, "fresh": True})
    seconds = time.perf_counter() - start

    def found(*kinds: str) -> set[Check]:
        return {
            (story["id"], theme)
            for index, finding in enumerate(result["findings"])
            if finding["kind"] in kinds
            for story in _stories(call, result, index)
            for theme in themes
            if story.get("globals", {}).get("theme", theme) == theme
        }

    assert not result.get("unscanned"), result
    return Run(seconds, result["checked"], found(*BROKEN_KINDS), found("a11y"))


def _stories(call: Call, result: Json, index: int) -> list[Json]:
    finding = result["findings"][index]
    stories: list[Json] = finding["stories"]
    while len({story["id"] for story in stories}) < finding["storyCount"]:
        page = {"runId": result["runId"], "finding": index, "offset": len(stories)}
        stories = stories + _succeeds(call, page)["stories"]
    return stories


def _succeeds(call: Call, given: Json) -> Json:
    result = call(CHECK_STORIES, given)
    assert result["ok"], result
    return result
