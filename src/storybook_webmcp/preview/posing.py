"""Makes a hidden frame ready for a screenshot of its page."""

from math import ceil
from typing import Any

from js_browser import Number
from storybook_webmcp.adapter.comparing import left_out_in
from storybook_webmcp.adapter.preview import is_a_preview
from storybook_webmcp.adapter.unseen import show_own_screens
from storybook_webmcp.browser.dom import select_all
from storybook_webmcp.core.command.page_calls import LARGEST_PICTURE_PX, Pose
from storybook_webmcp.preview.hidden_frame import HiddenFrame
from storybook_webmcp.preview.snapshot.capture import IGNORED


def reveal(frame: HiddenFrame) -> None:
    side = f"{LARGEST_PICTURE_PX}px"
    frame.wrapper.style.cssText = f"position:fixed;top:0;left:0;width:{side};height:{side};border:0"


def _filled(page: Any) -> list[float]:
    """A paragraph is as wide as the page, so it is measured by its text."""

    def ends(element: Any) -> Any:
        contents = page.createRange()
        contents.selectNodeContents(element)
        return (contents if element.hasChildNodes() else element).getBoundingClientRect()

    boxes = [ends(one) for one in select_all(page.body, ":not(:has(*))")]
    return [ceil(max([0, *[Number(box[side]) for box in boxes]])) for side in ["right", "bottom"]]


def pose(frame: HiddenFrame) -> Pose | None:
    """Stretches the frame over what it would scroll. The next story gives it its size again."""
    page = frame.document()
    # The story may have gone to another origin, or to a page that has yet to load.
    if not is_a_preview(page):
        return None
    show_own_screens(page)
    root = page.documentElement
    whole = [Number(root.scrollWidth), Number(root.scrollHeight)]
    size = [min(max(side, 1), LARGEST_PICTURE_PX) for side in whole]
    frame.resize([f"{ceil(side)}px" for side in size])
    return {
        "size": size,
        "filled": _filled(page),
        "ignored": [*IGNORED, *left_out_in(page.defaultView)["selectors"]],
    }
