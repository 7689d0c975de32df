"""Compares the story on screen with the last check of it in the same state."""

from typing import Final

from storybook_webmcp.adapter.preview import preview_frame
from storybook_webmcp.browser.values import at
from storybook_webmcp.core.checks.observation import Observation
from storybook_webmcp.core.differences.comparison import Comparison, compare
from storybook_webmcp.core.differences.snapshot import Snapshot
from storybook_webmcp.core.json_value import canonical, to_text
from storybook_webmcp.core.state import plain
from storybook_webmcp.preview.snapshot.story import add_snapshot
from storybook_webmcp.tab.tab import Tab

_STATES_KEPT: Final = 30
# The oldest first.
_LAST: Final[dict[str, Snapshot]] = {}


def compare_with_last_check(tab: Tab, story_id: str, seen: Observation) -> Comparison | None:
    """None the first time, and where there is no snapshot. A crash keeps the last one."""
    page = None if tab.storybook.ref_of(story_id) else at(preview_frame(), "contentDocument")
    values = [plain(tab.storybook.args(story_id, False)), plain(tab.storybook.globals())]
    size = [at(page, "defaultView", side) for side in ["innerWidth", "innerHeight"]]
    state = f"in {story_id} {canonical([*values])} {to_text(size)}"
    before = _LAST.get(state)
    add_snapshot(seen, page, tab.preview_of(story_id)["secrets"], before)
    snapshot = seen.get("snapshot")
    if snapshot is None:
        return None
    _LAST.pop(state, None)
    _LAST[state] = snapshot
    for oldest in list(_LAST.keys())[:-_STATES_KEPT]:
        del _LAST[oldest]
    return None if before is None else compare(before, snapshot, snapshot)
