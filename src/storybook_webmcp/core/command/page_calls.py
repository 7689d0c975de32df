"""What passes between the command and `command_page.py`, which runs in each of its pages."""

from typing import Final, NotRequired, TypedDict

from storybook_webmcp.core.errors import Code
from storybook_webmcp.core.json_value import Json

# The global that has the page's exports. src/toolchain/entries.py names it too.
PAGE_GLOBAL: Final = "commandPage"
# A page that is longer or wider is pictured this far. Browsers draw little more in one piece.
LARGEST_PICTURE_PX: Final = 16000


class PageSettings(TypedDict):
    takesAnySize: bool
    stuckMs: float
    storyMs: float
    isPictured: bool


class Reply(TypedDict):
    value: Json
    # How many saved files the preview has heard of.
    saves: int
    refusal: NotRequired[tuple[Code, str]]


class Pose(TypedDict):
    # Widths and heights: of the frame, and of the part that the story fills.
    size: list[float]
    filled: list[float]
    # Selectors of what is left out of a comparison.
    ignored: list[str]
