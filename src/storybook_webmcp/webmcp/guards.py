"""A call is meant for one story. These refuse it when that story is not the one on screen."""

from collections.abc import Callable
from typing import TypedDict

from storybook_webmcp.core.compilers.view import View, page_id
from storybook_webmcp.core.edits.plan import Edit
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.text import short
from storybook_webmcp.tab.wait import Wait
from storybook_webmcp.tab.write import Written, write
from storybook_webmcp.webmcp.capabilities import Subject, text_in
from storybook_webmcp.webmcp.tool import Request

READ_AGAIN = "Call storybook_get_context for the current state and tools."


class Expected(TypedDict):
    """What the caller saw."""

    storyId: str
    # The canonical text of each schema that must not have changed. Not its hash: hashing is
    # asynchronous, and the person could leave the story between the comparison and the write.
    texts: list[tuple[Subject, str]]
    # The advice that ends a refusal.
    wayOut: str


def stale(cause: str, way_out: str = READ_AGAIN) -> RefusalError:
    return RefusalError("STALE_CONTEXT", cause + " " + way_out)


def require_showing(shown: str, story_id: str, way_out: str = READ_AGAIN) -> None:
    if shown != story_id:
        raise stale(f"The tab shows {shown or 'no story'}, not {short(story_id)}.", way_out)


async def await_story(wait: Wait, story_id: str, way_out: str = READ_AGAIN) -> None:
    """Ends with that story on screen and readable."""
    tab = wait.tab
    await wait.until_decided(story_id)
    page = tab.storybook.current_page()
    require_showing("" if page is None else page["id"], story_id, way_out)


async def write_if_fresh(
    wait: Wait, expected: Expected, plan: Callable[[View], list[Edit]]
) -> Written:
    story_id = expected["storyId"]

    def guarded(view: View) -> list[Edit]:
        require_showing(page_id(view), story_id, expected["wayOut"])
        for subject, text in expected["texts"]:
            if text_in(view, subject) != text:
                raise stale(f"The {subject} that can be edited in {story_id} have changed.")
        return plan(view)

    await await_story(wait, story_id, expected["wayOut"])
    return await write(wait, guarded)


async def write_as_registered(
    request: Request, subject: Subject, plan: Callable[[View], list[Edit]]
) -> Written:
    """For a hashed tool, which was compiled for one story and one schema."""
    capability = request["capability"]
    assert capability is not None
    expected: Expected = {
        "storyId": capability["storyId"],
        "texts": [(subject, capability["text"])],
        "wayOut": READ_AGAIN,
    }
    return await write_if_fresh(Wait(request["tab"], request["deadline"]), expected, plan)
