"""What `parameters.webmcp` keeps out of the docs."""

from typing import Any

from js_browser import Object
from storybook_webmcp.adapter.story_data import excluded_among, is_disabled, secrets_of_story
from storybook_webmcp.browser.values import at, keys_of, text_of
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.masking.mask import secrets_in


def require_documented(entry_id: str, parameters: object) -> None:
    if is_disabled(parameters):
        raise RefusalError(
            "NOT_ALLOWED", f"{entry_id} sets parameters.webmcp.disable, so it gives no docs."
        )


def secrets_of(story: Any, tables: list[Any]) -> list[str]:
    """Its withheld args, and the defaults of those props, which need not be among the args."""
    secrets = secrets_of_story(story)
    for rows in tables:
        names = keys_of(rows)
        for name in (
            names if is_disabled(story.parameters) else excluded_among(story.parameters, names)
        ):
            for text in Object.values(at(rows, name, "table", "defaultValue") or {}):
                secrets.extend(secrets_in(text_of(text).strip("'\"`")))
    return secrets
