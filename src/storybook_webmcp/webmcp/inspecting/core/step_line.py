"""A step in a line, for the person."""

from typing import Final

from storybook_webmcp.core.json_value import to_text
from storybook_webmcp.core.limits import CHANGE_LENGTH
from storybook_webmcp.core.text import cut

_PREPOSITIONS: Final = {"type": "into", "select": "in", "press": "in"}


def step_line(action: str, masked_text: str, element: str) -> str:
    """Such as `type "Ada" into textbox "Name"`. A step may have no text, or no element."""
    text = masked_text and to_text(cut(masked_text, CHANGE_LENGTH))
    parts = [action, text, text and element and _PREPOSITIONS[action], element]
    return " ".join([part for part in parts if part])
