"""What passes between the command and `command_page.py`, which runs in each of its pages."""

from typing import Final, NotRequired, TypedDict

from storybook_webmcp.core.errors import Code
from storybook_webmcp.core.json_value import Json, JsonObject

# The global that has the page's exports. src/toolchain/entries.py names it too.
PAGE_GLOBAL: Final = "commandPage"
# The global by which a page calls the command.
COMMAND_GLOBAL: Final = "commandCall"
# A page that is longer or wider is pictured this far. Browsers draw little more in one piece.
LARGEST_PICTURE_PX: Final = 16000


class Reply(TypedDict):
    value: Json
    # How many saved files the preview has heard of.
    saves: int
    refusal: NotRequired[tuple[Code, str]]


class SetUp(TypedDict):
    width: int
    height: int
    media: JsonObject
