"""Why a story cannot be had. Each refusal names the real cause."""

from js_dom import document
from storybook_webmcp.core.checks.describe import NOTES, describe_outcome
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.limits import VALUE_LENGTH
from storybook_webmcp.core.preview.hot_updates import is_server_gone, missing_imports
from storybook_webmcp.core.preview.state import Preview, is_dead
from storybook_webmcp.core.text import cut, listing, unique
from storybook_webmcp.tab.tab import Tab


def _circumstance(preview: Preview) -> str:
    if is_server_gone(preview["code"]):
        return " " + NOTES["server-gone"]
    return " " + NOTES["not-painted"] if document.hidden else ""


def load_failure(tab: Tab, story_id: str) -> RefusalError:
    preview = tab.preview_of(story_id)
    outcome = tab.session_of(story_id).outcome(preview["storyId"])
    place = f" in {outcome['at']}" if outcome["at"] else ""
    cause = cut(outcome["message"], VALUE_LENGTH) or NOTES["updating"]
    # The browser names only the file that the import began with.
    if missing := missing_imports(preview["code"]):
        cause += f"\nThe server has no {listing(unique(missing))}."
    way_out = (
        "Opening a story loads the preview again."
        if is_dead(preview)
        else "Mend it, or open another story."
    )
    refusal = RefusalError(
        "STORY_LOAD_FAILED",
        f"{story_id} did not load{place}: {cause}\n{way_out}{_circumstance(preview)}",
    )
    refusal.extra["render"] = describe_outcome(outcome)
    return refusal


def no_longer_there(story_id: str) -> RefusalError:
    return RefusalError(
        "STORY_NOT_FOUND",
        f"{story_id} is not in Storybook's index, so it was renamed or deleted. Search with "
        "storybook_find_stories.",
    )


def still_loading(tab: Tab) -> RefusalError:
    return RefusalError(
        "STORYBOOK_NOT_READY",
        "Storybook is still loading its index or the story, and nothing has failed. Call again in "
        "a moment." + _circumstance(tab.current_preview()),
    )
