"""Adds a snapshot to what a check has seen of a story."""

from typing import Any

from storybook_webmcp.adapter.comparing import left_out_in
from storybook_webmcp.browser.internal_errors import attempt
from storybook_webmcp.core.checks.observation import Observation
from storybook_webmcp.core.checks.outcome import has_rendered
from storybook_webmcp.core.differences.snapshot import Snapshot
from storybook_webmcp.preview.snapshot.capture import take_snapshot


async def fonts_loaded(page: Any) -> bool:
    """Until then, text has the boxes of another font."""
    if page is not None:
        await page.fonts.ready
    return True


def add_snapshot(seen: Observation, page: Any, secrets: list[str], before: Snapshot | None) -> None:
    """The story must still be on screen. Where capturing throws, it is not compared."""
    if page is None or seen["disabled"]:
        return
    left_out = left_out_in(page.defaultView)

    def take() -> None:
        seen["snapshot"] = take_snapshot(page, secrets, left_out["selectors"], before)

    if left_out["story"]:
        seen["leftOut"] = True
    elif has_rendered(seen["outcome"]):
        attempt("Taking a snapshot", take)
