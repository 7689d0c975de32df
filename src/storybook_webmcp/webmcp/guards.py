"""A call is meant for one story. These refuse it when that story is not the one on screen."""

from collections.abc import Callable

from storybook_webmcp.core.compilers.view import View, page_id
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.text import short
from storybook_webmcp.tab.core.plan import Edit
from storybook_webmcp.tab.wait import Wait
from storybook_webmcp.tab.write import Written, write
from storybook_webmcp.webmcp.capabilities import Subject, text_in

READ_AGAIN = "Call storybook_get_context for the current state and tools."


def stale(cause: str, way_out: str = READ_AGAIN) -> RefusalError:
    return RefusalError("STALE_CONTEXT", cause + " " + way_out)


def require_showing(shown: str, story_id: str, way_out: str = READ_AGAIN) -> None:
    if shown != story_id:
        raise stale(f"The tab shows {shown or 'no story'}, not {short(story_id)}.", way_out)


def require_unchanged(view: View, subject: Subject, text: str) -> None:
    """By the schema's text, since the person could leave the story while a hash is being made."""
    if text_in(view, subject) != text:
        raise stale(f"The {subject} that can be edited in {page_id(view)} have changed.")


def require_enabled(view: View) -> None:
    if view["disabled"]:
        raise RefusalError(
            "NOT_ALLOWED",
            f"{page_id(view)} sets parameters.webmcp.disable, so it shows no values and takes no "
            "writes. Open another story.",
        )


async def await_story(wait: Wait, story_id: str, way_out: str = READ_AGAIN) -> None:
    """Ends with that story on screen and readable."""
    await wait.until_decided(story_id)
    require_showing(wait.tab.shown_id(), story_id, way_out)


async def write_to_story(
    wait: Wait, story_id: str, plan: Callable[[View], list[Edit]], way_out: str = READ_AGAIN
) -> Written:
    def guarded(view: View) -> list[Edit]:
        require_showing(page_id(view), story_id, way_out)
        return plan(view)

    await await_story(wait, story_id, way_out)
    return await write(wait, guarded)
