"""The person's own preview, where it is on screen and of our origin."""

from js_dom import Document, HTMLIFrameElement, Window
from storybook_webmcp.adapter.preview import preview_frame


def own_document() -> Document | None:
    frame: HTMLIFrameElement | None = preview_frame()
    return None if frame is None else frame.contentDocument


def own_window() -> Window | None:
    page = own_document()
    return None if page is None else page.defaultView
