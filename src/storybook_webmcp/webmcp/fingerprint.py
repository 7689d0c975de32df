"""A capability's identity: its story and its schema, as canonical text and as a short hash."""

from js_browser import DataView, String, TextEncoder, crypto
from storybook_webmcp.core.json_value import JsonObject, canonical


def capability_text(story_id: str, schema: JsonObject) -> str:
    return canonical({"schema": schema, "storyId": story_id})


async def short_hash(text: str) -> str:
    """The first 8 hex digits of the SHA-256."""
    digest = await crypto.subtle.digest("SHA-256", TextEncoder().encode(text))
    return String(DataView(digest).getUint32(0).toString(16).padStart(8, "0"))
