"""Compares the story on screen with the last check of it in the same state."""

from typing import Final

from storybook_webmcp.adapter.comparing import comparing_parameters
from storybook_webmcp.adapter.preview import preview_frame
from storybook_webmcp.browser.clock import real_date
from storybook_webmcp.browser.dom import window_of
from storybook_webmcp.browser.values import at
from storybook_webmcp.core.checks.observation import Observation
from storybook_webmcp.core.checks.outcome import has_rendered
from storybook_webmcp.core.json_value import canonical, to_text
from storybook_webmcp.core.state import plain
from storybook_webmcp.differences.core.comparison import Comparison
from storybook_webmcp.differences.core.snapshot import Snapshot
from storybook_webmcp.differences.story import look_at
from storybook_webmcp.tab.tab import Tab

_STATES_KEPT: Final = 30
# The oldest first.
_LAST: Final[dict[str, Snapshot]] = {}


async def compare_with_last_check(tab: Tab, story_id: str, seen: Observation) -> Comparison | None:
    """None the first time, and where there is no snapshot. A crash keeps the last one."""
    page = None if tab.storybook.ref_of(story_id) else at(preview_frame(), "contentDocument")
    values = [plain(tab.storybook.args(story_id, False)), plain(tab.storybook.globals())]
    size = [at(page, "defaultView", side) for side in ["innerWidth", "innerHeight"]]
    state = f"in {story_id} {canonical([*values])} {to_text(size)}"
    before = _LAST.get(state)
    if page is None or seen["disabled"] or not has_rendered(seen["outcome"]):
        return None
    if comparing_parameters(window_of(page))["isLeftOut"]:
        return None
    secrets = tab.preview_of(story_id)["secrets"]
    capture, comparison = await look_at(page, secrets, before, real_date())
    if capture is None:
        return None
    _LAST.pop(state, None)
    _LAST[state] = capture.snapshot
    for oldest in list(_LAST.keys())[:-_STATES_KEPT]:
        del _LAST[oldest]
    return None if before is None else comparison
