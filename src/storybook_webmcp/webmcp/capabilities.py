"""A capability is what can be edited in one story: its controls, or its globals, as a schema.

Its hash goes into the names of the tools that edit it, so a name stands for one story and schema.
"""

from typing import Final, Literal, TypeAlias

from js_browser import DataView, String
from js_dom import TextEncoder, crypto
from storybook_webmcp.core.compilers.view import View, page_id
from storybook_webmcp.core.json_value import JsonObject, canonical

Subject: TypeAlias = Literal["controls", "globals"]
SUBJECTS: Final[list[Subject]] = ["controls", "globals"]


def schema_in(view: View, subject: Subject) -> JsonObject | None:
    return view["controls"]["schema"] if subject == "controls" else view["globals"]["schema"]


def text_in(view: View, subject: Subject) -> str:
    """Empty where nothing can be edited."""
    schema = schema_in(view, subject)
    return "" if schema is None else capability_text(page_id(view), schema)


def capability_text(story_id: str, schema: JsonObject) -> str:
    return canonical({"schema": schema, "storyId": story_id})


async def short_hash(text: str) -> str:
    """The first 8 hex digits of the SHA-256."""
    digest = await crypto.subtle.digest("SHA-256", TextEncoder().encode(text))
    return String(DataView(digest).getUint32(0).toString(16).padStart(8, "0"))
