"""Why a story cannot be had. Each refusal names the real cause."""

from js_browser import document
from storybook_webmcp.core.checks.outcome import NOT_DRAWN, SERVER_GONE, render_status
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.json_value import as_text
from storybook_webmcp.core.preview.state import Preview
from storybook_webmcp.tab.tab import Tab


def _circumstance(preview: Preview) -> str:
    if preview["code"]["serverGone"]:
        return " " + SERVER_GONE
    return " " + NOT_DRAWN if document.hidden else ""


def load_failure(tab: Tab, story_id: str) -> RefusalError:
    preview = tab.preview_of(story_id)
    render = render_status(preview)
    place = f" in {as_text(render['at'])}" if "at" in render else ""
    cause = as_text(render.get("message") or render.get("note"))
    way_out = (
        "Opening a story loads the preview again."
        if preview["dead"]
        else "Mend it, or open another story."
    )
    refusal = RefusalError(
        "STORY_LOAD_FAILED",
        f"{story_id} did not load{place}: {cause}\n{way_out}{_circumstance(preview)}",
    )
    refusal.extra["render"] = render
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
